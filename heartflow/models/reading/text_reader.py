"""Find the answer in a reply to a question that has no options."""

import re
from collections.abc import Sequence

from heartflow.models.reading.free_text import Form, ends_in_value, is_bare, is_name, read_statement
from heartflow.models.reading.markup import only_bold, plain
from heartflow.models.reading.result import (
    NO_ANSWER,
    REFUSED,
    Reading,
)
from heartflow.models.reading.sentences import (
    COMPLETE,
    REMARK,
    conclusion_of,
    sentences_of,
)
from heartflow.models.reading.statements import (
    as_list,
)
from heartflow.models.reading.words import MISSING_COMMA, REFUSAL, any_of

_DIGIT = re.compile("[0-9]")
_UNDECIDED = re.compile(any_of("undecided"))
_TOTAL = re.compile(any_of("totals"))


class TextReader:
    def __init__(self, form: Form) -> None:
        self._form = form

    def stated(self, statement: str) -> Reading | None:
        text = plain(statement)
        if REFUSAL.match(text):
            return REFUSED
        found = read_statement(statement, self._form)
        is_remark = REMARK.match(text) and any(map(str.isalpha, text))
        if is_remark and (self._form is not Form.TEXT or _is_prose(text)):
            return found if found and found.answer and text.startswith(found.answer) else None
        if not found and self._form is Form.TRUTH and _UNDECIDED.match(text):
            return NO_ANSWER
        return found or read_statement(statement, Form.TEXT)

    def bare(self, words: str, is_introduced: bool) -> Reading | None:
        if self._form is Form.TEXT:
            is_answer = is_introduced and is_name(words) and not REMARK.match(words)
        else:
            is_counted = is_introduced and self._form is Form.NUMBER and not _is_prose(words)
            is_answer = is_bare(words, self._form) or (is_counted and words[:1].isdigit())
        return read_statement(words, self._form) if is_answer else None

    def opening(self, lines: Sequence[str]) -> Reading | None:
        form, first = self._form, lines[0]
        sentence = sentences_of(first)[0]
        if form is Form.TRUTH:
            sentence = MISSING_COMMA.sub(r"\1,", sentence).partition(",")[0]
        is_step_number = first.startswith("1. ") and len(lines) > 1
        if is_bare(sentence, form) and not is_step_number:
            return read_statement(first, form)
        is_explained = form is Form.TEXT and len(lines) > 1 and _is_prose(lines[1])
        return read_statement(first, form) if is_explained and is_name(first) else None

    def implied(self, lines: Sequence[str]) -> Reading | None:
        form, first, last = self._form, lines[0], sentences_of(lines[-1])[-1]
        if form is Form.TEXT and (listed := as_list(lines)):
            return read_statement(listed, form)
        if is_bare(last, form):
            return read_statement(last, form)
        if REFUSAL.match(first):
            return None
        if found := self.opening(lines):
            return found
        if conclusion := conclusion_of(last):
            return read_statement(conclusion, form)
        if last == first:
            return read_statement(last, form)
        ends = (last, sentences_of(first)[0])
        for sentence in ends:
            if (bold := only_bold(sentence)) and (is_bare(bold, form) or form is Form.TEXT):
                return read_statement(bold, form)
        if form is Form.NUMBER and (total := next(filter(_is_total, ends), None)):
            return read_statement(total, form)
        if COMPLETE.search(last) and ends_in_value(last, form):
            return read_statement(last, form)
        is_short = form is Form.TEXT and len(lines) == 1 and not _is_prose(sentences_of(first)[0])
        return read_statement(first, form) if is_short else None


def _is_total(sentence: str) -> bool:
    return bool(_TOTAL.search(sentence) and COMPLETE.search(sentence) and _DIGIT.search(sentence))


def _is_prose(text: str) -> bool:
    return len(text.split()) > 3 or text.endswith(("的", "的。"))
