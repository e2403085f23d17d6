"""From what a text means to its facts, its question and the conventions that it sets."""

from collections.abc import Iterator
from dataclasses import dataclass

from heartflow.reasoning.abstention import Ambiguous, Contradiction, Undetermined
from heartflow.reasoning.families.dates.days import TODAY
from heartflow.reasoning.parsing.patterns import Meaning, Tree

CALENDAR_DATES = ("date", "slashed", "day_of_year", "quarter_end", "nth_weekday")


@dataclass(frozen=True, slots=True)
class Reading:
    facts: tuple[tuple[Tree, Tree], ...]
    question: Meaning
    # The calendar dates in the text, in order.
    dates: tuple[Meaning, ...]
    # Whether 01/02/2024 has the day first, where the text says so.
    day_first: bool | None
    layout: Meaning
    inclusive: bool


def read(meaning: Meaning) -> Reading:
    facts: list[tuple[Tree, Tree]] = []
    question: Tree = ()
    layout: Meaning = ()
    orders = {is_day_first(node[1]) for node in nodes(meaning) if node[0] == "read_as"}
    for part in meaning:
        match part:
            case ("is", left, right):
                facts.append((_resolved(left, facts), _resolved(right, facts)))
            case ("written", *written):
                orders.add(is_day_first(tuple(written)))
            case ("layout", *asked):
                layout = tuple(asked)
            case ("inclusive",):
                pass
            case _:
                question = part
    if len(orders) > 1:
        raise Contradiction
    question = _resolved(question, facts)
    dates = dict.fromkeys(n for n in nodes((*facts, question)) if n[0] in CALENDAR_DATES)
    day_first = orders.pop() if orders else None
    return Reading(
        tuple(facts), tuple(question), tuple(dates), day_first, layout, ("inclusive",) in meaning
    )


def is_day_first(layout: Tree) -> bool | None:
    return {"d": True, "m": False}.get(str(layout[0])[0]) if layout else None


def nodes(tree: Tree) -> Iterator[Meaning]:
    if isinstance(tree, tuple) and tree:
        yield tree
        for branch in tree:
            if isinstance(branch, tuple):
                yield from nodes(branch)


def _resolved(phrase: Tree, facts: list[tuple[Tree, Tree]]) -> Tree:
    """`That day` and `then` are the day that the sentence before gave."""
    match phrase:
        case str():
            return phrase
        case ("that",):
            if not facts:
                raise Undetermined
            if TODAY in nodes(facts[-1][0]) and _events(facts):
                raise Ambiguous  # It may reach past "today is Monday" to the event.
            return facts[-1][1]
        case ("it", "past") if len(facts) == 1 and TODAY not in nodes(facts[0]):
            return facts[0][0]
        case ("it", *_):
            # After "the parcel comes in ten days", "what day will it be?" may be about the parcel.
            if _events(facts):
                raise Ambiguous
            return TODAY
        case ("other_event",):
            # "The fitting is five days before" needs there to be one thing that it can be before.
            if len(_events(facts)) != 1:
                raise Ambiguous
            return _events(facts).pop()
        case ("its", moment):
            events = {side for side, _ in facts if side[0] == "named" and side[-1] == moment}
            if len(events) != 1:
                raise Undetermined
            return events.pop()
        case ("shift", ("present",), _, (_, unit), *_) if len(facts) > 1 and unit != "hour":
            # After a second day has been named, "three days later" may count from either.
            if TODAY not in nodes(facts[-1]) or _events(facts):
                raise Ambiguous
        case ("present",):
            # "Ten days later" counts from the one day that was given, unless today is known.
            return facts[0][0] if len(facts) == 1 and TODAY not in nodes(facts[0]) else TODAY
        case ("or_today", *start):
            return start[0] if start else TODAY
        case ("read_as", _, inner):
            return inner
    return tuple(_resolved(branch, facts) for branch in phrase)


def _events(facts: list[tuple[Tree, Tree]]) -> set[Tree]:
    return {side for side, _ in facts if side[0] == "named" and side != TODAY}
