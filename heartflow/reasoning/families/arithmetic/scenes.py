"""Take an everyday scene off the front of a question about numbers, chances or dates.

Almost any word can bear on a sum ("my teacher wants the remainder"), so a scene is made of
listed words alone. The one exception is a price that the question goes on to give again.
"""

import re
from dataclasses import replace
from functools import cache, lru_cache

from heartflow.reasoning.problem import Problem
from heartflow.resources import load_data
from heartflow.text import Language

_CLAUSE = re.compile(r"([^,.:;!?。\n]{2,80}+(?:\.[0-9]+[元块]?)?+)[,.:;!。\n] ?(?=.)")
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_MOST_CLAUSES = 2


def without_scene(problem: Problem) -> Problem:
    text = _after_scene(problem.text, problem.language)
    return problem if text == problem.text else replace(problem, text=text, lowered=text.lower())


@lru_cache(maxsize=1)  # Four families ask about the same text in turn.
def _after_scene(text: str, language: Language) -> str:
    for _ in range(_MOST_CLAUSES):
        clause = _CLAUSE.match(text)
        if not clause or not _scenery(language).covers(clause[1].lower(), text[clause.end() :]):
            break
        text = text[clause.end() :]
    return text


class _Scenery:
    def __init__(self, language: Language) -> None:
        words = load_data(__package__, "scenes.yaml")[language]
        self._settings = frozenset(words["settings"].split())
        self._known = self._settings.union(words["fillers"].split())
        longest_first = sorted(self._known, key=len, reverse=True)
        self._word = re.compile(r"\S+" if language == "en" else "|".join([*longest_first, r"\S"]))
        self._price = re.compile(words["price"])

    def covers(self, clause: str, rest: str) -> bool:
        if price := self._price.fullmatch(clause):
            return price[1] in _NUMBER.findall(rest)
        words = self._word.findall(clause)
        return self._known.issuperset(words) and not self._settings.isdisjoint(words)


_scenery = cache(_Scenery)
