"""Free time: when someone could have gone somewhere, which slot is open, when all can meet."""

import re

from heartflow.reasoning.problem import Problem, Solution

_CUES = {
    "en": (
        "free",
        "busy",
        "what time",
        "slot",
        "availab",
        "book",
        "meeting",
        "when c",
        " gap",
        " day ",
        " fit ",
        "works for",
        "overlap",
        "opening",
        "common time",
        "earliest",
        "can do",
    ),
    "zh": (
        "空",
        "时间",
        "时段",
        "时候",
        "几点",
        "点到",
        "点半",
        "哪天",
        "能约",
        "周",
        "星期",
        ":00",
        ":30",
    ),
}
_DIGIT = re.compile("[0-9]")
_TIME_WORDS = (
    "day",
    "noon",
    "clock",
    "free",
    "busy",
    " mon",
    " tue",
    " wed",
    " thu",
    " fri",
    " sat",
)
# Stories and essays are longer than any diary of one day.
_LONGEST = 4000


def solve(problem: Problem) -> Solution | None:
    if len(problem.text) > _LONGEST or not any(
        cue in problem.lowered for cue in _CUES[problem.language]
    ):
        return None
    if problem.language == "en" and not _names_a_time(problem.lowered):
        return None
    from heartflow.reasoning.families.schedules.answers import Answerer  # Loaded on first use.

    return Answerer(problem).answer()


def _names_a_time(text: str) -> bool:
    return bool(_DIGIT.search(text)) or any(word in text for word in _TIME_WORDS)
