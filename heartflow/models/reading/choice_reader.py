"""Find the option that a reply chooses."""

from collections.abc import Sequence

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.reading.choices import Choices
from heartflow.models.reading.free_text import Form, read_statement
from heartflow.models.reading.markup import only_bold, plain
from heartflow.models.reading.result import (
    NOT_OFFERED,
    REFUSED,
    SEVERAL,
    Reading,
)
from heartflow.models.reading.reviews import Review, review_in
from heartflow.models.reading.sentences import (
    COMPLETE,
    REMARK,
    closing_of,
    conclusion_of,
    main_clause,
    sentences_of,
)
from heartflow.models.reading.statements import (
    MAX_STATEMENT,
)
from heartflow.models.reading.words import CLOSING_VERB, FILLERS, REFUSAL, any_of

_IS_LETTER = lazy_pattern(rf"{any_of('copulas')} ?\(?[A-Z]\b")
_FIRST_OPTION = lazy_pattern(r"\(?A[.):、]")
_MOST_LINES_LISTED = 50


class ChoiceReader:
    def __init__(self, options: Choices) -> None:
        self._options = options

    def stated(self, statement: str) -> Reading | None:
        if found := self._named(statement):
            return found
        text = FILLERS.sub("", plain(statement))
        if REMARK.match(text):
            return None
        if REFUSAL.match(text):
            return REFUSED
        return self._described(sentences_of(text)[0]) or NOT_OFFERED

    def opening(self, lines: Sequence[str]) -> Reading | None:
        # "A. Kim is tall, but" may be the start of a walk through the options.
        is_described = _FIRST_OPTION.match(plain(lines[0])) and not self._options.is_labelled(
            sentences_of(lines[0])[0]
        )
        if is_described or review_in(lines[:_MOST_LINES_LISTED]):
            return None
        return self._first_line(lines) if self._options.opens_outright(lines[0]) else None

    def implied(self, lines: Sequence[str]) -> Reading | None:
        review = review_in(lines[:_MOST_LINES_LISTED])
        if review and (review.first == 0 or not self._options.opens_outright(lines[0])):
            return self._reviewed(review, lines)
        return self._chosen(lines)

    def bare(self, words: str, is_introduced: bool) -> Reading | None:
        options = self._options
        return options.exactly(words) or (
            options.leading(words) if options.is_labelled(words) else None
        )

    def _reviewed(self, review: Review, lines: Sequence[str]) -> Reading:
        """What stands before or after a walk through the options, or else its verdict."""
        before, after = lines[: review.first], lines[review.last + 1 :]
        last = sentences_of(lines[-1])[-1]
        if after and (closing := closing_of(last, self) or self._predicated(last)):
            return closing
        if before and (found := self._chosen(before)) and found.answer:
            return found
        if review.approved:
            return self._options.exactly(f"({review.approved})") or NOT_OFFERED
        return self._options.affirmed(" ".join(lines)[-MAX_STATEMENT:]) or SEVERAL

    def _predicated(self, sentence: str) -> Reading | None:
        """As "The shortest is Lee", but not "Lee is tall", which may go on with the walk."""
        return None if self._named(sentence) else self._options.mentioned(sentence)

    def _chosen(self, lines: Sequence[str]) -> Reading | None:
        options, last = self._options, sentences_of(lines[-1])[-1]
        if len(lines) > 1 and (closing := self._last_line(lines)):
            return closing
        conclusion = conclusion_of(last)
        opening = self._first_line(lines)
        # "B, so A is out" and "B\nSo Kim is taller" have answered already.
        if opening and opening.answer and options.opens_outright(lines[0]):
            return opening
        if conclusion and (found := self._named(conclusion) or self._described(conclusion)):
            return found
        clause = main_clause(last) if last == lines[0] else None
        countered = self._predicated(clause) if clause else None
        if found := options.affirmed(" ".join(lines)[-MAX_STATEMENT:]) or countered or opening:
            return found
        for bold in filter(None, map(only_bold, (last, lines[0]))):
            if options.opens_outright(bold):
                return options.leading(bold)
        return options.exactly(last) or self._either_end(sentences_of(lines[0])[0], last)

    def _either_end(self, first: str, last: str) -> Reading | None:
        """An answer comes before its reasons or after them. If both ends name one, letters tell."""
        if first == last:
            return self._described(last)
        ends = {end: self._described(end) for end in (first, last) if COMPLETE.search(end)}
        lettered = {found for end, found in ends.items() if found and _IS_LETTER.search(end)}
        if len(lettered) == 1:
            return lettered.pop()
        return ends.get(last) if ends.get(first) in (None, ends.get(last)) else None

    def _named(self, statement: str) -> Reading | None:
        leading = self._options.leading
        return leading(statement) or leading(
            CLOSING_VERB.sub("", FILLERS.sub("", plain(statement)))
        )

    def _described(self, sentence: str) -> Reading | None:
        if sentence.endswith("?"):
            return None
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


def _is_one_word(line: str) -> bool:
    return " " not in plain(line)
