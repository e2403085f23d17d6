"""The things that a question lists, and those among them that a phrase picks out."""

from collections.abc import Sequence
from dataclasses import replace

from heartflow.reasoning.abstention import Undetermined, Unreadable
from heartflow.reasoning.families.objects.lexicon import (
    WORDS,
    Thing,
    base_form,
    counts_as,
    has_two_senses,
    is_class,
    is_listed,
)
from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.parsing.wording import Wording

_ONE_PAIR = frozenset(WORDS["one pair"].split())


def colour_of(phrase: Phrase, slot: str = "colour") -> str:
    typed = phrase[slot].lower()
    colour: str = WORDS["same colour"].get(typed, typed)
    return colour


def describe(grammar: Wording, phrase: Phrase) -> tuple[str, str]:
    """The noun and the colour. 红球 is a red ball, but 黄瓜 is a cucumber."""
    typed, colour = phrase["noun"], colour_of(phrase)
    noun = base_form(typed.removesuffix(" head").removesuffix(" heads"))
    if not colour and not is_listed(noun):
        if typed and (alone := grammar.match("only_colour", typed)):
            return "", colour_of(alone)
        compound = grammar.match("compound", typed)
        if compound and (
            is_listed(inner := base_form(compound["noun"])) or is_class(inner) or len(inner) > 1
        ):
            return inner, colour_of(compound)
    return noun, colour


def read_things(grammar: Wording, clause: Phrase) -> list[Thing]:
    things: list[Thing] = []
    for phrase in reversed(clause.each("things", "thing")):
        noun, colour = describe(grammar, phrase)
        if "count" not in phrase and not (colour or is_listed(noun) or "row" in clause):
            raise Unreadable(str(phrase))
        if not noun:
            # "3 red and 2 blue marbles": the noun comes later.
            if "common" not in clause and not (things and things[-1].colour):
                raise Unreadable(str(phrase))
            noun = base_form(clause["common"]) or things[-1].noun
        # "2 more pears" adds to the pears only where they are bought, not compared.
        if "further" in phrase and clause["verb"] != "get":
            raise Unreadable(str(phrase))
        typed = phrase["noun"].lower()
        # With no number, a noun is one thing only if it is singular or has a place in a row.
        single = not typed.endswith("s") and (typed.isascii() or "row" in clause)
        exact = ("count" in phrase or single) and ("pair" not in phrase or typed in _ONE_PAIR)
        count = phrase.integer("count")
        things.append(Thing(noun, colour, count, str(phrase), exact, phrase["size"]))
    things.reverse()
    for index, thing in enumerate(things):
        if has_two_senses(thing.noun, (other.noun for other in things)):
            raise Unreadable(thing.shown)
        if index and thing.noun == "one":
            things[index] = replace(thing, noun=things[index - 1].noun)
    return things


def select(grammar: Wording, things: Sequence[Thing], phrase: Phrase) -> list[int]:
    """The indexes of the things that have the phrase's noun, colour and size."""
    noun, colour = describe(grammar, phrase)
    wanted = {colour, colour_of(phrase, "also")} - {""}
    refused = {colour_of(phrase, "other"), colour_of(phrase, "another")} - {""}
    chosen = []
    for index, thing in enumerate(things):
        if thing.colour and (thing.colour in refused or (wanted and thing.colour not in wanted)):
            continue
        if thing.size and phrase["size"] not in ("", thing.size):
            continue
        if counts_as(thing, noun):
            if ((wanted or refused) and not thing.colour) or (phrase["size"] and not thing.size):
                raise Undetermined
            chosen.append(index)
    return chosen


def take_away(things: Sequence[Thing], gone: Thing) -> list[Thing]:
    alike = [t for t in things if t.noun == gone.noun and gone.colour in ("", t.colour)]
    alike = [thing for thing in alike if gone.size in ("", thing.size)]
    if len(alike) != 1 or not (gone.exact and gone.count <= alike[0].count):
        raise Undetermined
    left = alike[0].count - gone.count
    rest = replace(alike[0], count=left, shown=f"{alike[0].shown} - {gone.count}")
    return [rest if thing is alike[0] else thing for thing in things]


def locate(grammar: Wording, things: Sequence[Thing], mention: str) -> int:
    """The index of the one thing that `mention` names."""
    phrase = grammar.match("named_thing", mention)
    if not phrase:
        raise Unreadable(mention)
    noun, colour = describe(grammar, phrase)
    named = [
        i for i, thing in enumerate(things) if thing.noun == noun and colour in ("", thing.colour)
    ]
    named = [index for index in named if phrase["size"] in ("", things[index].size)]
    found = named or select(grammar, things, phrase)
    if len(found) != 1:
        raise Undetermined
    return found[0]
