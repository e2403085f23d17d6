"""A cascade as one mode runs it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from heartflow.cascade import Attempt, Cascade, ModelTier, Tier
from heartflow.cascade.attempts import Prices, call_of
from heartflow.cascade.signatures import Signature
from heartflow.cascade.verdicts import read_verdict
from heartflow.models import Likelihoods, Message, Reply
from heartflow_evals.cases import Case
from heartflow_evals.errors import InputError
from heartflow_evals.results import Mode
from heartflow_evals.settings import Settings
from heartflow_evals.sources.parsing import read_value


class CachedModel(Protocol):
    """A model behind the run's cache. Each call also says whether it needed no request."""

    def chat(self, messages: Sequence[Message], sample: int = 1) -> tuple[Reply, bool]: ...

    def likelihoods(self, context: str, endings: Sequence[str]) -> tuple[Likelihoods, bool]: ...


class OwnTier(Tier):
    """HeartFlow's own code. It counts its steps, so it needs no clock, and no fixture."""


class EngineTier(Tier):
    """The function of --heartflow-engine, read as it was before there were tiers."""

    def __init__(self, name: str, engine: Callable[..., Any]) -> None:
        super().__init__(name, engine)
        self.signature = Signature.of(engine, second_is_choices=True)

    def _read(self, returned: Any, input: Any, choices: Any, seconds: float) -> Attempt:
        return read_verdict(self.name, returned, choices, seconds, None, lenient=True)


class RunModel(ModelTier):
    """A model of --heartflow-model or --heartflow-models, which the run's options prompt.

    It is always the last tier, so its whole reply is its answer, and the checks read that.
    """

    def __init__(
        self, name: str, settings: Settings, messages: Callable[[Case], Sequence[Message]]
    ) -> None:
        try:
            options: dict[str, Any] = settings.model_options() | {"schema": read_schema(settings)}
            super().__init__(name, name, prices=settings.prices, **options)
        except ValueError as error:
            raise InputError(str(error).removeprefix(f"tier {name!r}: ")) from None
        self._messages = messages

    def ask_about(self, model: CachedModel, case: Case) -> Attempt:
        reply, cached = model.chat(self._messages(case))
        return replied(self.name, reply, self.prices, cached=cached)


def read_schema(settings: Settings) -> dict[str, Any] | None:
    if settings.json_schema is None:
        return None
    if not isinstance(schema := read_value(settings.json_schema), dict):
        raise InputError(f"{settings.json_schema}:1: a JSON Schema is a mapping")
    return schema


def replied(tier: str, reply: Reply, prices: Prices | None, *, cached: bool) -> Attempt:
    is_blank = not reply.text.strip()
    if is_blank:
        from heartflow.models.reading import read_reply

    return Attempt(
        tier,
        None if is_blank else reply.text,
        reason=read_reply(reply).reason if is_blank else None,
        reply=reply.text,
        finish_reason=reply.finish_reason,
        calls=(call_of(reply.usage, prices, cached=cached),),
        seconds=reply.usage.seconds,
    )


@dataclass(frozen=True, slots=True)
class Source:
    """Where a tier's attempts come from. Systems with equal keys share a model's attempts.

    A model's key is the name of its bare_model table.
    """

    key: str
    tier: Tier

    @property
    def runs_ahead(self) -> bool:
        """It is fetched by the pool, and not in its case's test, where any fixtures would be."""
        signature = self.tier.signature
        return self.tier.concurrent and not (signature.required or signature.undecided)


@dataclass(frozen=True, slots=True)
class System:
    name: str
    mode: Mode
    cascade: Cascade
    # One for each tier.
    sources: tuple[Source, ...]
    # Every cheap tier tries every case, for tuning.
    tries_all: bool = False

    @classmethod
    def of(cls, name: str, mode: Mode, *tiers: Tier) -> "System":
        return cls(name, mode, Cascade(*tiers), tuple(Source(tier.name, tier) for tier in tiers))

    @property
    def tiers(self) -> Sequence[Tier]:
        return self.cascade.tiers


def input_of(case: Case) -> Any:
    return case.question if case.input is None else case.input
