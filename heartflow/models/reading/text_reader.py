"""Find the answer in a reply to a question that has no options."""

import re
from collections.abc import Sequence
from dataclasses import replace

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.reading.asked import Asked
from heartflow.models.reading.free_text import Form, ends_in_value, is_bare, is_name, read_statement
from heartflow.models.reading.literals import literals_in, parse_literal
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
from heartflow.models.reading.values import fold
from heartflow.models.reading.words import MISSING_COMMA, REFUSAL, any_of

_UNDECIDED = lazy_pattern(any_of("undecided"))
_SUBJECT = lazy_pattern(rf"(?![Tt]he ){any_of('pronouns', 'preambles')}")
_NAMES_ANEW = lazy_pattern(rf"{any_of('concluding')},? the [^,]+ is ")
_ENDS_IN_MATH = lazy_pattern(r"(?:\$|\\\))[.。]\Z")
_SUPPOSES = lazy_pattern(r"\b(?:would|if|without)\b", re.IGNORECASE)
_PAUSE = lazy_pattern("[,、،—]| - ")
_OTHERWISE = lazy_pattern(r"(?:Without|Otherwise|Had|If .* (?:had|were|instead))\b.* would ")
_REFERS_BACK = lazy_pattern(any_of("referring"))


class TextReader:
    def __init__(self, form: Form, question: str = "") -> None:
        self._form, self._asked = form, Asked(question)

    def stated(self, statement: str) -> Reading | None:
        form, text = self._form, plain(statement)
        if form not in (Form.LITERAL, Form.FORMULA) and (items := _json_items(statement)):
            found = self.stated(items)
            return found and replace(found, wordings=(*found.wordings, statement))
        if REFUSAL.match(text):
            return REFUSED
        found = self._read(statement, is_stated=True)
        is_remark = REMARK.match(text) and any(map(str.isalpha, text))
        if is_remark and (form not in (Form.TEXT, Form.LITERAL) or _is_prose(text)):
            is_quoted = form is Form.LITERAL and is_bare(statement, form)
            is_named = found and found.answer and (is_quoted or text.startswith(found.answer))
            return found if is_named else None
        if not found and form is Form.TRUTH and _UNDECIDED.match(text):
            return NO_ANSWER
        return found or read_statement(statement, Form.TEXT, is_stated=True)

    def bare(self, words: str, is_introduced: bool) -> Reading | None:
        if self._form is Form.TEXT:
            is_answer = is_introduced and is_name(words) and not REMARK.match(words)
        else:
            is_counted = is_introduced and self._form is Form.NUMBER and not _is_prose(words)
            is_answer = is_bare(words, self._form) or (is_counted and words[:1].isdigit())
        return self._read(words, is_stated=True) if is_answer else None

    def opening(self, lines: Sequence[str]) -> Reading | None:
        form, first = self._form, lines[0]
        sentence = sentences_of(first)[0]
        if form is Form.TRUTH:
            sentence = _PAUSE.split(MISSING_COMMA.sub(r"\1,", sentence))[0]
        is_step_number = first.startswith("1. ") and len(lines) > 1
        is_working = form is Form.FORMULA and len(lines) > 1 and not _is_prose(lines[1])
        if is_bare(sentence, form) and not is_step_number and not is_working:
            return self._read(first, is_stated=True)
        is_explained = form is Form.TEXT and len(lines) > 1 and _is_prose(lines[1])
        is_named = is_explained and is_name(first) and not _SUBJECT.match(first)
        return self._read(first) if is_named else None

    def implied(self, lines: Sequence[str]) -> Reading | None:
        lines = self._without_otherwise(lines)
        form, first, last = self._form, lines[0], sentences_of(lines[-1])[-1]
        if form is Form.TEXT and (listed := as_list(lines)):
            return self._read(listed)
        # Worked examples may end in a line such as "A: 20".
        if lines[-1].startswith("A: ") and not any(line.startswith("B: ") for line in lines):
            return self.stated(lines[-1].removeprefix("A: "))
        if form is Form.LITERAL and is_bare(lines[-1], form):
            return self._read(lines[-1])
        conclusion = conclusion_of(last)
        for closing in filter(None, (last, conclusion)):
            if is_bare(closing, form):
                return self._read(closing, is_stated=True)
        if REFUSAL.match(first):
            return None
        # "Bergen ... So the capital is Oslo." has changed its mind; "So it is old" has not.
        is_renamed = form is Form.TEXT and conclusion and _NAMES_ANEW.match(last)
        opening = self.opening(lines)
        if opening and not (is_renamed and fold(opening.answer or "") not in fold(last)):
            return opening
        return self._concluded(lines)

    def _without_otherwise(self, lines: Sequence[str]) -> Sequence[str]:
        """Without a closing remark on what the answer would have been to another question."""
        if " would " not in lines[-1]:
            return lines
        *earlier, last = sentences_of(lines[-1])
        kept = [*lines[:-1], " ".join(earlier)] if earlier else lines[:-1]
        if not kept or not _OTHERWISE.match(last):
            return lines
        # In working, the supposition may be the last step.
        is_concluded = conclusion_of(sentences_of(kept[-1])[-1]) and "=" not in last
        is_step = not is_concluded or _SUPPOSES.search(self._asked.question[-200:])
        return lines if self._form is Form.NUMBER and is_step else kept

    def _is_answered_first(self, lines: Sequence[str]) -> bool:
        """Whether the first sentence takes up the question more than any that follows."""
        echoes = [self._asked.echo(one) for one in sentences_of(lines[0])]
        return len(lines) == 1 and echoes[0] > max([1, *echoes[1:]])

    def _concluded(self, lines: Sequence[str]) -> Reading | None:
        form, first, last = self._form, lines[0], sentences_of(lines[-1])[-1]
        # A stop within quotes ends no sentence.
        code = lines[-1].rstrip("`*. ")
        if form is Form.LITERAL and any(end == len(code) for _, end in literals_in(code)):
            return self._read(code)
        if conclusion := conclusion_of(last):
            return self._read(conclusion)
        if last == first:
            return self._read(last)
        opening, *others = sentences_of(first)
        for sentence in (last, opening):
            if (bold := only_bold(sentence)) and (is_bare(bold, form) or form is Form.TEXT):
                return self._read(bold)
        if form in (Form.FORMULA, Form.LITERAL):
            return self._read(last) if COMPLETE.search(last) or "=" in last else None
        if COMPLETE.search(last) and (ends_in_value(last, form) or _ENDS_IN_MATH.search(last)):
            return self._read(last)
        # "The capital is Oslo. It lies on a fjord."
        is_first = not _is_prose(opening) or all(map(_REFERS_BACK.match, others))
        is_first = is_first or self._is_answered_first(lines)
        return self._read(first) if form is Form.TEXT and len(lines) == 1 and is_first else None

    def _read(self, statement: str, is_stated: bool = False) -> Reading | None:
        return read_statement(statement, self._form, self._asked, is_stated=is_stated)


def _json_items(statement: str) -> str | None:
    """`["ant", "bee"]` as `ant, bee`."""
    value = parse_literal(statement) if statement.startswith("[") else None
    if not isinstance(value, list) or any(isinstance(item, list) for item in value):
        return None
    return ", ".join(map(str, value))


def _is_prose(text: str) -> bool:
    return len(text.split()) > 3 or text.endswith(("的", "的。"))
