"""What passes between the steps, and what comes out."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from heartflow.bridge.claims import Claim
from heartflow.bridge.context import Prompt
from heartflow.bridge.message.stance import Stance
from heartflow.bridge.message.tone import Tone
from heartflow.bridge.message.translation import Translation
from heartflow.bridge.reply.quality import Quality
from heartflow.bridge.reply.review import Review
from heartflow.bridge.serial import Serialisable
from heartflow.reasoning import Verdict
from heartflow.session import IntentClassification, ResponseMode


class Source(StrEnum):
    """Where a reply came from."""

    RULES = "rules"
    MODEL = "model"
    DRAFT = "draft"  # The caller brought it.
    BRIDGE = "bridge"  # An acknowledgement, or the bridge speaking of itself.


@dataclass(frozen=True, slots=True)
class Principle:
    name: str
    passed: bool
    breaches: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Alignment:
    overall: bool
    principles: tuple[Principle, ...]

    def breaches(self, name: str) -> tuple[str, ...]:
        return next((each.breaches for each in self.principles if each.name == name), ())


@dataclass(frozen=True, slots=True)
class Judgment(Serialisable):
    intent: IntentClassification
    tone: Tone
    stance: Stance
    grounds: str  # The words that the stance is about.
    claims: tuple[Claim, ...]  # The message's own, true and false.
    value_aligned: Alignment
    topic: str | None
    response_mode: ResponseMode
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Finding(Serialisable):
    """Something that the bridge noticed in a message or a reply."""

    kind: str
    words: str  # What it is about.
    note: str  # A sentence for the user, in their language.
    sure: bool = False  # Only these are ever added to a reply.


@dataclass(frozen=True, slots=True)
class AgentResult:
    answered_by: Source | None = None
    response: str = ""  # Without the bridge's notes, and without anything withheld.
    model_calls: int = 0
    cut_off: bool = False
    context: Prompt | None = None  # What a model was shown, or would have been.
    quality: Quality | None = None
    withheld: tuple[str, ...] = ()  # The categories of private facts that were cut from a draft.
    review: Review | None = None  # None where the reply wasn't intercepted.
    followups: tuple[str, ...] = ()
    tool_calls: tuple[dict[str, Any], ...] = ()  # As the model's server gave them.
    exposed: tuple[str, ...] = ()  # The categories that a draft's code or warnings still hold.
    findings: tuple[Finding, ...] = ()


@dataclass(frozen=True, slots=True)
class Commentary:
    has_commentary: bool = False
    text: str = ""


@dataclass(frozen=True, slots=True)
class StepError:
    step: str
    message: str


@dataclass(frozen=True, slots=True)
class BridgeResult(Serialisable):
    """A part is None where its step failed; `errors` then says why."""

    translated: Translation | None
    judgment: Judgment | None
    agent_result: AgentResult | None
    bridge_commentary: Commentary | None
    final_response: str
    errors: tuple[StepError, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """JSON values. There is an `errors` key only when a step failed."""
        plain = Serialisable.to_dict(self)
        if not self.errors:
            del plain["errors"]
        return plain

    def to_message(self) -> dict[str, Any]:
        """The reply as a chat message, for a caller who keeps the history."""
        if calls := self.agent_result.tool_calls if self.agent_result else ():
            return {"role": "assistant", "content": self.final_response, "tool_calls": list(calls)}
        return {"role": "assistant", "content": self.final_response}
