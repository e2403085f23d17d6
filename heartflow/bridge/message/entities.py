"""Typed spans of a message."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import rjieba

from heartflow.bridge.cues import data, expand, listed
from heartflow.bridge.prose import FENCE, INLINE_CODE, LINK
from heartflow.session.words import HAN

_CONFIDENCE = {"shape": 0.95, "list": 0.85, "context": 0.7}
_TRAILING = ".,;:!?'"
_LATIN_NAME = re.compile(r"(?<![A-Za-z0-9.])\.?[A-Za-z][A-Za-z0-9]*(?:[.-][A-Za-z0-9]+)*[+#]{0,2}")
_SURNAME = re.compile(r" [A-Z][a-z]+(?:-[A-Z][a-z]+)?(?![A-Za-z])")
_CHINESE_RUN = re.compile(f"[{HAN}]{{2,}}")


@dataclass(frozen=True, slots=True)
class Entity:
    """`value` is `text[position:end]`."""

    type: str
    value: str
    position: int
    end: int
    confidence: float


Candidate = tuple[str, int, int, str]  # Type, start, end, and the kind of evidence.


def extract_entities(text: str) -> tuple[Entity, ...]:
    """In order and never overlapping. Where two readings overlap, the surer one wins."""
    taken = bytearray(len(text))
    entities = []
    for kind, start, end, evidence in _candidates(text, taken):
        if start < end and not any(taken[start:end]):
            taken[start:end] = b"\1" * (end - start)
            entities.append(Entity(kind, text[start:end], start, end, _CONFIDENCE[evidence]))
    return tuple(sorted(entities, key=lambda entity: entity.position))


def _candidates(text: str, taken: bytearray) -> Iterator[Candidate]:
    for found in re.finditer(f"{FENCE}|{INLINE_CODE}", text):
        yield "code", *found.span(), "shape"
    for found in re.finditer(LINK, text):
        yield "url", found.start(), found.start() + len(_trimmed(found[0])), "shape"
    yield from _matches("exact", text, "shape")
    yield from _technologies(text)
    yield from _matches("shapes", text, "shape")
    yield from _matches("named", text, "context")
    yield from _known_names(text)
    if not text.isascii():  # Without what is taken, or a name would run into 明天.
        yield from _chinese_names(
            "".join(" " if used else c for c, used in zip(text, taken, strict=True))
        )
    yield from _matches("introduced", text, "context")


def _trimmed(link: str) -> str:
    """Without the sentence's punctuation, or a bracket that opened before the link."""
    link = link.rstrip(_TRAILING)
    for opening, closing in ("()", "[]"):
        if link.endswith(closing) and link.count(closing) > link.count(opening):
            link = link[:-1].rstrip(_TRAILING)
    return link


def _matches(section: str, text: str, evidence: str) -> Iterator[Candidate]:
    for kind, pattern in _patterns(section):
        for found in pattern.finditer(text):
            yield kind, *found.span(found.lastindex or 0), evidence


@cache
def _patterns(section: str) -> list[tuple[str, re.Pattern[str]]]:
    return [
        (kind, re.compile(f"(?<![A-Za-z0-9_])(?:{expand('entities', '|'.join(patterns))})"))
        for kind, patterns in data("entities")[section].items()
    ]


def _technologies(text: str) -> Iterator[Candidate]:
    for found in _LATIN_NAME.finditer(text):
        name = found[0]
        # "Go" and "Swift" are also words, so they count only capitalised inside a sentence.
        inside = text[max(0, found.start() - 2) : found.start()].strip()[-1:] not in ".!?"
        if name.lower() in listed("names.technologies") or (
            inside and name in listed("names.technologies_that_are_words")
        ):
            yield "technology", *found.span(), "list"


def _known_names(text: str) -> Iterator[Candidate]:
    for found in _LATIN_NAME.finditer(text):
        if found[0] in listed("names.organisations"):
            yield "organisation", *found.span(), "list"
        elif found[0] in listed("names.given_names"):
            yield (
                "person",
                found.start(),
                (_SURNAME.match(text, found.end()) or found).end(),
                "list",
            )


def _chinese_names(text: str) -> Iterator[Candidate]:
    for run in _CHINESE_RUN.finditer(text):
        start = previous = run.start()
        after_a_name = False
        for word, tag in rjieba.tag(run[0]):
            end = start + len(word)
            if word in listed("names.organisation_endings"):
                if after_a_name:
                    yield "organisation", previous, end, "context"
            elif word in listed("names.organisations") or (tag == "nt" and len(word) > 3):
                yield "organisation", start, end, "list"
            elif tag.startswith("nr") and _is_personal(word):
                yield "person", start, end, "context"
            after_a_name = tag in ("ns", "nz", "nr", "nrt")
            previous, start = start, end


def _is_personal(word: str) -> bool:
    """The tagger takes many ordinary words for names, so a common surname is required too."""
    return (
        2 <= len(word) <= 3
        and word[0] in data("names")["surnames"]
        and word not in listed("names.not_names")
    )
