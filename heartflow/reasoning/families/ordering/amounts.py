"""The comparisons that follow from stated amounts: 3 cm taller, 5 cm taller, 12 years old."""

from fractions import Fraction
from itertools import combinations

from heartflow.reasoning.abstention import Contradiction, Undetermined
from heartflow.reasoning.families.ordering.facts import EVERYONE, Claim, Fact

_ZERO = ""


def with_amounts_compared(premises: Claim) -> Claim:
    """The premises, with amounts turned into a comparison of each two items that they link."""
    measured = [row[0] for row in premises if len(row) == 1 and row[0].amount]
    if not measured:
        return premises
    units = {fact.amount[1] for fact in measured if fact.amount} - {""}
    # A year of birth runs against an age, and the two share no zero.
    ways = {fact.sign for fact in measured if fact.relation == "worth"}
    if len(units) > 1 or len(ways) > 1 or any(EVERYONE in fact.items for fact in measured):
        raise Undetermined
    scale = measured[0].scale
    compared = [row for row in premises if row[0].relation != "worth"]
    for values in _linked(measured):
        values.pop(_ZERO, None)
        for low, high in combinations(sorted(values, key=values.__getitem__), 2):
            tied = values[low] == values[high]
            compared.append([Fact("level" if tied else "above", scale, (high, low))])
    return compared


def _linked(measured: list[Fact]) -> list[dict[str, Fraction]]:
    """Groups of items whose values are known relative to each other."""
    groups: list[dict[str, Fraction]] = []
    for fact in measured:
        assert fact.amount
        one, other = (*fact.items, _ZERO)[:2]
        merged = {one: fact.sign * fact.amount[0], other: Fraction(0)}
        for group in [group for group in groups if group.keys() & merged.keys()]:
            shifts = {merged[item] - group[item] for item in group.keys() & merged.keys()}
            if len(shifts) > 1:
                raise Contradiction
            groups.remove(group)
            shift = shifts.pop()
            merged |= {item: value + shift for item, value in group.items()}
        groups.append(merged)
    return groups
