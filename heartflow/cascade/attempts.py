"""What a tier gives, and what a cascade makes of it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from heartflow.models import Usage

# Per million tokens, in and out.
Prices = tuple[float, float]


class TierError(Exception):
    """A tier gave something that can't be taken for an answer or for an abstention."""

    # What it had paid for by then.
    calls: tuple["Call", ...] = ()


@dataclass(frozen=True, slots=True)
class Call:
    """One reply of a model. Its time is from when it was fetched, and its cost None if unknown."""

    prompt_tokens: int
    completion_tokens: int
    estimated: bool
    seconds: float
    cached: bool = False
    cost: float | None = None


@dataclass(frozen=True, slots=True)
class Attempt:
    """A tier's answer or, where `answer` is None, its abstention."""

    tier: str
    answer: Any = None
    # The index of the option, where the tier gave one.
    choice: int | None = None
    confidence: float | None = None
    rule: str | None = None
    proof: str | None = None
    # Why there is no answer.
    reason: str | None = None
    # A model's whole reply. With no answer beside it, the reply is unparsed.
    reply: str | None = None
    finish_reason: str = "stop"
    calls: tuple[Call, ...] = ()
    seconds: float = 0.0
    # The tier failed, and the cascade was told to go on.
    error: str | None = None

    @property
    def cost(self) -> float | None:
        return total_cost(self.calls)


@dataclass(frozen=True, slots=True)
class Decision:
    """`answer` and `tier` are None where the cascade abstained. Otherwise the last attempt won."""

    answer: Any
    tier: str | None
    attempts: tuple[Attempt, ...]

    @property
    def cost(self) -> float | None:
        """None if a tier has no prices, or called a model and reported no usage."""
        return total_cost(call for attempt in self.attempts for call in attempt.calls)


def total_cost(calls: Iterable[Call]) -> float | None:
    costs = []
    for call in calls:
        if call.cost is None:
            return None
        costs.append(call.cost)
    # Rounded, so that a cost of exactly 0.17 passes a gate at 0.17.
    return round(math.fsum(costs), 12)


def cost_of(sent: float, received: float, prices: Prices | None) -> float | None:
    return (sent * prices[0] + received * prices[1]) / 1e6 if prices else None


def call_of(usage: Usage, prices: Prices | None, *, cached: bool = False) -> Call:
    sent, received = usage.prompt_tokens, usage.completion_tokens
    cost = cost_of(sent, received, prices)
    return Call(sent, received, usage.estimated, usage.seconds, cached, cost)
