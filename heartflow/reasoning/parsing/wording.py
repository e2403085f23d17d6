"""A family's clause grammar and rewordings, from the files in its package."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache

from heartflow.reasoning.abstention import Undetermined, Unreadable
from heartflow.reasoning.options import means_undetermined, read_truth
from heartflow.reasoning.parsing.clauses import ClauseGrammar, Phrase
from heartflow.reasoning.parsing.grammar import LANGUAGE_FILES
from heartflow.reasoning.parsing.rewording import Rewording
from heartflow.reasoning.parsing.shared import with_shared_rules
from heartflow.reasoning.problem import Problem, Solution
from heartflow.resources import load_data
from heartflow.text import Language, language_of

_SENTENCE = re.compile(r"[^.。]*(?:\.(?![ \n])[^.。]*)*[.。]?")
# Longer texts are prose, and not worth a second reading.
_LONGEST_REWORDED = 450
_LONGEST_SOLVED_TWICE = 320
# A premise, and then something more.
_SEVERAL_CLAUSES = re.compile(r"[,.;。] ?\w|\? ?\w| if | between ")


class Wording(ClauseGrammar):
    def __init__(self, package: str | None, language: Language) -> None:
        super().__init__(with_shared_rules(load_data(package, LANGUAGE_FILES[language]), language))
        self._package, self._language = package, language

    @property
    def rewording(self) -> Rewording:
        return _rewording(self._package, self._language)

    def read(self, text: str, terms: Mapping[str, str] | None = None) -> list[Phrase]:
        """All of a text as clauses, reworded if need be. No clause runs past a full stop."""
        try:
            return self._sentences(text, terms)
        except Unreadable:
            if len(text) <= _LONGEST_REWORDED:
                for plainer in self.rewording.readings(text):
                    with suppress(Unreadable):
                        return self._sentences(plainer, terms)
            raise

    def sentence(self, text: str) -> list[Phrase]:
        """One sentence as clauses, without its final mark."""
        try:
            return self.clauses(text.rstrip(" .。!?,;:"))
        except Unreadable as stumble:
            rest = stumble.fragment.lstrip(" .。,;:")
            raise Unreadable(text[max(text.rfind(rest), 0) :] if rest else text) from None

    def truth(self, option: str) -> bool | None:
        """An option as yes or no, in the grammar's `verdict` or in the usual words."""
        said = self.match("verdict", option)
        return "negated" not in said if said else read_truth(option)

    def _sentences(self, text: str, terms: Mapping[str, str] | None) -> list[Phrase]:
        if terms:
            return self.clauses(text, terms)
        return [phrase for each in _SENTENCE.findall(text) for phrase in self.clauses(each)]


grammar_of = cache(Wording)


@cache
def _rewording(package: str | None, language: Language) -> Rewording:
    return Rewording(load_data(package, "rewordings.yaml").get(language, {}), language)


def is_scenery(words: str, text: str) -> bool:
    """Whether words that no rule reads are harmless: listed as such, or what `text` is about."""
    is_listed = _scenery(language_of(words)).match("words", words) is not None
    return is_listed or text.lower().count(words.lower()) > 1


@cache
def _scenery(language: Language) -> ClauseGrammar:
    return ClauseGrammar(with_shared_rules({"words": "<scenery>+"}, language))


def solve_or_reword(
    problem: Problem, package: str | None, answer: Callable[[Problem], Solution]
) -> Solution:
    """For a family whose clauses are so open that it knows only at the end what it can't read."""
    try:
        return answer(problem)
    except (Unreadable, Undetermined):
        if len(problem.text) > _LONGEST_SOLVED_TWICE or not _SEVERAL_CLAUSES.search(problem.text):
            raise
        options = _yes_or_no(problem)
        texts = [problem.text] * (options != problem.options)
        for text in [*texts, *_rewording(package, problem.language).readings(problem.text)]:
            with suppress(Unreadable, Undetermined):
                found = answer(replace(problem, text=text, lowered=text.lower(), options=options))
                if means_undetermined(found.answer):
                    break  # What was left out may have settled it.
                if found.choice is None:
                    return found
                return Solution(problem.options[found.choice], found.proof, found.choice)
        raise  # It quotes the words that were really written.


def _yes_or_no(problem: Problem) -> tuple[str, ...]:
    """Chinese answers 可信吗 with 可信 or 不可信."""
    if len(problem.options) == 2 and problem.language == "zh":
        yes, no = sorted(problem.options, key=len)
        word = re.escape(yes)
        asks = rf"[,。][^,。不没]*(?:{word}了?吗|{word}[不没]{word}[^,。不没]*)\??$"
        if no in (f"不{yes}", f"没{yes}") and re.search(asks, problem.text):
            return tuple("是" if option == yes else "否" for option in problem.options)
    return problem.options
