"""What a session says about one message."""

from dataclasses import dataclass
from enum import StrEnum

from heartflow.session.facts import Fact
from heartflow.session.intent import IntentClassification
from heartflow.session.modes import ResponseMode


class MessageKind(StrEnum):
    NEW_TASK = "new_task"
    CONTINUATION = "continuation"
    PASSING_REMARK = "passing_remark"


class Move(StrEnum):
    """What the message did to the topic."""

    STAYED = "stayed"
    OPENED = "opened"
    RESUMED = "resumed"


class Action(StrEnum):
    """What to do next."""

    ANSWER = "answer"
    GO_ON = "go_on"  # Carry on from the last of the context's turns.
    REPLY_BRIEFLY = "reply_briefly"
    ACKNOWLEDGE = "acknowledge"  # Show `acknowledgement`, and send the message to no model.


@dataclass(frozen=True, slots=True)
class Decision:
    topic: str | None  # In force after the message. None in a scope that has no name.
    move: Move
    kind: MessageKind
    intent: IntentClassification
    mode: ResponseMode
    action: Action
    guidance: str  # The mode, as a sentence for a model in the user's language.
    acknowledgement: str | None = None  # The whole reply to a request to forget.


@dataclass(frozen=True, slots=True)
class Context:
    """All that a model may be shown beside the message. `dataclasses.asdict` gives JSON values."""

    topic: str | None
    turns: tuple[dict[str, str], ...]  # {"role": ..., "content": ...}, oldest first.
    facts: tuple[Fact, ...]  # Standing instructions too. Those that matter most come last.
