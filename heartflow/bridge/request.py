"""What the caller handed over, and what it comes to: a reply of the bridge's own, or a prompt."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from heartflow.bridge.chat import (
    SYSTEM_ROLES,
    ChatMessage,
    Fields,
    check_messages,
    is_all_text,
    latest_request,
    text_of,
    with_instruction,
)
from heartflow.bridge.context import Prompt, build_context, callers_context
from heartflow.bridge.cues import say
from heartflow.bridge.direct import asks_who_it_is, proved_reply, takes_any_reply
from heartflow.bridge.exchange import Exchange
from heartflow.bridge.instruction import briefing, instruction
from heartflow.bridge.results import AgentResult, Source
from heartflow.session import Context


@dataclass(frozen=True, slots=True)
class Setup:
    system: str | None
    token_budget: int
    intercepts: bool
    has_model: bool


@dataclass(frozen=True, slots=True)
class Request:
    setup: Setup
    text: str  # The user's latest message.
    given: Sequence[ChatMessage]  # The caller's own list. Without one, the session has the history.
    fields: Fields
    draft: str | None

    @classmethod
    def read(
        cls, setup: Setup, message: str | Sequence[ChatMessage], fields: Fields, draft: str | None
    ) -> Self:
        if isinstance(message, str):
            return cls(setup, message, (), fields, draft)
        check_messages(message)
        system = None if message[0]["role"] in SYSTEM_ROLES else setup.system
        given = with_instruction(message, system or "")
        return cls(setup, latest_request(message), given, fields, draft)

    @property
    def streams(self) -> bool:
        return bool(self.fields.get("stream"))

    @property
    def own_voice(self) -> bool:
        """Whether the user is talking to the bridge, and not to an app with a persona."""
        return self.setup.system is None and not self.given

    def stands_alone(self, context: Context) -> bool:
        """Whether there is nothing but its own words for the message to refer to."""
        messages = self._conversation(context, with_facts=False)
        return len(messages) == 1 and is_all_text(messages[0]) and not self.fields.get("tools")

    def said_by_user(self, context: Context) -> list[str]:
        return [text_of(each) for each in self._conversation(context) if each["role"] == "user"]

    def own_reply(self, exchange: Exchange, context: Context) -> AgentResult | None:
        decision, judgment, language = exchange.decision, exchange.judgment, exchange.language
        if decision and decision.acknowledgement:
            return AgentResult(Source.BRIDGE, decision.acknowledgement)
        if not self.text.strip() and not self.given:
            return AgentResult(Source.BRIDGE, say("notes.nothing_said", language))
        messages = self._conversation(context)
        if not self.setup.has_model and self.draft is None:
            messages = messages[-1:]  # There is nobody to leave the reply to.
        if judgment and (proof := proved_reply(judgment.verdict, messages, self.fields, language)):
            return AgentResult(Source.RULES, proof)
        if self.own_voice and asks_who_it_is(self.text) and takes_any_reply(messages, self.fields):
            name = "identity" if self.setup.has_model else "identity_without_model"
            return AgentResult(Source.BRIDGE, say(f"notes.{name}", language))
        return None

    def prompt(self, exchange: Exchange, context: Context) -> Prompt:
        budget, language = self.setup.token_budget, exchange.language
        if self.given:
            return callers_context(self.given, briefing(exchange), context, budget, language)
        told = instruction(exchange, self.setup.system)
        return build_context(self.text, told, context, budget, language)

    def _conversation(self, context: Context, *, with_facts: bool = True) -> list[ChatMessage]:
        """All that was said, but by the bridge. A standing instruction is among the facts."""
        facts = [{"role": "user", "content": fact.text} for fact in context.facts if with_facts]
        if self.given:
            return [*facts, *self.given]
        turns = [*facts, *context.turns, {"role": "user", "content": self.text}]
        return list(with_instruction(turns, self.setup.system or ""))
