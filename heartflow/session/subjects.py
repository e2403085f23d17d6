"""The private subjects, and how to tell that a text speaks of the user's own."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from heartflow.session.words import any_row, content_words, cue, data, either, whole

KIN = frozenset({"partner", "children", "parents", "relatives", "household"})


@dataclass(frozen=True, slots=True)
class Subject:
    name: str
    category: str
    stated: re.Pattern[str]  # "my employer", "I work at"
    implied: re.Pattern[str]  # The same with no "I" or "my": "在华为上班"
    bare: re.Pattern[str]  # The speaker's own with no "my": "Mum is ill", "孩子不写作业"
    hinted: re.Pattern[str]  # Its vocabulary, wherever it stands: "take-home", "divorced"
    asked: re.Pattern[str]  # Raises it without stating anything: "near me"
    last: re.Pattern[str]  # One of its nouns, at the end of a text
    addressed: re.Pattern[str]  # "your employer", "you work at"


@cache
def all_subjects() -> tuple[Subject, ...]:
    return tuple(_subject(name, entry) for name, entry in data("subjects").items())


def stated_in(folded: str) -> frozenset[str]:
    """The subjects that follow "I" or "my", or that need neither to be the speaker's own."""
    starts = [found.start() for found in cue("first_person").finditer(folded)]
    stated = {
        each.name for at in starts for each in all_subjects() if each.stated.match(folded, at)
    }
    if _any_bare().search(folded):
        stated |= _those(lambda each: each.bare.search(folded))
    return frozenset(stated)


def implied_in(folded: str) -> frozenset[str]:
    return _those(lambda each: each.implied.match(folded))


def hinted_in(folded: str) -> frozenset[str]:
    return _those(lambda each: each.hinted.search(folded))


def named_in(folded: str) -> frozenset[str]:
    """The subjects that a text names with no "my": by their vocabulary, or as "the job stuff"."""
    matters = [folded[: found.start()].strip() for found in cue("matter").finditer(folded)]
    return hinted_in(folded) | _those(lambda each: any(map(each.last.search, matters)))


def raised_in(folded: str) -> frozenset[str]:
    """The subjects that the user brings up, whether to state something or to ask."""
    raised = stated_in(folded) | _those(lambda each: each.asked.search(folded))
    if not raised and cue("own_affair").search(folded):
        raised = hinted_in(folded)
    return with_members(raised)


def _those(test: Callable[[Subject], object]) -> frozenset[str]:
    return frozenset(each.name for each in all_subjects() if test(each))


@cache
def _any_bare() -> re.Pattern[str]:
    """One quick search that spares most messages a search for each subject."""
    return any_row(row for entry in data("subjects").values() for row in entry["bare"])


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
    return content_words(" ".join(nouns)) | frozenset(data("cues/facts")["labels"].split())


def _subject(name: str, entry: dict[str, list[str]]) -> Subject:
    nouns = f"{either(entry['nouns'])}s?{either(['{noun_ends}'])}"
    deeds = either(entry["deeds"])

    def pattern(*alternatives: str) -> re.Pattern[str]:
        return whole(either(alternatives))

    return Subject(
        name,
        str(entry["category"]),
        stated=pattern("{my}" + nouns, "{i}" + deeds),
        implied=pattern("{clause}" + nouns, "{clause}" + deeds),
        bare=pattern("{unowned}" + either(entry["bare"]) + "{bare_ends}"),
        hinted=pattern(*entry["hints"]),
        asked=any_row(entry["asks"]),
        last=pattern(nouns + "$"),
        addressed=pattern("{your}" + nouns, "{you}" + deeds),
    )
