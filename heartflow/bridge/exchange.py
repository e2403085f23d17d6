"""One message on its way through the bridge."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from heartflow.bridge.message.constraints import Constraint
from heartflow.bridge.message.translation import Translation
from heartflow.bridge.results import Judgment, StepError
from heartflow.models import ModelError
from heartflow.session import Decision, SessionError
from heartflow.text import Language

_log = logging.getLogger("heartflow.bridge")


@dataclass(slots=True)
class Exchange:
    """What the steps so far have found. Each may be missing, since a step may fail."""

    text: str
    language: Language
    decision: Decision | None = None
    translation: Translation | None = None
    judgment: Judgment | None = None
    errors: list[StepError] = field(default_factory=list)
    strict: bool = False  # A failure is raised, not recorded.

    @property
    def constraints(self) -> tuple[Constraint, ...]:
        return self.translation.constraints if self.translation else ()

    @property
    def firm_constraints(self) -> tuple[Constraint, ...]:
        return self.translation.firm_constraints if self.translation else ()

    @property
    def wording_matters(self) -> bool:
        return self.translation is not None and "exact_wording" in self.translation.implicit_needs

    @contextmanager
    def step(self, name: str) -> Iterator[None]:
        """A failure inside is recorded under this name, and the exchange goes on."""
        try:
            yield
        except Exception as error:
            if self.strict:
                raise
            _log.debug("The step %s failed", name, exc_info=True)
            self.errors.append(StepError(name, _describe(name, error)))


def _describe(step: str, error: Exception) -> str:
    if isinstance(error, ModelError | SessionError):
        return str(error)
    # An unexpected error in the privacy check could quote a private fact.
    return type(error).__name__ + ("" if step == "privacy" else f": {error}")
