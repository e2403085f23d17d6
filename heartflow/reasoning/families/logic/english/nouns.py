"""The parts of an English noun phrase, and whether a subject speaks of all of its class."""

import re
from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from typing import Literal

from heartflow.reasoning.families.logic.argument import ABLE, ACTION, Cut
from heartflow.reasoning.families.logic.english.inflection import (
    GRAMMAR,
    is_adjective,
    is_gerund,
    is_past,
    is_plural,
    noun_stem,
    stems_of,
    verb_stem,
)
from heartflow.reasoning.families.logic.english.predicates import Predicates
from heartflow.reasoning.solvers.formulas import Atom, Formula

Extent = Literal["all", "some", "unclear"]

_ARTICLES = GRAMMAR.words("articles")
_PREPOSITIONS = GRAMMAR.words("prepositions")
_RELATIVES = frozenset(("who", "that", "which", "with", "without"))


def is_noun(atom: Atom) -> bool:
    words = atom.wording.split(" ")
    if atom.predicate.startswith((ACTION, ABLE)) or words[0] in _PREPOSITIONS or is_past(words[0]):
        return False
    return words[0] in _ARTICLES or is_plural(words[after_noun(words) - 1])


def after_noun(words: list[str]) -> int:
    """Where what follows the noun begins, as at "sold" in "green tea sold in shops"."""
    for at in range(1, len(words)):
        word, following = words[at], "".join(words[at + 1 : at + 2])
        if words[at - 1] in _ARTICLES:
            continue
        is_participle = is_past(word) or is_gerund(word) or word == "born"
        if word in _PREPOSITIONS or word in _RELATIVES:
            return at
        is_described = is_participle or is_adjective(word) or following == "than"
        if is_described and following in _PREPOSITIONS and following != "of":
            return at
        if following and is_participle and (is_plural(words[at - 1]) or following in _ARTICLES):
            return at
    return len(words)


def cut(
    phrase: Atom,
    alone: Mapping[str, Atom],
    read: Predicates,
    names: frozenset[str],
    *,
    is_class: bool,
) -> Cut | None:
    words = phrase.wording.split(" ")
    # "The tall one" and "the best player" pick one out, and name no class.
    if words[0] == "the" or "'s" in phrase.wording:
        return None
    is_counted = is_noun(phrase)
    words = words[1:] if words[0] in _ARTICLES else words
    end = after_noun(words)
    # Without an article or a plural, "tea sold here" is a noun and "good at chess" is not.
    is_mass = end < len(words) and is_past(words[end]) and not is_adjective(words[end - 1])
    is_subject = is_class and (not is_adjective(words[end - 1]) and not is_past(words[end - 1]))
    if words[0] in _PREPOSITIONS or not (is_counted or is_mass or is_subject):
        return None
    if words[end : end + 1] == ["with"]:
        return None  # It was read already, if it means "having".
    if end < len(words) and words[end] != "of":
        head, modifier = _noun(words[:end], read), read.complement(" ".join(words[end:]))
        if not isinstance(head, Atom) or not isinstance(modifier, Atom):
            return None
        # A teacher at Eton who is a student too need not be a student at Eton.
        is_sum = words[end] not in _PREPOSITIONS or modifier.predicate in alone
        return Cut(modifier, head, keeps_head=_is_really_one(words[end:], names), is_sum=is_sum)
    if end < 2:
        return None
    word, noun = words[0].rstrip(","), words[end - 1]
    head, modifier = _noun(words[1:], read), read.kind(word)
    if not isinstance(head, Atom) or not isinstance(modifier, Atom):
        return None
    used = alone.get(modifier.predicate)
    is_quality = is_adjective(word) or (used is not None and used.wording == word)
    if not is_quality or GRAMMAR.fits("not_of_its_kind", f"{word} {words[1]}"):
        return Cut(modifier, head, keeps_head=_tells_the_sort(word, noun, names))
    is_relative = not GRAMMAR.lists("adjectives", word)
    is_manner = GRAMMAR.fits("role", noun) and not GRAMMAR.lists("traits", word)
    is_figure = GRAMMAR.lists("figurative", word) and noun_stem(noun) not in _tangible()
    # In "an American studies student", it is the studies that are American.
    is_inner = end > 2 and not is_adjective(words[1].rstrip(","))
    return Cut(modifier, head, True, not (is_manner or is_figure or is_inner), is_relative)


def _is_really_one(after: list[str], names: frozenset[str]) -> bool:
    """A doctor "in this town" is a doctor. One "in the film" or "struck off" need not be."""
    first, *rest = after
    if first not in _PREPOSITIONS:
        return not is_past(first) or GRAMMAR.lists("harmless_participles", first)
    is_named = bool(rest) and rest[-1] in names and first in ("at", "from")
    return is_named or GRAMMAR.fits("real_place", " ".join(after))


def _tells_the_sort(word: str, noun: str, names: frozenset[str]) -> bool:
    """A "Danish architect" is an architect, and a "Yale team" a team. A "drama queen" is none."""
    is_brand = word in names and GRAMMAR.fits("branded", noun)
    is_native = GRAMMAR.fits("nationality", word) and GRAMMAR.finds("human", noun)
    is_sort = is_brand or is_native or GRAMMAR.fits("sort", f"{word} {noun}")
    return is_sort and not GRAMMAR.fits("not_of_its_kind", f"{word} {noun}")


@cache
def _tangible() -> frozenset[str]:
    lists = ("animals", "species", "genera", "devices", "tangible", "placeholders")
    return frozenset().union(*map(stems_of, lists))


def _noun(words: list[str], read: Predicates) -> Formula | None:
    article = (
        "" if is_plural(words[after_noun(words) - 1]) else "an " if words[0][0] in "aeiou" else "a "
    )
    return read.kind(article + " ".join(words))


def extent_of_indefinite(subject: list[str], claim: list[str], text: str) -> Extent:
    """ "A dog barked" is about some dog, and "a dog is a mammal" about all."""
    if _tells_of_an_occasion(claim):
        return "some"
    species = stems_of("animals") | stems_of("species")
    is_species = len(subject) == 2 and noun_stem(subject[1]) in species
    is_defined = is_species and claim[0] == "is" and noun_stem(claim[-1]) in stems_of("genera")
    is_law = is_defined or subject[1:] == ["thing"] or _sorts_a_class(subject[1:], claim, text)
    return "all" if is_law else "unclear"


def _sorts_a_class(noun: list[str], claim: list[str], text: str) -> bool:
    """ "A plant is either a herb or a tree", among rules on plants that speak of no one plant."""
    if "either" not in claim[:2] or "or" not in claim:
        return False
    # "A window is either open or broken" may tell of one window.
    cases = [following for word, following in pairwise(claim) if word in ("either", "or")]
    is_habit = claim[0] == "either" and cases[0].endswith("s") and cases[0] not in ("is", "was")
    if not (is_habit or (claim[0] == "is" and _ARTICLES.issuperset(cases))):
        return False
    name = " ".join(rf"{re.escape(noun_stem(word).rstrip('i'))}\w{{0,3}}" for word in noun)
    is_ruled = re.search(rf"\b(?:all|every|each|no|if an?) (?:\w+ )?{name} [^.?]*\. ", text)
    if noun == ["person"]:
        is_ruled = is_ruled or re.search(r"\bpeople\b[^.?]*\. ", text)
    return bool(is_ruled) and not re.search(rf"\b(?:the|that|this) {name}\b", text)


def extent_of_plural(subject: list[str], claim: list[str], text: str) -> Extent:
    """It is all of them if no word may count ("assorted cats") and the claim suits each one."""
    end = after_noun(subject)
    described = [word.rstrip(",") for word in subject[: end - 1]]
    # A word that counts would come first, and nothing can be listed after it with a comma.
    is_class = subject[end : end + 1] != ["of"] and all(_is_quality(w, text) for w in described[:1])
    if not (is_class or _is_counted_elsewhere(subject[: end + 2], text)):
        return "unclear"
    is_restricted = end < len(subject) and subject[end] in _RELATIVES
    is_law = is_restricted or not _tells_of_an_occasion(claim)
    return (
        "all" if is_law and _holds_of_each(claim, text, is_restricted=is_restricted) else "unclear"
    )


def is_collective(claim: list[str]) -> bool:
    """As "are a couple" and "weigh 90 kilos" may be, of "Al and Bo"."""
    if claim[0] == "both" or "both" in claim[1:2]:
        return False
    if GRAMMAR.finds("together", " ".join(claim)):
        return True
    if claim[0] in ("are", "were"):
        return not _ARTICLES.isdisjoint(claim[1:2])
    deed = [word for word in claim if word not in ("do", "did", "will", "can", "not")]
    return len(deed) > 1 and verb_stem(deed[0]) not in stems_of("states") | stems_of("own_deeds")


def _is_quality(word: str, text: str) -> bool:
    said = rf"\b(?:is|are|not|and|or|either) {re.escape(word)}(?:[.,?]| and | or | then |$)"
    return is_adjective(word) or re.search(said, text) is not None


def _is_counted_elsewhere(words: list[str], text: str) -> bool:
    """Whatever can follow "every" or "is a" names a class."""
    phrase = " ".join(rf"{re.escape(noun_stem(word).rstrip('i'))}\w*" for word in words)
    return re.search(rf"\b(?:an?|all|every|each|no|some|are) {phrase}", text) is not None


def _holds_of_each(claim: list[str], text: str, *, is_restricted: bool) -> bool:
    words = [word for word in claim if word not in ("not", "never", "do", "either", "neither")]
    if not words or not GRAMMAR.words("collective").isdisjoint(
        words if "or" in claim else words[:4]
    ):
        return False
    if "every" in claim and not is_restricted:
        return False  # Babies are born every minute, and no baby is.
    if "either" in claim[:2] and "or" in claim:
        return True  # It sorts the members.
    if words[0] not in ("are", "were"):
        verb = verb_stem(words[0])
        lists = ("habits_of_each", "own_deeds", "states", "auxiliaries")
        is_plain = any(verb in stems_of(name) for name in lists) or _is_said_of_one(
            f"{words[0]}s", text
        )
        # "People who live here see the lake" is about each, and "own the lake" may not be.
        if is_restricted and verb in stems_of("own_deeds") | stems_of("feelings"):
            words = [word for word in words if word != "the"]
        return is_plain and not GRAMMAR.finds("amount", " ".join(words))
    rest = words[1:]
    if not rest or rest[0] in _ARTICLES or GRAMMAR.finds("total", " ".join(rest)):
        return False
    rest = [word.rstrip(",") for word in rest]
    is_noun_phrase = is_plural(rest[after_noun(rest) - 1]) or len(rest[0].rstrip("_")) == 1
    of_one = any(_is_said_of_one(f"is {word}{rest[0]}", text) for word in ("", "not ", "a "))
    is_listed = is_adjective(rest[0]) or GRAMMAR.lists("said_of_each", rest[0])
    return is_noun_phrase or is_listed or rest[0] in _PREPOSITIONS or of_one


def _is_said_of_one(claim: str, text: str) -> bool:
    """What a premise says of one thing can be said of each. A conclusion is no evidence."""
    premises = re.split(r"\b(?:so|therefore|thus|hence)\b|\?", text)[0]
    return re.search(rf"\b{re.escape(claim)}\b[^.]*\. ", premises) is not None


def _tells_of_an_occasion(claim: list[str]) -> bool:
    """As "barked", "is barking" and "is in the yard" do."""
    verb, following = claim[0], "".join([word for word in claim[1:3] if word != "not"][:1])
    if verb in ("is", "are"):
        is_ongoing = is_gerund(following) and not is_adjective(following)
        return is_ongoing or following in _PREPOSITIONS or following in ("here", "there")
    is_perfect = verb in ("has", "have") and (is_past(following) or following == "been")
    return verb in ("was", "were", "did") or is_past(verb) or is_perfect
