"""Moves a conversation between topics. Turns are left behind only on evidence."""

from collections.abc import Iterable
from dataclasses import dataclass

from heartflow.session.decision import MessageKind, Move
from heartflow.session.scope import OPENING, Key, TopicScope, Turn
from heartflow.session.topics import Evidence, Topics
from heartflow.session.wording import Wording
from heartflow.session.words import content_words, cue, fold, gist, is_only, weight

# By how much another topic's score must beat the current one's.
_LEAD = 0.12
_LEAD_OF_FOLLOW_UP = 0.25
# The share of a message's words that ties it to the turns of a topic.
_RELATED = 0.25
_CLOSELY_RELATED = 0.5
_SUBSTANTIAL = 1.5  # The weight of words that a message needs to stand alone.
_RECENT = 4  # Turns.
_OF_WORK = ("work", "supplier_management")
_OF_THE_BODY = ("health", "cooking")  # What is said of oneself in these may matter anywhere.
_SETTLED = "heartflow.settled"  # In a topic's store: a message in it was clearly about it.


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
    at_work: bool  # The user's work was raised in the current topic.
    hold: bool  # "Continue" means this topic: it was just resumed, or its reply was cut off.


@dataclass(frozen=True, slots=True)
class _Message:
    content: frozenset[str]
    wording: Wording
    evidence: Evidence
    chats: bool


_GO_ON_HERE = Route(Move.STAYED, MessageKind.CONTINUATION, goes_on=True)
_CONTINUATION = Route(Move.STAYED, MessageKind.CONTINUATION)
_REMARK = Route(Move.STAYED, MessageKind.PASSING_REMARK)
_RESUMED = Route(Move.RESUMED, MessageKind.CONTINUATION)
_OPENED = Route(Move.OPENED, MessageKind.NEW_TASK)


class Router:
    def __init__(self, scope: TopicScope, topics: Topics, *, isolates: bool) -> None:
        self._scope, self._topics, self._isolates = scope, topics, isolates
        self._left: Key | None = None  # The topic that the last message left behind.
        self.is_of_its_topic = False  # Something shows that the last message matters only there.

    def route(self, folded: str, content: frozenset[str], signs: Signs) -> Route:
        before, self.is_of_its_topic = self._scope.key, True
        route = self._route(folded, content, signs)
        if route is not _REMARK:
            self._left = None if self._scope.key == before else before
        return route

    def _route(self, folded: str, content: frozenset[str], signs: Signs) -> Route:
        if is_only("go_on", folded):
            return _GO_ON_HERE if signs.hold else self._go_back()
        if is_only("previous_topic", folded):
            return self._go_back()
        wording = Wording.of(folded, self._is_new_term)
        chats = wording.pleasantry or (
            signs.small_talk and not (signs.personal or wording.requests or wording.changes)
        )
        if not self._isolates:
            self.is_of_its_topic = wording.follows
            return _REMARK if chats else _CONTINUATION
        message = _Message(content, wording, self._topics.weigh(folded, content), chats)
        self.is_of_its_topic = self._belongs(message, signs)
        route = (
            self._to_named(folded)
            or self._undo(folded, message)
            or self._by_evidence(message, signs)
        )
        if message.evidence.clear and message.evidence.best == self._scope.current:
            self._scope.store(_SETTLED, True)
        return route

    def _belongs(self, message: _Message, signs: Signs) -> bool:
        evidence = message.evidence
        if evidence.fits and evidence.best in _OF_WORK:
            return True
        if evidence.clear and evidence.best not in _OF_THE_BODY:
            return True
        if message.wording.follows or signs.at_work or self._scope.current in _OF_WORK:
            return True
        if self._scope.current in _OF_THE_BODY:
            return False
        shared = _shared(self._scope.turns[-_RECENT:], message.content)
        return _share(shared, message) >= _RELATED or self._replied("asks")

    def _go_back(self) -> Route:
        if self._isolates and self._scope.pop():
            return Route(Move.RESUMED, MessageKind.CONTINUATION, goes_on=True)
        return _GO_ON_HERE

    def _to_named(self, folded: str) -> Route | None:
        found = cue("back_to").search(folded)
        name = content_words(found[found.lastindex or 0]) if found else None
        if not found or not name:
            return None
        target: Key | None = self._topics.called(name)
        if not self._turns_of(target):
            target = self._discussed(name)
        if target is None:
            return None
        goes_on = not content_words(folded) - name
        return Route(self._enter(target).move, MessageKind.CONTINUATION, goes_on)

    def _undo(self, folded: str, message: _Message) -> Route | None:
        """Go back, with the exchange that went astray, if the last switch proves wrong."""
        left, here = self._turns_of(self._left), self._scope.turns
        if self._left is None or not left or message.wording.changes:
            return None
        points_back = message.wording.follows or message.wording.refers
        only_there = _shared(left, message.content) - _shared(here, message.content)
        elsewhere = message.evidence.clear and message.evidence.best != self._left
        mistaken = (
            cue("wrong_switch").search(folded)
            or (self._replied("lacks_context") and not (elsewhere and self._stands_alone(message)))
            or (points_back and not elsewhere and _share(only_there, message) >= _CLOSELY_RELATED)
        )
        if not mistaken:
            return None
        if len(here) > 2:  # It has a history of its own, which stays apart.
            return self._enter_with_last_exchange(self._left)
        return self._merge(self._left)

    def _by_evidence(self, message: _Message, signs: Signs) -> Route:
        evidence, wording = message.evidence, message.wording
        if self._scope.key == OPENING and not (wording.changes and self._scope.turns):
            return self._open(message, bool(message.content) or signs.personal)
        if wording.changes:
            elsewhere = evidence.fits and evidence.best != self._scope.current
            return self._enter(evidence.best if elsewhere else None)
        if wording.surroundings and self._topics.about_places and self._scope.current:
            return _CONTINUATION  # "What is nearby?" is about this place, whatever it seeks.
        if self._leads(message) and (route := self._switch(message, signs)):
            return route
        return _REMARK if message.chats else _CONTINUATION

    def _open(self, message: _Message, says_something: bool) -> Route:
        if message.evidence.fits and (self._topics.own or not message.chats):
            return self._merge(message.evidence.best)
        if message.chats:
            return _REMARK
        return self._merge(None) if says_something else Route(Move.STAYED, MessageKind.NEW_TASK)

    def _leads(self, message: _Message) -> bool:
        """Another topic fits the message better than the current one."""
        evidence, wording = message.evidence, message.wording
        # A topic with no name has no examples; its own turns speak for it.
        related = _share(_shared(self._scope.turns, message.content), message) >= _RELATED
        current = evidence.scores.get(self._scope.current or "", _LEAD if related else 0)
        lead = evidence.scores[evidence.best] - current
        if evidence.covered:
            return lead >= _LEAD
        if not evidence.fits or not message.content:
            return False
        leans = wording.follows and not wording.requests and not wording.standalone
        return lead >= (_LEAD_OF_FOLLOW_UP if leans or message.chats else _LEAD)

    def _switch(self, message: _Message, signs: Signs) -> Route | None:
        topic, alone = message.evidence.best, self._stands_alone(message)
        at_work = signs.at_work or self._scope.current in _OF_WORK
        alone = alone and (at_work or not message.wording.presumes)
        if self._topics.own:  # They label every message, so the name changes in any case.
            if self._scope.current is None and not signs.at_work:
                return self._merge(topic)
            return self._enter(topic) if alone else self._enter_with_last_exchange(topic)
        if not (alone and message.evidence.clear):
            return None
        apart = self._scope.get(_SETTLED) and not self._topics.are_near(self._scope.current, topic)
        return self._enter(topic) if apart or signs.at_work else self._merge(topic)

    def _stands_alone(self, message: _Message) -> bool:
        wording, recent = message.wording, self._scope.turns[-_RECENT:]
        if wording.follows or wording.refers or (wording.states and self._replied("asks")):
            return False
        if weight(message.content) + wording.standalone < _SUBSTANTIAL:
            return False
        return _share(_shared(recent, message.content), message) < _RELATED

    def _is_new_term(self, word: str) -> bool:
        """ "This function" brings its own subject, where nothing of the kind was spoken of."""
        return self._topics.is_term(word, outside=self._scope.current) and not _shared(
            self._scope.turns, frozenset({word})
        )

    def _replied(self, name: str) -> bool:
        last = self._scope.turns[-1:]
        return any(t.role == "assistant" and cue(name).search(fold(gist(t.text))) for t in last)

    def _enter(self, topic: Key | None) -> Route:
        if topic == self._scope.key:
            return _CONTINUATION
        return _RESUMED if self._scope.push(topic) else _OPENED

    def _enter_with_last_exchange(self, topic: Key) -> Route:
        exchange, route = self._scope.turns[-2:], self._enter(topic)
        for turn in exchange:
            self._scope.add(turn)
        return route

    def _merge(self, topic: Key | None) -> Route:
        return _RESUMED if self._scope.merge_into(topic) else _OPENED

    def _turns_of(self, topic: Key | None) -> list[Turn]:
        return [turn for key, turns, _ in self._scope.histories() if key == topic for turn in turns]

    def _discussed(self, content: frozenset[str]) -> Key | None:
        """The topic whose turns have most of these words; of equals, the latest."""
        shares = {
            key: weight(_shared(turns, content)) / weight(content)
            for key, turns, _ in self._scope.histories()
            if key != OPENING
        }
        close = [key for key, share in shares.items() if share >= _CLOSELY_RELATED]
        return max(close, key=shares.__getitem__, default=None)


def _shared(turns: Iterable[Turn], content: frozenset[str]) -> set[str]:
    return {word for turn in turns for word in content & turn.words}


def _share(words: set[str], message: _Message) -> float:
    return weight(words) / (weight(message.content) or 1)
