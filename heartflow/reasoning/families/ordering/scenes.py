"""What a scene-setting clause says about who is there, and how many."""

import re
from itertools import pairwise
from typing import NamedTuple

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.families.ordering.items import Items
from heartflow.reasoning.numerals import parse_integer
from heartflow.reasoning.tagging import Clause, Token, Tokens, spell, split_list

_RUN_OF_NAMES = re.compile("[甲乙丙丁戊己庚辛]{2,}|(?<![A-Za-z])ABC[D-I]*(?![A-Za-z])|(?:小.){3,}")
# One of these shows that a clause without names or a count is about the setting.
_SETTING_TAGS = frozenset(["scene", "measure", "they", "distinct"])


class Scene(NamedTuple):
    roster: tuple[str, ...]
    counts: set[int]
    has_open_words: bool


def read_scene(clause: Clause, items: Items) -> Scene:
    names = split_list(clause.roles.get("roster", ()))
    if len(names) > 1:
        names[0] = _trim(names[0], names[1:], items, keep_end=True)
        names[-1] = _trim(names[-1], names[:-1], items, keep_end=False)
    roster = tuple(key for name in names for key in items.read(name))
    rest = clause.without(names)
    open_words = [token.text for token in rest if token.tag == "word"]
    if not roster and (run := _RUN_OF_NAMES.search(clause.text)):
        roster = items.read((Token("word", "", run[0]),), roster=True)
        open_words = [word for word in open_words if word not in run[0]]
    elif items.mentioned_in(spell(rest)):
        raise Unreadable(clause.text)
    counts = _counts(rest)
    about_setting = clause.tags & _SETTING_TAGS or {"than", "verb"} <= clause.tags
    if not (roster or counts or about_setting) or len(set(roster)) < len(roster):
        raise Unreadable(clause.text)
    # "Three birds" only says what is counted.
    nouns = sum(a.tag == "number" and b.tag == "word" for a, b in pairwise(rest))
    return Scene(roster, counts, len(open_words) > nouns)


def _trim(name: Tokens, others: list[Tokens], items: Items, keep_end: bool) -> Tokens:
    """The name at either end of a list may have run into the words beside it."""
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
    if any(a.tag == b.tag == "number" for a, b in pairwise(tokens)):
        raise Unreadable(spell(tokens))  # 十一 and "twenty one" come as two tokens.
    for token, following in zip(tokens, [*(t.tag for t in tokens[1:]), ""], strict=True):
        if token.tag == "number" and following not in ("unit", "to"):
            count = parse_integer(token.value or token.text)
            if count is None:
                raise Unreadable(token.text)
            counts.add(count)
    return counts - {1}
