"""Fill in the dots of a series such as `1 - 2 + 3 - … + 99` or `1/(1*2) + 1/(2*3) + … + 1/(9*10)`.

Every term has one shape. Each number in it follows a rule that the first terms show, the signs
repeat, and the last terms must be where the rules put them.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from heartflow.lazy_patterns import lazy_pattern
from heartflow.reasoning.numerals import show_number
from heartflow.reasoning.solvers.expression import evaluate
from heartflow.reasoning.solvers.operations import apply

MAX_TERMS = 2100

Rule = Callable[[int], Fraction]

_NUMBER = re.compile(r"[0-9]{1,12}(?:\.[0-9]{1,6})?")
_N = _NUMBER.pattern
_PRODUCT = rf"{_N}(?: ?[*×^] ?{_N}){{0,2}}"
_QUOTIENT = rf"{_N}/(?:{_N}|\({_PRODUCT}\))"
_TERM = rf"(?:\({_QUOTIENT}\)|{_QUOTIENT}|{_PRODUCT})"
_SIGNED = lazy_pattern(rf"([-+]?) ?({_TERM})")
# Nothing may bind to the first or last term, as in "2 times 1 + …" or "… + 9 squared".
_SERIES = lazy_pattern(
    r"(?:^|(?<=[(:算求])|(?<=: )|(?<=^what is )|(?<=^find )|(?<=^calculate )|(?<=^evaluate ))"
    rf"({_TERM}(?: ?[-+] ?{_TERM}){{1,19}}) ?([-+]) ?(?:…+|\.{{3,6}})((?: ?[-+] ?{_TERM}){{1,20}}+)"
    r"(?= ?(?:$|[)=?.。]|等于|是|的(?:和|结果|值|计算)))"
)


def with_series_summed(text: str) -> str:
    return _SERIES.sub(_summed, text) if "…" in text or "..." in text else text


def _summed(found: re.Match[str]) -> str:
    head, tail = _SIGNED.findall(f"+{found[1]}"), _SIGNED.findall(found[3])
    shapes = {_NUMBER.sub("{}", term) for _, term in head + tail}
    signs = _period([*(sign for sign, _ in head), found[2]])
    if len(shapes) > 1 or not signs:
        return found[0]
    first, last = ([_numbers(term) for _, term in part] for part in (head, tail))
    columns = zip(zip(*first, strict=True), zip(*last, strict=True), strict=True)
    rules = [rule for start, end in columns if (rule := _rule(start, end))]
    if len(rules) < len(first[0]) or first[0] == first[1]:
        return found[0]
    shape = shapes.pop()
    for start in _places(rules, last[0], len(head), is_even=shape == "{}" and signs == ["+"]):
        expected = [
            (signs[at % len(signs)], [rule(at) for rule in rules])
            for at in range(start, start + len(tail))
        ]
        if expected == [(sign, _numbers(term)) for sign, term in tail]:
            left_out = _total(shape, signs, rules, range(len(head), start))
            return f"{found[1]} + ({left_out}){found[3]}"
    return found[0]


def _numbers(term: str) -> list[Fraction]:
    return list(map(Fraction, _NUMBER.findall(term)))


def _period(signs: list[str]) -> list[str]:
    """The shortest run of signs that is seen twice."""
    sizes = range(1, len(signs) // 2 + 1)
    return next((signs[:size] for size in sizes if signs[size:] == signs[:-size]), [])


def _rule(head: Sequence[Fraction], tail: Sequence[Fraction]) -> Rule | None:
    """Equal steps, equal factors or evenly growing steps."""
    steps, later = ([b - a for a, b in pairwise(part)] for part in (head, tail))
    if len({*steps, *later}) == 1 and (len(steps + later) > 1 or _is_counting(*head, *tail)):
        return lambda at: head[0] + at * steps[0]
    if len(head) > 2 and 0 not in head and len({b / a for a, b in pairwise(head)}) == 1:
        return lambda at: head[0] * apply("^", [head[1] / head[0], Fraction(at)])
    is_fibonacci = steps[1:] == list(head[:-2])  # 2, 3, 5, 8 may go on with 12 or with 13.
    if len(head) > 3 and len({b - a for a, b in pairwise(steps)}) == 1 and not is_fibonacci:
        return lambda at: head[0] + at * steps[0] + at * (at - 1) // 2 * (steps[1] - steps[0])
    return None


def _is_counting(first: Fraction, second: Fraction, last: Fraction) -> bool:
    """One step is enough in 1 + 2 + … + 100, but not in 1 + 2 + … + 64 or 9 + 99 + … + 9999."""
    if abs(second - first) > 2 or 0 in (first, second):
        return False
    return first == second or all(first * (second / first) ** n != last for n in range(2, 45))


def _places(rules: list[Rule], term: list[Fraction], least: int, *, is_even: bool) -> Iterator[int]:
    """Where in the series a term stands."""
    if is_even and (step := _step(rules[0])):
        place = (term[0] - rules[0](0)) / step
        yield from [int(place)] if place >= least else []
    else:
        yield from (at for at in range(least, MAX_TERMS) if [r(at) for r in rules] == term)


def _step(rule: Rule) -> Fraction | None:
    return rule(1) - rule(0) if rule(2) - rule(1) == rule(1) - rule(0) else None


def _total(shape: str, signs: list[str], rules: list[Rule], places: range) -> str:
    if shape == "{}" and signs == ["+"] and _step(rules[0]):
        first, last = (show_number(rules[0](at)) for at in (places.start, places.stop - 1))
        return f"({first} + {last}) × {places.stop - places.start} ÷ 2"
    total = Fraction()
    for at in places:
        term = evaluate(shape.format(*(show_number(rule(at)) for rule in rules)))
        total = apply(signs[at % len(signs)], [total, term])
    return show_number(total)
