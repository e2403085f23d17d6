"""Find the number that a piece of working arrives at, where none is announced."""

from collections.abc import Sequence
from itertools import takewhile

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.reading.free_text import Form, is_bare
from heartflow.models.reading.markup import only_bold, plain, unmarked
from heartflow.models.reading.result import Reading
from heartflow.models.reading.sentences import conclusion_of, sentences_of
from heartflow.models.reading.text_reader import TextReader
from heartflow.models.reading.values import number_of
from heartflow.models.reading.words import any_of

# How far from the end a conclusion may stand, in sentences.
_MOST_REMARKS = 3
_LONGEST_CHECK = 12

_CHECK = lazy_pattern(rf"[(*_ ]*{any_of('checking')}")
_NEXT_STEP = lazy_pattern(any_of("proceeding"))
_STEP_NUMBER = lazy_pattern(r"\A[0-9]{1,2}[.)] (?=\S)")
_ITEM = lazy_pattern("[-*•] ")
_EXPLANATION = lazy_pattern(rf"[#*_ ]*{any_of('explanation_headings')}[*_]*(?::|\Z)")
_PLAN = lazy_pattern(rf"{any_of('preambles', 'subordinating')}|We |First")
_NOTE = lazy_pattern(rf"[(*_ ]*{any_of('noting')}")
_UNFINISHED = lazy_pattern(rf"(?:{any_of('dangling')}|[-+=×/,:(?]|\.\.\.|\([^().]{{1,40}})\Z")
# As in "= 4 people that he lost to".
_COUNTED = lazy_pattern(r"= ?[0-9]+(?: [a-z]+){2,5} (?:to|for|with)\Z")
_GIVES_UP = lazy_pattern(any_of("refusals", "undecided", "unanswerable"))
_TOTAL = lazy_pattern(any_of("totals"))


class NumberReader(TextReader):
    def __init__(self, question: str) -> None:
        super().__init__(Form.NUMBER, question)

    def _concluded(self, lines: Sequence[str]) -> Reading | None:
        if first := self._broken_down(lines) or self._explained(lines):
            return first
        opening = sentences_of(lines[0])[0]
        sentences = [
            unmarked(sentence)
            for line in lines[-_LONGEST_CHECK:]
            for sentence in sentences_of(_STEP_NUMBER.sub("", line))
        ][-_LONGEST_CHECK:]
        closing = list(_before_check(sentences)[-_MOST_REMARKS - 1 :])
        while closing:
            sentence = closing.pop()
            text = plain(sentence)
            if text.endswith("?") or (_NOTE.match(text) and sentence != opening):
                continue
            if _GIVES_UP.search(text) and "=" not in text:
                return None
            if _UNFINISHED.search(text) and not _COUNTED.search(text):
                return None
            if found := self._read(sentence):
                is_result = "=" in text or conclusion_of(sentence) or only_bold(sentence)
                if is_result:
                    return found
                if closing and (earlier := self._remarked_on(closing[-1], text, found, lines)):
                    return earlier
                return self._unless_answered(found, text, lines)
        return self._in_bold(opening)

    def _remarked_on(
        self, previous: str, last: str, found: Reading, lines: Sequence[str]
    ) -> Reading | None:
        """The answer in the last sentence but one, if the last only repeats a known number."""
        asked = self._asked
        lead = asked.echo(previous) + bool(conclusion_of(previous)) - asked.echo(last)
        if lead <= 0 or "=" in previous or _TOTAL.search(last):
            return None
        is_known = not self._is_new(found) or any(f"= {found.answer}" in line for line in lines)
        earlier = self._read(previous) if is_known else None
        return earlier if earlier and self._is_new(earlier) else None

    def _explained(self, lines: Sequence[str]) -> Reading | None:
        """An answer above an explanation that doesn't come back to the question."""
        if len(lines) < 2 or not _EXPLANATION.match(lines[1]) or "=" in lines[-1]:
            return None
        is_answer = self._asked.echo(lines[0]) > self._asked.echo(lines[-1])
        first = self._read(lines[0]) if is_answer and not _PLAN.match(lines[0]) else None
        return first if first and self._is_new(first) else None

    def _broken_down(self, lines: Sequence[str]) -> Reading | None:
        """A result that is followed by a list of the parts that add up to it."""
        items = list(takewhile(_ITEM.match, reversed(lines[-_LONGEST_CHECK:])))
        before = [line for line in lines[: -len(items)][-2:] if any(map(str.isdigit, line))]
        if len(items) < 2 or not before or before[-1].endswith(":"):
            return None
        total, *parts = (self._read(unmarked(line)) for line in (before[-1], *items))
        whole, *values = (number_of(one.answer or "") if one else None for one in (total, *parts))
        is_sum = not {None, whole} & set(values) and sum(filter(None, values)) == whole
        return total if total and is_sum and self._is_new(total) else None

    def _unless_answered(self, found: Reading, last: str, lines: Sequence[str]) -> Reading:
        """A reply may answer first, and end by repeating something that it was told."""
        opening = sentences_of(lines[0])[0]
        if bold := self._in_bold(opening):
            return bold
        first = self._read(opening)
        if not first or self._is_new(found) or _TOTAL.search(last):
            return found
        is_worked = any("=" in line for line in lines)
        is_recalled = _TOTAL.search(opening) or self._is_answered_first(lines)
        is_answer = self._is_new(first) if self._asked.givens else is_recalled
        return first if is_answer and not is_worked else found

    def _is_new(self, found: Reading) -> bool:
        givens = self._asked.givens
        return bool(givens and found.answer and number_of(found.answer) not in givens)

    def _in_bold(self, sentence: str) -> Reading | None:
        bold = only_bold(sentence)
        return self._read(bold) if bold and is_bare(bold.split(" ")[0], Form.NUMBER) else None


def _before_check(sentences: Sequence[str]) -> Sequence[str]:
    """Without a closing check, unless the working goes on after it."""
    start = next((at for at, text in enumerate(sentences) if at and _CHECK.match(text)), None)
    is_resumed = start is not None and any(
        conclusion_of(text) or _NEXT_STEP.match(text) for text in sentences[start + 1 :][-2:]
    )
    return sentences if start is None or is_resumed else sentences[:start]
