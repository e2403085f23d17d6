"""Find the options that a reply chooses, where several may be right."""

import re
from collections.abc import Sequence

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.reading.choices import option_label
from heartflow.models.reading.markup import plain
from heartflow.models.reading.result import NOT_OFFERED, SEVERAL, Reading
from heartflow.models.reading.sentences import REMARK, conclusion_of, sentences_of
from heartflow.models.reading.values import normalize
from heartflow.models.reading.words import FILLERS, NEGATION, WORD_END, WORDS, any_of

_LETTERS = lazy_pattern(
    rf"(?:{any_of('label_nouns')}s?:? ?|[Oo]ptions |[Cc]hoices )?"
    rf"(?:\((?P<marked>[A-Z]+|[a-z])\)|(?P<bare>[A-Z]+){WORD_END}(?!['-]\w)\)?)"
)
_OPENING = lazy_pattern(r"(?:[Bb]oth |[Oo]nly |[\[{\"' -])*")
_AND = rf"(?:{'|'.join(WORDS['and_abroad'])})(?= ?\(?[A-Z])"
_NOUN_FOLLOWS = lazy_pattern(rf" (?!and |or |is |are |because |{_AND})[a-z]")
_JOINER = lazy_pattern(rf"[\"']?[ ,;、/&+]*(?:(?:{any_of('conjunctions')}|{_AND}) ?)?[\"']?")
_OR = lazy_pattern(rf"[ ,]*(?:{any_of('alternatives')}|(?:{'|'.join(WORDS['or_abroad'])}) ?[A-Z])")
_BEFORE_TEXT = lazy_pattern(r"[ .:、(-]*")
_COPULA = lazy_pattern(rf"(?:{any_of('copulas')}|选|:):? ?")
_AFFIRMED = lazy_pattern(
    r" ?(?:(?:are|is) (?:both |all |the )?(?:correct|right|true)|[项均都是]*正确)"
)
_ENDING = lazy_pattern(r"[\W_]*\Z")
_CLAUSE_END = lazy_pattern(r"[,;.。(]| because ")
_MORE = lazy_pattern(rf"{any_of('conjunctions', 'alternatives')} ?\(?[A-Z]{WORD_END}")
_NONE = lazy_pattern(r"(?i:none(?: of them)?|无|都不对)\W*\Z")
_MOST_COPULAS = 20


class SelectionReader:
    """A Reading's `value` is the list of the chosen options' indexes."""

    def __init__(self, choices: Sequence[str]) -> None:
        self._texts = [plain(normalize(text)).rstrip(".。").lower() for text in choices]
        self._labels = {option_label(index): index for index in range(len(choices))}

    def stated(self, statement: str) -> Reading | None:
        text = plain(statement)
        found = self._listed(text) or self._listed(FILLERS.sub("", text))
        return found or (None if REMARK.match(text) else self._described(text) or NOT_OFFERED)

    def opening(self, lines: Sequence[str]) -> Reading | None:
        return None

    def implied(self, lines: Sequence[str]) -> Reading | None:
        each = [self.bare(line, is_introduced=False) for line in lines[: len(self._texts) + 1]]
        if all(one and one.answer for one in each):
            return self._reading([index for one in each if one for index in one.value])
        if len(lines) > 1 and each[0] and each[1]:
            return SEVERAL  # A walk through the options, or a list with more to it.
        last = sentences_of(lines[-1])[-1]
        ends_list = len(lines) > 1 and all(self._opening(plain(line))[0] for line in lines[-2:])
        closing = None if ends_list else self._described(plain(conclusion_of(last) or last))
        return closing or self._described(plain(sentences_of(lines[0])[0]), may_go_on=True)

    def bare(self, words: str, is_introduced: bool) -> Reading | None:
        chosen, rest = self._opening(plain(words))
        if chosen and _ENDING.match(rest):
            return self._reading(chosen)
        return self._listed(plain(words)) if _NONE.match(words) or _OR.match(rest) else None

    def _described(self, sentence: str, *, may_go_on: bool = False) -> Reading | None:
        """As in "A and C", "A and C are correct" and "The right options are A and C"."""
        chosen, rest = self._opening(sentence)
        is_explained = may_go_on and _CLAUSE_END.match(rest) and len(chosen) > 1
        if chosen and (_ENDING.match(rest) or _AFFIRMED.match(rest) or is_explained):
            return self._listed(sentence)
        for copula in list(_COPULA.finditer(sentence))[:_MOST_COPULAS]:
            if NEGATION.search(sentence[: copula.start()]):
                break
            if found := self.bare(sentence[copula.end() :], is_introduced=True):
                return found
        return None

    def _listed(self, text: str) -> Reading | None:
        """The options that a statement opens with, whatever explanation follows."""
        chosen, rest = self._opening(text)
        if not chosen:
            return self._reading([]) if _NONE.match(text) else None
        # "A or C", "A (as above) and C" and "A, B is wrong" leave open which are meant.
        is_denied = NEGATION.search(_CLAUSE_END.split(rest, maxsplit=1)[0])
        goes_on = _MORE.search(re.split(r"[.。;]| because ", rest, maxsplit=1)[0])
        # In "A; B is solid", the last is only being talked about.
        is_subject = len(chosen) > 1 and rest.startswith(" is ") and not _AFFIRMED.match(rest)
        is_open = _OR.match(rest) or is_denied or goes_on or is_subject
        return SEVERAL if is_open else self._reading(chosen)

    def _opening(self, text: str) -> tuple[list[int], str]:
        chosen, joiner = list[int](), _OPENING
        while True:
            gap = joiner.match(text)
            named, rest = self._named(text[gap.end() if gap else 0 :])
            if not named and not chosen:
                named, rest = self._named(text)  # An option's own text may open with a quote.
            if not named:
                return chosen, text
            chosen, text, joiner = chosen + named, rest, _JOINER

    def _named(self, text: str) -> tuple[list[int], str]:
        """The options at the start of `text`, by their letters or their text, and what follows."""
        found = _LETTERS.match(text)
        letters = (found["marked"] or found["bare"]).upper() if found else ""
        rest = text[found.end() :] if found else text
        fitting = [i for i in range(len(self._texts)) if self._after_text(i, text) is not None]
        longest = max(fitting, key=lambda index: len(self._texts[index]), default=None)
        if longest is not None and len(self._texts[longest]) > len(text) - len(rest):
            return [longest], text[len(self._texts[longest]) :]
        if not letters or not self._labels.keys() >= set(letters):
            return ([], text) if longest is None else ([longest], rest)
        gap = _BEFORE_TEXT.match(rest)
        quoted = self._after_text(self._labels[letters[-1]], rest[gap.end() if gap else 0 :])
        if quoted is not None and len(letters) == 1:
            rest = quoted.removeprefix(")")
        elif letters in ("A", "I") and _NOUN_FOLLOWS.match(rest):
            return [], text  # The article, or the pronoun.
        return [self._labels[letter] for letter in letters], rest

    def _after_text(self, index: int, text: str) -> str | None:
        own = self._texts[index]
        rest = text[len(own) :]
        runs_on = re.match(r"[A-Za-z0-9]|[./][0-9]", rest) and own[-1:].isalnum()
        return rest if own and text[: len(own)].lower() == own and not runs_on else None

    def _reading(self, chosen: Sequence[int]) -> Reading:
        indexes = sorted(set(chosen))
        return Reading(", ".join(map(option_label, indexes)) or "none", value=indexes)
