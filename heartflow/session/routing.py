"""Moves a conversation between topics. A switch needs evidence; without it the topic stays."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from heartflow.session.decision import MessageKind, Move
from heartflow.session.scope import OPENING, Key, TopicScope
from heartflow.session.topics import Evidence, Topics
from heartflow.session.words import content_words, cue, is_han, is_only

# By how much another topic's score must beat the current one's.
_LEAD = 0.15
_LEAD_OF_FOLLOW_UP = 0.4
# The share of a message's words that ties it to the turns of a topic.
_RELATED = 0.25
_RESUMES = 0.5
_SUBSTANTIAL = 2


@dataclass(frozen=True, slots=True)
class Route:
    move: Move
    kind: MessageKind
    goes_on: bool = False  # The message asks only to carry on.


@dataclass(frozen=True, slots=True)
class Signs:
    """What the session knows that bears on the topic."""

    small_talk: bool  # The intent classifier's view.
    discloses: bool  # The message states a private fact.
    guarded: bool  # The current topic holds private matters, so less is needed to leave it.
    hold: bool  # "Continue" means this topic: it was just resumed, or its reply was cut off.


_GO_ON_HERE = Route(Move.STAYED, MessageKind.CONTINUATION, goes_on=True)
_CONTINUATION = Route(Move.STAYED, MessageKind.CONTINUATION)
_REMARK = Route(Move.STAYED, MessageKind.PASSING_REMARK)


class Router:
    def __init__(self, scope: TopicScope, topics: Topics) -> None:
        self._scope, self._topics = scope, topics

    def route(self, folded: str, content: frozenset[str], signs: Signs) -> Route:
        if is_only("go_on", folded):
            return _GO_ON_HERE if signs.hold else self._go_back()
        if is_only("previous_topic", folded):
            return self._go_back()
        return self._to_named(folded) or self._by_evidence(folded, content, signs)

    def _go_back(self) -> Route:
        if self._scope.pop():
            return Route(Move.RESUMED, MessageKind.CONTINUATION, goes_on=True)
        return _GO_ON_HERE

    def _to_named(self, folded: str) -> Route | None:
        found = cue("back_to").search(folded)
        name = content_words(found[found.lastindex or 0]) if found else None
        if not found or not name:
            return None
        target: Key | None = self._topics.called(name)
        if target not in [key for key, _, _ in self._scope.histories()]:
            target = self._discussed(name, lambda key: True) or target
        if target is None:
            return None
        rest = content_words(folded) - name
        move = self._enter(target).move
        if move is Move.OPENED:
            return Route(move, MessageKind.NEW_TASK)
        return Route(Move.RESUMED, MessageKind.CONTINUATION, goes_on=not rest)

    def _by_evidence(self, folded: str, content: frozenset[str], signs: Signs) -> Route:
        evidence = self._topics.weigh(folded, content)
        opening = self._scope.key == OPENING
        if evidence.covered:
            return self._enter(evidence.best)
        chat = is_only("pleasantry", folded) or (signs.small_talk and not signs.discloses)
        if chat and not (evidence.fits and self._convinces(evidence, content, opening)):
            return _REMARK
        if opening:
            if evidence.fits or content or signs.discloses:
                return self._enter(evidence.best if evidence.fits else None)
            return Route(Move.STAYED, MessageKind.NEW_TASK)
        changes = cue("new_subject").search(folded) is not None
        follows = not changes and cue("follow_up").search(folded) is not None
        related = not changes and self._overlap(self._scope.key, content) >= _RELATED
        if evidence.fits and content:
            if evidence.best == self._scope.current:
                return _CONTINUATION
            if self._lead(evidence, related) >= (_LEAD_OF_FOLLOW_UP if follows else _LEAD):
                return self._enter(evidence.best)
        if follows or related or not (changes or _is_substantial(content, signs)):
            return _CONTINUATION
        if not changes and self._topics.familiarity(self._scope.current or "", content) >= _RELATED:
            return _CONTINUATION
        return self._enter(self._discussed(content, lambda key: isinstance(key, int)))

    def _convinces(self, evidence: Evidence, content: frozenset[str], opening: bool) -> bool:
        """Whether what sounds like small talk is about a topic after all."""
        return opening or (bool(content) and self._lead(evidence, False) >= _LEAD_OF_FOLLOW_UP)

    def _lead(self, evidence: Evidence, related: bool) -> float:
        # A topic with no name has no examples; its own turns speak for it.
        current = evidence.scores.get(self._scope.current or "", _LEAD if related else 0)
        return evidence.scores[evidence.best] - current

    def _enter(self, topic: Key | None) -> Route:
        if topic == self._scope.key:
            return _CONTINUATION
        if self._scope.push(topic):
            return Route(Move.RESUMED, MessageKind.CONTINUATION)
        return Route(Move.OPENED, MessageKind.NEW_TASK)

    def _overlap(self, topic: Key, content: frozenset[str]) -> float:
        turns = next(turns for key, turns, _ in self._scope.histories() if key == topic)
        shared = {word for turn in turns for word in content & turn.words}
        return _weight(shared) / (_weight(content) or 1)

    def _discussed(self, content: frozenset[str], eligible: Callable[[Key], bool]) -> Key | None:
        """The earlier topic whose turns have most of these words."""
        keys = [key for key, _, _ in self._scope.histories() if key != OPENING and eligible(key)]
        best = max(keys, key=lambda key: self._overlap(key, content), default=None)
        return best if best is not None and self._overlap(best, content) >= _RESUMES else None


def _weight(content: Iterable[str]) -> float:
    """A lone Chinese character says less than a word."""
    return sum(0.5 if len(word) == 1 and is_han(word) else 1 for word in content)


def _is_substantial(content: frozenset[str], signs: Signs) -> bool:
    return _weight(content) >= (0.5 if signs.guarded or signs.discloses else _SUBSTANTIAL)
