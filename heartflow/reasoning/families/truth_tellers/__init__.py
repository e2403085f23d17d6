"""Who tells the truth: chains of accusers, knights and knaves, and whodunits."""

import re

from heartflow.reasoning.parsing.wording import solve_or_reword
from heartflow.reasoning.problem import Problem, Solution

_CUE = re.compile("真话|假话|实话|谎|骗[子人]|诚实|老实人|骑士|[句是为][真假]|说[对错]")
_ENGLISH_CUES = ("truth", " lie", "lying", "liar", "knave", "knight", "honest")


def solve(problem: Problem) -> Solution | None:
    text = problem.lowered
    if problem.language == "zh":
        if not _CUE.search(text):
            return None
    elif not any(map(text.__contains__, _ENGLISH_CUES)) and not (
        " one " in text and "true" in text
    ):
        return None
    from heartflow.reasoning.families.truth_tellers.answers import Answerer  # Loaded on first use.

    return solve_or_reword(problem, __package__, lambda posed: Answerer(posed).answer())
