"""The steps from a message to what is shown. Each may fail without stopping the others.

No step calls a model: `asking.py` does, between `begin` and `finish`, in whichever way it waits.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from heartflow.bridge.chat import (
    SYSTEM_ROLES,
    ChatMessage,
    Fields,
    check_messages,
    is_all_text,
    is_for_a_program,
    latest_request,
    text_of,
    with_instruction,
)
from heartflow.bridge.context import Prompt, build_context, callers_context
from heartflow.bridge.cues import say
from heartflow.bridge.direct import asks_who_it_is, proved_reply, takes_any_reply
from heartflow.bridge.exchange import Exchange
from heartflow.bridge.findings import gather, notes, postscript
from heartflow.bridge.followups import suggest_followups
from heartflow.bridge.instruction import briefing, instruction
from heartflow.bridge.judging import reconsider, think
from heartflow.bridge.message.stance import Stance
from heartflow.bridge.message.translation import user_to_llm
from heartflow.bridge.privacy import without_leaks
from heartflow.bridge.prose import main_language
from heartflow.bridge.reading import complaint, read_reply, reviewed
from heartflow.bridge.remarks import comment, meta_position
from heartflow.bridge.reply.cleaning import llm_to_user
from heartflow.bridge.results import AgentResult, BridgeResult, Commentary, Source, StepError
from heartflow.models import Reply
from heartflow.session import Context, Session
from heartflow.session.session import MAX_MESSAGE

_NOTHING = Context(None, (), ())


@dataclass(frozen=True, slots=True)
class Setup:
    system: str | None
    token_budget: int
    intercepts: bool
    has_model: bool


class Run:
    """One message: text in the session's conversation, or the last of the caller's own list."""

    def __init__(
        self,
        setup: Setup,
        session: Session | None,
        message: str | Sequence[ChatMessage],
        fields: Fields,
        draft: str | None,
    ) -> None:
        self.fields, self._streams = fields, bool(fields.get("stream"))
        self.request: Sequence[ChatMessage] = ()  # What a model should be asked next.
        self._setup, self._session, self._draft = setup, session, draft
        self._given: Sequence[ChatMessage] = ()
        if not isinstance(message, str):
            check_messages(message)
            has_system = message[0]["role"] in SYSTEM_ROLES
            self._given = with_instruction(message, "" if has_system else setup.system or "")
            message = latest_request(message)
        self._exchange = Exchange(message, main_language(message[:MAX_MESSAGE]))
        self._own_voice = setup.system is None and not self._given
        self._conversation: Sequence[ChatMessage] = self._given  # Without the bridge's words.
        self._result: AgentResult | None = None
        self._asked: Sequence[ChatMessage] = ()
        self._refusal = ""
        self._shown: list[str] = []
        self._finished = False

    def begin(self) -> None:
        exchange = self._exchange
        if (length := max(len(exchange.text), len(self._draft or ""))) > MAX_MESSAGE:
            self._refusal = say(
                "notes.too_long", exchange.language, length=length, limit=MAX_MESSAGE
            )
            return
        context = self._observe()
        if not self._given:
            turns = [*context.turns, {"role": "user", "content": exchange.text}]
            self._conversation = with_instruction(turns, self._setup.system or "")
        with exchange.step("translate"):
            exchange.translation = user_to_llm(exchange.text, exchange.decision)
        with exchange.step("think"):
            alone = len(self._conversation) == 1 and is_all_text(self._conversation[0])
            exchange.judgment = think(
                exchange, has_context=not alone or bool(self.fields.get("tools"))
            )
        with exchange.step("agent"):
            self._result = self._without_a_model() or self._prepare(context)

    @contextmanager
    def asking(self) -> Iterator[Sequence[ChatMessage]]:
        assert self._result
        self._asked, self.request = self.request, ()
        self._result = replace(self._result, model_calls=self._result.model_calls + 1)
        with self._exchange.step("model"):
            yield self._asked

    def show(self, piece: str) -> str:
        """Note a piece of a streamed reply as it goes to the user."""
        self._shown.append(piece)
        return piece

    def take(self, reply: Reply) -> None:
        """A reply that is unusable, or misses a firm constraint, earns one more attempt."""
        earlier = self._result
        assert earlier
        result = self._read(reply, replace(earlier, answered_by=Source.MODEL))
        if earlier.model_calls > 1:
            # The second attempt has to be the better one.
            if not earlier.response or not complaint(self._exchange, result):
                self._result = result
            return
        self._result = result
        if (
            not self._streams
            and self._setup.intercepts
            and (fault := complaint(self._exchange, result))
        ):
            retry = say("instructions.retry", self._exchange.language, value=fault)
            self.request = with_instruction(self._asked, retry)

    def finish(self) -> BridgeResult:
        exchange, result = self._exchange, self._result or AgentResult()
        self._finished = True
        if self._shown and not result.response:  # The stream broke off, or held only reasoning.
            result = replace(result, response="".join(self._shown), cut_off=True)
        if self._refusal:
            errors = (StepError("input", self._refusal),)
            return BridgeResult(None, None, None, None, self._refusal, errors)
        if self._setup.intercepts and result.quality and result.response:
            with exchange.step("intercept"):
                result = reviewed(exchange, result)
        with exchange.step("inject"):
            if exchange.judgment:
                exchange.judgment = reconsider(exchange.judgment, exchange, result)
                result = replace(result, followups=suggest_followups(exchange, result))
            result = replace(result, findings=gather(exchange, result))
        commentary: Commentary | None = None
        with exchange.step("commentary"):
            if judgment := exchange.judgment:
                commentary = comment(judgment.stance, judgment.grounds, exchange.language)
        added: list[str] = []
        with exchange.step("assemble"):
            added = self._additions(result, commentary)
        self._record(result)
        errors_seen = tuple(dict.fromkeys(exchange.errors))
        added += [
            say("notes.step_failed", exchange.language, step=error.step, message=error.message)
            for error in errors_seen
        ]
        if result.tool_calls or (
            result.response and is_for_a_program(result.response, self.fields)
        ):
            added = []
        final = result.response + postscript(result.response, added)
        agent = result if self._result else None
        return BridgeResult(
            exchange.translation, exchange.judgment, agent, commentary, final, errors_seen
        )

    def unshown(self, result: BridgeResult) -> str:
        return result.final_response[sum(map(len, self._shown)) :]

    def close(self) -> None:
        """If the user left a stream, the conversation keeps what they saw of it."""
        if not self._finished:
            self._record(AgentResult(response="".join(self._shown), cut_off=True))

    def _observe(self) -> Context:
        """No history or memory at all, unless the session took the message in."""
        exchange = self._exchange
        if self._session and exchange.text.strip():
            with exchange.step("session"):
                # "Forget that" is about the message before it.
                said = [text_of(each) for each in self._given if each["role"] == "user"]
                for earlier in said[-2:-1]:
                    self._session.observe(earlier[:MAX_MESSAGE])
                exchange.decision = self._session.observe(exchange.text)
                return self._session.context()
        return _NOTHING

    def _without_a_model(self) -> AgentResult | None:
        exchange, conversation = self._exchange, self._conversation
        decision, judgment, language = exchange.decision, exchange.judgment, exchange.language
        if decision and decision.acknowledgement:
            return AgentResult(Source.BRIDGE, decision.acknowledgement)
        if not exchange.text.strip() and not self._given:
            return AgentResult(Source.BRIDGE, say("notes.nothing_said", language))
        if judgment and (
            proof := proved_reply(judgment.verdict, conversation, self.fields, language)
        ):
            return AgentResult(Source.RULES, proof)
        if (
            self._own_voice
            and asks_who_it_is(exchange.text)
            and takes_any_reply(conversation, self.fields)
        ):
            name = "identity" if self._setup.has_model else "identity_without_model"
            return AgentResult(Source.BRIDGE, say(f"notes.{name}", language))
        return None

    def _prepare(self, context: Context) -> AgentResult:
        if self._draft is not None:
            result = self._read(Reply(self._draft), AgentResult(Source.DRAFT))
            checker = self._session if result.response else None
            return without_leaks(checker, self._exchange, result) if checker else result
        prompt = self._prompt(context)
        self.request = prompt.messages if self._setup.has_model else ()
        return AgentResult(context=prompt)

    def _prompt(self, context: Context) -> Prompt:
        exchange, budget = self._exchange, self._setup.token_budget
        if self._given:
            return callers_context(
                self._given, briefing(exchange), context, budget, exchange.language
            )
        told = instruction(exchange, self._setup.system)
        return build_context(exchange.text, told, context, budget, exchange.language)

    def _read(self, reply: Reply, result: AgentResult) -> AgentResult:
        asked = "\n".join(text_of(each) for each in self._conversation if each["role"] == "user")
        return read_reply(
            self._exchange,
            reply,
            result,
            cleans=self._setup.intercepts and not self._streams,
            asked=asked if self._own_voice else None,
        )

    def _additions(self, result: AgentResult, commentary: Commentary | None) -> list[str]:
        exchange = self._exchange
        agrees = exchange.judgment and exchange.judgment.stance is Stance.SUPPORT
        return [
            notes(result.findings, exchange.language),
            commentary.text if commentary and self._own_voice and not agrees else "",
            meta_position(exchange, result, own_voice=self._own_voice),
        ]

    def _record(self, result: AgentResult) -> None:
        """The model's next turn sees the corrections too, so that it doesn't repeat the mistake."""
        exchange, reply = self._exchange, result.response
        if self._session and exchange.decision and reply:
            with exchange.step("session"):
                reply = llm_to_user(reply, keep_wording=True) if self._streams else reply
                if result.review and result.review.corrections and not result.cut_off:
                    reply += postscript(reply, [notes(result.findings, exchange.language)])
                self._session.record_reply(reply, cut_off=result.cut_off)
