"""The steps from a message to what is shown. Each may fail without stopping the others.

No step calls a model: `asking.py` does, between `begin` and `finish`, in whichever way it waits.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from threading import Lock

from heartflow.bridge.chat import ChatMessage, is_for_a_program, with_instruction
from heartflow.bridge.cues import say
from heartflow.bridge.exchange import Exchange
from heartflow.bridge.findings import notes, postscript
from heartflow.bridge.finishing import conclude
from heartflow.bridge.judging import think
from heartflow.bridge.message.translation import user_to_llm
from heartflow.bridge.privacy import without_leaks
from heartflow.bridge.prose import main_language
from heartflow.bridge.reading import complaint, read_reply
from heartflow.bridge.reply.cleaning import llm_to_user
from heartflow.bridge.request import Request
from heartflow.bridge.results import AgentResult, BridgeResult, Source, StepError
from heartflow.models import Reply
from heartflow.session import Context, Session
from heartflow.session.session import MAX_MESSAGE

_NOTHING = Context(None, (), ())


class Run:
    """One message's way through the steps."""

    def __init__(self, request: Request, session: Session | None, lock: Lock) -> None:
        self.request, self._session, self._lock = request, session, lock
        self.pending: Sequence[ChatMessage] = ()  # What a model should be asked next.
        self._exchange = Exchange(request.text, main_language(request.text[:MAX_MESSAGE]))
        self._length = max(len(request.text), len(request.draft or ""))
        self._context = _NOTHING  # No history or memory at all, unless the session works.
        self._result: AgentResult | None = None
        self._shown: list[str] = []
        self._finished = False

    def begin(self) -> None:
        exchange, request = self._exchange, self.request
        if self._length > MAX_MESSAGE:
            return
        with exchange.step("session"), self._lock:
            self._observe()
        with exchange.step("translate"):
            exchange.translation = user_to_llm(exchange.text, exchange.decision)
        with exchange.step("think"):
            exchange.judgment = think(exchange, has_context=not request.stands_alone(self._context))
        with exchange.step("agent"):
            self._result = request.own_reply(exchange, self._context) or self._prepare()

    @contextmanager
    def asking(self) -> Iterator[Sequence[ChatMessage]]:
        assert self._result
        messages, self.pending = self.pending, ()
        self._result = replace(self._result, model_calls=self._result.model_calls + 1)
        with self._exchange.step("model"):
            yield messages

    def show(self, piece: str) -> str:
        """Note a piece of a streamed reply as it goes to the user."""
        self._shown.append(piece)
        return piece

    def take(self, reply: Reply) -> None:
        """A reply that is unusable, or misses a firm constraint, earns one more attempt."""
        earlier = self._result
        assert earlier
        result = self._read(reply, replace(earlier, answered_by=Source.MODEL))
        fault = self._complaint(result)
        if not fault or not earlier.response:  # A second attempt has to be the better one.
            self._result = result
        if fault and earlier.model_calls == 1 and earlier.context:
            retry = say("instructions.retry", self._exchange.language, value=fault)
            self.pending = with_instruction(earlier.context.messages, retry)

    def finish(self) -> BridgeResult:
        self._finished = True
        if self._length > MAX_MESSAGE:
            language = self._exchange.language
            refusal = say("notes.too_long", language, length=self._length, limit=MAX_MESSAGE)
            return BridgeResult(None, None, None, None, refusal, (StepError("input", refusal),))
        result = self._result
        if result and self._shown and not result.response:  # It broke off, or only reasoned.
            result = replace(result, response="".join(self._shown), cut_off=True)
        return conclude(self.request, self._exchange, result, self._record)

    def unshown(self, result: BridgeResult) -> str:
        return result.final_response[sum(map(len, self._shown)) :]

    def close(self) -> None:
        """If the user left a stream, the conversation keeps what they saw of it."""
        if not self._finished:
            self._record(AgentResult(response="".join(self._shown), cut_off=True))

    def _observe(self) -> None:
        if self._session and self.request.text.strip():
            # In a caller's list, "forget that" is about the message before it.
            for earlier in self.request.said_by_user(_NOTHING)[-2:-1]:
                self._session.observe(earlier[:MAX_MESSAGE])
            self._exchange.decision = self._session.observe(self.request.text)
            self._context = self._session.context()

    def _prepare(self) -> AgentResult:
        if self.request.draft is None:
            prompt = self.request.prompt(self._exchange, self._context)
            self.pending = prompt.messages
            return AgentResult(context=prompt)
        result = self._read(Reply(self.request.draft), AgentResult(Source.DRAFT))
        if self._session and result.response:
            with self._lock:
                return without_leaks(self._session, self._exchange, result)
        return result

    def _read(self, reply: Reply, result: AgentResult) -> AgentResult:
        request = self.request
        asked = "\n".join(request.said_by_user(self._context)) if request.own_voice else None
        cleans = request.setup.intercepts and not request.streams
        return read_reply(self._exchange, reply, result, cleans=cleans, asked=asked)

    def _complaint(self, result: AgentResult) -> str | None:
        request, reply = self.request, result.response
        if request.streams or result.tool_calls:
            return None
        if reply and (not request.setup.intercepts or is_for_a_program(reply, request.fields)):
            return None
        return complaint(self._exchange, result)

    def _record(self, result: AgentResult) -> None:
        """The model's next turn sees the corrections too, so that it doesn't repeat the mistake."""
        exchange, reply = self._exchange, result.response
        if self._session and exchange.decision and reply:
            with exchange.step("session"), self._lock:
                reply = llm_to_user(reply, keep_wording=True) if self.request.streams else reply
                if result.review and result.review.corrections and not result.cut_off:
                    reply += postscript(reply, [notes(result.findings, exchange.language)])
                self._session.record_reply(reply, cut_off=result.cut_off)
