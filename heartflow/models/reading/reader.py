"""From a whole reply to the one statement that counts."""

import re
from collections.abc import Sequence
from dataclasses import replace

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.base import Reply
from heartflow.models.reading.choice_reader import ChoiceReader
from heartflow.models.reading.choices import Choices
from heartflow.models.reading.free_text import Form
from heartflow.models.reading.hedges import is_hedged
from heartflow.models.reading.number_reader import NumberReader
from heartflow.models.reading.numbers import with_decimal_points
from heartflow.models.reading.result import (
    CUT_OFF,
    EMPTY,
    FILTERED,
    NO_ANSWER,
    REFUSED,
    RETRACTED,
    SEVERAL,
    Reading,
)
from heartflow.models.reading.run_on import before_run_on
from heartflow.models.reading.second_thoughts import second_thoughts
from heartflow.models.reading.selection_reader import SelectionReader
from heartflow.models.reading.sentences import Reader, closing_of
from heartflow.models.reading.statements import (
    MAX_STATEMENT,
    announced,
    is_settled,
    lines_of,
)
from heartflow.models.reading.text_reader import TextReader
from heartflow.models.reading.thinking import without_thinking
from heartflow.models.reading.values import normalize, same_meaning
from heartflow.models.reading.words import REFUSAL

_FILTERS = lazy_pattern(
    "filter|safety|recitation|block|prohibited|guardrail|refusal", re.IGNORECASE
)
_STRUCK_OUT = lazy_pattern(r"(?<!~)~~[^~\n]{1,500}~~")


def why_unfinished(reply: Reply) -> Reading | None:
    if reply.finished:
        return None
    return FILTERED if _FILTERS.search(reply.finish_reason) else CUT_OFF


def read_choice(reply: Reply, choices: Sequence[str]) -> Reading:
    return _read(reply, ChoiceReader(Choices(choices, letters_first=True)))


def read_selection(reply: Reply, choices: Sequence[str]) -> Reading:
    """For a question with several right options. The Reading's `value` lists their indexes."""
    # A list that was cut off may have gone on.
    return why_unfinished(reply) or _read(reply, SelectionReader(choices))


def read_text(reply: Reply, form: Form = Form.TEXT, question: str = "") -> Reading:
    """The question helps to tell the result from the numbers that were given."""
    if form is Form.NUMBER:
        reply = replace(reply, text=with_decimal_points(reply.text, question))
    reader = NumberReader(question) if form is Form.NUMBER else TextReader(form, question)
    return _read(reply, reader, is_verbatim=form is Form.LITERAL)


def _read(reply: Reply, reader: Reader, is_verbatim: bool = False) -> Reading:
    text = without_thinking(reply.text).replace("\r\n", "\n")
    # After worked examples, "A:" is the answerer's turn and not option A.
    text = (text if is_verbatim else normalize(text)).removeprefix("A: ")
    text = text if is_verbatim else _STRUCK_OUT.sub("", text).strip()
    stopped_early = why_unfinished(reply)
    if not text:
        return stopped_early or (NO_ANSWER if reply.text.strip() or reply.reasoning else EMPTY)
    if (own := before_run_on(text)) and (found := _read_text(own, reader, None)) != NO_ANSWER:
        return found
    if stopped_early and reply.text.endswith("\n"):
        text += "\n"
    return _read_text(text, reader, stopped_early)


def _read_text(text: str, reader: Reader, stopped_early: Reading | None) -> Reading:
    for statement, afterwards in announced(text, cut_off=stopped_early is not None):
        if found := reader.stated(statement):
            return _reconsidered(found, text[afterwards], reader, stopped_early)
    lines = [end for line in lines_of(text) for end in _ends(line)]
    if stopped_early:
        found = reader.opening(lines) if lines and ("\n" in text or is_settled(text)) else None
        if found and found.answer is not None:
            return _reconsidered(found, text, reader, stopped_early)
        return stopped_early
    if not lines:
        return NO_ANSWER
    found = reader.implied(lines) or (REFUSED if REFUSAL.match(lines[0]) else NO_ANSWER)
    return _reconsidered(found, text, reader, None)


def _ends(line: str) -> list[str]:
    """An answer stands at one end of a very long line."""
    return [line[:MAX_STATEMENT], line[-MAX_STATEMENT:]] if len(line) > MAX_STATEMENT else [line]


def _reconsidered(
    found: Reading, afterwards: str, reader: Reader, stopped_early: Reading | None
) -> Reading:
    """The answer that stands once the reply's second thoughts are taken into account."""
    for thought in second_thoughts(afterwards):
        replacement = reader.bare(thought.replacement, thought.is_introduced)
        if not (thought.doubts or thought.retracts or replacement):
            continue
        if stopped_early:
            return stopped_early
        closing = closing_of(thought.rest, reader)
        if thought.retracts:
            return closing or replacement or _worked_out(thought.rest, reader) or RETRACTED
        standing = replacement or found
        # A check of the answer may end in another number, so neither can be trusted.
        ending = closing.answer if closing else None
        if ending and standing.answer and not same_meaning(ending, standing.answer):
            return SEVERAL
        if replacement:
            return replacement
    return SEVERAL if is_hedged(found, afterwards, reader) else found


def _worked_out(text: str, reader: Reader) -> Reading | None:
    _, equals, value = text[-MAX_STATEMENT:].rpartition("=")
    return reader.bare(value.strip(), is_introduced=False) if equals else None
