"""A question as it is typed into a chat box -> the same question in plain writing."""

import re
from functools import cache

from heartflow.reasoning.framing.clauses import may_end_a_list, may_open_a_list
from heartflow.resources import load_data
from heartflow.text import Language

# Longer texts are prose, and not worth a second reading.
_LONGEST = 400
_CLAUSE_END = re.compile(r"(?:[,.:!?。]| -)(?: |\n|(?=[^\x00-\x7f])|(?<=[^\x00-\x7f].))|\n")
_MOST_CLAUSES = 3


def plainly(text: str, language: Language) -> str:
    return _style(language).plain(text) if len(text) <= _LONGEST else text


class _Style:
    def __init__(self, language: Language) -> None:
        words = load_data(__package__, "casual.yaml")[language]
        edge = r"\b" if language == "en" else ""
        self.shorthand: dict[str, str] = words["shorthand"]
        self.short_form = re.compile(rf"{edge}(?:{'|'.join(self.shorthand)}){edge}")
        self.rewrites = [(re.compile(old, re.IGNORECASE), new) for old, new in words["rewrites"]]
        brevity = "|".join(words["brevity"])
        self.brevity = re.compile(rf"[,.?!。 ] ?\(?(?:{brevity})\)?[.!?。]?$", re.IGNORECASE)
        self.anchors = frozenset(words["anchors"].split())
        known = sorted([*self.anchors, *words["fillers"].split()], key=len, reverse=True)
        self.chatter_word = re.compile(rf"{edge}(?:{'|'.join(known)}){edge}")

    def plain(self, text: str) -> str:
        text = " ".join(filter(None, self.short_form.sub(self._spelt_out, text).split(" ")))
        text = self._without_chatter(text.replace(" ,", ",").replace(" ?", "?"))
        for pattern, replacement in self.rewrites:
            text = pattern.sub(replacement, text)
        ending = self.brevity.search(text, max(len(text) - 40, 1))
        if ending and not may_end_a_list(text[: ending.start() + 1], ending[0].strip(", ")):
            text = text[: ending.start() + 1]
        return text.strip(" ,")

    def _spelt_out(self, found: re.Match[str]) -> str:
        return self.shorthand[found[0]]

    def _without_chatter(self, text: str) -> str:
        for _ in range(_MOST_CLAUSES):
            ends = list(_CLAUSE_END.finditer(text))
            if not ends:
                break
            first, last = ends[0], ends[-1]
            opening, ending = text[: first.start()], text[last.end() :]
            may_be_first = may_open_a_list(text, first.start())
            may_be_last = may_end_a_list(text[: last.end()], ending)
            if not may_be_first and self._is_chatter(opening, text[first.end() :]):
                text = text[first.end() :]
            elif not may_be_last and self._is_chatter(ending, text[: last.start()]):
                text = text[: last.start() + 1].rstrip(" ,")
            else:
                break
        return text

    def _is_chatter(self, clause: str, rest: str) -> bool:
        """A clause about something that the rest mentions may be a premise, so it stays."""
        clause = clause.lower()
        if self.chatter_word.sub("", clause).strip(" .!。"):
            return False
        anchors = self.anchors.intersection(self.chatter_word.findall(clause))
        return bool(anchors and rest) and not any(
            anchor[:4] in rest.lower() for anchor in anchors if anchor != "q"
        )


_style = cache(_Style)
