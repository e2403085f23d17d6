"""Count listed things by category or colour, and find them in a row."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from heartflow.reasoning.abstention import Contradiction, Undetermined, Unreadable
from heartflow.reasoning.families.objects.inventory import (
    colour_of,
    describe,
    locate,
    read_things,
    select,
    take_away,
)
from heartflow.reasoning.families.objects.lexicon import (
    WORDS,
    Thing,
    belongs,
    counts_as,
    is_class,
    is_generic,
)
from heartflow.reasoning.options import answer_truth, answer_value, choose
from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.parsing.wording import Wording, grammar_of
from heartflow.reasoning.problem import Problem, Solution

_OPENERS = tuple(WORDS["openers"])
_SIGNS = frozenset(WORDS["signs"].split())
_SPEAKERS = frozenset(["i", "we", "you"])
_PEOPLE = {pronoun: nouns.split() for pronoun, nouns in WORDS["people"].items()}
_ALSO = re.compile(r"\balso\b|[还又也]")
_MEASURE = re.compile(
    r"(?<=[0-9一两二三四五六七八九十])(?![一两二三四五六七八九十百千万])[一-鿿]|\bpiece(?=s? of)"
)
_TOLD = ("listing", "more", "remove", "lose", "label")


def solve(problem: Problem) -> Solution | None:
    if not _is_cued(problem):
        return None
    grammar = grammar_of(__package__, problem.language)
    clauses = grammar.read(problem.text)
    questions = [clause for clause in clauses if clause.kind not in _TOLD]
    if len(questions) != 1 or not _about_one_collection(clauses):
        raise Unreadable(problem.text)
    question = questions[0]
    if not all(_same_activity(c, question) for c in clauses if c.kind == "listing"):
        raise Unreadable(str(question))
    # 有 names no activity, but with an owner it asks what is had, and seeing isn't having.
    asks_what_is_had = not question["verb"] and (question["owner"] or "someone" in question)
    if asks_what_is_had and any(clause["verb"] == "see" for clause in clauses):
        raise Undetermined
    changed = any(clause.kind in ("remove", "lose") for clause in clauses)
    if not _owns_the_list(question, clauses, changed):
        raise Undetermined
    # What was had once needn't be had now.
    if any("earlier" in clause for clause in clauses) and not (changed or "past" in question):
        raise Undetermined
    if clauses[-1].kind in ("remove", "lose") and "after" not in question:
        raise Unreadable(str(clauses[-1]))
    things, proof = _inventory(problem, grammar, clauses)
    in_row = any("row" in clause for clause in clauses) and all(t.count == 1 for t in things)

    if question.kind == "count":
        # Nobody lists wheels or legs, so a noun that isn't listed can't be said to number none.
        noun = describe(grammar, question)[0]
        listed = chain(things, chain.from_iterable(read_things(grammar, c) for c in clauses))
        if not is_class(noun) and not any(thing.noun == noun for thing in listed):
            raise Undetermined
        return _count(problem, grammar, question, things, in_row, proof)
    if question.kind == "rank" and in_row:
        place = locate(grammar, things, question["anchor"]) + 1
        proof.append(problem.say("From the left: ", "从左到右：") + _listed(things))
        return _answer_number(problem, grammar, place, proof)
    if question.kind == "verify" or "itself" in question:
        thing = things[locate(grammar, things, question["anchor"])]
    elif "coloured" in question:
        thing = _only([things[index] for index in select(grammar, things, question)])
    elif in_row:
        thing = _only([things[index] for index in _places(grammar, question, things)])
        # "The leftmost pen" is the leftmost of the pens, which needn't be the leftmost thing.
        noun = describe(grammar, question)[0]
        if not (is_generic(noun) or counts_as(thing, noun)):
            raise Unreadable(str(question))
        proof.append(problem.say("From the left: ", "从左到右：") + _listed(things))
    else:
        raise Undetermined
    proof.append(problem.say(f"The question is about {thing.shown}.", f"所问的是{thing.shown}。"))

    if question.kind == "which":
        if not problem.options:
            return Solution(_without_amount(grammar, thing), proof)
        return choose(
            problem, lambda option: things[locate(grammar, things, option)] == thing, proof
        )
    if not thing.colour:
        raise Undetermined
    if question.kind == "verify":
        return answer_truth(problem, thing.colour == colour_of(question), proof)

    def read(option: str) -> str | None:
        said = grammar.match("only_colour", option)
        return colour_of(said) if said else None

    return answer_value(problem, thing.colour, thing.colour + problem.say("", "色"), read, proof)


def _is_cued(problem: Problem) -> bool:
    text = problem.lowered
    ending = text[-120:]
    # A story of many sentences that asks for a place is a puzzle about order.
    if text.count(". ") + text.count(".\n") > 2 and "how many" not in ending:
        return False
    if any(map(ending.__contains__, WORDS["cues"][problem.language])) or text.startswith(_OPENERS):
        return True
    return any(map(ending.__contains__, WORDS["weak cues"])) and not _SIGNS.isdisjoint(text.split())


def _about_one_collection(clauses: Sequence[Phrase]) -> bool:
    """Whether the text keeps to one owner and one place. "The box" can be either."""
    listings = [clause for clause in clauses if clause.kind in ("listing", "more")]
    owners, sites = ({c[slot].lower() for c in listings} - {""} for slot in ("owner", "site"))
    mentioned = {c["site"].lower() for c in clauses}
    mentioned |= {c["owner"].lower() for c in clauses if c.kind != "remove"}
    labels = ("someone", "whose", "which")
    pronouns, whose, which = ({c[label].lower() for c in clauses} - {""} for label in labels)
    # "He" can stand for the one owner, but not for the writer, and not beside a "she".
    if max(map(len, (pronouns, whose, which))) > 1 or (pronouns and mentioned & _SPEAKERS):
        return False
    if not all(_may_stand_for(pronoun, clause) for pronoun in pronouns for clause in listings):
        return False
    # Nor is it sure who "she" is in "Tom has 5 apples. She has 2".
    holding = [c for c in listings if c["verb"] != "get" and "also" not in str(c).split()]
    if owners and any("someone" in clause for clause in listings[:1] + holding):
        return False
    # A bare list belongs to whoever the question speaks of.
    known = owners | sites or mentioned
    known = known | {name.rpartition(" ")[2] for name in known}
    return bool(listings) and len(owners) < 2 and len(sites) < 2 and mentioned <= known | {""}


def _may_stand_for(pronoun: str, listing: Phrase) -> bool:
    """A shop is no "he". Grandma has what her basket has, but not what her brother has."""
    owner, pronoun = listing["owner"], {"他": "he", "她": "she"}.get(pronoun, pronoun)
    if pronoun not in _PEOPLE:
        return True
    if any(owner in nouns for nouns in _PEOPLE.values()):
        return owner in _PEOPLE[pronoun] or owner in _PEOPLE["either"]
    return not owner.islower() or listing["whose"].istitle()


def _owns_the_list(question: Phrase, clauses: Sequence[Phrase], changed: bool) -> bool:
    """Whether the one who is asked about has the things. Taking some away makes no owner."""
    if not (question["owner"] or "someone" in question):
        return True
    listings = [clause for clause in clauses if clause.kind in ("listing", "more")]
    if any(clause["owner"] or clause["someone"] for clause in listings):
        return True  # They have been checked against each other.
    # A list with no owner is the writer's, or else that of the place that it names.
    in_a_place = any(clause["site"] for clause in listings) and "someone" not in question
    return in_a_place or (question["owner"] in _SPEAKERS and not changed)


def _same_activity(listing: Phrase, question: Phrase) -> bool:
    """What I bought, I have; but what I have, I needn't have bought, nor what I found."""
    told, asked = listing["verb"], question["verb"]
    if told == asked:
        return question["how"] in ("", listing["how"])
    return not asked or (told, asked) in (("get", "hold"), ("", "hold"), ("", "see"))


def _may_be_counted_already(
    clause: Phrase, listed: Sequence[Thing], first: Phrase, things: Sequence[Thing]
) -> bool:
    """The 2 apples that I have, pack or sell may be among the 5 of the first list."""
    if (clause["owner"] or clause["someone"]) and not (first["owner"] or first["verb"]):
        return True
    is_gained = clause["verb"] == "get" and clause["how"] != "carry"
    if clause.kind == "more" or is_gained or _ALSO.search(str(clause)):
        return False
    return any(
        new.noun == old.noun and (new.colour == old.colour or not (new.colour and old.colour))
        for new in listed
        for old in things
    )


def _inventory(
    problem: Problem, grammar: Wording, clauses: Sequence[Phrase]
) -> tuple[list[Thing], list[str]]:
    things: list[Thing] = []
    proof: list[str] = []
    first = None
    for clause in clauses:
        if clause.kind == "remove":
            gone = select(grammar, things, clause)
            proof.append(problem.say("Removed: ", "拿走：") + _listed([things[i] for i in gone]))
            things = [thing for index, thing in enumerate(things) if index not in gone]
        elif clause.kind == "lose":
            for lost in read_things(grammar, clause):
                things = take_away(things, lost)
                proof.append(problem.say("Removed: ", "拿走：") + lost.shown)
        elif clause.kind in ("listing", "more"):
            listed = read_things(grammar, clause)
            if proof or (things and ("row" in clause or "remainder" in clause)):
                raise Unreadable(str(clause))
            if "total" in clause and clause.integer("total") != sum(t.count for t in listed):
                raise Contradiction
            first = first or clause
            if things and _may_be_counted_already(clause, listed, first, things):
                raise Undetermined
            things += listed
    return things, proof


def _count(
    problem: Problem,
    grammar: Wording,
    question: Phrase,
    things: Sequence[Thing],
    in_row: bool,
    proof: list[str],
) -> Solution:
    # "How many did I buy?" after eating some isn't asking what is left.
    earlier = "past" in question or question["verb"] == "get"
    if earlier if proof else "after" in question:
        raise Unreadable(str(question))
    if "side" in question:
        if not in_row:
            raise Undetermined
        things = [things[index] for index in _places(grammar, question, things)]
    chosen = set(select(grammar, things, question))
    if "excluded" in question:
        chosen = set(range(len(things))) - chosen
    if "second" in question:
        second = grammar.match("named_thing", question["second"])
        if not second or not (more := select(grammar, things, second)):
            raise Undetermined
        chosen.update(more)
    counted = [things[index] for index in sorted(chosen)]
    if _has_a_whole_and_its_parts(counted) or _has_portions(counted, question):
        raise Undetermined
    if "kinds" in question:
        if len({thing.noun for thing in counted}) < len(counted):
            raise Undetermined
        counted = [replace(thing, count=1, exact=True) for thing in counted if thing.count]
    if not all(thing.exact for thing in counted):
        raise Undetermined
    total = sum(thing.count for thing in counted)
    proof.append(problem.say("These count: ", "符合条件的有：") + _listed(counted))
    proof.append(f"{' + '.join(str(thing.count) for thing in counted) or 0} = {total}")
    return _answer_number(problem, grammar, total, proof)


def _has_a_whole_and_its_parts(things: Sequence[Thing]) -> bool:
    """As "5 pets: 2 dogs and 3 cats" and "6 balls: 2 red balls and 4 blue balls" have."""
    plain = {thing.noun for thing in things if not (thing.colour or thing.size)}
    return any(thing.noun in plain for thing in things if thing.colour or thing.size) or any(
        thing.noun != whole and counts_as(thing, whole)
        for whole in sorted(filter(is_class, plain))
        for thing in things
    )


def _has_portions(things: Sequence[Thing], question: Phrase) -> bool:
    """3袋苹果 and "3 pieces of apple" aren't 3 apples. They count where bags are asked for."""
    measures: dict[str, str] = {}
    for thing in things:
        if found := _MEASURE.search(thing.shown):
            is_part = found[0] not in WORDS["whole fruit"] and belongs(thing.noun, "fruit")
            if (is_part or found[0] in WORDS["containers"]) and found[0] not in str(question):
                return True
            if measures.setdefault(thing.noun, found[0]) != found[0]:
                return True
    return False


def _answer_number(problem: Problem, grammar: Wording, total: int, proof: list[str]) -> Solution:
    def read(option: str) -> int | None:
        said = grammar.match("how_many", option)
        return said.integer("count") if said else None

    return answer_value(problem, total, str(total), read, proof)


def _places(grammar: Wording, question: Phrase, things: Sequence[Thing]) -> list[int]:
    """The indexes in the row that the question's words of position allow."""
    row = range(len(things))
    from_left = question["side"] == "left"
    if "middle" in question:
        return [index for index in row if 2 * index == len(row) - 1]
    if "place" in question:
        place = question.integer("place")
        return [index for index in row if index == (place - 1 if from_left else len(row) - place)]
    anchor = locate(grammar, things, question["anchor"])
    if "second_anchor" in question:
        low, high = sorted((anchor, locate(grammar, things, question["second_anchor"])))
        return list(row[low + 1 : high])
    if "furthest" in question:
        reach = max(anchor, len(row) - 1 - anchor)
        return [index for index in row if abs(index - anchor) == reach > 0]
    beside = row if "next" in question else row[:anchor] if from_left else row[anchor + 1 :]
    adjacent = "adjacent" in question or "next" in question
    return [index for index in beside if not adjacent or abs(index - anchor) == 1]


def _only(things: Sequence[Thing]) -> Thing:
    if len(things) != 1:
        raise Undetermined
    return things[0]


def _without_amount(grammar: Wording, thing: Thing) -> str:
    phrase = grammar.match("counted", thing.shown)
    return phrase["described"] if phrase else thing.shown


def _listed(things: Sequence[Thing]) -> str:
    return ", ".join(thing.shown for thing in things) or "-"
