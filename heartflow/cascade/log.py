"""A cascade's decisions as JSON Lines, for `heartflow-eval shadow` and `suggest`."""

import json
import logging
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from copy import deepcopy
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from heartflow.cascade.attempts import Attempt, Decision
from heartflow.cascade.plain import as_plain
from heartflow.cascade.tier import Choices, Tier

FORMAT = 1

Redact = Callable[[Any], Any]

_LOG = logging.getLogger("heartflow")
_IS_MUTED = ContextVar("heartflow_log_is_muted", default=False)


@contextmanager
def not_logged() -> Iterator[None]:
    """For an evaluation, whose cases are not traffic, even where a tier calls another cascade."""
    token = _IS_MUTED.set(True)
    try:
        yield
    finally:
        _IS_MUTED.reset(token)


class DecisionLog:
    def __init__(self, path: str | os.PathLike[str], redact: Redact | None) -> None:
        if redact is not None and not callable(redact):
            raise TypeError(f"redact is a function of the input, not {redact!r}")
        self._path, self._redact = Path(path).absolute(), redact
        self._last_fault: str | None = None

    def write(
        self, cascade: str, tiers: Sequence[Tier], input: Any, choices: Choices, decision: Decision
    ) -> None:
        """Never raises. A fault is a warning, once until it changes or a line gets through."""
        if _IS_MUTED.get():
            return
        try:
            line = {
                "format": FORMAT,
                "time": datetime.now(UTC).isoformat(timespec="milliseconds"),
                "cascade": cascade,
                # A copy, so that a hook which edits in place leaves the caller's input alone.
                "input": as_plain(self._redact(deepcopy(input)) if self._redact else input),
                "choices": as_plain(list(choices)) if choices else None,
                "answer": as_plain(decision.answer),
                "tier": decision.tier,
                "cost": decision.cost,
                "attempts": [
                    _attempt(attempt, tier, decision)
                    for attempt, tier in zip(decision.attempts, tiers, strict=False)
                ],
            }
            # Half of a surrogate pair becomes the escape that JSON has for it.
            self._append(
                f"{json.dumps(line, ensure_ascii=False)}\n".encode(errors="backslashreplace")
            )
            self._last_fault = None
        except Exception as error:
            # Not its message, which may quote the input that was to be redacted.
            fault = getattr(error, "strerror", None) or type(error).__name__
            if fault != self._last_fault:
                _LOG.warning("decisions are not being logged to %s: %s", self._path, fault)
            self._last_fault = fault

    def _append(self, line: bytes) -> None:
        """One appending write keeps lines whole. Opening anew survives a fork and a rotation."""
        if not self._path.parent.is_dir():
            self._path.parent.mkdir(parents=True, exist_ok=True)
        with open(self._path, "ab", buffering=0, opener=_privately) as file:
            if file.write(line) != len(line):
                raise OSError(0, "a line was cut short; the disk may be full")


def _privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _attempt(attempt: Attempt, tier: Tier, decision: Decision) -> dict[str, Any]:
    return {
        "tier": attempt.tier,
        "answer": as_plain(attempt.answer),
        "confidence": attempt.confidence,
        "accepted": attempt.tier == decision.tier,
        "rule": attempt.rule,
        "by_model": tier.by_model,
        "cost": attempt.cost,
        # Only the kind of error, as its message may quote the input.
        **({"error": attempt.error.partition(":")[0]} if attempt.error else {}),
    }
