"""One person in a line of unnamed others: 7th from the front and 5th from the back."""

from heartflow.reasoning.abstention import Contradiction, Undetermined, Unreadable
from heartflow.reasoning.families.ordering.reader import Reader, facts_of
from heartflow.reasoning.numerals import parse_integer, parse_ordinal
from heartflow.reasoning.options import answer_value, bare
from heartflow.reasoning.problem import Problem, Solution


def answer_alone(problem: Problem, reader: Reader) -> Solution:
    """Places from the two ends add up to one more than the length of the line."""
    rows = [row for _, claim in reader.premises for row in claim]
    facts, question = facts_of(rows), reader.question
    plain = all(fact.relation == "place" and not fact.negated for fact in facts)
    places = {fact.sign: fact.number for fact in facts}
    one_line = len(reader.scales.used) == 1 and len(places) == len(facts) == len(rows)
    if not (plain and one_line) or question.kind not in ("size", "position"):
        raise Unreadable(problem.text)
    counted = reader.size > 1
    if len(places) == 1 and not counted:
        raise Undetermined
    size = reader.size if counted else sum(places.values()) - 1
    sign, place = places.popitem()
    opposite = size + 1 - place
    if opposite < 1 or places.get(-sign, opposite) != opposite:
        raise Contradiction
    value = size
    if question.kind == "position":
        value = place if question.claim[0][0].sign == sign else opposite
    proof = [*(text for text, _ in reader.premises), f"{place} + {opposite} - 1 = {size}"]
    return answer_value(problem, value, str(value), read_number, proof)


def read_number(option: str) -> int | None:
    """`3`, `third place`, `seat 3` or `第三名`."""
    word = bare(option).removesuffix(" place").removesuffix(" floor").removeprefix("seat ")
    word = word.rstrip("名位个人楼层")
    return parse_ordinal(word) or parse_integer(word)
