"""The HeartFlow object: one conversation, bridged to a model."""

from collections.abc import AsyncGenerator, Generator, Sequence
from contextlib import aclosing, closing
from os import PathLike
from typing import Any, Self

from heartflow.bridge.asking import ask, ask_async, live_chat, off_the_loop
from heartflow.bridge.chat import ChatMessage, Fields
from heartflow.bridge.checking import check_reply
from heartflow.bridge.exchange import Exchange
from heartflow.bridge.judging import think
from heartflow.bridge.message.translation import user_to_llm
from heartflow.bridge.pipeline import Run
from heartflow.bridge.request import Request, Setup
from heartflow.bridge.results import BridgeResult, Finding, Judgment
from heartflow.bridge.turns import Turns
from heartflow.models import Model, ModelSettings, open_model
from heartflow.models.base import LOCAL_PREFIX
from heartflow.session import Memory, Session
from heartflow.session.topics import TopicSource

TOKEN_BUDGET = 3000
_RETRIES = 2  # Someone is waiting for the reply.


def connect(
    name: str,
    base_url: str | None = None,
    max_tokens: int | None = None,
    temperature: float | None = None,
) -> Model:
    """A model for conversation. It has no cache, which would keep what the user had erased."""
    # With no temperature the server uses its own, not the 0 that suits a test.
    extras = {} if name.startswith(LOCAL_PREFIX) else {"temperature": temperature}
    return open_model(
        ModelSettings(name, base_url, max_tokens, temperature, extra_body=extras, retries=_RETRIES)
    )


class Stream:
    """The pieces of `final_response`, for one `for` or `async for`. Then `result` is set."""

    def __init__(self, run: Run, model: Model | None, turns: Turns) -> None:
        self._run, self._model, self._turns = run, model, turns
        self._result: BridgeResult | None = None
        self._started = False

    @property
    def result(self) -> BridgeResult:
        if self._result is None:
            raise RuntimeError("read the stream to its end first")
        return self._result

    def __iter__(self) -> Generator[str]:
        run = self._start()
        with self._turns.wait(), closing(run):
            run.begin()
            yield from ask(run, self._model)
            self._result = run.finish()
        if rest := run.unshown(self._result):
            yield rest

    async def __aiter__(self) -> AsyncGenerator[str]:
        run = self._start()
        async with self._turns.wait_async():
            with closing(run):
                await off_the_loop(run.begin)
                async with aclosing(ask_async(run, self._model)) as pieces:
                    async for piece in pieces:
                        yield piece
                self._result = await off_the_loop(run.finish)
        if rest := run.unshown(self.result):
            yield rest

    def _start(self) -> Run:
        if self._started:
            raise RuntimeError("a stream can be read only once")
        self._started = True
        return self._run


class HeartFlow:
    """Messages are taken one at a time, from any thread or task. A model or a memory may be shared.

    `model` is None, a `Model`, `hf:NAME`, or a name on the OpenAI-compatible server at `base_url`.
    `system` is your own system prompt, whose persona replaces the bridge's. `memory`, `topics` and
    `isolate_topics` are as for `Session`. `token_budget` bounds the history that a model is shown.
    With `intercept` off, a reply is shown as the model wrote it.
    """

    def __init__(
        self,
        model: Model | str | None = None,
        *,
        base_url: str | None = None,
        system: str | None = None,
        temperature: float | None = None,
        memory: Memory | str | PathLike[str] | None = None,
        topics: TopicSource = None,
        isolate_topics: bool = True,
        token_budget: int = TOKEN_BUDGET,
        intercept: bool = True,
    ) -> None:
        if not isinstance(model, str) and (base_url or temperature is not None):
            raise ValueError("base_url and temperature need the name of a model")
        if token_budget < 1:
            raise ValueError(f"token_budget must be at least 1, not {token_budget}")
        self.model = (
            connect(model, base_url, None, temperature) if isinstance(model, str) else model
        )
        self.session = Session(topics, memory=memory, isolate_topics=isolate_topics)
        self._setup = Setup(system, token_budget, intercept, has_model=self.model is not None)
        self._turns = Turns()
        self._opened = [
            made
            for made, given in ((self.model, model), (self.session.memory, memory))
            if made is not None and made is not given
        ]

    def think(self, text: str) -> Judgment:
        """Take the message into the conversation and judge it, without replying.

        Unlike `think_as_bridge`, this raises where a step fails.
        """
        with self._turns.wait(), self._turns.working:
            decision = self.session.observe(text)
            translation = user_to_llm(text, decision)
            exchange = Exchange(text, translation.language, decision, translation, strict=True)
            return think(exchange, has_context=len(self.session.scope.turns) > 1)

    def think_as_bridge(
        self, text: str | Sequence[ChatMessage], *, draft: str | None = None, **fields: Any
    ) -> BridgeResult:
        """Reply to the next message of this conversation, or to a whole list of chat messages.

        A `draft` is checked in place of a model's reply. Other keywords, such as `tools` and
        `temperature`, go to the model's server as fields of the request.
        """
        stream = self._open(text, fields, draft, streams=False)
        for _ in stream:
            pass
        return stream.result

    async def think_as_bridge_async(
        self, text: str | Sequence[ChatMessage], *, draft: str | None = None, **fields: Any
    ) -> BridgeResult:
        """No thread waits for a server, and cancelling the call ends its request."""
        stream = self._open(text, fields, draft, streams=False)
        async for _ in stream:
            pass
        return stream.result

    def stream(self, text: str | Sequence[ChatMessage], **fields: Any) -> Stream:
        """The model's words untouched as they come, and then any notes."""
        return self._open(text, fields, None, streams=True)

    def check(self, reply: str, *, message: str = "") -> tuple[Finding, ...]:
        """What the bridge notices in a reply to `message`. It asks no model and keeps nothing."""
        with self._turns.working:
            return check_reply(reply, message, self.session)

    def close(self) -> None:
        """Close the model and the memory, if they were opened here."""
        for resource in self._opened:
            resource.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open(
        self, text: str | Sequence[ChatMessage], fields: Fields, draft: str | None, *, streams: bool
    ) -> Stream:
        if ours := fields.keys() & {"messages", "stream"}:
            raise ValueError(f"`{ours.pop()}` can't be given as a field; to stream, call stream()")
        if fields and self.model and not live_chat(self.model):
            raise ValueError(
                f"only a model on a server takes fields such as `{next(iter(fields))}`"
            )
        fields = {**fields, "stream": True} if streams else fields
        request = Request.read(self._setup, text, fields, draft)
        session: Session | None = self.session
        turns = self._turns
        if request.given:  # A conversation by itself, which shares only the memory with this one.
            memory, turns = self.session.memory, Turns()
            session = Session(memory=memory) if memory is not None else None
        return Stream(Run(request, session, turns.working), self.model, turns)
