"""The parts of a run that a user can replace. The plugin fills them from its hooks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from types import MappingProxyType
from typing import Any

from heartflow.cascade import Cascade, Tier
from heartflow.cascade.prompts import is_chat
from heartflow.models import Message, Model, ModelSettings, Reply, open_model
from heartflow_evals.cases import Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.scoring import MATCHERS, Match
from heartflow_evals.scoring.checks import CHECKS, Check
from heartflow_evals.sources.kinds import KINDS as BUILT_IN_KINDS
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


def _built_in(dataset: Dataset, settings: Any, extensions: "Extensions") -> Any:
    """Imported on first use, as most runs need one kind alone."""
    module = import_module(f"heartflow_evals.kinds.{dataset.kind}")
    return module.make_kind(dataset, settings, extensions)


# Each is called with a dataset, the settings and the extensions, and gives a Kind.
KINDS: Mapping[str, Callable[..., Any]] = MappingProxyType(dict.fromkeys(BUILT_IN_KINDS, _built_in))


@dataclass(frozen=True, slots=True)
class Extensions:
    engine: Engine = heartflow_engine
    matchers: Mapping[str, Match] = field(default_factory=lambda: MATCHERS)
    open_model: Callable[[ModelSettings], Model | ChatFunction] = open_model
    cascades: tuple[Cascade, ...] = ()
    # In place of `engine`, for cases that bring their own function.
    rules: Tier | None = None
    checks: Mapping[str, Check] = field(default_factory=lambda: CHECKS)
    metrics: Mapping[str, Metric] = field(default_factory=lambda: METRICS)
    kinds: Mapping[str, Callable[..., Any]] = field(default_factory=lambda: KINDS)

    def __post_init__(self) -> None:
        for what in ("checks", "metrics", "kinds"):
            for name, function in getattr(self, what).items():
                if not callable(function):
                    raise InputError(f"{what}: {name!r} is {function!r}, not a function")
