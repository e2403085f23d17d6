"""Order and comparison on any scale: taller, cheaper, finished before, left of, 比…高."""

import re

from heartflow.reasoning.problem import Problem, Solution

_CHINESE_CUE = re.compile("[<>比最第前后左右上下于没如住]")
_ENGLISH_CUE = re.compile(
    r" (?:than|before|after|ahead|behind|front|left|right|above|below|under|beat|next|between"
    r"|first|last|second|as|(?:is|the) [a-z]*(?:est|most))\b"
)
# Stories and essays are longer; no puzzle that fits the limit on items needs more.
_LONGEST = 1500


def solve(problem: Problem) -> Solution | None:
    cue = _CHINESE_CUE if problem.language == "zh" else _ENGLISH_CUE
    if len(problem.text) > _LONGEST or not (cue.search(problem.lowered) or _is_formula(problem)):
        return None
    from heartflow.reasoning.families.ordering.answers import Answerer  # Loaded on first use.

    return Answerer(problem).answer()


def _is_formula(problem: Problem) -> bool:
    return "?" in problem.text and (">" in problem.text or "<" in problem.text)
