"""What the harness needs from each kind of case: question, plan, dialogue or bridge."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from heartflow.cascade import Attempt, Tier
from heartflow_evals.cases import Case
from heartflow_evals.kinds.checklist import NO_CHECKS, CaseChecks, Checklist
from heartflow_evals.results import Grade, Mode
from heartflow_evals.systems.system import System, input_of


class Kind(ABC):
    """Says who answers the cases of one dataset, what they are shown, and how that is checked.

    Making one must be quick: whatever is slow to build waits until a case needs it.
    """

    systems: Sequence[System] = ()
    # Every key that a Grade's `scores` and `measures` can have, in the order of the table.
    scores: Sequence[str] = ()
    measures: Sequence[str] = ()
    # The cases' `checks`, which run on each attempt after `grade`.
    checklist: Checklist | None = None

    def prepare(self, *, asks_model: bool) -> None:  # noqa: B027
        """Raise InputError now for what would otherwise fail case by case."""

    def input(self, case: Case) -> Any:
        """What a tier is given. It holds nothing of what is expected."""
        return input_of(case)

    @abstractmethod
    def grade(self, case: Case, attempt: Attempt, tier: Tier | None, mode: Mode) -> Grade:
        """Check an attempt, which may be an abstention. With no tier, the cascade is empty."""

    def checks_of(self, case: Case) -> CaseChecks:
        return self.checklist.of(case) if self.checklist else NO_CHECKS

    def has_users_checks(self, case: Case) -> bool:
        """If so, the case is checked inside its own test and nowhere else."""
        return False
