"""The object that both serves production and is evaluated."""

import logging
from collections.abc import Iterable, Mapping
from copy import copy
from os import PathLike
from typing import Any, Self

from heartflow.cascade.attempts import Attempt, Call, Decision
from heartflow.cascade.log import DecisionLog, Redact
from heartflow.cascade.model_tier import ModelTier
from heartflow.cascade.thresholds import read_thresholds
from heartflow.cascade.tier import Choices, Tier

_LOG = logging.getLogger("heartflow")


class Cascade:
    """Call it, from any thread, with an input and its choices. Keywords go to the tiers that
    name them. A tier's failure is raised, unless that tier has `on_error="next"`.

    With `log`, each decision is added to that file, with its input as `redact` returns it.
    """

    UNNAMED = "cascade"

    def __init__(
        self,
        *tiers: Tier,
        name: str = UNNAMED,
        log: str | PathLike[str] | None = None,
        redact: Redact | None = None,
    ) -> None:
        for tier in tiers:
            if not isinstance(tier, Tier):
                raise TypeError(f'{tier!r} is not a tier; wrap it, as in Tier("rules", function)')
        names = [tier.name for tier in tiers]
        if not names:
            raise ValueError("a cascade needs at least one tier")
        if repeated := next((each for each in names if names.count(each) > 1), None):
            raise ValueError(f"two tiers are named {repeated!r}")
        if not isinstance(name, str) or not name.strip():
            raise ValueError(f"a cascade's name is text, not {name!r}")
        self.tiers, self.name = tiers, name
        # Still true where thresholds leave every model out, so that its fallback's gates apply.
        self.is_fallback = any(tier.by_model for tier in tiers)
        self._log = DecisionLog(log, redact) if log else None

    def __repr__(self) -> str:
        return f"Cascade({', '.join(map(repr, self.tiers))}, name={self.name!r})"

    def __call__(self, input: Any, choices: Choices = None, **keywords: Any) -> Decision:
        attempts: list[Attempt] = []
        for tier in self.tiers:
            attempt = None
            try:
                attempt = tier.attempt(input, choices, keywords)
                if tier.accepts(attempt):
                    decision = Decision(attempt.answer, tier.name, (*attempts, attempt))
                    return self._logged(input, choices, decision)
            except Exception as error:
                attempt = self._go_on(tier, error, attempt)
            attempts.append(attempt)
        return self._logged(input, choices, Decision(None, None, tuple(attempts)))

    async def run_async(self, input: Any, choices: Choices = None, **keywords: Any) -> Decision:
        """Model tiers and `concurrent` tiers that block do so on other threads."""
        attempts: list[Attempt] = []
        for tier in self.tiers:
            attempt = None
            try:
                attempt = await tier.attempt_async(input, choices, keywords)
                if tier.accepts(attempt):
                    decision = Decision(attempt.answer, tier.name, (*attempts, attempt))
                    return self._logged(input, choices, decision)
            except Exception as error:
                attempt = self._go_on(tier, error, attempt)
            attempts.append(attempt)
        return self._logged(input, choices, Decision(None, None, tuple(attempts)))

    def with_thresholds(self, source: str | PathLike[str] | Mapping[str, float | None]) -> Self:
        """A copy with the thresholds of a file from `heartflow-eval tune`, or of a mapping."""
        thresholds = source if isinstance(source, Mapping) else read_thresholds(source)
        names = [tier.name for tier in self.tiers]
        if unknown := thresholds.keys() - names:
            raise ValueError(
                f"the thresholds name a tier {min(unknown)!r}, and cascade {self.name!r} has only "
                f"{', '.join(names)}"
            )
        kept = [tier for tier in self.tiers if thresholds.get(tier.name, 0) is not None]
        if not kept:
            raise ValueError(f"the thresholds leave out every tier of cascade {self.name!r}")
        return self.with_tiers(_tuned(tier, thresholds.get(tier.name)) for tier in kept)

    def with_tiers(self, tiers: Iterable[Tier]) -> Self:
        changed = copy(self)
        changed.tiers = tuple(tiers)
        return changed

    def close(self) -> None:
        """Release the named models' connections. A later call opens them again."""
        for tier in self.tiers:
            if isinstance(tier, ModelTier):
                tier.close()

    def _logged(self, input: Any, choices: Choices, decision: Decision) -> Decision:
        if self._log:
            self._log.write(self.name, self.tiers, input, choices, decision)
        return decision

    def _go_on(self, tier: Tier, error: Exception, attempt: Attempt | None) -> Attempt:
        if tier.on_error == "raise":
            error.add_note(f"in tier {tier.name!r} of cascade {self.name!r}")
            raise error
        _LOG.warning("tier %r of cascade %r failed", tier.name, self.name, exc_info=error)
        # A model that failed may have been paid all the same.
        unknown = (Call(0, 0, True, 0.0),) if tier.by_model else ()
        calls = attempt.calls if attempt else unknown
        return Attempt(tier.name, calls=calls, error=f"{type(error).__name__}: {error}")


def _tuned(tier: Tier, threshold: float | None) -> Tier:
    """0 takes every answer, which a tier with no confidence does already."""
    if threshold is None or (threshold == 0 and tier.threshold is None):
        return tier
    return tier.with_threshold(threshold)
