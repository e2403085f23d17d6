"""One step of a cascade: a function, and the confidence at which its answer is taken."""

import inspect
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from numbers import Real
from time import perf_counter
from typing import Any, Literal, Self

from heartflow.cascade.attempts import Attempt, TierError
from heartflow.cascade.signatures import Signature
from heartflow.cascade.verdicts import read_verdict

Choices = Sequence[str] | None
OnError = Literal["raise", "next"]


class Tier:
    """`function` takes (input) or (input, choices), and returns an answer, a verdict or None.

    `rules` names the rules that it may fire; by default they are the function's own `rules`.
    `deterministic=False` makes a baseline compare it by a paired test. `concurrent=True` says that
    calls may overlap on other threads, outside their tests. With `on_error="next"`, a failure in
    production goes on to the next tier.
    """

    by_model = False

    def __init__(
        self,
        name: str,
        function: Callable[..., Any],
        *,
        threshold: float | None = None,
        rules: Iterable[str] | None = None,
        deterministic: bool = True,
        concurrent: bool = False,
        on_error: OnError = "raise",
    ) -> None:
        if not isinstance(name, str) or not name.strip():
            raise TypeError('a tier needs a name first, as in Tier("keywords", route)')
        if not callable(function):
            raise TypeError(f"tier {name!r}: {function!r} is not a function")
        if on_error not in ("raise", "next"):
            raise ValueError(f"tier {name!r}: on_error is 'raise' or 'next', not {on_error!r}")
        self.name, self.function = name, function
        try:
            self.signature = Signature.of(function)
        except TypeError as error:
            raise TypeError(f"tier {name!r}: {error}") from None
        self.threshold = _checked_threshold(name, threshold)
        self.rules = tuple(map(str, _own_rules(function) if rules is None else rules))
        self.deterministic, self.concurrent, self.on_error = deterministic, concurrent, on_error

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.name!r}, threshold={self.threshold})"

    def with_threshold(self, threshold: float | None) -> Self:
        changed = copy(self)
        changed.threshold = _checked_threshold(self.name, threshold)
        return changed

    def accepts(self, attempt: Attempt) -> bool:
        if attempt.answer is None or self.threshold is None:
            return attempt.answer is not None
        if attempt.confidence is None:
            raise TierError(
                f"it has a threshold and gave no confidence. Return "
                f'{{"answer": ..., "confidence": ...}}, or drop the threshold of {self.name!r}'
            )
        return attempt.confidence >= self.threshold

    def attempt(
        self,
        input: Any,
        choices: Choices,
        keywords: Mapping[str, Any],
        wait: Callable[[Any], Any] | None = None,
    ) -> Attempt:
        """`wait` gives the result of an async function."""
        started = perf_counter()
        returned = self.signature.call(self.function, input, choices, keywords)
        if returned is not None and type(returned) is not str and inspect.isawaitable(returned):
            from heartflow.cascade.waiting import wait_for  # asyncio is slow to import.

            returned = (wait or wait_for)(returned)
        return self._read(returned, input, choices, perf_counter() - started)

    async def attempt_async(
        self, input: Any, choices: Choices, keywords: Mapping[str, Any]
    ) -> Attempt:
        from heartflow.cascade.waiting import in_thread

        started, arguments = perf_counter(), (self.function, input, choices, keywords)
        if (self.by_model or self.concurrent) and not inspect.iscoroutinefunction(self.function):
            returned = await in_thread(self.signature.call, *arguments)
        else:
            returned = self.signature.call(*arguments)
        if inspect.isawaitable(returned):
            returned = await returned
        return self._read(returned, input, choices, perf_counter() - started)

    def _read(self, returned: Any, input: Any, choices: Choices, seconds: float) -> Attempt:
        return read_verdict(self.name, returned, choices, seconds, None)


def _own_rules(function: Callable[..., Any]) -> Iterable[str]:
    """An object's `rules` counts as a declaration only where it holds names."""
    found = getattr(function, "rules", ())
    is_names = isinstance(found, list | tuple) and all(isinstance(name, str) for name in found)
    return found if is_names else ()


def _checked_threshold(name: str, threshold: object) -> float | None:
    if threshold is None:
        return None
    if isinstance(threshold, bool) or not isinstance(threshold, Real) or math.isnan(threshold):
        raise ValueError(f"tier {name!r}: its threshold is {threshold!r}, not a number")
    return float(threshold)
