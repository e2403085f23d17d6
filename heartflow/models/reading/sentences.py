"""What the readers of options and of free text have in common."""

from collections.abc import Sequence
from typing import Protocol

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.reading.markup import only_bold
from heartflow.models.reading.result import (
    Reading,
)
from heartflow.models.reading.statements import (
    MAX_STATEMENT,
    SENTENCE_END,
    lines_of,
)
from heartflow.models.reading.words import any_of

REMARK = lazy_pattern(rf"{any_of('remarks')}|\W*$")
_CONCLUSION = lazy_pattern(rf"(?:^\**|[,;] ?){any_of('concluding')}[ ,:]*")
_COUNTER = lazy_pattern(rf"[,;] ?{any_of('countering')},? ?|\A{any_of('conceding')}[^,]*, ?")
COMPLETE = lazy_pattern(r"(?:[.。!$]|\*\*|\([A-Z]\)|[=:] ?-?[0-9./]+)\s*\Z")


class Reader(Protocol):
    """Each method gives None where it finds nothing, and the search goes on."""

    def stated(self, statement: str) -> Reading | None:
        """What follows "the answer is"."""

    def opening(self, lines: Sequence[str]) -> Reading | None:
        """An answer given outright at the start, which stands even if the rest is cut off."""

    def implied(self, lines: Sequence[str]) -> Reading | None:
        """The answer of a complete reply that announces none."""

    def bare(self, words: str, is_introduced: bool) -> Reading | None:
        """An answer and nothing else. Any words could be free text, unless brought in as one."""


def closing_of(text: str, reader: Reader) -> Reading | None:
    """The answer that a text ends with, on a line of its own or as a conclusion."""
    lines = lines_of(text[-MAX_STATEMENT:])
    if not lines:
        return None
    last = sentences_of(lines[-1])[-1]
    if conclusion_of(last) or only_bold(last):
        return reader.implied([last])
    ends_list = len(lines) > 1 and reader.bare(sentences_of(lines[-2])[0], is_introduced=False)
    return None if ends_list else reader.bare(last, is_introduced=False)


def conclusion_of(sentence: str) -> str | None:
    """What follows "so" in a sentence that is complete."""
    *premises, conclusion = _CONCLUSION.split(sentence)
    return conclusion if premises and COMPLETE.search(sentence) else None


def main_clause(sentence: str) -> str | None:
    """What follows "but", or a clause that opens with "although"."""
    *before, clause = _COUNTER.split(sentence)
    return clause if before else None


def sentences_of(line: str) -> list[str]:
    return [sentence for sentence in SENTENCE_END.split(line) if sentence.strip()] or [line]
