"""What kind of thing a noun names, and whether it counts as what the question asks for."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from heartflow.reasoning.abstention import Abstain
from heartflow.resources import load_data

WORDS = load_data(__package__, "words.yaml")


def _nouns(listed: str) -> list[str]:
    return listed.replace("\n", " ").split()


_KINDS = {noun: kind for kind, listed in WORDS["kinds"].items() for noun in _nouns(listed)}
_CATEGORIES = {name: entry for entry in WORDS["categories"] for name in _nouns(entry["names"])}
_EVERYTHING = frozenset(["", *_nouns(WORDS["everything"])])
_INANIMATE = frozenset(_nouns(WORDS["inanimate"]))
_OVERLAPS = {noun: group for group in WORDS["overlapping"] for noun in _nouns(group)}
_KNOWN = {*_KINDS, *_CATEGORIES, *_EVERYTHING, *_INANIMATE}
_ENDINGS = (("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("子", ""))


@dataclass(frozen=True, slots=True)
class Thing:
    """`count` of a noun, as `shown` in the question. `colour` is empty where it isn't given."""

    noun: str
    colour: str
    count: int
    shown: str
    exact: bool = True
    size: str = ""


@lru_cache(maxsize=2048)
def base_form(text: str) -> str:
    """The noun as the word lists spell it. Singular and plural of an unknown noun agree."""
    typed = text.lower().replace(" ", "-")
    noun: str = WORDS["irregular"].get(typed, typed)
    for ending, singular in reversed(_ENDINGS):
        stem = noun.removesuffix(ending) + singular
        if noun.endswith(ending) and stem in _KNOWN:
            return stem
    if noun[:1] in ("小", "大") and noun[1:] in _KINDS:
        return base_form(noun[1:])
    return noun if noun.endswith("ss") else noun.removesuffix("s").removesuffix("e")


def is_listed(noun: str) -> bool:
    return noun in _KINDS


def is_generic(noun: str) -> bool:
    return noun in _EVERYTHING or noun in _INANIMATE


def is_class(noun: str) -> bool:
    return noun in _CATEGORIES or is_generic(noun)


def has_two_senses(noun: str, company: Iterable[str]) -> bool:
    """A mouse beside a laptop may not be an animal."""
    other_kind = WORDS["homonyms"].get(noun)
    return bool(other_kind) and any(_KINDS.get(each) == other_kind for each in company)


def counts_as(thing: Thing, wanted: str) -> bool:
    """Raises Abstain where the word lists don't say, or people would disagree."""
    verdict = _membership(thing.noun, bool(thing.colour), wanted)
    if verdict is None:
        raise Abstain(
            f'it isn\'t certain whether "{thing.shown}" counts',
            f"不能确定“{thing.shown}”算不算在内",
        )
    return verdict


def category_named(noun: str) -> str:
    """The category that every "dish" or "animal" is in; empty for any other noun."""
    name = base_form(noun)
    broader = (
        category for category, nouns in WORDS["narrower"].items() if noun.lower() in nouns.split()
    )
    return name if name in _CATEGORIES else next(broader, "")


def belongs(phrase: str, category: str) -> bool | None:
    """Whether "red apple" is surely of a category or kind. None where no list has its noun."""
    tails = [phrase.split(" ", cut)[-1] for cut in range(3)]
    tails += [] if phrase.isascii() else [phrase[-2:], phrase[-1:]]
    noun = next(filter(is_listed, map(base_form, tails)), None)
    if noun is None:
        return None
    return category in (noun, _KINDS[noun]) or (
        is_class(category) and bool(_membership(noun, False, category))
    )


@lru_cache(maxsize=4096)
def _membership(noun: str, coloured: bool, wanted: str) -> bool | None:
    kind = _KINDS.get(noun)
    if noun == wanted:
        return True
    if is_generic(wanted):
        # A thing with a colour is at least concrete, which "a headache" or "a brother" isn't.
        living = wanted in _INANIMATE and kind in WORDS["living"]
        return True if (kind or coloured) and not living else None
    if category := _CATEGORIES.get(wanted):
        if noun in _nouns(category.get("members", "")):
            return True
        return None if not kind or kind in category["disputed"] else kind in category["has"]
    related = wanted in _OVERLAPS.get(noun, "").split() or _ends_alike(noun, wanted)
    broader = _CATEGORIES.get(noun, {"has": ()})["has"]
    vague = is_generic(noun) or _KINDS.get(wanted) in broader
    if related or vague or not (coloured or (kind and wanted in _KINDS)):
        return None
    return False


def _ends_alike(one: str, other: str) -> bool:
    """A tennis ball is a ball, but a teddy bear is no bear."""
    short, long = sorted((one, other), key=len)
    return long.endswith(f"-{short}" if short.isascii() else short)
