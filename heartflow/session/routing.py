"""Moves a conversation between topics. A switch needs evidence; without it the topic stays."""

from collections.abc import Iterable
from dataclasses import dataclass

from heartflow.session.decision import MessageKind, Move
from heartflow.session.scope import OPENING, Key, TopicScope, Turn
from heartflow.session.topics import Evidence, Topics
from heartflow.session.words import content_words, cue, is_han, is_only

# By how much another topic's score must beat the current one's.
_LEAD = 0.12
_LEAD_OF_FOLLOW_UP = 0.25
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
        current = self._scope.current
        changes = cue("new_subject").search(folded) is not None
        requests = cue("fresh_request").search(folded) is not None
        follows = not changes and _follows_up(folded)
        chats = is_only("pleasantry", folded) or (
            signs.small_talk and not (signs.discloses or requests or changes)
        )
        if self._scope.key == OPENING:
            if evidence.fits and (evidence.covered or self._topics.own or not chats):
                return self._enter(evidence.best)
            if chats or not (content or signs.discloses):
                return _REMARK if chats else Route(Move.STAYED, MessageKind.NEW_TASK)
            return self._enter(None)
        if not (changes or requests) and self._asks_about_surroundings(folded):
            return _CONTINUATION
        related = not changes and self._overlap(self._scope.turns, content) >= _RELATED
        needed = _LEAD_OF_FOLLOW_UP if (follows and not requests) or chats else _LEAD
        if evidence.fits and content and self._lead(evidence, related) >= needed:
            return self._enter(evidence.best)
        if evidence.covered and self._lead(evidence, related) >= _LEAD:
            return self._enter(evidence.best)
        if chats:
            return _REMARK
        if evidence.fits and evidence.best == current:
            return _CONTINUATION
        familiar = self._topics.familiarity(current or "", content) >= _RELATED
        ties = follows or related or familiar
        if changes or (_is_substantial(folded, content, signs) and not ties):
            return self._enter(self._discussed(content, named_too=False))
        return _CONTINUATION

    def _asks_about_surroundings(self, folded: str) -> bool:
        """Where topics are places, "what is nearby?" is about this one, whatever it seeks."""
        at_a_place = self._topics.about_places and self._scope.current is not None
        return at_a_place and cue("surroundings").search(folded) is not None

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

    def _overlap(self, turns: Iterable[Turn], content: frozenset[str]) -> float:
        shared = {word for turn in turns for word in content & turn.words}
        return _weight(shared) / (_weight(content) or 1)

    def _discussed(self, content: frozenset[str], *, named_too: bool) -> Key | None:
        """The earlier topic whose turns have most of these words."""
        overlaps = {
            key: self._overlap(turns, content)
            for key, turns, _ in self._scope.histories()
            if key != OPENING and (named_too or isinstance(key, int))
        }
        close = [key for key, overlap in overlaps.items() if overlap >= _RESUMES]
        return max(close, key=overlaps.__getitem__, default=None)


def _weight(content: Iterable[str]) -> float:
    """A lone Chinese character says less than a word."""
    return sum(0.5 if len(word) == 1 and is_han(word) else 1 for word in content)


def _is_substantial(folded: str, content: frozenset[str], signs: Signs) -> bool:
    if signs.guarded or signs.discloses:
        return bool(content or cue("arithmetic").search(folded))
    return _weight(content) >= _SUBSTANTIAL


def _follows_up(folded: str) -> bool:
    """Whether the message leans on earlier ones. In "my cat is ill, is she ok?" it doesn't."""
    if cue("asks_a_detail").search(folded):
        return True
    found = cue("follow_up").search(folded)
    return found is not None and _weight(content_words(folded[: found.start()])) < _SUBSTANTIAL
