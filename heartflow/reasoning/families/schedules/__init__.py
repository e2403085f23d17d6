"""Free time: when someone could have gone somewhere, which slot is open, when all can meet."""

import re

from heartflow.reasoning.parsing.wording import solve_or_reword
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
        " break",
        "suits",
        " work?",
        " work for",
        " day ",
        " fit ",
        "works for",
        "overlap",
        "opening",
        "common time",
        "earliest",
        "weekday",
        "can do",
        "tied up",
        "conflict",
        " attend",
        "clash",
        "reserved",
        " ends at",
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
        "点至",
        "可约",
        "能约",
        "散场",
        "下课",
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
    text = problem.lowered
    if len(text) > _LONGEST or not any(map(text.__contains__, _CUES[problem.language])):
        return None
    if problem.language == "en" and not _names_a_time(text):
        return None
    from heartflow.reasoning.families.schedules.answers import Answerer  # Loaded on first use.

    return solve_or_reword(problem, __package__, lambda posed: Answerer(posed).answer())


def _names_a_time(text: str) -> bool:
    """A question about the date is one for the calendar, whatever times it names."""
    return "the date" not in text and (
        bool(_DIGIT.search(text)) or any(map(text.__contains__, _TIME_WORDS))
    )
