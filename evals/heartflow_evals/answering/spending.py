"""The caps on what a run may spend."""

import threading
from collections.abc import Iterable

from heartflow.cascade import Tier
from heartflow.models import ModelError
from heartflow_evals.reports.figures import money
from heartflow_evals.results import GradedAttempt
from heartflow_evals.settings import Settings


class Spending:
    """Counts what is really sent: a cached reply is free."""

    def __init__(self, settings: Settings) -> None:
        self._most_calls, self._most_cost = settings.max_calls, settings.max_cost
        self.calls, self.cost = 0, 0.0
        # Why nothing more is sent.
        self.refusal: str | None = None
        # The cap was passed by calls that can't be refused, so no further case may run.
        self.is_overspent = False
        self._cheapest: float | None = None
        self._unpriced: str | None = None
        self._lock = threading.Lock()

    def begin_call(self) -> None:
        """Raises ModelError if the call would pass a cap."""
        with self._lock:
            self.refusal = self.refusal or self._objection()
            if self.refusal:
                raise ModelError(self.refusal)
            self.calls += 1

    def pay(self, tier: str, cost: float | None) -> None:
        with self._lock:
            if cost is None:
                self._unpriced = tier
            elif cost:
                self.cost += cost
                self._cheapest = min(cost, self._cheapest or cost)

    def pay_cheap_tiers(self, tiers: Iterable[Tier], attempts: Iterable[GradedAttempt]) -> None:
        """Those that are no model and report a cost all the same, such as an embedding's."""
        for tier, attempt in zip(tiers, attempts, strict=False):
            if attempt.calls and not tier.by_model:
                self._paid_outside(tier.name, attempt.cost)

    def _paid_outside(self, tier: str, cost: float | None) -> None:
        self.pay(tier, cost)
        with self._lock:
            if self._most_cost is not None and (cost is None or self.cost > self._most_cost):
                self.refusal, self.is_overspent = self.refusal or self._objection(), True

    def _objection(self) -> str | None:
        kept = "What was fetched is cached"
        if self._most_calls is not None and self.calls >= self._most_calls:
            return f"--heartflow-max-calls={self._most_calls} is reached. {kept}"
        if self._most_cost is None:
            return None
        cap = f"--heartflow-max-cost={self._most_cost:g}"
        if self._unpriced:
            return f"{cap} can't be kept: tier {self._unpriced!r} has no prices or reports no usage"
        if not self._most_cost or round(self.cost + (self._cheapest or 0), 12) > self._most_cost:
            return f"{cap} is reached, with {money(self.cost)} spent. {kept}"
        return None
