"""Whether a draft says something of the user, or uses a name that is theirs alone."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from heartflow.session.facts import Fact, identifying
from heartflow.session.marks import Haystack
from heartflow.session.names import uses_own_name
from heartflow.session.subjects import all_subjects
from heartflow.session.words import cue, fold, sentences

_FENCED, _INLINE = r"(```|~~~).*?(?:\1|\Z)", r"`[^`\n]+`"
_INDENTED = r"^(?: {4}|\t)(?![ \t]*(?:[-*+]|\d+[.)]) )[^\n]*"
_UNMARKED = r"""^[^\n]{0,80}?(?:\w ?= ?|["']: ?|\w\()["'\[{][^\n]*"""
_CODE = re.compile(f"{_FENCED}|{_INDENTED}|{_UNMARKED}|{_INLINE}", re.DOTALL | re.MULTILINE)
_CLAUSE_END = re.compile(r",(?!\d)|[;:。!?]")
_REACH = 40  # Characters.


@dataclass(frozen=True, slots=True)
class Leak:
    fact: Fact
    parts: tuple[str, ...]  # What gave it away: lower case, and English words as stems.
    sentences: tuple[str, ...]  # The draft's sentences that have those parts, exactly as written.


@dataclass(frozen=True, slots=True)
class PrivacyCheck:
    """True if the draft may be shown. Its leaks are private: don't show or log them."""

    leaks: tuple[Leak, ...] = ()

    def __bool__(self) -> bool:
        return not self.leaks


def find_leaks(draft: str, facts: Iterable[Fact], said_openly: Iterable[str]) -> tuple[Leak, ...]:
    """A part that is in `said_openly` is no secret here, so the draft may repeat it."""
    whole = Haystack(draft)
    suspects = dict.fromkeys(fact for fact in facts if whole.may_have(fact.marks))
    if not suspects:
        return ()
    public = cache(lambda: Haystack("\n".join(said_openly)))  # Long, and seldom needed.
    pieces = [(sentence, Haystack(sentence)) for sentence in dict.fromkeys(_prose(draft))]
    leaks = []
    for fact in suspects:
        parts = whole.find(fact.marks.all | fact.marks.phrases)
        if not _guilty(fact, pieces, parts):
            continue
        if guilty := _guilty(fact, pieces, parts - public().find(parts)):
            leaks.append(Leak(fact, tuple(sorted(set().union(*guilty.values()))), tuple(guilty)))
    return tuple(leaks)


def _prose(draft: str) -> Iterator[str]:
    start = 0
    for code in _CODE.finditer(draft):
        yield from sentences(draft[start : code.start()])
        start = code.end()
    yield from sentences(draft[start:])


def _guilty(
    fact: Fact, pieces: list[tuple[str, Haystack]], parts: frozenset[str]
) -> dict[str, frozenset[str]]:
    found = {sentence: piece.find(parts) for sentence, piece in pieces}
    return {text: hits for text, hits in found.items() if hits and _gives_away(fact, text, hits)}


def _gives_away(fact: Fact, sentence: str, hits: frozenset[str]) -> bool:
    folded = fold(sentence)
    if cue("warns").search(folded) or (fact.needs_care and cue("cautions").search(folded)):
        return False
    return _speaks_of_the_user(fact, folded, hits) or uses_own_name(fact, sentence, hits)


def _speaks_of_the_user(fact: Fact, folded: str, hits: frozenset[str]) -> bool:
    """ "Since you live in London" does; "if you live in London" and "you can see London" don't."""
    if not cue("second_person").search(folded):
        return False
    details, telling = identifying(fact.marks), fact.marks.telling | fact.marks.phrases
    # Each way to speak of the user, how far it reaches, and how many ordinary words it takes.
    claims = [(cue("recalls"), 0, 1), (cue("ascribes"), 0, 2)]
    claims += [(each.addressed, _REACH, 2) for each in all_subjects() if each.name in fact.subjects]
    for clause in _CLAUSE_END.split(folded):
        if supposing := cue("if_you").search(clause):
            clause = clause[: supposing.start()]
        for pattern, reach, enough in claims:
            for found in pattern.finditer(clause):
                said = Haystack(clause[found.start() : found.end() + reach]).find(hits)
                if said & telling or len(said & details) >= min(enough, len(details)):
                    return True
    return False
