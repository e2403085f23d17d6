"""Ways to compare a free-text answer with an expected one."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from types import MappingProxyType

from heartflow.models import Reply
from heartflow.models.reading import Form, read_text
from heartflow.models.reading.formulas import has_words, is_formula
from heartflow.models.reading.literals import parse_literal, same_literal
from heartflow.models.reading.markup import plain
from heartflow.models.reading.values import TRUTHS_ABROAD, fold, normalize, number_of, same_meaning
from heartflow_evals.cases import Matcher
from heartflow_evals.scoring.expected import final_answer, form_of
from heartflow_evals.scoring.mathematics import same_formula

# Called with the given answer, one expected answer and the case's matcher.
Match = Callable[[str, str, Matcher], bool]

DEFAULT_MATCHER = Matcher("auto")

_FACTORIAL = re.compile("[0-9]{1,2}!")
_QUOTES = re.compile("['\"]")
_LETTER = re.compile(r"\(([A-Z])\)\Z")
# Not the A of "A minor", nor a word of a list.
_ARTICLE = re.compile(r"\A(?:[Tt]he (?=[A-Z])|(?:[Tt]he|an?) (?=[a-z]{3,}\Z))")
_BASE = re.compile(r"\A[0-9A-F]+_\{?([0-9]+)\}?\Z")
# As in 05 minutes, or the three digits of a competition's answer sheet.
_PADDING = re.compile(r"\A(?=[0-9]{2,3}\Z)0+(?=[0-9])")


def _auto(given: str, expected: str, _: Matcher) -> bool:
    if given == expected:
        return True
    form, expected = form_of(expected), final_answer(expected)
    if form is Form.LITERAL:
        return _same_value(given, expected)
    text, target = _unmarked(given), _unmarked(expected)
    if form is Form.FORMULA:
        return _same_formula(given, expected)
    if fold(target) in TRUTHS_ABROAD:  # The word itself may be what is asked for.
        return fold(text) == fold(target)
    if form is not Form.NUMBER:
        targets = (target, _ARTICLE.sub("", target))
        return same_meaning(given, expected) or any(same_meaning(text, one) for one in targets)
    if number_of(text) is None and is_formula(given):
        return same_formula(given, target if "." in target else str(number_of(target)))
    text = _PADDING.sub("", text)
    # The percent sign is a unit, which an answer may leave out.
    return same_meaning(text, target) or same_meaning(text, target.removesuffix("%"))


def _same_value(given: str, expected: str) -> bool:
    value, target = parse_literal(given), parse_literal(expected)
    if isinstance(target, str):
        return target in (value, given)
    if value is not None:
        return same_literal(value, target)
    if any(map(str.isalpha, expected)):
        return same_meaning(_QUOTES.sub("", expected[1:-1]), given)
    # Numbers in brackets may be a point, an interval or a list.
    if is_formula(given):
        return same_formula(given, expected)
    return same_meaning(given, expected) or (bool(target) and same_meaning(given, expected[1:-1]))


def _math(given: str, expected: str, _: Matcher) -> bool:
    if has_words(given) or "\\boxed" in given:
        given = read_text(Reply(given), Form.FORMULA).answer or given
    value = number_of(_unmarked(given))
    is_equal = value is not None and value == _expected_number(expected)
    return is_equal or _same_formula(given, final_answer(expected))


def _same_formula(given: str, expected: str) -> bool:
    """LaTeX is for Math-Verify alone, so that scores compare with those published with it."""
    if "\\" not in given and fold(_unmarked(given)) == fold(_unmarked(expected)):
        return True
    if len({*_BASE.findall(given), *_BASE.findall(expected)}) > 1:
        return False  # Math-Verify drops a numeral's base.
    return not has_words(given) and same_formula(given, expected)


def _unmarked(answer: str) -> str:
    text = plain(normalize(answer))
    if _FACTORIAL.fullmatch(text):
        return str(math.factorial(int(text[:-1])))
    return letter[1] if (letter := _LETTER.match(text)) else text


def _exact(given: str, expected: str, _: Matcher) -> bool:
    return normalize(given).strip() == normalize(expected).strip()


def _number(given: str, expected: str, matcher: Matcher) -> bool:
    value, target = number_of(_unmarked(given)), _expected_number(expected)
    if value is None or target is None:
        return False
    margin = _margin(matcher) or 0
    if matcher.tolerance and "%" in normalize(matcher.tolerance):
        margin *= abs(target)
    return abs(value - target) <= margin


def _regex(given: str, expected: str, _: Matcher) -> bool:
    return re.fullmatch(expected, given) is not None


MATCHERS: Mapping[str, Match] = MappingProxyType(
    {"auto": _auto, "exact": _exact, "math": _math, "number": _number, "regex": _regex}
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
        if matcher.name == "number" and _expected_number(answer) is None:
            return f"the answer {answer!r} is not a number, which the matcher `number` needs"
        if matcher.name == "regex":
            try:
                re.compile(answer)
            except (re.error, OverflowError, RecursionError) as error:
                return f"the answer {answer!r} is not a regular expression: {error}"
    return None


def _expected_number(expected: str) -> Fraction | None:
    return number_of(_unmarked(final_answer(expected)))


def _margin(matcher: Matcher) -> Fraction | None:
    return None if matcher.tolerance is None else number_of(matcher.tolerance)
