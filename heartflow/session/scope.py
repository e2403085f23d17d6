"""The topics of one conversation, each with turns and values that the others can't see."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Literal

from heartflow.session.errors import SessionError

# A name, or the number of a topic that has none. 0 is where a conversation opens.
Key = str | int
OPENING: Key = 0


@dataclass(frozen=True, slots=True)
class Turn:
    role: Literal["user", "assistant"]
    text: str
    words: frozenset[str] = field(default=frozenset(), repr=False, compare=False)


@dataclass(slots=True)
class _Topic:
    turns: deque[Turn]
    used_at: float
    values: dict[str, Any] = field(default_factory=dict)


class TopicScope:
    """A stack of topics. Only the current one can be read or written.

    Past `max_topics`, or after `max_age` seconds unused, a topic is dropped with all it holds.
    Each keeps its last `max_turns` turns.
    """

    def __init__(
        self,
        *,
        max_topics: int = 16,
        max_turns: int = 40,
        max_age: float = 24 * 3600,
        clock: Callable[[], float] = time.time,
    ) -> None:
        if min(max_topics, max_turns, max_age) <= 0:
            raise SessionError("max_topics, max_turns and max_age must be above zero.")
        self._max_topics, self._max_turns, self._max_age = max_topics, max_turns, max_age
        self._clock = clock
        self._numbers = count(1)
        self._topics: dict[Key, _Topic] = {}  # The least recently used comes first.
        self._stack: list[Key] = []
        self.push(OPENING)

    @property
    def key(self) -> Key:
        """What `push` takes to come back here, whether or not the topic has a name."""
        self._expire()
        return self._stack[-1]

    @property
    def current(self) -> str | None:
        """The current topic's name; None if it has none."""
        key = self.key
        return key if isinstance(key, str) else None

    @property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(self._topics[self.key].turns)

    def push(self, topic: Key | None = None) -> bool:
        """Enter a topic, or with None a new unnamed one. True if it resumed an earlier one."""
        self._expire()
        key = next(self._numbers) if topic is None else topic
        earlier = self._topics.pop(key, None)
        self._topics[key] = earlier or _Topic(deque(maxlen=self._max_turns), 0)
        self._topics[key].used_at = self._clock()
        self._stack = [*(other for other in self._stack if other not in (key, OPENING)), key]
        while len(self._topics) > self._max_topics:
            self._drop(next(iter(self._topics)))
        return earlier is not None

    def merge_into(self, topic: Key | None) -> bool:
        """Like `push`, but the current topic becomes part of that one, with all that it holds."""
        key = self.key
        if topic == key:
            return True
        merged = self._topics[key]
        resumed = self.push(topic)
        self._touch().turns.extend(merged.turns)
        self._touch().values.update(merged.values)
        if key in self._topics:
            self._drop(key)
        return resumed

    def pop(self) -> bool:
        """Go back to the previous topic; False if there is none. `push` can resume the one left."""
        self._expire()
        if len(self._stack) < 2:
            return False
        self._stack.pop()
        return self.push(self._stack[-1])

    def store(self, name: str, value: Any) -> None:
        self._touch().values[name] = value

    def get(self, name: str, default: Any = None) -> Any:
        return self._topics[self.key].values.get(name, default)

    def add(self, turn: Turn) -> None:
        self._touch().turns.append(turn)

    def take_back(self, turn: Turn) -> None:
        """Undo `add`, if the turn is still the latest."""
        turns = self._touch().turns
        if turns and turns[-1] is turn:
            turns.pop()

    def histories(self) -> Iterator[tuple[Key, deque[Turn], dict[str, Any]]]:
        """Every topic, latest first, for routing and erasing. Never for building a context."""
        self._expire()
        for key, topic in reversed(list(self._topics.items())):
            yield key, topic.turns, topic.values

    def _touch(self) -> _Topic:
        topic = self._topics[self.key]
        topic.used_at = self._clock()
        return topic

    def _drop(self, key: Key) -> None:
        del self._topics[key]
        self._stack = [other for other in self._stack if other != key]

    def _expire(self) -> None:
        oldest = self._clock() - self._max_age
        while self._topics and next(iter(self._topics.values())).used_at < oldest:
            self._drop(next(iter(self._topics)))
        if not self._stack:
            self._stack = [OPENING]
            self._topics[OPENING] = _Topic(deque(maxlen=self._max_turns), self._clock())
