"""What a scene-setting clause says about who is there, and how many."""

import re
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.families.ordering.items import Items
from heartflow.reasoning.numerals import parse_integer
from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.parsing.lists import open_runs, split_list
from heartflow.reasoning.parsing.tokens import Token, Tokens, spell
from heartflow.reasoning.parsing.wording import is_scenery

_RUN_OF_NAMES = re.compile("[甲乙丙丁戊己庚辛]{2,}|(?<![A-Za-z])ABC[D-I]*(?![A-Za-z])|(?:小.){3,}")
# One of these shows that a clause without names or a count is about the setting.
_SETTING_TAGS = frozenset(["scene", "measure", "they", "distinct"])


class Scene(NamedTuple):
    roster: tuple[str, ...]
    counts: set[int]
    has_open_words: bool


class _Rest(NamedTuple):
    """A clause without its list of names."""

    text: str
    open_words: list[str]
    counts: set[int]
    counted_nouns: int
    unread: list[str]


def read_scene(clause: Phrase, items: Items, text: str) -> Scene:
    """A word that no rule reads must be listed as scenery, be counted, or come again in `text`."""
    names = list(split_list(clause.roles.get("roster", ())))
    if len(names) > 1:
        names[0] = _trim(names[0], names[1:], items, keep_end=True)
        names[-1] = _trim(names[-1], names[:-1], items, keep_end=False)
    roster = tuple([key for name in names for key in items.read(name)])
    rest = _rest(clause, tuple(names))
    open_words = rest.open_words
    if not roster and (run := _RUN_OF_NAMES.search(clause.text)):
        roster = items.read((Token("word", "", run[0]),), roster=True)
        open_words = [word for word in open_words if word not in run[0]]
    elif items.mentioned_in(rest.text):
        raise Unreadable(clause.text)
    about_setting = clause.tags & _SETTING_TAGS or {"than", "verb"} <= clause.tags
    # "Shopping for phones" only says why the writer asks.
    errand = "some" in clause.tags or (
        "errand" in clause.tags
        and (clause.first_tag in ("errand", "they") or clause.tokens[0].text in ("I", "i"))
    )
    # 依次 after a list of names gives their order.
    if roster and ("order" in clause.tags or len(set(roster)) < len(roster)):
        raise Unreadable(clause.text)
    if not (roster or rest.counts or about_setting or errand):
        raise Unreadable(clause.text)
    for words in rest.unread:
        if not (set(words) <= set("".join(roster).upper()) or is_scenery(words, text)):
            raise Unreadable(clause.text)
    return Scene(roster, rest.counts, len(open_words) > rest.counted_nouns)


@lru_cache(maxsize=1024)
def _rest(clause: Phrase, names: tuple[Tokens, ...]) -> _Rest:
    rest = clause.without(names)
    words = [token.text for token in rest if token.tag == "word"]
    # "Three birds" only says what is counted.
    nouns = sum(a.tag == "number" and b.tag == "word" for a, b in pairwise(rest))
    return _Rest(spell(rest), words, _counts(rest), nouns, open_runs(rest))


def _trim(name: Tokens, others: list[Tokens], items: Items, keep_end: bool) -> Tokens:
    """The name at either end of a list may have run into the words beside it."""
    if items.knows(name):
        return name
    parts = [name[-size:] if keep_end else name[:size] for size in range(len(name), 0, -1)]
    known = next((part for part in parts if items.knows(part)), None)
    lengths = {
        len(spell(other).split(" ") if other[0].text.isascii() else other) for other in others
    }
    if known or len(lengths) > 1:
        return known or name
    length = lengths.pop()
    return name[-length:] if keep_end else name[:length]


def _counts(tokens: list[Token]) -> set[int]:
    """Every number that isn't a measurement or the start of a range counts things."""
    counts = set()
    runs = [(tag, list(run)) for tag, run in groupby(tokens, lambda token: token.tag)]
    for (tag, run), (following, _) in pairwise([*runs, ("", [])]):
        if tag == "number" and following not in ("unit", "to"):
            # 十一 comes as two tokens. So does "two three", which is no number.
            count = parse_integer(spell(run).lower())
            if count is None:
                raise Unreadable(spell(run))
            counts.add(count)
    return counts - {1}
