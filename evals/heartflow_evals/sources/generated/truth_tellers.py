"""A chain of people, each honest or not, who vouch for or accuse the one before."""

from itertools import pairwise
from random import Random

from heartflow.text import Language
from heartflow_evals.sources.generated.names import people
from heartflow_evals.sources.generated.puzzle import Puzzle

# Indexed by honesty.
_VERDICTS = {
    "en": (("{} is lying", "{} is a liar"), ("{} is telling the truth", "{} is honest")),
    "zh": (("{}在说谎", "{}说的是假话"), ("{}说真话", "{}说的是真话")),
}
_SPEECH = {"en": ("{} says {}.", '{} says, "{}."'), "zh": ("{}说{}。", "{}说：“{}。”")}
_FACT = {"en": "{}.", "zh": "{}。"}
_QUESTION = {
    "en": ("Is {} lying?", "Is {} telling the truth?"),
    "zh": ("{}在说谎吗？", "{}说的是真话吗？"),
}
_ANSWERS = {"en": ("No", "Yes"), "zh": ("不是", "是")}


def puzzle(rng: Random, language: Language, size: int) -> Puzzle:
    names = people(rng, language, 2 * size + 1)
    honest = {name: rng.random() < 0.5 for name in names}

    def verdict(name: str, truthfully: bool) -> str:
        return rng.choice(_VERDICTS[language][honest[name] == truthfully]).format(name)

    clues = [_FACT[language].format(verdict(names[0], truthfully=True))]
    for earlier, speaker in pairwise(names):
        said = verdict(earlier, truthfully=honest[speaker])
        clues.append(rng.choice(_SPEECH[language]).format(speaker, said))
    rng.shuffle(clues)
    asks_if_honest = rng.random() < 0.5
    question = _QUESTION[language][asks_if_honest].format(names[-1])
    answers = _ANSWERS[language]
    text = (" " if language == "en" else "").join([*clues, question])
    return Puzzle(text, answers[honest[names[-1]] == asks_if_honest], answers[::-1])
