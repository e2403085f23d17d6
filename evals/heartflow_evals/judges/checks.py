"""Cases that are judged by several checks."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean

from heartflow_evals.results import Judgement, Outcome


@dataclass(frozen=True, slots=True)
class Check:
    score: str
    held: bool
    complaint: str


def judgement_of(checks: Sequence[Check], proof: str) -> Judgement:
    """Correct when every check holds. Each score is the share of its own checks that do."""
    misses = [check.complaint for check in checks if not check.held]
    return Judgement(
        Outcome.WRONG if misses else Outcome.CORRECT,
        answer=f"{len(checks) - len(misses)} of {len(checks)} checks hold",
        proof=proof,
        reason="; ".join(misses) or None,
        scores={
            score: mean(float(check.held) for check in checks if check.score == score)
            for score in dict.fromkeys(check.score for check in checks)
        },
    )
