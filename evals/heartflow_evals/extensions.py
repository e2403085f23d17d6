"""The parts of a run that a user can replace. The plugin fills them from its hooks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from heartflow.cascade import Cascade
from heartflow.models import Message, Model, ModelSettings, Reply, open_model
from heartflow_evals.cases import is_chat
from heartflow_evals.scoring import MATCHERS, Match
from heartflow_evals.scoring.checks import CHECKS, Check
from heartflow_evals.tables.whole_run import METRICS, Metric

# (question, choices or None) -> an answer, a verdict or None. It may be async.
Engine = Callable[[str, Any], Any]
ChatFunction = Callable[[Sequence[Message]], str | Reply]


def heartflow_engine(question: object, choices: Sequence[str] | None) -> object:
    from heartflow.reasoning import reason  # A run of the bare model never needs it.

    if is_chat(question) and isinstance(question, list) and len(question) == 1:
        question = question[0].get("content")
    # The reasoner reads one text, so it abstains on a record or a conversation.
    return reason(question, choices) if isinstance(question, str) else None


@dataclass(frozen=True, slots=True)
class Extensions:
    engine: Engine = heartflow_engine
    matchers: Mapping[str, Match] = field(default_factory=lambda: MATCHERS)
    open_model: Callable[[ModelSettings], Model | ChatFunction] = open_model
    cascades: tuple[Cascade, ...] = ()
    checks: Mapping[str, Check] = field(default_factory=lambda: CHECKS)
    metrics: Mapping[str, Metric] = field(default_factory=lambda: METRICS)
