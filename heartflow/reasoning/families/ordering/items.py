"""The things being ordered, and the several ways in which a text may name each."""

import re
from collections.abc import Iterable
from functools import lru_cache

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.families.ordering.facts import EVERYONE
from heartflow.reasoning.parsing.lists import split_list
from heartflow.reasoning.parsing.tokens import Token, Tokens, spell

_RELATIVE_BY_NAME = (["the", "kin", "word"], ["the", "gendered", "word"])
_LABEL = re.compile("[b-hj-z]")
_RUN_OF_LETTERS = re.compile("[A-Z]{2,9}")
# After a name that is already whole, more characters may be a word that we don't know.
_WHOLE_NAME_AND_MORE = re.compile("(?:[甲乙丙丁戊己庚辛A-Z]|[小老阿].)(.+)")


class Items:
    def __init__(self, chinese: bool) -> None:
        self.shown: dict[str, str] = {}
        self._chinese = chinese
        self._doubtful: dict[str, str] = {}
        self._read: dict[Tokens, tuple[str, ...]] = {}
        self._closed = False

    def read(self, tokens: Tokens, roster: bool = False) -> tuple[str, ...]:
        """The key of each item in a list of names."""
        keys = None if roster else self._read.get(tokens)
        if keys is None:
            keys = self._read[tokens] = self._keys(tokens, roster)
        return keys

    def _keys(self, tokens: Tokens, roster: bool) -> tuple[str, ...]:
        if tokens[0].tag in ("everyone", "nobody"):
            return (EVERYONE,)
        names = split_list(tokens)
        if len(names) == 1 and not roster:
            return (self._key(names[0]),)
        if roster and len(tokens) == 1 and _RUN_OF_LETTERS.fullmatch(tokens[0].text):
            names = tuple((Token("word", "", letter),) for letter in tokens[0].text)
        keys = tuple(map(self._key, names))
        if len(set(keys)) < len(keys):
            raise Unreadable(spell(tokens))
        return keys

    def knows(self, name: Tokens) -> bool:
        return _written(name, self._chinese).lower() in self.shown

    def mentioned_in(self, text: str) -> bool:
        text = text.lower()
        padded = text if self._chinese else f" {text} "
        return any(
            (key if self._chinese else f" {key} ") in padded
            for key in self.shown
            if key not in ("a", "i", "我")
        )

    def close(self, topics: Iterable[str]) -> None:
        """From here on every name must be a known one."""
        self._closed = True
        # "Kim is closer to Lee than Max" reads two ways.
        for topic in topics:
            if topic in self.shown:
                raise Unreadable(topic)
        for key, extra in self._doubtful.items():
            if not any(other != key and other.endswith(extra) for other in self.shown):
                raise Unreadable(self.shown[key])
        lengths = sorted(map(len, self.shown))
        if self._chinese and len(lengths) > 2 and lengths[0] == lengths[-2] < lengths[-1] - 1:
            raise Unreadable(max(self.shown, key=len))  # A name, and then a word we don't know.
        for longer in self.shown:
            for key in self.shown if self._chinese or " " in longer else ():
                if key != longer and key in longer and self._within(key, longer):
                    raise Unreadable(self.shown[key])

    def _key(self, name: Tokens) -> str:
        shown = _written(name, self._chinese)
        key = "i" if shown == "me" else shown.lower()
        if key in self.shown:
            return key
        words = shown.split(" ")
        fuller = [k for k in self.shown if (key in k or k in key) and self._same(key, k)]
        if len(fuller) == 1:
            return fuller[0]
        if self._closed or (len(words) > 1 and words[-1].islower() and key.endswith("ly")):
            raise Unreadable(shown)
        if self._chinese:
            if more := _WHOLE_NAME_AND_MORE.fullmatch(shown):
                self._doubtful[key] = more[1][-1]
        elif len(words) > 1 and words[-1].islower() and not _has_determiner(name):
            self._doubtful[key] = words[-1] if words[0].istitle() else ""
        self.shown[key] = shown
        return key

    def _same(self, key: str, known: str) -> bool:
        """Only a shared noun can be left out, so "Kim reportedly" is never taken for "Kim"."""
        short, long = sorted((key, known), key=len)
        if not self._within(short, long):
            return len(short) > 3 and long in (f"{short}s", f"{short}es")
        noun = long.replace(short, "", 1).strip()
        if _LABEL.fullmatch(short) and long.endswith(short):
            return True  # "Parcel F", and then "F".
        shared = any(noun in other and other != known for other in self.shown)
        return shared or (self._closed and key == short)

    def _within(self, short: str, long: str) -> bool:
        """Whether `short` could be `long` less its noun: "red" for "red box", "B" for "box B"."""
        if self._chinese:
            return long.startswith(short) and short != "我" and len(long) == len(short) + 1
        return long.startswith(f"{short} ") or long.endswith(f" {short}")


@lru_cache(maxsize=1024)
def _written(name: Tokens, chinese: bool) -> str:
    words = [token.text for token in name[_has_determiner(name) :]]
    if [token.tag for token in name] in _RELATIVE_BY_NAME and not chinese:
        words.pop(0)  # "My brother Kim"
    if len(words) > 1 and words[-1] in ("one", "ones"):
        words.pop()
    return ("" if chinese else " ").join(words)


def _has_determiner(name: Tokens) -> bool:
    return len(name) > 1 and name[0].tag in ("the", "a", "its")
