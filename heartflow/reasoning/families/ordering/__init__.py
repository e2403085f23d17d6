"""Order and comparison on any scale: taller, cheaper, finished before, left of, 比…高."""

import re

from heartflow.reasoning.problem import Problem, Solution

_CUE = re.compile(
    r" (?:than|before|after|ahead|behind|front|left|right|above|below|under|beat|next to|between"
    r"|first|last|second|as|out|most|least|won)|est\b|[<>比最第前后左右上下于没如住]"
)
# Stories and essays are longer; no puzzle that fits the limit on items needs more.
_LONGEST = 1500


def solve(problem: Problem) -> Solution | None:
    if len(problem.text) > _LONGEST or not _CUE.search(problem.lowered):
        return None
    from heartflow.reasoning.families.ordering.answers import Answerer  # Builds the grammar.

    return Answerer(problem).answer()
