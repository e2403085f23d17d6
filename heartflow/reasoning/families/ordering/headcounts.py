"""People in a line of unnamed others: 7th from the front, with 4 behind."""

from heartflow.reasoning.abstention import Contradiction, Undetermined, Unreadable
from heartflow.reasoning.families.ordering.facts import WHO
from heartflow.reasoning.families.ordering.reader import Reader, facts_of
from heartflow.reasoning.numerals import parse_integer, parse_ordinal
from heartflow.reasoning.options import answer_value, bare
from heartflow.reasoning.problem import Problem, Solution


def is_headcount(reader: Reader) -> bool:
    """Whether a number is asked for, and nothing is given but places in one line."""
    rows = [row for _, claim in reader.premises for row in claim]
    # Three or more with their places given are taken to be the whole line.
    kind, few_named = reader.question.kind, len(reader.items.shown) < 3
    return (
        (kind in ("size", "gap") or (kind in ("position", "how_many") and few_named))
        and len(reader.scales.used) == 1
        and all(len(row) == 1 and row[0].relation == "place" and not row[0].negated for row in rows)
        and {row[0].items[0] for row in rows} == reader.items.shown.keys()
    )


def answer_headcount(problem: Problem, reader: Reader) -> Solution:
    """Places from the two ends add up to one more than the length of the line."""
    places: dict[tuple[str, int], int] = {}
    for fact in facts_of([row for _, claim in reader.premises for row in claim]):
        if places.setdefault((fact.items[0], fact.sign), fact.number) != fact.number:
            raise Contradiction
    sizes = {n + places[who, -end] - 1 for (who, end), n in places.items() if (who, -end) in places}
    sizes |= {reader.size} if reader.counted else set()
    proof = [text for text, _ in reader.premises]
    for size in sizes:
        for (who, end), place in list(places.items()):
            places[who, -end] = size + 1 - place
        proof += [
            f"{shown}: {places[who, 1]} + {places[who, -1]} - 1 = {size}"
            for who, shown in reader.items.shown.items()
        ]
    shared = len({(end, place) for (_, end), place in places.items()}) < len(places)
    if len(sizes) > 1 or min(places.values()) < 1 or shared:
        raise Contradiction
    value, working = _asked(problem, reader, places, sizes)
    return answer_value(problem, value, str(value), read_number, [*proof, *working])


def _asked(
    problem: Problem, reader: Reader, places: dict[tuple[str, int], int], sizes: set[int]
) -> tuple[int, list[str]]:
    kind, facts = reader.question.kind, facts_of(reader.question.claim)
    if kind == "size" and sizes:
        return min(sizes), []
    if kind == "gap":
        for end in (1, -1):
            ranks = sorted(place for (_, sign), place in places.items() if sign == end)
            if len(ranks) == len(reader.items.shown) == 2:
                gap = ranks[1] - ranks[0] - 1
                return gap, [f"{ranks[1]} - {ranks[0]} - 1 = {gap}"]
    if len(facts) == 1 and (place := places.get((facts[0].items[-1], facts[0].sign))):
        fact = facts[0]
        if kind == "position":
            return place, []
        if fact.relation == "above" and fact.items[0] == WHO and not (fact.number or fact.negated):
            return place - 1, [f"{place} - 1 = {place - 1}"]
        raise Unreadable(problem.text)
    raise Undetermined


def read_number(option: str) -> int | None:
    """`3`, `third place`, `seat 3` or `第三名`."""
    word = bare(option).removesuffix(" place").removesuffix(" floor").removeprefix("seat ")
    word = word.rstrip("名位个人楼层")
    return parse_ordinal(word) or parse_integer(word)
