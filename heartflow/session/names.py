"""The names in a fact that are the user's alone: not London or Google, but Zentrix."""

import re
from functools import lru_cache

from heartflow.dictionary import dictionary
from heartflow.session.facts import Fact
from heartflow.session.subjects import is_label
from heartflow.session.words import HAN, cue, fold, is_content, is_han, tidy, words

_IDENTIFIER = re.compile(r".*[@_].*|\d{7,}(?<!000)|(?=.*\d{3})(?=.*[a-z]).{8,}")
_CAPITALISED = rf"[A-ZÀ-Þ][^\W_{HAN}]+"


def uses_own_name(fact: Fact, sentence: str, hits: frozenset[str]) -> bool:
    """`hits` are the fact's marks that the sentence has."""
    if any(map(_IDENTIFIER.fullmatch, hits)):
        return True
    folded = fold(sentence)
    return any(
        not hits.isdisjoint([name, *words(name)])
        and _is_named(name, sentence, folded, fact, person=kind == "person_name")
        and not _is_public(name, kind)
        for kind, name in _names(fact)
    )


@lru_cache(maxsize=2048)
def _names(fact: Fact) -> tuple[tuple[str, str], ...]:
    kinds = {"work": ["employer_name", "person_name"], "family": ["person_name"]}.get(
        fact.category, ["person_name", "address", "handle"]
    )
    found = (
        (kind, name)
        for kind in kinds
        for match in cue(kind).finditer(fold(fact.text))
        for name in filter(None, match.groups())
    )
    return tuple(
        (kind, name)
        for kind, name in found
        if kind != "person_name" or is_han(name) or words(name)[0] in fact.marks.telling
        if any(is_content(word) and not is_label(word) for word in words(name))
    )


def _is_named(name: str, sentence: str, folded: str, fact: Fact, *, person: bool) -> bool:
    if is_han(name) or not person:
        return name in folded
    # "A wren" is a bird, and "Christopher Wren" is somebody else.
    written = re.escape(name.capitalize())
    around = re.finditer(
        rf"(?:(?<=\w )({_CAPITALISED}) )?{written}\b(?: ({_CAPITALISED}))?", tidy(sentence)
    )
    return any(all(other in fact.text for other in found.groups("")) for found in around)


def _is_public(name: str, kind: str) -> bool:
    if kind in ("address", "handle"):
        return False
    if is_han(name):
        everyday = all(word in dictionary() for word in words(name))
        return name in dictionary() or (everyday and not cue("brand").search(name))
    known = dictionary().english_words
    return (
        name.capitalize() in known
        or name.upper() in known
        or (kind != "person_name" and name in known)
    )
