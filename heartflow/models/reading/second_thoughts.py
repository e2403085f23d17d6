"""Find where a reply doubts, withdraws or replaces an answer without announcing another."""

import re
from collections import deque
from dataclasses import dataclass

from heartflow.lazy_patterns import lazy_pattern
from heartflow.models.reading.markup import plain
from heartflow.models.reading.statements import MAX_STATEMENT, SENTENCE_END
from heartflow.models.reading.words import FILLERS, any_of

_MOST_MARKS = 30
_DOUBT = lazy_pattern(rf"{any_of('doubting')}(?! (?:for|until|times?)\b)")
# A clause of its own, unlike the start of 不对称 or "Correction fluid".
_CLAUSE_ENDS = r"(?= ?[,:.!*—…。\n-]|\Z)"
_RETRACTION = lazy_pattern(any_of("retracting") + _CLAUSE_ENDS)
_REJECTION = lazy_pattern(any_of("rejecting") + _CLAUSE_ENDS)
_MARK = f"(?:{_RETRACTION.pattern}|{_REJECTION.pattern}|{_DOUBT.pattern}|{any_of('turning')})"
_PAUSE = r"[\s,:.!*—…。-]{0,6}"
_SECOND_THOUGHT = lazy_pattern(
    rf"(?:[.!?。\n—]|,(?= ?(?:no,? )?{_DOUBT.pattern}))[ *(]{{0,4}}"
    rf"(?:{any_of('hesitating')}{_PAUSE})?(?P<marks>(?:{_MARK}{_PAUSE}){{1,6}})"
)
_LEAD_IN = lazy_pattern(rf"(?:(?P<replacing>{any_of('replacing')})|{any_of('restating')})[ ,:]*")
# As in "Wait, I had them the wrong way round, it should be C".
_LATER_LEAD_IN = lazy_pattern(rf"[,;] ?(?:so )?(?P<replacing>{any_of('replacing')})[ ,:]*")
_EXPLANATION = lazy_pattern(rf", not |;|,? ?{any_of('reasons')}")
_CLOSING_NO = lazy_pattern(rf"{any_of('turning', 'doubting')}[ ,]+((?i:no))\W*\Z")


@dataclass(frozen=True, slots=True)
class SecondThought:
    doubts: bool
    retracts: bool
    # The words that may be a new answer, as `C` in "Wait, no. It's C".
    replacement: str
    # Whether they were brought in as one, as by "I meant" or "correction:".
    is_introduced: bool
    rest: str


def second_thoughts(text: str) -> list[SecondThought]:
    """Those in a text that opens with an answer, last first."""
    marks = deque(_SECOND_THOUGHT.finditer(text), _MOST_MARKS)
    return [_second_thought(mark) for mark in reversed(marks)]


def _second_thought(mark: re.Match[str]) -> SecondThought:
    marks, rest = mark["marks"], mark.string[mark.end() :]
    rejects = bool(_REJECTION.search(marks)) and not mark[0].startswith("?")
    # "That's wrong" is about the sentence before it, which need not be the answer.
    follows_answer = not SENTENCE_END.search(mark.string[: mark.start()].strip())
    doubts = rejects or bool(_DOUBT.search(marks))
    retracts = bool(_RETRACTION.search(marks)) or (rejects and follows_answer)

    words = plain(SENTENCE_END.split(rest[:MAX_STATEMENT], maxsplit=1)[0])
    words = words if _LEAD_IN.match(words) else FILLERS.sub("", words)
    lead_in = _LEAD_IN.match(words) or _LATER_LEAD_IN.search(words)
    words = _EXPLANATION.split(words[lead_in.end() if lead_in else 0 :], maxsplit=1)[0]
    if not rest and (no := _CLOSING_NO.search(marks)):
        words = no[1]
    if "\n" in marks and not lead_in and (not retracts or "\n" in rest.strip()):
        words = ""  # The next line of a list, not a new answer.
    is_one_word = words.isascii() and " " not in words
    is_introduced = (
        bool(lead_in["replacing"]) or doubts or retracts or is_one_word
        if lead_in
        else retracts and marks.rstrip(" *").endswith(":")
    )
    return SecondThought(doubts, retracts, words, is_introduced, rest)
