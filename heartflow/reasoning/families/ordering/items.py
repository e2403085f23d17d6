"""The things being ordered, and the several ways in which a text may name each."""

import re

from heartflow.reasoning.abstention import Unreadable
from heartflow.reasoning.families.ordering.facts import EVERYONE
from heartflow.reasoning.tagging import Token, Tokens, spell, split_list

_RUN_OF_LETTERS = re.compile("[A-Z]{2,9}")
# After a name that is already whole, more characters may be a word that we don't know.
_WHOLE_NAME_AND_MORE = re.compile("(?:[甲乙丙丁戊己庚辛A-Z]|[小老阿].)(.+)")


class Items:
    def __init__(self, chinese: bool) -> None:
        self.shown: dict[str, str] = {}
        self._chinese = chinese
        self._doubtful: dict[str, str] = {}
        self._closed = False

    def read(self, tokens: Tokens, roster: bool = False) -> tuple[str, ...]:
        """The key of each item in a list of names."""
        if tokens[0].tag in ("everyone", "nobody"):
            return (EVERYONE,)
        names = split_list(tokens)
        if roster and len(tokens) == 1 and _RUN_OF_LETTERS.fullmatch(tokens[0].text):
            names = [(Token("word", "", letter),) for letter in tokens[0].text]
        keys = tuple(map(self._key, names))
        if len(set(keys)) < len(keys):
            raise Unreadable(spell(tokens))
        return keys

    def close(self) -> None:
        """From here on every name must be a known one."""
        self._closed = True
        for key, extra in self._doubtful.items():
            if not any(other != key and other.endswith(extra) for other in self.shown):
                raise Unreadable(self.shown[key])
        for key in self.shown:
            if any(other != key and self._within(key, other) for other in self.shown):
                raise Unreadable(self.shown[key])

    def _key(self, name: Tokens) -> str:
        determined = len(name) > 1 and name[0].tag in ("the", "a")
        words = [token.text for token in name[determined:] if token.tag != "one" or token.value]
        if len(words) > 1 and words[-1] == "one":
            words.pop()
        shown = ("" if self._chinese else " ").join(words)
        key = "i" if shown == "me" else shown.lower()
        if key in self.shown:
            return key
        fuller = [
            known for known in self.shown if self._abbreviates(key, known) or _plural(key, known)
        ]
        if len(fuller) == 1:
            return fuller[0]
        if self._closed or (len(words) > 1 and words[-1].islower() and key.endswith("ly")):
            raise Unreadable(shown)
        if self._chinese:
            if more := _WHOLE_NAME_AND_MORE.fullmatch(shown):
                self._doubtful[key] = more[1][-1]
        elif len(words) > 1 and words[-1].islower() and not determined:
            self._doubtful[key] = words[-1] if words[0].istitle() else ""
        self.shown[key] = shown
        return key

    def _abbreviates(self, short: str, long: str) -> bool:
        """Only a shared noun can be left out, so "Kim reportedly" is never taken for "Kim"."""
        dropped = long.replace(short, "", 1).strip()
        shared = sum(dropped in known for known in self.shown) > 1
        return self._within(short, long) and (shared or self._closed)

    def _within(self, short: str, long: str) -> bool:
        """Whether `short` could be `long` with its noun left out: "red" for "red box", "B" for "box B"."""
        if self._chinese:
            return long.startswith(short) and long != short and len(long) == len(short) + 1
        return long.startswith(f"{short} ") or long.endswith(f" {short}")


def _plural(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return len(short) > 3 and long in (f"{short}s", f"{short}es")
