"""What a tier's function returned -> an Attempt."""

import math
import operator
from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass, replace
from decimal import Decimal
from enum import Enum
from numbers import Number, Real
from typing import Any

from heartflow.cascade.attempts import Attempt, Call, Decision, Prices, TierError, cost_of

_FIELDS = ("answer", "choice", "confidence", "solver", "proof", "reason", "usage")
_TOKEN_NAMES = (("prompt_tokens", "completion_tokens"), ("input_tokens", "output_tokens"))
# Anthropic counts these apart from the input. They get its price, as their own is not known.
_CACHED_TOKENS = ("cache_read_input_tokens", "cache_creation_input_tokens")


def read_verdict(
    tier: str,
    returned: Any,
    choices: Sequence[str] | None,
    seconds: float,
    prices: Prices | None,
    *,
    lenient: bool = False,
) -> Attempt:
    """`lenient` is for an engine, whose `confidence` and `usage` may mean something of its own."""
    if returned is None or type(returned) is str:
        return Attempt(tier, returned, seconds=seconds)
    if isinstance(returned, Mapping) and "answer" in returned:
        fields = [returned.get(name) for name in _FIELDS]
    elif type(returned) is Decision:
        return _of_inner_cascade(tier, returned, seconds)
    elif not isinstance(returned, Enum) and hasattr(returned, "answer"):
        fields = [getattr(returned, name, None) for name in _FIELDS]
    else:
        return Attempt(tier, _answer(returned), seconds=seconds)
    answer, choice, confidence, solver, proof, reason, usage = fields
    try:
        calls = () if usage is None else _calls(usage, seconds, prices)
    except TierError as error:
        error.calls = calls = (Call(0, 0, True, seconds),)
        if not lenient:
            raise
    if lenient and not isinstance(_unwrapped(confidence), float):
        confidence = None
    try:
        answer = _answer(answer)
        index = None if choice is None else _choice(choice, answer, choices)
        sure = None if confidence is None else _confidence(confidence)
    except TierError as error:
        error.calls = calls
        raise
    said = _text(solver), _text(proof), _text(reason)
    return Attempt(tier, answer, index, sure, *said, calls=calls, seconds=seconds)


def _of_inner_cascade(tier: str, decision: Decision, seconds: float) -> Attempt:
    """What its deciding tier said, at the cost of all its calls."""
    calls = tuple(call for attempt in decision.attempts for call in attempt.calls)
    said = decision.attempts[-1] if decision.tier else Attempt(tier)
    return replace(said, tier=tier, reply=None, calls=calls, seconds=seconds)


def _unwrapped(value: Any) -> Any:
    """An enum counts as its value, and so does a NumPy scalar."""
    if isinstance(value, Enum):
        return value.value
    return value.item() if getattr(value, "ndim", None) == 0 else value


def _text(value: Any) -> str | None:
    return None if value is None else str(_unwrapped(value)) or None


def _answer(value: Any) -> Any:
    value = _unwrapped(value)
    if isinstance(value, str | Number | None | Mapping | list | set | frozenset):
        return value
    if not isinstance(value, type) and (is_dataclass(value) or hasattr(value, "model_dump")):
        return value
    hint = '. For a confidence, return {"answer": ..., "confidence": ...}'
    raise TierError(
        f"it returned a {type(value).__name__}, not an answer, a verdict or None"
        + (hint if isinstance(value, tuple) else "")
    )


def _confidence(value: Any) -> float:
    value = _unwrapped(value)
    is_number = isinstance(value, Number) and not isinstance(value, bool | complex)
    if not is_number or not math.isfinite(value):
        raise TierError(f"its confidence is {value!r}, not a finite number")
    return float(value)


def _choice(given: Any, answer: Any, choices: Sequence[str] | None) -> int | None:
    """The index, once it is known to say the same as the answer."""
    if not choices or isinstance(given, bool) or not hasattr(given, "__index__"):
        return None
    index = operator.index(given)
    if not 0 <= index < len(choices):
        if answer is None or index == -1:
            return None
        raise TierError(f"its choice is {index}, and there are {len(choices)} choices, from 0")
    if answer == choices[index] or (answer is not None and _means(str(answer), index, choices)):
        return index
    raise TierError(
        f"its choice and its answer disagree: choice {index} is {choices[index]!r}, "
        f"and the answer is {answer!r}"
    )


def _means(answer: str, index: int, choices: Sequence[str]) -> bool:
    from heartflow.models import Reply
    from heartflow.models.reading import Choices, read_choice

    named = Choices(choices).exactly(answer) or read_choice(Reply(answer), choices)
    if named.choice is not None:
        return choices[named.choice] == choices[index]
    # A bare value may stand for an option that says more, as 5 does for "5 apples".
    given, option = set(answer.casefold().split()), set(choices[index].casefold().split())
    return bool(given) and (given <= option or option <= given)


def _calls(usage: Any, seconds: float, prices: Prices | None) -> tuple[Call, ...]:
    """A list holds the usage of each of several calls."""
    usages = usage if isinstance(usage, list) else [usage]
    return tuple(_call(each, seconds / len(usages), prices) for each in usages)


def _call(usage: Any, seconds: float, prices: Prices | None) -> Call:
    def amount(name: str) -> Any:
        value = usage.get(name) if isinstance(usage, Mapping) else getattr(usage, name, None)
        if value is not None and not (
            isinstance(value, Real | Decimal) and 0 <= float(value) < math.inf
        ):
            raise TierError(f"its usage has {name} = {value!r}, not a number from 0 up")
        return None if value is None else float(value)

    stated = amount("cost")
    for names in _TOKEN_NAMES:
        sent, received = map(amount, names)
        if sent is not None and received is not None:
            sent += sum(amount(name) or 0 for name in _CACHED_TOKENS)
            # Some services count thinking in the total alone.
            received = max(received, (amount("total_tokens") or 0) - sent)
            cost = cost_of(sent, received, prices) if prices else stated
            estimated = getattr(usage, "estimated", False) is True
            return Call(int(sent), int(received), estimated, seconds, cost=cost)
    if stated is None:
        raise TierError("its usage needs prompt_tokens and completion_tokens, or a cost")
    return Call(0, 0, True, seconds, cost=stated)
