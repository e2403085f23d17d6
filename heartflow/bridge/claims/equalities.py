"""Calculations in running text, checked with the reasoner's exact arithmetic."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from heartflow.bridge.claims.claim import Claim, is_asserted
from heartflow.bridge.claims.leeway import comparable, is_fair
from heartflow.bridge.claims.sides import Side, left_side, right_side
from heartflow.bridge.claims.tokens import Kind, Token, tokenize
from heartflow.bridge.claims.units import attach_units
from heartflow.bridge.cues import find, listed, replace_all
from heartflow.bridge.prose import FENCE, HIDDEN, INLINE_CODE, LINK, OPENING, QUOTATION, flatten
from heartflow.reasoning import Abstain
from heartflow.reasoning.numerals import show_number, show_rounded
from heartflow.reasoning.solvers.expression import evaluate, parse, value_of

# In code, `/`, `^` and `%` mean what the language says, so only plainer sums are read there.
_SUM_IN_BACKTICKS = r"(?P<sum>`[-+*×=\d .,()]+`)"
_NOT_ASSERTED = re.compile(
    f"{OPENING}(?:{FENCE}|{_SUM_IN_BACKTICKS}|{INLINE_CODE}|{LINK}|{QUOTATION})"
)
_LINE_AND_CONTINUATIONS = re.compile(r".+(?:\n[ \t]*&?=.*)*")
_PLAIN_STOP = re.compile(r"\.(?<=[a-z\d)]\.) (?=[a-z]{2})|。(?=[\u4e00-\u9fff])")
_OF_A_NUMBER = r"(?:(?<=%)|(?<=\d percent)) (?:of|tip on(?= \S+ is)) (?=[$€£¥]?\d)"
_A_SHARE_OF_IT = r"(?<=\d)的(?=[\d.]{1,9}%|百分之)|(?<=\d )的(?= [\d.]{1,9}%)"
_PERCENT_OF = re.compile(f"{_OF_A_NUMBER}|{_A_SHARE_OF_IT}")
_LABEL = re.compile(r"[^\W\d]{2,}")
_LATEX_TEXT = re.compile(r"\\text\{([^{}]{1,40})\}")
_SCORE = re.compile(r"\d{1,3}[-–]\d{1,3}")
# `2\frac{1}{2}` and `23(1/8)` may be a product, or a whole number and a fraction.
_MIXED_NUMBER = re.compile(r"\d (?:\( )+\d+ / \d+ \)")
_MOST_STEPS = 6
_REACH = 60  # Characters.


def check_equalities(text: str) -> Iterator[Claim]:
    """Every one that is false, and the first that is true."""
    flat = flatten(text)
    if not find("claims.calculation", flat) or find("claims.other_arithmetic", flat):
        return
    flat = _as_symbols(flat)
    confirmed = False
    for offset, passage in _passages(flat):
        if find("claims.calculation", passage):
            for left, right in _equalities(passage):
                start, end = offset + left.tokens[0].start, offset + right.tokens[-1].end
                if confirmed and _value(left.expression) == _value(right.expression):
                    continue
                claim = _judge(left, right, text[start:end], flat[max(0, start - 1) : end])
                if claim and is_asserted(flat, start, end):
                    confirmed = confirmed or claim.holds
                    yield claim


def _passages(flat: str) -> Iterator[tuple[int, str]]:
    """Stretches that no sum runs out of, so that the prose between sums needn't be read."""
    for line in _LINE_AND_CONTINUATIONS.finditer(flat):
        cuts = [end.end() for end in _PLAIN_STOP.finditer(flat, *line.span())]
        for start, end in pairwise([line.start(), *cuts, line.end()]):
            yield start, flat[start:end]


def _as_symbols(flat: str) -> str:
    """Hide what isn't asserted and clear words out of sums, at the same length, so offsets hold."""
    flat = _NOT_ASSERTED.sub(lambda found: found["sum"] or HIDDEN * len(found[0]), flat)
    flat = _LATEX_TEXT.sub(lambda found: found[1].strip().ljust(len(found[0])), flat)
    if any(sign in flat for sign in ("%", "percent", "百分之")):
        flat = _PERCENT_OF.sub(lambda found: "×".center(len(found[0])), flat)
    return replace_all("claims.labelled_sum", flat, _without_labels) if "+" in flat else flat


def _without_labels(found: re.Match[str]) -> str:
    return _LABEL.sub(lambda label: " " * len(label[0]), found[0])


def _equalities(line: str) -> Iterator[tuple[Side, Side]]:
    tokens, units = attach_units(line, list(tokenize(line)))
    chained_at = -1  # Where a side starts that follows from a calculation.
    for at, sign in enumerate(tokens):
        if sign.kind not in (Kind.EQUALS, Kind.IS):
            continue
        left = left_side(tokens, at, units)
        right = left and right_side(tokens, at, units)
        if not left or not right:
            continue
        chained = left.tokens[0].start == chained_at and sign.kind is Kind.EQUALS
        if left.operators or right.operators or chained:
            chained_at = right.tokens[0].start
            if not comparable(left, right) or _is_in_doubt(line, left, right):
                continue
            if chained or _reads_as_a_sum(left, sign, right):
                yield left, right


def _is_in_doubt(line: str, left: Side, right: Side) -> bool:
    start, end = left.tokens[0].start, right.tokens[-1].end
    before = line[max(0, start - _REACH) : start]
    if find("claims.second_operand", before):  # Add 2 to 3 times 4.
        return True
    if _SCORE.fullmatch(line, start, left.tokens[-1].end):
        return bool(find("claims.scores", before + line[start : end + _REACH]))
    return any(_MIXED_NUMBER.search(side.expression) for side in (left, right))


def _reads_as_a_sum(left: Side, sign: Token, right: Side) -> bool:
    """Not a legend (`1 = 1-5 years`), a range, a score, a date or a size."""
    if not left.operators and sign.kind is Kind.EQUALS:
        # In `Plan 2 = 6 × 7` the first number is part of a name.
        named = left.before.kind is Kind.WORD or left.tokens[-1].text == "%"
        named = named or left.tokens[0].kind is Kind.OPERATOR  # Minus 12 = 60 - 12
        # With a unit, as in `1 acre = 4 × 10^3 m²`, it is a conversion or a rate.
        return not named and left.unit_names <= right.unit_names and not _is_label(right)
    if sign.kind is Kind.EQUALS:
        return not _is_a_legend(left, right)
    ends = right.after.kind is not Kind.WORD or right.after.text in listed("claims.after_a_result")
    ends = ends or bool(right.unit_names & listed("claims.money"))
    return bool(left.operators) and not _is_label(left) and not right.operators and ends


def _is_label(side: Side) -> bool:
    """Digits around a tight `-` or `/`, such as `3-5` and `24/7`."""
    tight = all(a.end == b.start for a, b in zip(side.tokens, side.tokens[1:], strict=False))
    signs = [token for token in side.tokens[1:] if token.kind is Kind.OPERATOR]
    return tight and bool(signs) and all(sign.text in "-/" for sign in signs)


def _is_a_legend(left: Side, right: Side) -> bool:
    """`90-100 = 4.0`, `5 - 10 = 2 points` or `1/2 = 4 oz`."""
    worded = right.after.kind is Kind.WORD
    if left.operators not in (("-",), ("/",)) or not (worded or _is_label(left)):
        return False
    value, stated = _value(left.expression), _value(right.expression)
    if value is None or stated is None:
        return True
    if 0 < value <= 1 and _is_label(left) and "/" in left.operators:
        return worded or stated > 1  # In "if 3/4 = 9, then 1/4 = 3" it is a share of something.
    return value < 0 < stated


def _judge(left: Side, right: Side, statement: str, written: str) -> Claim | None:
    """`written` is the statement with the character before it, which may be a currency."""
    value, stated = _value(left.expression), _value(right.expression)
    if value is None or stated is None:
        return None
    if value == stated:
        return Claim(_tidy(statement), True, _tidy(statement))
    if is_fair(left, value, right, stated, written) or _runs_on(value, right):
        return None
    worked = [(side, each) for side, each in ((left, value), (right, stated)) if side.operators]
    is_a_share = abs(value) <= 1 or left.tokens[-1].text == "%"  # Not `45 / 60 × 100`.
    percent = right.tokens[-1].text == "%" and not right.operators and is_a_share
    if "/" in right.operators and len(right.operators) == 1 and left.operators:
        truth = f"{_show(left)} = {value}"  # A fraction is answered with a fraction.
    else:
        truth = ", ".join(f"{_show(side)} {_result(each, percent)}" for side, each in worked)
    steps: list[str] = []
    value_of(parse(left.expression), steps)
    proof = tuple(steps) if 1 < len(steps) <= _MOST_STEPS and "/" not in left.operators else ()
    return Claim(_tidy(statement), False, truth or f"{_show(left)} ≠ {_show(right)}", proof)


def _runs_on(value: Fraction, right: Side) -> bool:
    """`2 + 3 = 5 × 2 = 10` keeps a running total, as on a calculator."""
    first = right.tokens[0]
    return (
        right.after.kind is Kind.EQUALS
        and first.kind is Kind.NUMBER
        and _value(first.text) == value
    )


@lru_cache(maxsize=16)  # Each link of a chain is a side twice.
def _value(expression: str) -> Fraction | None:
    try:
        return evaluate(expression)
    except Abstain:
        return None


def _result(value: Fraction, percent: bool) -> str:
    value, mark = (value * 100, "%") if percent else (value, "")
    exact = show_number(value)
    return f"≈ {show_rounded(value, 4)}{mark}" if "/" in exact else f"= {exact}{mark}"


def _show(side: Side) -> str:
    shown = re.sub(r"(?<=\() | (?=[)%²³!])", "", side.expression)
    return re.sub(r"(^|[-+×÷/^(] ?)- ", r"\1-", shown)


def _tidy(statement: str) -> str:
    return " ".join(re.sub(r"\*\*(?![\d(])|(?<![\d)])\*\*|`", "", statement).split())
