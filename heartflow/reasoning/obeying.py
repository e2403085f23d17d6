"""Hold a family's answer to the requests that the family didn't take up."""

import re
from dataclasses import replace
from fractions import Fraction
from string import ascii_uppercase

from heartflow.reasoning.abstention import Abstain
from heartflow.reasoning.formats import ROUNDINGS, show_as
from heartflow.reasoning.problem import Problem, Solution

_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+|/[0-9]+)?")
_AMOUNT = re.compile(r"(-?[0-9][0-9,./]*(?:%|e[-+][0-9]+| [0-9]+/[0-9]+)?)(?:st|nd|rd|th)?")
_PADDED = re.compile(r"-?[0-9]+\.([0-9]*0)")
_WEEKDAY = re.compile("[A-Z][a-z]{2,5}day|(?:星期|周).")
# What tells one layout from another: the marks, other than a number's own sign and point.
_MARK = re.compile(r"[^\w\s.+-]")


class Unmet(Abstain):
    def __init__(self) -> None:
        super().__init__(
            "can't give the answer in the way that is asked for", "无法按要求的形式作答"
        )


def obey(problem: Problem, solution: Solution) -> Solution:
    left = {name: problem.requests.asked[name] for name in problem.requests.left()}
    if not left:
        return solution
    kind, example = left.pop("kind", ""), left.pop("example", "")
    if left.pop("about", "") not in problem.lowered:
        raise Unmet
    answer = solution.answer
    if solution.choice is not None:
        if left:
            raise Unmet  # The option was picked without regard to them.
        lettered = kind == "letter" and solution.choice < len(ascii_uppercase)
        return replace(solution, answer=ascii_uppercase[solution.choice]) if lettered else solution
    if left:
        # A bare 45 from a table may be a percentage already.
        is_known = set(left) <= {*ROUNDINGS, "form"} and left.get("form") != "percent"
        if not (is_known and _NUMBER.fullmatch(answer)):
            raise Unmet
        answer = show_as(Fraction(answer), left)
    answer = _of_kind(answer, kind)
    if example and not _looks_like(answer, example):
        raise Unmet
    return replace(solution, answer=answer)


def _of_kind(answer: str, kind: str) -> str:
    amount = _AMOUNT.fullmatch(answer)
    if amount and (kind == "number" or (kind == "integer" and amount[1].lstrip("-").isdigit())):
        return amount[1]
    is_weekday, is_name = _WEEKDAY.fullmatch(answer), not amount
    if not kind or (kind == "weekday" and is_weekday) or (kind == "name" and is_name):
        return answer
    raise Unmet


def _looks_like(answer: str, example: str) -> bool:
    """A whole number needs no slash or times sign. A sample such as 4.00 fixes the places."""
    marks, shown = set(_MARK.findall(answer)), set(_MARK.findall(example))
    if padded := _PADDED.fullmatch(example):
        return len(answer.partition(".")[2]) == len(padded[1])
    return marks == shown or (not marks and shown <= {"/", "×"})
