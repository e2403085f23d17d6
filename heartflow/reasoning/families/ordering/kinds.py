"""A question about one kind of thing, among things that need not all be of that kind."""

import re
from collections.abc import Collection
from itertools import groupby

from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.parsing.tokens import spell

_NAME = re.compile("[甲乙丙丁A-Z].?|小.|[A-Z][a-z]+")
_SEX = re.compile(r"\b(?:boy|girl|m[ae]n|wom[ae]n|lad(?:y|ies)|male|female)(?=s?\b)|[男女]")


def picks_out_some(question: Phrase, text: str, items: Collection[str]) -> bool:
    return _picks_one_sex(question, text) or _may_leave_out_an_item(question, text, items)


def _picks_one_sex(question: Phrase, text: str) -> bool:
    """It asks about boys, say, where nothing else says who is one."""
    asked = _sexes(question.text)
    return any(_sexes(text).count(word) < 2 for word in asked)


def _sexes(text: str) -> list[str]:
    return [word.replace("men", "man") for word in _SEX.findall(text.lower())]


def _may_leave_out_an_item(question: Phrase, text: str, items: Collection[str]) -> bool:
    """`Which food`, where one of the things is a drink, or isn't known to be a food."""
    named = [question.roles.get(role, ()) for role in ("subject", "objects", "candidates")]
    runs = groupby(question.without(named), lambda token: token.tag == "word")
    kinds = [spell(list(run)) for is_open, run in runs if is_open]
    if not kinds:
        return False
    from heartflow.reasoning.families.objects import lexicon  # Loaded on first use.

    for kind in kinds:
        # "Which blue thing", where only some are blue.
        first, _, rest = kind.lower().partition(" ")
        if rest and len({first in item.lower().split() for item in items}) > 1:
            return True
        wanted = lexicon.category_named(kind)
        # "Which pen", of two pens and a ruler.
        noun = lexicon.base_form(kind)
        others = [item for item in items if not item.lower().endswith((noun, kind.lower()))]
        if not wanted and len(others) < len(items):
            for other in others:
                is_told = _NAME.fullmatch(other) or f"{other} one" in text
                if lexicon.belongs(other, noun) is False or (other.isascii() and not is_told):
                    return True
        trusted = text.lower().count(kind.lower()) > 1 or all(map(_NAME.fullmatch, items))
        for item in items if wanted else ():
            fits = lexicon.belongs(item, wanted)
            if not (fits or (fits is None and trusted)):
                return True
    return False
