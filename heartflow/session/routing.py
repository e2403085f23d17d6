"""Moves a conversation between topics. A switch needs evidence; without it the topic stays."""

from collections.abc import Iterable
from dataclasses import dataclass

from heartflow.session.decision import MessageKind, Move
from heartflow.session.scope import OPENING, Key, TopicScope, Turn
from heartflow.session.topics import Evidence, Topics
from heartflow.session.wording import Wording
from heartflow.session.words import content_words, cue, is_only, weight

# By how much another topic's score must beat the current one's.
_LEAD = 0.12
_LEAD_OF_FOLLOW_UP = 0.25
# The share of a message's words that ties it to the turns of a topic.
_RELATED = 0.25
_CLOSELY_RELATED = 0.5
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
    personal: bool  # The message speaks of one of the user's private subjects.
    same_subject: bool  # And those were raised in the current topic before.
    guarded: bool  # The current topic holds private matters, so less is needed to leave it.
    hold: bool  # "Continue" means this topic: it was just resumed, or its reply was cut off.


_GO_ON_HERE = Route(Move.STAYED, MessageKind.CONTINUATION, goes_on=True)
_CONTINUATION = Route(Move.STAYED, MessageKind.CONTINUATION)
_REMARK = Route(Move.STAYED, MessageKind.PASSING_REMARK)


class Router:
    def __init__(self, scope: TopicScope, topics: Topics) -> None:
        self._scope, self._topics = scope, topics

    def route(self, folded: str, content: frozenset[str], signs: Signs, *, moves: bool) -> Route:
        if not moves:
            return _GO_ON_HERE if is_only("go_on", folded) else _CONTINUATION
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
            target = self._discussed(name, named_too=True) or target
        if target is None:
            return None
        rest = content_words(folded) - name
        move = self._enter(target).move
        if move is Move.OPENED:
            return Route(move, MessageKind.NEW_TASK)
        return Route(Move.RESUMED, MessageKind.CONTINUATION, goes_on=not rest)

    def _by_evidence(self, folded: str, content: frozenset[str], signs: Signs) -> Route:
        evidence = self._topics.weigh(folded, content)
        wording = Wording.of(folded)
        chats = wording.pleasantry or (
            signs.small_talk and not (signs.personal or wording.requests or wording.changes)
        )
        if self._scope.key == OPENING:
            return self._open(evidence, chats, bool(content) or signs.personal)
        if wording.surroundings and self._topics.about_places and self._scope.current:
            return _CONTINUATION  # "What is nearby?" is about this place, whatever it seeks.
        enough = _CLOSELY_RELATED if signs.guarded else _RELATED
        related = not wording.changes and self._overlap(self._scope.turns, content) >= enough
        if self._switches(evidence, content, wording, chats=chats, related=related):
            return self._enter(evidence.best)
        if chats:
            return _REMARK
        if evidence.fits and evidence.best == self._scope.current:
            return _CONTINUATION
        familiar = self._topics.familiarity(self._scope.current or "", content) >= enough
        answers = wording.states and self._was_asked()
        tied = wording.follows or related or familiar or answers or signs.same_subject
        if wording.changes or (_is_substantial(content, wording, signs) and not tied):
            return self._enter(self._discussed(content, named_too=False))
        return _CONTINUATION

    def _open(self, evidence: Evidence, chats: bool, says_something: bool) -> Route:
        if evidence.fits and (self._topics.own or not chats):
            return self._enter(evidence.best)
        if chats:
            return _REMARK
        return self._enter(None) if says_something else Route(Move.STAYED, MessageKind.NEW_TASK)

    def _switches(
        self,
        evidence: Evidence,
        content: frozenset[str],
        wording: Wording,
        *,
        chats: bool,
        related: bool,
    ) -> bool:
        # A topic with no name has no examples; its own turns speak for it.
        current = evidence.scores.get(self._scope.current or "", _LEAD if related else 0)
        lead = evidence.scores[evidence.best] - current
        if evidence.covered:
            return lead >= _LEAD
        if not evidence.fits or not content:
            return False
        leans = wording.follows and not wording.requests and not wording.standalone
        if leans and weight(content) <= 1 and not self._topics.own:  # "And for kids?"
            return False
        return lead >= (_LEAD_OF_FOLLOW_UP if leans or chats else _LEAD)

    def _was_asked(self) -> bool:
        last = self._scope.turns[-1:]
        return any(turn.role == "assistant" and turn.text.endswith(("?", "？")) for turn in last)

    def _enter(self, topic: Key | None) -> Route:
        if topic == self._scope.key:
            return _CONTINUATION
        if self._scope.push(topic):
            return Route(Move.RESUMED, MessageKind.CONTINUATION)
        return Route(Move.OPENED, MessageKind.NEW_TASK)

    def _overlap(self, turns: Iterable[Turn], content: frozenset[str]) -> float:
        shared = {word for turn in turns for word in content & turn.words}
        return weight(shared) / (weight(content) or 1)

    def _discussed(self, content: frozenset[str], *, named_too: bool) -> Key | None:
        """The earlier topic whose turns have most of these words."""
        overlaps = {
            key: self._overlap(turns, content)
            for key, turns, _ in self._scope.histories()
            if key != OPENING and (named_too or isinstance(key, int))
        }
        close = [key for key, overlap in overlaps.items() if overlap >= _CLOSELY_RELATED]
        return max(close, key=overlaps.__getitem__, default=None)


def _is_substantial(content: frozenset[str], wording: Wording, signs: Signs) -> bool:
    if signs.personal or signs.guarded:
        return signs.personal or bool(content) or wording.arithmetic
    return weight(content) + wording.standalone >= _SUBSTANTIAL
