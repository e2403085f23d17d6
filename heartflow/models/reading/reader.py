"""From a whole reply to the one statement that counts."""

import re
from collections.abc import Callable, Sequence

from heartflow.models.base import Reply
from heartflow.models.reading.choices import Choices
from heartflow.models.reading.free_text import Form, is_bare, is_name, read_statement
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
from heartflow.models.reading.words import FILLERS, REFUSAL, any_of

_STOPPED_EARLY = {"length": CUT_OFF, "max_tokens": CUT_OFF, "content_filter": FILTERED}
_REMARK = re.compile(rf"{any_of('remarks')}|\W*$")
_CONCLUSION = re.compile(rf"{any_of('concluding')}[ ,:]*")
_COMPLETE = re.compile(r"(?:[.。!$]|\*\*|\([A-Z]\)|= ?-?[0-9./]+)\s*\Z")
_MOST_LINES_LISTED = 50


def read_choice(reply: Reply, choices: Sequence[str]) -> Reading:
    options = Choices(choices)

    def stated(statement: str) -> Reading | None:
        text = FILLERS.sub("", plain(statement))
        if found := options.leading(statement) or options.leading(text):
            return found
        if _REMARK.match(text):
            return None
        return described(_sentences(text)[0]) or NOT_OFFERED

    def described(sentence: str) -> Reading | None:
        if found := options.mentioned(sentence):
            return found
        number = read_statement(sentence, Form.NUMBER) if options.are_numbers else None
        return options.exactly(number.answer) if number and number.answer else number

    def implied(lines: Sequence[str], cut_off: bool) -> Reading | None:
        first, last = lines[0], lines[-1]
        if len(lines) > 1 and not cut_off and (closing := _closing_choice(options, lines)):
            return closing
        if not cut_off and (conclusion := _conclusion(last)):
            return options.leading(conclusion) or described(conclusion)
        if cut_off and not options.opens_outright(first):
            return None
        if opening := options.leading(first):
            # Lines that open with one option after another go through them without choosing.
            others = set(map(options.leading, lines[1:2])) - {None, opening}
            return SEVERAL if others and not _is_alone(first) else opening
        if cut_off or len(lines) > 1:
            return None
        sentences = _sentences(first)
        if len(sentences) > 1:
            return options.exactly(sentences[-1])
        return described(first) or options.exactly(only_bold(first) or first)

    return _read(reply, stated, implied)


def read_text(reply: Reply, form: Form = Form.TEXT) -> Reading:
    def stated(statement: str) -> Reading | None:
        text = plain(statement)
        if REFUSAL.match(text):
            return REFUSED
        found = read_statement(statement, form)
        is_remark = _REMARK.match(text) and any(map(str.isalpha, text))
        if is_remark and (form is not Form.TEXT or _is_prose(text)):
            return found if found and found.answer and text.startswith(found.answer) else None
        return found or read_statement(statement, Form.TEXT)

    def implied(lines: Sequence[str], cut_off: bool) -> Reading | None:
        first, last = lines[0], lines[-1]
        if not cut_off and is_bare(last, form):
            return read_statement(last, form)
        if not cut_off and (conclusion := _conclusion(last)):
            return read_statement(conclusion, form)
        sentences = _sentences(first)
        if is_bare(sentences[0], form) and not _is_numbered(first, lines):
            return read_statement(sentences[0], form)
        if REFUSAL.match(first):
            return None
        if form is Form.TRUTH and is_bare(first.partition(",")[0], form):
            return read_statement(first, form)
        if form is Form.TEXT and not cut_off and (listed := as_list(lines)):
            return read_statement(listed, form)
        if form is Form.TEXT and len(lines) > 1 and is_name(first) and _is_prose(lines[1]):
            return read_statement(first, form)
        if cut_off or len(lines) > 1:
            return None
        if len(sentences) == 1 or (form is Form.TEXT and not _is_prose(sentences[0])):
            return read_statement(first, form)
        return read_statement(sentences[-1], form) if is_bare(sentences[-1], form) else None

    return _read(reply, stated, implied)


def _read(
    reply: Reply,
    stated: Callable[[str], Reading | None],
    implied: Callable[[Sequence[str], bool], Reading | None],
) -> Reading:
    text = normalize(without_thinking(reply.text)).replace("\r\n", "\n")
    stopped_early = _STOPPED_EARLY.get(reply.finish_reason.lower())
    cut_off = stopped_early is not None
    if cut_off and reply.text.endswith("\n"):
        text += "\n"
    for statement in announced(text, cut_off):
        if found := stated(statement):
            return found
    lines = [line[:MAX_STATEMENT] for line in lines_of(text)]
    if not lines:
        return stopped_early or (NO_ANSWER if reply.text.strip() or reply.reasoning else EMPTY)
    if not cut_off or "\n" in text or is_settled(text):
        found = implied(lines, cut_off)
        if found and (found.answer is not None or not cut_off):
            return found
    return stopped_early or (REFUSED if REFUSAL.match(lines[0]) else NO_ANSWER)


def _closing_choice(options: Choices, lines: Sequence[str]) -> Reading | None:
    """An option on the last line, unless that line only ends a list of the options."""
    closing = options.leading(lines[-1])
    if not closing or options.leading(lines[-2]) not in (None, closing):
        return options.exactly(lines[-1]) if _is_alone(lines[-1]) else None
    if options.exactly(lines[-1]):
        return closing
    earlier = set(map(options.leading, lines[-_MOST_LINES_LISTED:-1]))
    return closing if earlier <= {None, closing} and options.is_labelled(lines[-1]) else None


def _conclusion(line: str) -> str | None:
    """What follows "So" in the last sentence, if the sentence is complete."""
    sentence = _sentences(line)[-1].lstrip("*")
    opening = _CONCLUSION.match(sentence)
    return sentence[opening.end() :] if opening and _COMPLETE.search(sentence) else None


def _sentences(line: str) -> list[str]:
    return [sentence for sentence in SENTENCE_END.split(line) if sentence.strip()] or [line]


def _is_alone(line: str) -> bool:
    return " " not in plain(line)


def _is_prose(text: str) -> bool:
    return len(text.split()) > 3 or text.endswith(("的", "的。"))


def _is_numbered(first: str, lines: Sequence[str]) -> bool:
    return first.startswith("1. ") and len(lines) > 1
