"""Decide which option a statement names, by its letter or by its text."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from string import ascii_uppercase

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.reading.markup import plain
from heartflow.models.reading.result import NOT_OFFERED, SEVERAL, Reading
from heartflow.models.reading.statements import SENTENCE_END
from heartflow.models.reading.values import (
    FINAL_PUNCTUATION,
    fold,
    normalize,
    number_of,
    same_meaning,
)
from heartflow.models.reading.words import (
    JOINING_ABROAD,
    MISSING_COMMA,
    NEGATION,
    WORD_END,
    WORD_START,
    any_of,
)

_NOUN = rf"{any_of('label_nouns')}:? ?"
_MARKED_LABEL = (
    rf"(?:{_NOUN})?[(\[] ?(?P<bracketed>[A-Z]{{1,2}}|[a-z]) ?[)\]]"
    rf"|{_NOUN}(?P<named>[A-Z]{{1,2}}){WORD_END}"
)
_BARE_LABEL = rf"{WORD_START}(?P<bare>[A-Z]{{1,2}}|[a-z]){WORD_END}(?!['-]\w|\.\w)"
_LABEL = lazy_pattern(rf"{_MARKED_LABEL}|{_BARE_LABEL}")
_JOINER = lazy_pattern(
    rf" ?(?:[,;/、&(+|] ?|\. (?=Or ))?"
    rf"(?:{any_of('alternatives', 'conjunctions')} ?|(?:{JOINING_ABROAD}) ?(?=\(?[A-Z]))?"
)
_AFFIRMED = lazy_pattern(rf"(?:{_LABEL.pattern})(?= ?{any_of('affirming')})")
_EXPLANATION = lazy_pattern(rf", ?{any_of('explaining')}| because ")
_ALTERNATIVE = lazy_pattern(any_of("alternatives"))
# What can follow the name of an option. After "A", anything else makes it the article.
_AFTER_NAME = lazy_pattern(
    r"$|(?! ?[-+*/×÷^=] ?[0-9]| [<>] ) ?[^\w\s]| ?[\u0590-\u1cff\u3040-\ud7af]"
    rf"|[ ]{any_of('explaining', 'alternatives', 'conjunctions')}"
)
_COPULA = lazy_pattern(rf" ?{any_of('copulas')}")
_BEFORE_NAME = lazy_pattern(rf"(?:{any_of('copulas')}|[:,=])(?: the| an?)? ?\"?\Z")
# The "not" of "The one that is not true is B" denies nothing about B.
_RELATIVE_CLAUSE = lazy_pattern(r" (?:that|which|who) [^,]{1,200}(?= is:? \"?\Z)")
_ARTICLE = lazy_pattern("^(?:the|an?) ")
_CLAUSE_END = lazy_pattern(rf"[,;.。]|{any_of('explaining')}")
_JSON_LIST = lazy_pattern(r'\[ ?(".*") ?\]')
# After a letter. The dash of `D. -7` is a minus sign.
_SEPARATORS = lazy_pattern(r"\A(?:[ .):,、]|-(?![0-9$.\\]))*")
_RUNS_ON = lazy_pattern(r"[a-z0-9%]|[-'][a-z0-9]|(?<=[0-9])[.,/:][0-9]")
_RUNS_BACK = lazy_pattern(r"(?:[a-z0-9-]|[0-9][.,/:])\Z")
# 是 and 对 are options, but also the first characters of countless words.
_HAN_RUNS_ON = lazy_pattern(r"[\u3400-\u9fff]")


def option_label(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    rounds, place = divmod(index, len(ascii_uppercase))
    return (option_label(rounds - 1) if rounds else "") + ascii_uppercase[place]


class Choices:
    def __init__(self, texts: Sequence[str], *, letters_first: bool = False) -> None:
        """With `letters_first`, B is the second option even if another option's text is B."""
        self._texts = texts
        self._letters_first = letters_first
        self._labels = {option_label(index): index for index in range(len(texts))}

    @cached_property
    def _folded(self) -> list[str]:
        return [fold(plain(normalize(text))) for text in self._texts]

    @property
    def are_numbers(self) -> bool:
        return any(number_of(text) is not None for text in self._folded)

    def exactly(self, answer: str) -> Reading | None:
        """The option that the whole of `answer` is: its text, its letter or an equal value."""
        if answer in self._texts and not self._is_letter(answer):
            return self._pick(self._texts.index(answer))
        text = plain(normalize(answer))
        if self._is_letter(letter := text.rstrip(FINAL_PUNCTUATION).strip("()")):
            return self._pick(self._labels[letter])
        if found := self._with_text(text):
            return found
        label = _LABEL.fullmatch(text.rstrip(FINAL_PUNCTUATION))
        if label and _letters(label) in self._labels:
            return self._pick(self._labels[_letters(label)])
        bare = _ARTICLE.sub("", fold(text))
        return self._one_of(
            [i for i, own in enumerate(self._folded) if same_meaning(bare, _ARTICLE.sub("", own))]
        )

    def leading(self, statement: str) -> Reading | None:
        """The option that a statement opens with, whatever explanation follows."""
        text = plain(statement)
        if listed := _JSON_LIST.fullmatch(text):
            text = listed[1].replace('"', "")
        if found := self.exactly(text):
            return found
        text = MISSING_COMMA.sub(r"\1,", text)
        sentence = SENTENCE_END.split(text, maxsplit=1)[0]
        found, rest = self._opening(text)
        if found is None:
            return self.exactly(sentence) or self.exactly(_CLAUSE_END.split(text, maxsplit=1)[0])
        if self._is_denied(found, rest):
            return None
        joiner = _JOINER.match(rest)
        second, after = self._opening(rest[joiner.end() if joiner else 0 :])
        if second in (None, found):
            return found
        # In "B, and A is too heavy", A is being explained away.
        is_remark = not _AFTER_NAME.match(after) and not (joiner and _ALTERNATIVE.search(joiner[0]))
        return found if is_remark or second is NOT_OFFERED else SEVERAL

    def mentioned(self, sentence: str) -> Reading | None:
        """The one option that a sentence is about, as in "The shortest is Max"."""
        text = _EXPLANATION.split(plain(sentence), maxsplit=1)[0].rstrip(FINAL_PUNCTUATION + '"')
        marked = [found for found in _LABEL.finditer(text) if self._stands_out(found, text)]
        if marked:
            if NEGATION.search(_RELATIVE_CLAUSE.sub("", text[: marked[0].start()])):
                return None
            is_one = len(set(map(_letters, marked))) == 1
            return self.leading(text[marked[0].start() :]) if is_one else SEVERAL
        folded = fold(text)
        places = list(self._places(folded))
        if len({self._folded[index] for index, _, _ in places}) != 1:
            return None
        index, start, end = places[-1]
        before, after = folded[:start], folded[end:]
        is_subject = not _ARTICLE.sub("", before) and (_COPULA.match(after) or not after.isascii())
        is_predicate = _BEFORE_NAME.search(before) and _AFTER_NAME.match(after)
        if (is_subject or is_predicate) and not NEGATION.search(f"{before} {after}"):
            return self._pick(index)
        return None

    def affirmed(self, text: str) -> Reading | None:
        """The one option that is called right, as in "A is wrong. B is correct"."""
        named = {_letters(label) for label in _AFFIRMED.finditer(plain(text))} & set(self._labels)
        return self._pick(self._labels[named.pop()]) if len(named) == 1 else None

    def is_labelled(self, line: str) -> bool:
        """Whether a line is an option's letter, then its text or the beginning of its text."""
        text = plain(line)
        label = _LABEL.match(text)
        if not label or _letters(label) not in self._labels:
            return False
        own = self._folded[self._labels[_letters(label)]]
        return own.startswith(fold(_SEPARATORS.sub("", text[label.end() :])))

    def opens_outright(self, line: str) -> bool:
        """Whether the first clause is an option and nothing else, as in "Yes, because"."""
        clause = _CLAUSE_END.split(plain(line), maxsplit=1)[0]
        return self.is_labelled(clause) or self.exactly(clause) is not None

    def _is_denied(self, found: Reading, rest: str) -> bool:
        """As in "(A) is wrong" and "(A) can't be"."""
        clause = _CLAUSE_END.split(rest, maxsplit=1)[0].strip()
        denial = NEGATION.search(clause) if _COPULA.match(clause) else NEGATION.match(clause)
        return denial is not None and denial[0].lower() not in fold(found.answer or "")

    def _stands_out(self, label: re.Match[str], text: str) -> bool:
        if not label["bare"]:
            return not label[label.lastgroup or 0].islower()
        if label["bare"] not in self._labels:
            return False
        is_last = label.end() == len(text) or self.is_labelled(text[label.start() :])
        return is_last and bool(_BEFORE_NAME.search(text[: label.start()]))

    def _opening(self, text: str) -> tuple[Reading | None, str]:
        """The option named at the start of `text`, and what follows its name."""
        label = _LABEL.match(text)
        index, rest = self._opening_text(text)
        # An option such as "A red car" or "B. B. King" only looks like a label.
        is_text = index is not None and not self._is_letter(text[: len(text) - len(rest)])
        if index is not None and is_text and _AFTER_NAME.match(rest) and not self._is_listed(text):
            return self._pick(index), rest
        if not label:
            return None, text
        letters, rest = _letters(label), text[label.end() :]
        own = self._labels.get(letters)
        quoted, after_quote = self._opening_text(_SEPARATORS.sub("", rest).lstrip("(\"' "))
        if own is not None and quoted is not None:
            if self._folded[quoted] == self._folded[own]:
                return self._pick(own), after_quote.lstrip(")\"'")
            is_tight = not rest.startswith(",") and (label["bare"] is None or rest[0] != " ")
            if is_tight and not after_quote.strip(FINAL_PUNCTUATION + ")"):
                return SEVERAL, ""
        if label["bare"] and not _AFTER_NAME.match(rest):
            could_be_word = label["bare"] in ("A", "I") or label["bare"].islower() or own is None
            if could_be_word and not (label["bare"] == "A" and _COPULA.match(rest)):
                return None, text
        if own is not None:
            return self._pick(own), rest
        is_several = len(letters) > 1 and all(letter in self._labels for letter in letters)
        return (SEVERAL if is_several else NOT_OFFERED), rest

    def _is_letter(self, text: str) -> bool:
        return self._letters_first and text in self._labels

    def _is_listed(self, text: str) -> bool:
        """Where options are themselves letters, `A. C` is option A, whose text is C."""
        return len(text.split()) > 1 and self.is_labelled(text)

    def _opening_text(self, text: str) -> tuple[int | None, str]:
        lowered = text.lower()
        fitting = [i for i, own in enumerate(self._folded) if _stands_at(lowered, own, 0)]
        if not fitting:
            return None, text
        index = max(fitting, key=lambda i: len(self._folded[i]))
        return index, text[len(self._folded[index]) :]

    def _places(self, text: str) -> Iterator[tuple[int, int, int]]:
        """Where options stand in `text`, other than as part of a longer option."""
        for index in sorted(range(len(self._folded)), key=lambda i: -len(self._folded[i])):
            own = self._folded[index]
            at = text.find(own) if own else -1
            while at >= 0:
                if _stands_at(text, own, at):
                    yield index, at, at + len(own)
                    text = text[:at] + "\0" * len(own) + text[at + len(own) :]
                at = text.find(own, at + 1)

    def _with_text(self, text: str) -> Reading | None:
        if text in self._texts:
            return self._pick(self._texts.index(text))
        folded = fold(text)
        return self._one_of([i for i, own in enumerate(self._folded) if own == folded])

    def _one_of(self, indexes: Sequence[int]) -> Reading | None:
        # Options that are written differently but mean the same (`3`, `three`) are one answer.
        return self._pick(indexes[0]) if indexes else None

    def _pick(self, index: int) -> Reading:
        return Reading(self._texts[index], index)


def _letters(label: re.Match[str]) -> str:
    return label[label.lastgroup or 0].upper()


def _stands_at(text: str, option: str, at: int) -> bool:
    """Whether `option` is there as a whole: `valid` is not in `invalid`, nor `5` in `2.5`."""
    if not option or not text.startswith(option, at):
        return False
    end = at + len(option)
    if not option.isascii():
        return len(option) > 1 or not _HAN_RUNS_ON.match(text, end)
    return not _RUNS_ON.match(text, end) and not _RUNS_BACK.search(text[max(0, at - 2) : at])
