"""All that one message tells of the user, from the surest reading to the loosest."""

from dataclasses import dataclass, field, replace
from typing import Self

from heartflow.session.care import mentions
from heartflow.session.facts import Fact, extract_facts
from heartflow.session.remarks import remarks_in


@dataclass(frozen=True, slots=True)
class Told:
    stated: list[Fact] = field(default_factory=list)
    implied: list[Fact] = field(default_factory=list)  # Of their health, or their family's.
    passing: list[Fact] = field(default_factory=list)  # Of somebody's health. Never stored.
    remarks: list[Fact] = field(default_factory=list)  # Nor are these.

    @classmethod
    def by(cls, text: str, last_reply: str) -> Self:
        stated = extract_facts(text)
        return cls(stated, *mentions(text, stated, last_reply))

    @property
    def facts(self) -> list[Fact]:
        """Those that a memory keeps."""
        return [*self.stated, *self.implied]

    def with_remarks(self, text: str) -> Self:
        return replace(self, remarks=remarks_in(text, [*self.facts, *self.passing]))
