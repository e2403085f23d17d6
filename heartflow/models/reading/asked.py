"""What a question shows of where its answer stands in a reply."""

import re
from fractions import Fraction
from functools import cached_property

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.reading.numbers import Mention, mentions_in
from heartflow.models.reading.statements import MAX_STATEMENT, SENTENCE_END
from heartflow.models.reading.values import normalize, number_of
from heartflow.reasoning.numerals import NUMBER_WORDS

_ASKED_UNIT = lazy_pattern(r"(?:how many(?: more)?|,? in) ([a-z]+?)s?\b|(?:多少|几)(\w)", re.I)
_ASKS_FOR_MONEY = lazy_pattern("how much(?! time| longer)|dollars\\b[^.]*\\?|多少[钱元]", re.I)
UNIT = lazy_pattern(r" ?(?:more )?(?:([a-z]+?)s?\b|(\w))")
_WORD = lazy_pattern("[a-z]+")
_LONG_WORD = lazy_pattern("[a-z]{4,}")
_ASKS_FOR_YEAR = lazy_pattern(r"\b(?:what|which) year\b", re.I)
_ASKS_WHO = lazy_pattern("[Ww]ho ([a-z]{4,}|won|led) ")
_DONE_BY = lazy_pattern(r" (?:was|were) (\w+) by (.+?)(?:, | in [0-9]|\Z)")


class Asked:
    """What the question says. A number that it gives is seldom the one that it asks for."""

    def __init__(self, question: str = "") -> None:
        self.question = question

    @cached_property
    def givens(self) -> frozenset[Fraction]:
        text = normalize(self.question[-MAX_STATEMENT:])
        words = map(number_of, NUMBER_WORDS.intersection(_WORD.findall(text.lower())))
        values = [*words, *(mention.value for mention in mentions_in(text))]
        return frozenset(value for value in values if value is not None)

    @cached_property
    def unit(self) -> str | None:
        units = _ASKED_UNIT.findall(self.question[-200:])
        counted = [unit for unit in map("".join, units) if unit not in ("the", "a", "total", "all")]
        return counted[-1].lower() if counted else None

    def is_unit_of(self, mention: Mention) -> bool:
        unit = UNIT.match(mention.after)
        if unit and self.unit == (unit[1] or unit[2]):
            return True
        return mention.text[0] in "$€£¥" and bool(_ASKS_FOR_MONEY.search(self.question[-200:]))

    @property
    def is_for_year(self) -> bool:
        return bool(_ASKS_FOR_YEAR.search(self.question[-200:]))

    def echo(self, sentence: str) -> int:
        """How many of the question's longer words a sentence repeats."""
        request = SENTENCE_END.split(self.question[-200:].strip())[-1]
        asked, said = (_LONG_WORD.findall(one.lower()) for one in (request, sentence))
        return len(set(asked) & set(said))

    def names_in(self, claim: str) -> list[str]:
        """The claim without what it only repeats, as in "Ibsen wrote it" and "Oslo, Norway"."""
        name, _, place = claim.partition(", ")
        names = [name] if place.istitle() and f"of {place}" in self.question else []
        if who := _ASKS_WHO.match(self.question):
            doer, verb, _ = claim.partition(f" {who[1]} ")
            # "Wrote" and "written" begin alike.
            doers = [name for done, name in _DONE_BY.findall(claim) if done[:2] == who[1][:2]]
            names += doers[:1] or [doer] * bool(verb)
        return names
