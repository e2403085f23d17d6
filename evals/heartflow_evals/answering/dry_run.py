"""What a run would send, and what that would cost."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import fmean

from heartflow.cascade import ModelTier
from heartflow.cascade.attempts import cost_of
from heartflow_evals.reports.figures import money

# The guess at a reply's length where there is neither a cached reply nor a token limit.
_USUAL_REPLY_TOKENS = 200
_SHOWN_CHARACTERS = 600


class NotSent(Exception):
    """The request isn't cached, and this is a dry run."""


@dataclass(slots=True)
class _Tally:
    tier: ModelTier | None = None
    cached_lengths: list[int] = field(default_factory=list)
    unsent: int = 0
    prompt_tokens: int = 0
    first: str = ""


class DryRun:
    def __init__(self) -> None:
        self._tallies: dict[str, _Tally] = defaultdict(_Tally)
        self._lock = threading.Lock()

    def cached(self, name: str, completion_tokens: int) -> None:
        with self._lock:
            self._tallies[name].cached_lengths.append(completion_tokens)

    def unsent(self, name: str, tier: ModelTier, text: str, tokens: int) -> None:
        with self._lock:
            tally = self._tallies[name]
            tally.tier, tally.first = tier, tally.first or text
            tally.unsent += tier.samples
            tally.prompt_tokens += tier.samples * tokens

    def lines(self) -> Iterator[str]:
        yield "Dry run: nothing was sent, no gate was applied and no report was written."
        costs = []
        for name, tally in self._tallies.items():
            cached = len(tally.cached_lengths)
            line = (
                f"{name}: {cached + tally.unsent} requests, {cached} cached, {tally.unsent} to send"
            )
            if tally.tier is None:
                yield f"{line}."
                continue
            cost, estimate = _estimate(tally, tally.tier)
            costs.append(cost)
            yield f"{line}; {estimate}."
            yield f"{name}, for example: {tally.first[-_SHOWN_CHARACTERS:]}"
        known = money(sum(cost or 0 for cost in costs))
        if None in costs:
            yield f"Estimated cost: unknown ({known} for the models whose cost can be estimated)."
        else:
            yield f"Estimated cost: {known}."
        if len(costs) > 1:
            yield "In a cascade, every tier that a case might reach is counted."


def _estimate(tally: _Tally, tier: ModelTier) -> tuple[float | None, str]:
    if tier.model is None:
        return None, "its prompt is its own, so its cost can't be estimated"
    if tally.cached_lengths:
        length, ground = fmean(tally.cached_lengths), "as the cached ones"
    elif limit := tier.options.get("max_tokens"):
        length, ground = limit, "the limit"
    else:
        length, ground = _USUAL_REPLY_TOKENS, "a guess; set a token limit for a bound"
    cost = cost_of(tally.prompt_tokens, length * tally.unsent, tier.prices)
    tokens = f"about {tally.prompt_tokens} tokens in, and {length:.0f} a reply ({ground})"
    return cost, f"{tokens}; {'no prices' if cost is None else f'about {money(cost)}'}"
