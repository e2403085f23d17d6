"""`acc` and `acc_norm`, as lm-evaluation-harness defines them for multiple choice."""

import math
from collections.abc import Sequence

from heartflow.models import Likelihoods
from heartflow.models.reading import option_label
from heartflow_evals.cases import Case
from heartflow_evals.results import Grade, Outcome


def score_likelihoods(case: Case, likelihoods: Likelihoods) -> Grade:
    """`acc` takes the likeliest choice, and `acc_norm` the likeliest per character."""
    values = likelihoods.values
    per_character = [
        value / len(choice) if choice else -math.inf
        for value, choice in zip(values, case.choices, strict=True)
    ]
    picked, picked_by_length = _best(case.choices, values), _best(case.choices, per_character)
    listed = ", ".join(f"({option_label(i)}) {value:.2f}" for i, value in enumerate(values))
    return Grade(
        Outcome.CORRECT if picked in case.answers else Outcome.WRONG,
        picked,
        reply=f"log-likelihoods: {listed}",
        scores={
            "acc": float(picked in case.answers),
            "acc_norm": float(picked_by_length in case.answers),
        },
    )


def _best(choices: Sequence[str], values: Sequence[float]) -> str:
    return choices[values.index(max(values))]
