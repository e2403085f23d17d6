"""What passes between the six steps, and what comes out."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from heartflow.bridge.agent.context_builder import Prompt
from heartflow.bridge.agent.interceptor import Review
from heartflow.bridge.agent.quality import Quality
from heartflow.bridge.claims import Claim
from heartflow.bridge.persona.commentary import Commentary
from heartflow.bridge.persona.stance import Stance
from heartflow.bridge.persona.values import Alignment
from heartflow.bridge.serial import Serialisable
from heartflow.bridge.translator.tone import Tone
from heartflow.bridge.translator.user_to_llm import Translation
from heartflow.reasoning import Verdict
from heartflow.session import IntentClassification, ResponseMode


class Source(StrEnum):
    """Where a reply came from."""

    RULES = "rules"
    MODEL = "model"
    DRAFT = "draft"  # The caller brought it.
    BRIDGE = "bridge"  # An acknowledgement, or the bridge speaking of itself.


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
class AgentResult:
    answered_by: Source | None = None
    response: str = ""  # Without the bridge's notes, and without anything withheld.
    model_calls: int = 0
    cut_off: bool = False
    context: Prompt | None = None  # What a model was shown, or would have been.
    quality: Quality | None = None
    withheld: tuple[str, ...] = ()  # The categories of private facts that the reply used.
    review: Review | None = None  # None where the reply wasn't intercepted.
    followups: tuple[str, ...] = ()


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
