"""List or count the factors of a number."""

import re
from fractions import Fraction

from heartflow.reasoning.abstention import Ambiguous, Unreadable
from heartflow.reasoning.families.arithmetic.answers import answer_number
from heartflow.reasoning.options import answer_value
from heartflow.reasoning.problem import Problem, Solution
from heartflow.reasoning.solvers.primes import divisors, prime_factors

_LIST = re.compile(r"[0-9]+(?:(?:,? and |[,、] ?)[0-9]+)*")
_PRODUCT = re.compile(r"[0-9]+(?: ?[×*x] ?[0-9]+)*")


def answer_factors(problem: Problem, kind: str, number: Fraction) -> Solution:
    """`kind` is "product" for the factorisation, "primes", "all", or "count" for how many."""
    primes = prime_factors(number)
    if not primes and kind in ("product", "primes"):
        raise Unreadable(problem.text)
    factorised = " × ".join(map(str, primes)) or "1"
    proof = [f"{number} = {factorised}"]
    if kind == "product":
        return answer_value(problem, primes, factorised, lambda o: _numbers(o, _PRODUCT), proof)
    found = sorted(set(primes)) if kind == "primes" else divisors(number)
    listed = [str(factor) for factor in found]
    if kind == "count":
        return answer_number(problem, Fraction(len(found)), "", [*proof, ", ".join(listed)])
    if found != primes and any(_numbers(o, _LIST) == primes for o in problem.options):
        raise Ambiguous  # Some list a prime factor as often as it divides the number.
    shown = problem.requests.join(listed, problem.say(", ", "、"))
    return answer_value(problem, found, shown, lambda option: _numbers(option, _LIST), proof)


def _numbers(option: str, shape: re.Pattern[str]) -> list[int] | None:
    return sorted(map(int, re.findall("[0-9]+", option))) if shape.fullmatch(option) else None
