"""Chains of rules over invented classes, with one fact to start from."""

from itertools import pairwise
from random import Random

from heartflow.text import Language
from heartflow_evals.sources.generated.names import people
from heartflow_evals.sources.generated.puzzle import Puzzle

_CLASSES = {
    "en": "blick dax fep glorp jub kiv morp nuff plom quib snerk tog vemp wug yast zorn",
    "zh": "咕噜 哇啦 叮咚 波卡 米塔 哈奇 嘟比 皮库 洛芬 扎古 妮莫 芭朵",
}
_RULES = {
    ("en", True): (
        "All {p}s are {q}s.",
        "Every {p} is a {q}.",
        "If someone is a {p}, then they are a {q}.",
        "Only {q}s are {p}s.",
    ),
    ("en", False): ("No {p} is a {q}.", "No {q}s are {p}s.", "Whoever is a {p} is not a {q}."),
    ("zh", True): ("所有{p}都是{q}。", "每个{p}都是{q}。", "凡是{p}都是{q}。", "只有{q}才是{p}。"),
    ("zh", False): ("没有{p}是{q}。", "所有{q}都不是{p}。", "{p}都不是{q}。"),
}
_FACTS = {
    "en": {True: "{name} is a {p}.", False: "{name} is not a {p}."},
    "zh": {True: "{name}是{p}。", False: "{name}不是{p}。"},
}
_QUESTIONS = {"en": "Is {name} a {p}?", "zh": "{name}是{p}吗？"}
_CHOICES = {"en": ("Yes", "No", "Cannot be determined"), "zh": ("是", "不是", "无法确定")}


def puzzle(rng: Random, language: Language, size: int) -> Puzzle:
    """Each class lies inside the next, except that the last may exclude the one before it."""
    classes = rng.sample(_CLASSES[language].split(), 2 * size + 1)
    last_includes = rng.random() < 0.5
    sentences = [
        rng.choice(_RULES[language, last_includes or q != classes[-1]]).format(p=p, q=q)
        for p, q in pairwise(classes)
    ]
    (name,) = people(rng, language, 1)
    yes, no, unknown = _CHOICES[language]
    first, last = classes[0], classes[-1]
    known, holds, asked, answer = rng.choice(
        [
            (first, True, last, yes if last_includes else no),
            (first, True, last, yes if last_includes else no),
            (last, not last_includes, first, no),
            (last, last_includes, first, unknown),
        ]
    )
    sentences.append(_FACTS[language][holds].format(name=name, p=known))
    rng.shuffle(sentences)
    sentences.append(_QUESTIONS[language].format(name=name, p=asked))
    return Puzzle((" " if language == "en" else "").join(sentences), answer, _CHOICES[language])
