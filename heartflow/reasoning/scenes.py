"""Take an everyday scene off the front of a question.

Almost any word can bear on an answer ("my teacher wants the remainder"), so a scene is made of
listed words alone. The one exception is a price that the question goes on to give again.
"""

import re
from functools import cache

from heartflow.resources import load_data
from heartflow.text import Language

_CLAUSE = re.compile(r"([^,.:;!?。\n]{2,80}+(?:\.[0-9]+[元块]?)?+)[,.:;!。\n] ?(?=.)")
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_MOST_CLAUSES = 2


def without_scene(text: str, language: Language) -> str:
    for _ in range(_MOST_CLAUSES):
        clause = _CLAUSE.match(text)
        rest = text[clause.end() :] if clause else ""
        if not clause or not _scenery(language).covers(clause[1].lower(), rest.lower()):
            break
        text = rest
    return text


class _Scenery:
    def __init__(self, language: Language) -> None:
        words = load_data(__package__, "scenes.yaml")[language]
        self._settings = frozenset(words["settings"].split())
        self._known = self._settings.union(words["fillers"].split())
        longest_first = sorted(self._known, key=len, reverse=True)
        self._word = re.compile(r"\S+" if language == "en" else "|".join([*longest_first, r"\S"]))
        self._price = re.compile(words["price"])
        self._kept_by = re.compile(words["kept_by"])

    def covers(self, clause: str, rest: str) -> bool:
        if price := self._price.fullmatch(clause):
            return price[1] in _NUMBER.findall(rest)
        words = self._word.findall(clause)
        if not self._known.issuperset(words) or self._kept_by.search(rest):
            return False
        settings = self._settings.intersection(words)
        # A scene that the question comes back to may be a premise, unless the question is a sum.
        is_premise = any(word in rest for word in settings) and not _NUMBER.search(rest)
        return bool(settings) and not is_premise


_scenery = cache(_Scenery)
