"""A language's word lists and patterns, read from YAML and compiled on first use.

An entry holds alternatives, as a list or one a line. `{name}` stands for any of that entry's.
A line that is indented further continues the one before it, with nothing between them.
"""

import re
from collections.abc import Iterator
from functools import cache

from heartflow.resources import load_data

_REFERENCE = re.compile(r"\{([a-z_]+)\}")


class Grammar:
    def __init__(self, package: str | None) -> None:
        self._entries: dict[str, list[str]] = {}
        for name in ("words.yaml", "statements.yaml", "questions.yaml"):
            for key, entry in load_data(package, name).items():
                is_block = isinstance(entry, str)
                self._entries[key] = entry.replace("\n  ", "").splitlines() if is_block else entry
        self.pattern = cache(self._pattern)
        self.words = cache(self._words)
        self._compiled = cache(self._compile)

    def lines(self, name: str) -> list[str]:
        return self._entries[name]

    def fits(self, name: str, text: str) -> bool:
        return self.pattern(name).fullmatch(text) is not None

    def finds(self, name: str, text: str) -> bool:
        return self.pattern(name).search(text) is not None

    def matches(self, name: str, text: str) -> Iterator[dict[str, str]]:
        """The named groups of each alternative that matches the whole text."""
        for source in self._entries[name]:
            if found := self._compiled(source).fullmatch(text):
                yield found.groupdict("")

    def lists(self, name: str, phrase: str) -> bool:
        """Whether `phrase` is among this entry's words, where `_` stands for a space."""
        return phrase.replace(" ", "_") in self.words(name)

    def is_cued(self, name: str, text: str) -> bool:
        """Whether `text` holds one of this entry's words, if there is such an entry."""
        return name not in self._entries or any(map(text.__contains__, self.words(name)))

    def strip(self, name: str, text: str) -> str:
        """`text` without any run of this entry at its start."""
        while (found := self.pattern(name).match(text)) and found.end():
            text = text[found.end() :].lstrip(" ,:")
        return text

    def _words(self, name: str) -> frozenset[str]:
        return frozenset(word for line in self._entries[name] for word in line.split())

    def _pattern(self, name: str) -> re.Pattern[str]:
        return self._compile(f"{{{name}}}")

    def _compile(self, source: str) -> re.Pattern[str]:
        return re.compile(self._expand(source))

    def _expand(self, source: str) -> str:
        def any_of(reference: re.Match[str]) -> str:
            lines = self._entries[reference[1]]
            return f"(?:{'|'.join(map(self._expand, lines))})" if lines else "(?!)"

        return _REFERENCE.sub(any_of, source)
