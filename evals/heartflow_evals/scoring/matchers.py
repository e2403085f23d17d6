"""Ways to compare a free-text answer with an expected one."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from types import MappingProxyType

from heartflow.models.reading.values import normalize, number_of, same_meaning
from heartflow_evals.cases import Matcher

# Called with the given answer, one expected answer and the case's matcher.
Match = Callable[[str, str, Matcher], bool]

DEFAULT_MATCHER = Matcher("auto")


def _auto(given: str, expected: str, _: Matcher) -> bool:
    return same_meaning(given, expected)


def _exact(given: str, expected: str, _: Matcher) -> bool:
    return normalize(given).strip() == normalize(expected).strip()


def _number(given: str, expected: str, matcher: Matcher) -> bool:
    value, target = number_of(given), number_of(expected)
    if value is None or target is None:
        return False
    margin = _margin(matcher) or 0
    if matcher.tolerance and "%" in normalize(matcher.tolerance):
        margin *= abs(target)
    return abs(value - target) <= margin


def _regex(given: str, expected: str, _: Matcher) -> bool:
    return re.fullmatch(expected, given) is not None


MATCHERS: Mapping[str, Match] = MappingProxyType(
    {"auto": _auto, "exact": _exact, "number": _number, "regex": _regex}
)


def check_matcher(matcher: Matcher, answers: Sequence[str]) -> str | None:
    """What would keep a built-in matcher from working with these answers, if anything."""
    if matcher.tolerance is not None and matcher.name in MATCHERS:
        if matcher.name != "number":
            return f"a tolerance goes with the matcher `number`, not with `{matcher.name}`"
        margin = _margin(matcher)
        if margin is None or margin < 0:
            return f"the tolerance {matcher.tolerance!r} must look like 0.01 or 1%"
    for answer in answers:
        if matcher.name == "number" and number_of(answer) is None:
            return f"the answer {answer!r} is not a number, which the matcher `number` needs"
        if matcher.name == "regex":
            try:
                re.compile(answer)
            except (re.error, OverflowError, RecursionError) as error:
                return f"the answer {answer!r} is not a regular expression: {error}"
    return None


def _margin(matcher: Matcher) -> Fraction | None:
    return None if matcher.tolerance is None else number_of(matcher.tolerance)
