"""Order and comparison on any scale: taller, cheaper, finished before, left of, 比…高."""

import re

from heartflow.reasoning.parsing.wording import solve_or_reword
from heartflow.reasoning.problem import Problem, Solution

_CHINESE_CUE = re.compile("[<>比最第前后左右上下于没如住排先过]")
_ENGLISH_CUE = re.compile(
    r" (?:than|before|after|ahead|behind|front|left|right|above|below|under|beat|next|between"
    r"|first|last|second|third|fourth|fifth|top|compared|north|south|east|west"
    r"|[0-9]+(?:st|nd|rd|th)|as|(?:is|the) [a-z]*(?:est|most))\b"
)
_LONGEST = 4000
# A puzzle is mostly comparisons, where a story or an essay has one here and there.
_PREAMBLE, _CHARACTERS_PER_CUE = 350, 80


def solve(problem: Problem) -> Solution | None:
    text = problem.lowered
    # Quoted words are somebody's claim, or are being defined.
    if len(text) > _LONGEST or ('"' in text and problem.language == "en"):
        return None
    cues = len((_CHINESE_CUE if problem.language == "zh" else _ENGLISH_CUE).findall(text))
    cues += text.count(">") + text.count("<") if "?" in text else 0
    if not cues or len(text) > _PREAMBLE + cues * _CHARACTERS_PER_CUE:
        return None
    from heartflow.reasoning.families.ordering.answers import answer  # Loaded on first use.

    return solve_or_reword(problem, __package__, answer)
