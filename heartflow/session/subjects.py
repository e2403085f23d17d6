"""The private subjects, and how to tell that a text speaks of the user's own."""

import re
from dataclasses import dataclass
from functools import cache

from heartflow.session.words import content_words, cue, data, either, whole


@dataclass(frozen=True, slots=True)
class Subject:
    name: str
    category: str
    stated: re.Pattern[str]  # "my employer", "I work at"
    implied: re.Pattern[str]  # The same with no "I" or "my": "在华为上班"
    asked: re.Pattern[str]  # Raises it without stating anything: "near me"
    addressed: re.Pattern[str]  # "your employer", "you work at"


@cache
def all_subjects() -> tuple[Subject, ...]:
    return tuple(_subject(name, entry) for name, entry in data("subjects").items())


def stated_in(folded: str) -> frozenset[str]:
    if not cue("first_person").search(folded):
        return frozenset()
    return frozenset(subject.name for subject in all_subjects() if subject.stated.search(folded))


def implied_in(folded: str) -> frozenset[str]:
    return frozenset(subject.name for subject in all_subjects() if subject.implied.search(folded))


def raised_in(folded: str) -> frozenset[str]:
    """The subjects that the user brings up, whether to state something or to ask."""
    asked = {subject.name for subject in all_subjects() if subject.asked.search(folded)}
    return with_members(stated_in(folded) | asked)


def with_members(names: frozenset[str]) -> frozenset[str]:
    """To speak of the family is to speak of each of its members."""
    return names.union(*(data("subjects")[name].get("includes", ()) for name in names))


def category_of(names: frozenset[str]) -> str:
    return next((each.category for each in all_subjects() if each.name in names), "preference")


def is_label(word: str) -> bool:
    """Whether the word only names a subject, as "daughter" and "salary" do."""
    return word in _labels()


@cache
def _labels() -> frozenset[str]:
    nouns = (noun for entry in data("subjects").values() for noun in entry["nouns"])
    return content_words(" ".join(nouns)) | frozenset(data("cues")["labels"].split())


def _subject(name: str, entry: dict[str, list[str]]) -> Subject:
    nouns = f"{either(entry['nouns'])}s?{either(['{noun_ends}'])}"
    deeds = either(entry["deeds"])

    def pattern(*alternatives: str) -> re.Pattern[str]:
        return re.compile(whole(either(alternatives)))

    return Subject(
        name,
        str(entry["category"]),
        stated=pattern("{my}" + nouns, "{i}" + deeds),
        implied=pattern("{clause}" + nouns, "{clause}" + deeds),
        asked=pattern(*entry["asks"]),
        addressed=pattern("{your}" + nouns, "{you}" + deeds),
    )
