"""Find the words of a question that do no work in it: idle phrases, and an opening scene.

A grammar opts in with `asides`, which adds to what all families share in asides.yaml:

    idle       phrases that may be left out anywhere
    settings   times, places and purposes, left out where there is one only, before the question
    scenes     how an opening clause that only sets the scene begins
    topical    words that no scene has; without this key, the shared scenes aren't used
    wary       words that could change the rules, and are never left out
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from heartflow.resources import load_data
from heartflow.text import Language

_CLAUSE = re.compile(r"\s*([^,.:;!?。\n]{2,120})[,.:;!。\n]\s*")
_MORE_TO_COME = re.compile(r"[,.。] ?\w")
_LEFT_OVER = re.compile(" (?=[ ,.:?])|^ +")
_MOST_CLAUSES = 3


class Asides:
    def __init__(self, language: Language, own: Mapping[str, Any]) -> None:
        shared = load_data(__package__, "asides.yaml")[language]
        self._edge = r"\b" if language == "en" else ""
        self._idle = self._any_of([*own.get("idle", ()), *shared["idle"]], self._edge)
        self._setting = self._any_of([*own.get("settings", ()), *shared["settings"]], self._edge)
        scenes = [*own.get("scenes", ()), *(shared["scenes"] if "topical" in own else ())]
        self._scene = self._any_of(scenes) if scenes else None
        self._wary = self._any_of([*shared["wary"].split(), *own.get("wary", "").split()])
        self._topical = self._any_of([*shared["binding"].split(), *own.get("topical", "").split()])

    def readings(self, text: str) -> Iterator[str]:
        """The text with more and more of its asides left out."""
        for _ in range(_MOST_CLAUSES + 1):
            plain = self._without_setting(self._idle.sub(self._unless_wary, text))
            if plain != text:
                yield _LEFT_OVER.sub("", plain)
            rest = self.without_scene(text)
            if rest == text:
                return
            yield (text := rest)

    def without_scene(self, text: str) -> str:
        opening = _CLAUSE.match(text)
        return text[opening.end() :] if opening and self._sets_a_scene(opening[1]) else text

    def _without_setting(self, text: str) -> str:
        """Two times or places may tell things apart, and one in the question may pick some out."""
        found = list(self._setting.finditer(text))
        if len(found) != 1 or not _MORE_TO_COME.search(text, found[0].end()):
            return text
        return self._setting.sub(self._unless_wary, text)

    def _unless_wary(self, phrase: re.Match[str]) -> str:
        return phrase[0] if self._wary.search(phrase[0]) else ""

    def _sets_a_scene(self, clause: str) -> bool:
        shaped = self._scene and self._scene.match(clause)
        return bool(shaped) and not (self._wary.search(clause) or self._topical.search(clause))

    def _any_of(self, patterns: list[str], end: str = "") -> re.Pattern[str]:
        return re.compile(f"{self._edge}(?:{'|'.join(patterns)}){end}", re.IGNORECASE)
