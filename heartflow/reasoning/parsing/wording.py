"""A family's clause grammar, from the files in its package."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.options import read_truth
from heartflow.reasoning.parsing.asides import Asides
from heartflow.reasoning.parsing.clauses import ClauseGrammar, Phrase
from heartflow.reasoning.parsing.grammar import LANGUAGE_FILES
from heartflow.reasoning.parsing.tokens import SHARED
from heartflow.resources import load_data
from heartflow.text import Language

_SENTENCE = re.compile(r"[^.。]*(?:\.(?! )[^.。]*)*[.。]?")
# Longer texts are prose, and not worth a second reading.
_LONGEST_WITH_ASIDES = 450


class Wording(ClauseGrammar):
    def __init__(self, file: Mapping[str, Any], language: Language) -> None:
        super().__init__(SHARED["edges"] | ({} if "lexicon" in file else SHARED[language]) | file)
        self._asides = cache(lambda: Asides(language, file["asides"])) if "asides" in file else None

    def read(self, text: str, terms: Mapping[str, str] | None = None) -> list[Phrase]:
        try:
            return self._sentences(text, terms)
        except Unreadable:
            if self._asides and len(text) <= _LONGEST_WITH_ASIDES:
                for plainer in self._asides().readings(text):
                    with suppress(Unreadable):
                        return self._sentences(plainer, terms)
            raise

    def sentence(self, text: str) -> list[Phrase]:
        try:
            return self.clauses(text.rstrip(" .。!?,;:"))
        except Unreadable:
            raise Unreadable(text) from None

    def without_scene(self, text: str) -> str:
        return self._asides().without_scene(text) if self._asides else text

    def truth(self, option: str) -> bool | None:
        """An option as yes or no, in the grammar's `verdict` or in the usual words."""
        said = self.match("verdict", option)
        return "negated" not in said if said else read_truth(option)

    def _sentences(self, text: str, terms: Mapping[str, str] | None) -> list[Phrase]:
        if terms:
            return self.clauses(text, terms)
        return [phrase for each in _SENTENCE.findall(text) for phrase in self.clauses(each)]


@cache
def grammar_of(package: str | None, language: Language) -> Wording:
    return Wording(load_data(package, LANGUAGE_FILES[language]), language)
