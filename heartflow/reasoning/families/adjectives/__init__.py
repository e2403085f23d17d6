"""The usual order of English adjectives. This is a convention, and its verdict says so."""

import re
from collections.abc import Sequence
from functools import cache

from heartflow.reasoning.abstention import Undetermined, Unreadable
from heartflow.reasoning.options import choose
from heartflow.reasoning.parsing.wording import grammar_of
from heartflow.reasoning.problem import Problem, Solution
from heartflow.resources import load_data

_CUES = re.compile(
    "adjective|sound|natural|native|order|correct|right|say|english|arrange|before|[哪序词英]"
)
_QUOTED = re.compile(r"""(?:\b([ab]) )?(?:" ?([^"]{3,200}?) ?"|(?<!\w)'([^']{3,200})'(?!\w))""")
_EITHER = re.compile(r"(?<=[:,?] )([-A-Za-z ]{3,200}?),? or ([-A-Za-z ]{3,200})(?=[?.]?$)")
_EITHER_IN_CHINESE = re.compile(
    r"([A-Za-z][-A-Za-z ]{2,200}?) ?(?:和|还是|与|跟) ?([-A-Za-z ]{2,200}[A-Za-z])"
)
_REORDERING = re.compile("before|in front of|describe|fix|correct the|re(?:order|arrange)|修饰|前")
_VOWEL_SOUND = re.compile("(?!eu|uk|uni|us)[aeiou]", re.IGNORECASE)
_MEANING = re.compile('"[\u4e00-\u9fff]{2,20}"')
_ARTICLES = ("a", "an", "the")


@cache
def _lexicon() -> tuple[list[tuple[str, str]], dict[str, list[int]]]:
    """The names of the classes in their order, and the classes that each word can have."""
    classes = load_data(__package__, "words.yaml")["classes"]
    ranks: dict[str, list[int]] = {}
    for rank, entry in enumerate(classes):
        for word in entry["words"].split():
            ranks.setdefault(word, []).append(rank)
    return [(entry["en"], entry["zh"]) for entry in classes], ranks


def solve(problem: Problem) -> Solution | None:
    if len(problem.text) > 250 or not _CUES.search(problem.lowered):
        return None
    if not problem.options and (arranged := _arranged(problem)):
        return arranged
    text, offered = _candidates(problem)
    if len(offered) < 2 or not all(" " in phrase for phrase in offered.values()):
        return None
    if not any(c.kind == "ask" for c in grammar_of(__package__, problem.language).read(text)):
        raise Unreadable(text)

    names, proof = _convention(problem)
    in_order = {}
    for label, words in zip(offered, _adjectives(list(offered.values())), strict=True):
        ranks = _ranks(words)
        in_order[label] = ranks == sorted(ranks)
        shown = " ".join(f"{word} ({names[r]})" for word, r in zip(words, ranks, strict=True))
        fits = problem.say("in order", "符合") if in_order[label] else problem.say("not", "不符合")
        proof.append(f"{shown}: {fits}")
    asked = Problem(text, tuple(offered), problem.language, text.lower())
    solution = choose(asked, in_order.__getitem__, proof)
    return solution if problem.options else Solution(solution.answer, proof)


def _convention(problem: Problem) -> tuple[list[str], list[str]]:
    names = [problem.say(*name) for name in _lexicon()[0]]
    proof = [
        problem.say(
            f"This is a convention, not a proof. The usual order is: {', '.join(names)}.",
            f"这是惯例，不是证明。通常的顺序是：{'、'.join(names)}。",
        )
    ]
    return names, proof


def _arranged(problem: Problem) -> Solution | None:
    """Answer "put red, big before ball", and "fix the order in 'a red big ball'"."""
    if not _REORDERING.search(problem.lowered):
        return None
    phrases = [double or single for _, double, single in _QUOTED.findall(problem.text)]
    whole = len(phrases) == 1 and " " in phrases[0]
    text = _QUOTED.sub("▦", problem.text) if whole else problem.text.replace('"', "")
    try:
        clauses = grammar_of(__package__, problem.language).read(text)
    except Unreadable:
        return None
    asked = [clause for clause in clauses if clause.kind in ("arrange", "fix")]
    if len(asked) != 1 or whole != (asked[0].kind == "fix"):
        return None
    if whole:
        *words, noun = phrases[0].replace(",", "").split()
    else:
        words, noun = [str(word) for word in asked[0].each("words", "word")], asked[0]["noun"]
    article = words.pop(0) if words and words[0].lower() in _ARTICLES else ""
    ranks = [_lexicon()[1].get(word.lower(), []) for word in words]
    if len(words) < 2 or any(len(each) != 1 for each in ranks):
        raise Unreadable(" ".join(words))
    by_rank = dict(sorted((rank, word) for (rank,), word in zip(ranks, words, strict=True)))
    if len(by_rank) < len(words):
        raise Undetermined
    names, proof = _convention(problem)
    proof.append(" ".join(f"{word} ({names[rank]})" for rank, word in by_rank.items()))
    ordered = " ".join([*by_rank.values(), noun])
    if article.lower() in ("a", "an"):
        article = article[0] + ("n" if _VOWEL_SOUND.match(ordered) else "")
    return Solution(f"{article} {ordered}".lstrip(), proof)


def _candidates(problem: Problem) -> tuple[str, dict[str, str]]:
    """The question without its phrases, and each phrase by the answer that names it."""
    # The Chinese that the options translate is no phrase to be judged.
    if problem.options and _MEANING.search(problem.text):
        return _MEANING.sub("▦", problem.text), {option: option for option in problem.options}
    quoted = _QUOTED.findall(problem.text)
    if quoted:
        text = _QUOTED.sub("▦", problem.text)
        phrases = {label or double or single: double or single for label, double, single in quoted}
    elif either := (_EITHER_IN_CHINESE if problem.language == "zh" else _EITHER).search(
        problem.text
    ):
        text = either.re.sub("▦", problem.text)
        phrases = {phrase: phrase for phrase in either.groups()}
    else:
        return problem.text, {option: option for option in problem.options}
    if not problem.options:
        return text, phrases
    if set(problem.options) != set(phrases):
        raise Unreadable(problem.text)
    return text, {option: phrases[option] for option in problem.options}


def _adjectives(phrases: Sequence[str]) -> list[list[str]]:
    """The run of adjectives in each phrase. The phrases may differ in its order alone."""
    known = _lexicon()[1]
    split = [phrase.lower().replace(",", " ").rstrip(".").split() for phrase in phrases]
    rows = [["a" if word in _ARTICLES else word for word in words] for words in split]
    first = rows[0]
    differ = [index for index, words in enumerate(zip(*rows, strict=False)) if len(set(words)) > 1]
    start, end = (differ[0], differ[-1] + 1) if differ else (0, 0)
    # The last word is the noun, which must stay where it is.
    if not start < end < len(first) or any(sorted(row) != sorted(first) for row in rows):
        raise Unreadable(phrases[-1])
    while start > 0 and first[start - 1] in known:
        start -= 1
    while end < len(first) - 1 and first[end] in known:
        end += 1
    return [row[start:end] for row in rows]


def _ranks(words: Sequence[str]) -> list[int]:
    """Each word's class. One with several takes the earliest that keeps the order, if any does."""
    ranks: list[int] = []
    for word in words:
        possible = _lexicon()[1].get(word)
        if not possible:
            raise Unreadable(word)
        ranks.append(next((r for r in possible if not ranks or r >= ranks[-1]), possible[0]))
    return ranks
