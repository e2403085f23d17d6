"""Write a ratio in its lowest whole terms."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import gcd, lcm

from heartflow.reasoning.abstention import Abstain
from heartflow.reasoning.numerals import show_number
from heartflow.reasoning.options import answer_value
from heartflow.reasoning.problem import Problem, Solution

_RATIO = re.compile(r"[0-9]+(?: ?: ?[0-9]+)+")


def answer_ratio(problem: Problem, terms: Sequence[Fraction]) -> Solution:
    if min(terms) <= 0:
        raise Abstain("it needs positive numbers", "这需要正数")
    unit = Fraction(gcd(*(t.numerator for t in terms)), lcm(*(t.denominator for t in terms)))
    shown = ":".join(str(term / unit) for term in terms)
    proof = [f"{show_number(term)} ÷ {show_number(unit)} = {term / unit}" for term in terms]
    return answer_value(problem, shown, shown, _read, proof)


def _read(option: str) -> str | None:
    return option.replace(" ", "") if _RATIO.fullmatch(option) else None
