"""From a whole reply to the one statement that counts."""

import re
from collections.abc import Sequence
from typing import Protocol

from heartflow.models.base import Reply
from heartflow.models.reading.choices import Choices
from heartflow.models.reading.free_text import Form, ends_in_value, is_bare, is_name, read_statement
from heartflow.models.reading.markup import only_bold, plain
from heartflow.models.reading.result import (
    CUT_OFF,
    EMPTY,
    FILTERED,
    NO_ANSWER,
    NOT_OFFERED,
    REFUSED,
    SEVERAL,
    Reading,
)
from heartflow.models.reading.statements import (
    MAX_STATEMENT,
    SENTENCE_END,
    announced,
    as_list,
    is_settled,
    lines_of,
    without_thinking,
)
from heartflow.models.reading.values import normalize
from heartflow.models.reading.words import FILLERS, MISSING_COMMA, REFUSAL, any_of

_STOPPED_EARLY = {"length": CUT_OFF, "max_tokens": CUT_OFF, "content_filter": FILTERED}
_REMARK = re.compile(rf"{any_of('remarks')}|\W*$")
_CONCLUSION = re.compile(rf"(?:^\**|[,;] ?){any_of('concluding')}[ ,:]*")
_COMPLETE = re.compile(r"(?:[.。!$]|\*\*|\([A-Z]\)|[=:] ?-?[0-9./]+)\s*\Z")
_DIGIT = re.compile("[0-9]")
_TOTAL = re.compile(any_of("totals"))
_IS_LETTER = re.compile(rf"{any_of('copulas')} ?\(?[A-Z]\b")
_MOST_LINES_LISTED = 50


def read_choice(reply: Reply, choices: Sequence[str]) -> Reading:
    return _read(reply, _ChoiceReader(Choices(choices)))


def read_text(reply: Reply, form: Form = Form.TEXT) -> Reading:
    return _read(reply, _TextReader(form))


class _Reader(Protocol):
    """Each method gives None where it finds nothing, and the search goes on."""

    def stated(self, statement: str) -> Reading | None:
        """What follows "the answer is"."""

    def opening(self, lines: Sequence[str]) -> Reading | None:
        """An answer given outright at the start, which stands even if the rest is cut off."""

    def implied(self, lines: Sequence[str]) -> Reading | None:
        """The answer of a complete reply that announces none."""


def _read(reply: Reply, reader: _Reader) -> Reading:
    # After worked examples, "A:" is the answerer's turn and not option A.
    text = normalize(without_thinking(reply.text)).replace("\r\n", "\n").removeprefix("A: ")
    stopped_early = _STOPPED_EARLY.get(reply.finish_reason.lower())
    if stopped_early and reply.text.endswith("\n"):
        text += "\n"
    for statement in announced(text, cut_off=stopped_early is not None):
        if found := reader.stated(statement):
            return found
    lines = [line[:MAX_STATEMENT] for line in lines_of(text)]
    if stopped_early:
        found = reader.opening(lines) if lines and ("\n" in text or is_settled(text)) else None
        return found if found and found.answer is not None else stopped_early
    if not lines:
        return NO_ANSWER if reply.text.strip() or reply.reasoning else EMPTY
    return reader.implied(lines) or (REFUSED if REFUSAL.match(lines[0]) else NO_ANSWER)


class _ChoiceReader:
    def __init__(self, options: Choices) -> None:
        self._options = options

    def stated(self, statement: str) -> Reading | None:
        if found := self._named(statement):
            return found
        text = FILLERS.sub("", plain(statement))
        if _REMARK.match(text):
            return None
        if REFUSAL.match(text):
            return REFUSED
        return self._described(_sentences(text)[0]) or NOT_OFFERED

    def opening(self, lines: Sequence[str]) -> Reading | None:
        return self._first_line(lines) if self._options.opens_outright(lines[0]) else None

    def implied(self, lines: Sequence[str]) -> Reading | None:
        options, last = self._options, _sentences(lines[-1])[-1]
        if len(lines) > 1 and (closing := self._last_line(lines)):
            return closing
        conclusion = _conclusion(last)
        opening = self._first_line(lines)
        # "B, so A is out" and "B\nSo Kim is taller" have answered already.
        if opening and opening.answer and options.opens_outright(lines[0]):
            return opening
        if conclusion and (found := self._named(conclusion) or self._described(conclusion)):
            return found
        if found := options.affirmed(" ".join(lines)[-MAX_STATEMENT:]) or opening:
            return found
        for bold in filter(None, map(only_bold, (last, lines[0]))):
            if options.opens_outright(bold):
                return options.leading(bold)
        return options.exactly(last) or self._either_end(_sentences(lines[0])[0], last)

    def _either_end(self, first: str, last: str) -> Reading | None:
        """An answer comes before its reasons or after them. If both ends name one, letters tell."""
        if first == last:
            return self._described(last)
        ends = {end: self._described(end) for end in (first, last) if _COMPLETE.search(end)}
        lettered = {found for end, found in ends.items() if found and _IS_LETTER.search(end)}
        if len(lettered) == 1:
            return lettered.pop()
        return ends.get(last) if ends.get(first) in (None, ends.get(last)) else None

    def _named(self, statement: str) -> Reading | None:
        leading = self._options.leading
        return leading(statement) or leading(FILLERS.sub("", plain(statement)))

    def _described(self, sentence: str) -> Reading | None:
        if found := self._options.mentioned(sentence):
            return found
        number = read_statement(sentence, Form.NUMBER) if self._options.are_numbers else None
        return self._options.exactly(number.answer) if number and number.answer else number

    def _first_line(self, lines: Sequence[str]) -> Reading | None:
        opening = self._named(lines[0])
        # Lines that open with one option after another go through them without choosing.
        others = set(map(self._options.leading, lines[1:2])) - {None, opening}
        return SEVERAL if opening and others and not _is_one_word(lines[0]) else opening

    def _last_line(self, lines: Sequence[str]) -> Reading | None:
        """An option on the last line, unless that line only ends a list of the options."""
        options = self._options
        closing = options.leading(lines[-1])
        if not closing or options.leading(lines[-2]) not in (None, closing):
            return options.exactly(lines[-1]) if _is_one_word(lines[-1]) else None
        if options.exactly(lines[-1]):
            return closing
        earlier = set(map(options.leading, lines[-_MOST_LINES_LISTED:-1]))
        return closing if earlier <= {None, closing} and options.is_labelled(lines[-1]) else None


class _TextReader:
    def __init__(self, form: Form) -> None:
        self._form = form

    def stated(self, statement: str) -> Reading | None:
        text = plain(statement)
        if REFUSAL.match(text):
            return REFUSED
        found = read_statement(statement, self._form)
        is_remark = _REMARK.match(text) and any(map(str.isalpha, text))
        if is_remark and (self._form is not Form.TEXT or _is_prose(text)):
            return found if found and found.answer and text.startswith(found.answer) else None
        return found or read_statement(statement, Form.TEXT)

    def opening(self, lines: Sequence[str]) -> Reading | None:
        form, first = self._form, lines[0]
        sentence = _sentences(first)[0]
        if form is Form.TRUTH:
            sentence = MISSING_COMMA.sub(r"\1,", sentence).partition(",")[0]
        is_step_number = first.startswith("1. ") and len(lines) > 1
        if is_bare(sentence, form) and not is_step_number:
            return read_statement(first, form)
        is_explained = form is Form.TEXT and len(lines) > 1 and _is_prose(lines[1])
        return read_statement(first, form) if is_explained and is_name(first) else None

    def implied(self, lines: Sequence[str]) -> Reading | None:
        form, first, last = self._form, lines[0], _sentences(lines[-1])[-1]
        if form is Form.TEXT and (listed := as_list(lines)):
            return read_statement(listed, form)
        if is_bare(last, form):
            return read_statement(last, form)
        if REFUSAL.match(first):
            return None
        if found := self.opening(lines):
            return found
        if conclusion := _conclusion(last):
            return read_statement(conclusion, form)
        if last == first:
            return read_statement(last, form)
        ends = (last, _sentences(first)[0])
        for sentence in ends:
            if (bold := only_bold(sentence)) and (is_bare(bold, form) or form is Form.TEXT):
                return read_statement(bold, form)
        if form is Form.NUMBER and (total := next(filter(_is_total, ends), None)):
            return read_statement(total, form)
        if _COMPLETE.search(last) and ends_in_value(last, form):
            return read_statement(last, form)
        is_short = form is Form.TEXT and len(lines) == 1 and not _is_prose(_sentences(first)[0])
        return read_statement(first, form) if is_short else None


def _conclusion(sentence: str) -> str | None:
    """What follows "so" in a sentence that is complete."""
    *premises, conclusion = _CONCLUSION.split(sentence)
    return conclusion if premises and _COMPLETE.search(sentence) else None


def _sentences(line: str) -> list[str]:
    return [sentence for sentence in SENTENCE_END.split(line) if sentence.strip()] or [line]


def _is_total(sentence: str) -> bool:
    return bool(_TOTAL.search(sentence) and _COMPLETE.search(sentence) and _DIGIT.search(sentence))


def _is_one_word(line: str) -> bool:
    return " " not in plain(line)


def _is_prose(text: str) -> bool:
    return len(text.split()) > 3 or text.endswith(("的", "的。"))
