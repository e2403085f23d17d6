"""Cases that expect several things, each of which counts towards a score."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean

from heartflow_evals.results import CheckResult, Grade, Outcome


@dataclass(frozen=True, slots=True)
class Expectation:
    score: str
    held: bool
    complaint: str


def grade_of(expectations: Sequence[Expectation], proof: str) -> Grade:
    """Correct when all hold. Each score is the share of its own expectations that do."""
    misses = [each.complaint for each in expectations if not each.held]
    scores = {
        score: mean(float(each.held) for each in expectations if each.score == score)
        for score in dict.fromkeys(each.score for each in expectations)
    }
    return Grade(
        Outcome.WRONG if misses else Outcome.CORRECT,
        answer=f"{len(expectations) - len(misses)} of {len(expectations)} checks hold",
        proof=proof,
        reason="; ".join(misses) or None,
        scores=scores,
        checks=tuple(CheckResult(name, share == 1, share) for name, share in scores.items()),
    )
