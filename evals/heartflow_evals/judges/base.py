"""What the harness needs from each kind of case: question, plan, dialogue or bridge."""

from collections.abc import Sequence
from typing import Protocol

from heartflow.models import Likelihoods, Message, Reply
from heartflow_evals.cases import Case
from heartflow_evals.results import Judgement, Mode


class Asker(Protocol):
    """The run's model behind the cache. A ModelError becomes the case's `error`: let it pass."""

    def chat(self, messages: Sequence[Message]) -> Reply: ...

    def likelihoods(self, context: str, continuations: Sequence[str]) -> Likelihoods: ...


class Judge(Protocol):
    """Runs the system under test on the cases of one dataset, and scores what it did.

    Making one must be quick: whatever is slow to build waits until a case needs it.
    """

    @property
    def modes(self) -> Sequence[Mode]: ...

    @property
    def scores(self) -> Sequence[str]:
        """Every key that `Judgement.scores` can have, in the order of the table."""

    @property
    def measures(self) -> Sequence[str]:
        """Every key that `Judgement.measures` can have."""

    def by_rules(self, case: Case) -> Judgement:
        """Called on the main thread, once for a case."""

    def by_model(self, case: Case, asker: Asker, rules: Judgement | None) -> Judgement:
        """Called on many threads. `rules` is what the rules gave, and None for the bare model."""
