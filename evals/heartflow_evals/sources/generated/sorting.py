"""A shuffled list of numbers, to be put back in order."""

from itertools import accumulate
from random import Random

from heartflow.text import Language
from heartflow_evals.sources.generated.puzzle import Puzzle

_ASKS = {
    "en": ("Sort from smallest to largest: {}.", "Sort from largest to smallest: {}."),
    "zh": ("把这些数从小到大排列：{}。", "把这些数从大到小排列：{}。"),
}


def puzzle(rng: Random, language: Language, size: int) -> Puzzle:
    gaps = [rng.randint(1, 30) for _ in range(3 * size)]
    ordered = [str(number) for number in accumulate(gaps, initial=rng.randint(-40, 10))]
    descending = rng.random() < 0.5
    if descending:
        ordered.reverse()
    comma = ", " if language == "en" else "、"
    shuffled = comma.join(rng.sample(ordered, len(ordered)))
    # The wrong options each have one pair of neighbours the wrong way round.
    slips = [
        [*ordered[:at], ordered[at + 1], ordered[at], *ordered[at + 2 :]]
        for at in rng.sample(range(len(gaps)), 3)
    ]
    choices = [comma.join(order) for order in (ordered, *slips)]
    question = _ASKS[language][descending].format(shuffled)
    return Puzzle(question, choices[0], tuple(rng.sample(choices, len(choices))))
