"""Put words in alphabetical order, or numbers in order of size."""

import re
from collections.abc import Sequence
from fractions import Fraction

from heartflow.reasoning.abstention import Abstain, Undetermined, Unreadable
from heartflow.reasoning.numerals import parse_number
from heartflow.reasoning.options import answer_value
from heartflow.reasoning.phrasebook import Phrase, phrasebook
from heartflow.reasoning.problem import Problem, Solution

_CUE = re.compile("sort|alphab|arrange|order|rank|dictionary|est to |a to z|a-z|排|字母|字典")
_SEPARATOR = re.compile(r",? and |, | ?[;、\n和<>] ?")
_WORD = re.compile(r"[A-Za-z]+(?:[-&' ][A-Za-z]+)*")
# After a colon, a list may hold any words: all parted by spaces, or by commas with names of two.
_PIECE = r"[A-Za-z][-A-Za-z&']*+"
_NAME = rf"(?:[A-Z][a-z]+ (?=[A-Z]))?{_PIECE}"
_SET_OFF = re.compile(
    rf"[:\n]\s?({_NAME}(?:[,、\n] ?(?:and )?{_NAME})++(?: and {_NAME})?|{_PIECE}(?: {_PIECE})++)(?=[.。?\n]|$)"
)
_THOUSANDS = re.compile(r"[0-9]{1,3}(?:,[0-9]{3})+")


def solve(problem: Problem) -> Solution | None:
    # The instruction comes before the list or after it, so a long story isn't searched.
    if not (_CUE.search(problem.lowered, 0, 70) or _CUE.search(problem.lowered[-70:])):
        return None
    clauses, typed = _read(problem)
    if not typed:
        return None
    items, separator = _split(typed)
    scale, way = _only(clauses, "scale"), _only(clauses, "way")
    ordered = _in_order(problem, items, scale, way)
    proof = [_describe(problem, ordered, way)]

    if picks := [clause for clause in clauses if "place" in clause]:
        place = picks[0].integer("place")
        if len(picks) > 1 or not 0 < place <= len(items):
            raise Unreadable(str(picks[-1]))
        item = ordered[-place if "from_end" in picks[0] else place - 1]
        return answer_value(problem, item.lower(), item, lambda o: _one_of(items, o), proof)

    def read(option: str) -> list[str] | None:
        offered = _split(option.lower().rstrip(".。"))[0]
        return offered if set(offered) <= {item.lower() for item in items} else None

    separator = {"comma": ", ", "space": " "}.get(_only(clauses, "join"), separator)
    return answer_value(problem, [x.lower() for x in ordered], separator.join(ordered), read, proof)


def _read(problem: Problem) -> tuple[list[Phrase], str]:
    """The clauses of the instruction, and the list as typed."""
    book = phrasebook(__package__, problem.language)
    for found in _SET_OFF.finditer(problem.text):
        problem.budget.spend(len(problem.text))
        try:
            clauses = book.read(f"{problem.text[: found.start(1)]}▦{problem.text[found.end() :]}")
        except Unreadable:
            continue
        if not _only(clauses, "list") and not book.match("order", found[1]):
            return clauses, found[1]
    clauses = book.read(problem.text)
    return clauses, _only(clauses, "list")


def _only(clauses: Sequence[Phrase], slot: str) -> str:
    values = {clause[slot] for clause in clauses if slot in clause}
    if len(values) > 1:
        raise Unreadable(" / ".join(sorted(values)))
    return values.pop() if values else ""


def _split(typed: str) -> tuple[list[str], str]:
    """The items, and the separator that the answer should use."""
    if _THOUSANDS.fullmatch(typed) or (", " not in typed and "、" not in typed):
        typed = typed.replace(",", ", ")
    listed = any(mark in typed for mark in ",;、\n和<>")
    items = _SEPARATOR.split(typed) if listed else typed.split()
    separator = "、" if "、" in typed else ", " if listed else " "
    return [item.strip("\"' ,") for item in items], separator


def _one_of(items: Sequence[str], option: str) -> str | None:
    return option.lower() if option.lower() in map(str.lower, items) else None


def _in_order(problem: Problem, items: list[str], scale: str, way: str) -> list[str]:
    descending = way == "down"
    if scale != "letters" and None not in (values := [_value(item) for item in items]):
        if not way:
            raise Abstain("the direction of the order isn't given", "没有说明排序的方向")
        size = {item: value or 0 for item, value in zip(items, values, strict=True)}
        if len(set(size.values())) < len(size):
            raise Undetermined
        return sorted(items, key=size.__getitem__, reverse=descending)
    if scale != "letters" or not all(map(_WORD.fullmatch, items)):
        raise Unreadable(problem.text)
    ordered = sorted(items, key=str.lower, reverse=descending)
    # Dictionaries differ on spaces and hyphens; an apostrophe or & comes before every letter.
    letter_by_letter = [item.lower().replace(" ", "").replace("-", "") for item in ordered]
    if letter_by_letter != sorted(letter_by_letter, reverse=descending):
        raise Undetermined
    return ordered


def _value(item: str) -> Fraction | None:
    top, slash, bottom = item.removesuffix("%").replace("−", "-").partition("/")
    value, divisor = parse_number(top), parse_number(bottom) if slash else 1
    if value is None or not divisor:
        return None
    return value / divisor / (100 if item.endswith("%") else 1)


def _describe(problem: Problem, ordered: Sequence[str], way: str) -> str:
    chain = (" > " if way == "down" else " < ").join(ordered)
    return problem.say(f"Each item compared with the next: {chain}", f"逐项比较：{chain}")
