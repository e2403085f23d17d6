"""A day cut into slots, all but one of which are taken by somebody's engagement."""

from itertools import pairwise
from random import Random

from heartflow.text import Language
from heartflow_evals.sources.generated.names import people
from heartflow_evals.sources.generated.puzzle import Puzzle

_HOURS = range(8, 19)
_ENGAGEMENTS = {
    "en": ("{} is busy from {}.", "{} has a meeting from {}.", "{} has class from {}."),
    "zh": ("{}{}没空。", "{}{}要开会。", "{}{}有课。"),
}
_QUESTION = {"en": "Which slot is free for everyone?", "zh": "哪个时间段大家都有空？"}


def puzzle(rng: Random, language: Language, size: int) -> Puzzle:
    edges = sorted(rng.sample(_HOURS, 2 * size + 2))
    joiner = " to " if language == "en" else "到"
    slots = [joiner.join(_time(hour, language) for hour in pair) for pair in pairwise(edges)]
    free = rng.choice(slots)
    names = people(rng, language, size + 1)
    clues = [
        rng.choice(_ENGAGEMENTS[language]).format(rng.choice(names), slot)
        for slot in rng.sample(slots, len(slots))
        if slot != free
    ]
    text = (" " if language == "en" else "").join([*clues, _QUESTION[language]])
    return Puzzle(text, free, tuple(slots))


def _time(hour: int, language: Language) -> str:
    clock = (hour - 1) % 12 + 1
    if language == "en":
        return f"{clock}{'am' if hour < 12 else 'pm'}"
    return f"{'上午' if hour < 12 else '中午' if hour == 12 else '下午'}{clock}点"
