"""A question about one kind of thing, among things that need not all be of that kind."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import dropwhile, takewhile

from heartflow.reasoning.abstention import Abstain
from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.parsing.tokens import spell

_SEX = re.compile(r"\b(?:boy|girl|m[ae]n|wom[ae]n|lad(?:y|ies)|male|female)(?=s?\b)|[男女]")


def picks_out_some(question: Phrase, text: str, items: Iterable[str]) -> bool:
    return _picks_one_sex(question, text) or _leaves_out_an_item(question, items)


def _picks_one_sex(question: Phrase, text: str) -> bool:
    """It asks about boys, say, where nothing else says who is one."""
    asked = _sexes(question.text)
    return any(_sexes(text).count(word) < 2 for word in asked)


def _sexes(text: str) -> list[str]:
    return [word.replace("men", "man") for word in _SEX.findall(text.lower())]


def _leaves_out_an_item(question: Phrase, items: Iterable[str]) -> bool:
    """`Which animal`, where one of the things is a truck."""
    asker = dropwhile(lambda token: token.tag != "word", question.roles.get("asker", ()))
    kind = spell(list(takewhile(lambda token: token.tag == "word", asker)))
    if not kind:
        return False
    from heartflow.reasoning.families.objects import lexicon  # Loaded on first use.

    wanted = lexicon.base_form(kind)
    if not lexicon.is_class(wanted):
        return False
    things = [lexicon.Thing(lexicon.base_form(item), "", 1, item) for item in items]
    for thing in things:
        with suppress(Abstain):
            if not lexicon.counts_as(thing, wanted):
                return True
    return False
