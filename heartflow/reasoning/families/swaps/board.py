"""Who or what is where: the pairs that a story sets up, and the swaps that change them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from heartflow.reasoning.abstention import Contradiction, Undetermined, Unreadable
from heartflow.reasoning.parsing.tokens import words_of
from heartflow.resources import load_data

WORDS = load_data(__package__, "words.yaml")
_ARTICLE = re.compile(
    "^(?:an? |the |A (?=[a-z])|The (?=[a-z])|一[个本支只件顶张杯块把辆条瓶根枚](?=.))"
)
_FILLER = frozenset(WORDS["filler"].split())


class Entity(NamedTuple):
    """A person, place or thing. Mentions are compared by `words`; `shown` is as first typed."""

    words: tuple[str, ...]
    shown: str


@lru_cache(maxsize=1024)
def entity(text: str) -> Entity:
    words = [WORDS["same"].get(word, word) for word in words_of(text)]
    shown = _ARTICLE.sub("", text, count=1)
    return Entity(tuple([word for word in words if word not in _FILLER] or words), shown)


class Board:
    """Each holder has one item, or None where the story doesn't say."""

    def __init__(self) -> None:
        self.held: dict[Entity, Entity | None] = {}
        self._exact: dict[tuple[str, ...], Entity] = {}

    def put(self, holder: Entity, item: Entity | None) -> None:
        if holder.words in self._exact:
            raise Contradiction
        self.held[holder] = item
        self._exact[holder.words] = holder
        if item:
            if item.words in self._exact:
                raise Undetermined  # Two things with one name can't be told apart.
            self._exact[item.words] = item

    def find(self, mention: Entity) -> Entity | None:
        """The holder or item with that name, or the only item whose name includes it."""
        if exact := self._exact.get(mention.words):
            return exact
        items = [item for item in self.items() if set(mention.words) <= set(item.words)]
        return items[0] if len(items) == 1 else None

    def items(self) -> Iterable[Entity]:
        return filter(None, self.held.values())

    def holder_of(self, party: Entity) -> Entity:
        if party in self.held:
            return party
        return next(holder for holder, item in self.held.items() if item == party)

    def swap(self, first: Entity, second: Entity) -> tuple[Entity, Entity]:
        """Exchange two holders' items, naming either the holders or the items."""
        one, other = self.holder_of(first), self.holder_of(second)
        if one == other:
            raise Unreadable(f"{first.shown}, {second.shown}")
        self.held[one], self.held[other] = self.held[other], self.held[one]
        return one, other
