"""Whether a draft gives away a private fact, in whatever words."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from heartflow.session.facts import Fact
from heartflow.session.marks import Haystack
from heartflow.session.subjects import all_subjects
from heartflow.session.words import cue, fold, sentences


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
    pieces = [(sentence, Haystack(sentence)) for sentence in sentences(draft)]
    leaks = []
    for fact in suspects:
        parts = whole.find(fact.marks.all | fact.marks.phrases)
        if not _guilty(fact, pieces, parts):
            continue
        if guilty := _guilty(fact, pieces, parts - public().find(parts)):
            leaks.append(Leak(fact, tuple(sorted(set().union(*guilty.values()))), tuple(guilty)))
    return tuple(leaks)


def _guilty(
    fact: Fact, pieces: list[tuple[str, Haystack]], parts: frozenset[str]
) -> dict[str, frozenset[str]]:
    found = {sentence: piece.find(parts) for sentence, piece in pieces}
    return {text: hits for text, hits in found.items() if _gives_away(fact, text, hits)}


def _gives_away(fact: Fact, sentence: str, hits: frozenset[str]) -> bool:
    """A name does so by itself. Ordinary words do when they are said about the user."""
    if not hits or hits & (fact.marks.telling | fact.marks.phrases):
        return bool(hits)
    folded = fold(sentence)
    if not cue("second_person").search(folded):
        return len(hits) >= 3
    if len(hits) >= min(2, len(fact.marks.all)) or cue("recalls").search(folded):
        return True
    return any(
        each.addressed.search(folded) for each in all_subjects() if each.name in fact.subjects
    )
