"""The HeartFlow object: one conversation, bridged to a model."""

import asyncio
import threading
from os import PathLike
from typing import Self

from heartflow.bridge.agent.agent_bridge import AgentBridge
from heartflow.bridge.agent.pipeline import run_pipeline
from heartflow.bridge.exchange import Exchange
from heartflow.bridge.persona.thinking import think
from heartflow.bridge.results import BridgeResult, Judgment
from heartflow.bridge.translator.user_to_llm import user_to_llm
from heartflow.models import Model, ModelSettings, open_model
from heartflow.session import Memory, Session
from heartflow.session.topics import TopicSource

TOKEN_BUDGET = 3000
_RETRIES = 2  # Someone is waiting for the reply.


def connect(name: str, base_url: str | None = None, max_tokens: int | None = None) -> Model:
    """A model for conversation. It has no cache, which would keep what the user had erased."""
    return open_model(ModelSettings(name, base_url, max_tokens, retries=_RETRIES))


class HeartFlow:
    """Messages are taken one at a time, from any thread. A model or a memory may be shared.

    `model` is None, a `Model`, `hf:NAME`, or a name on the OpenAI-compatible server at `base_url`.
    `memory` and `topics` are as for `Session`. `token_budget` bounds what a model is shown, except
    that the message is never cut. With `intercept` off, a usable reply is shown as the model wrote
    it, unless it breaks the privacy boundary.
    """

    def __init__(
        self,
        model: Model | str | None = None,
        *,
        base_url: str | None = None,
        memory: Memory | str | PathLike[str] | None = None,
        topics: TopicSource = None,
        token_budget: int = TOKEN_BUDGET,
        intercept: bool = True,
    ) -> None:
        if base_url and not isinstance(model, str):
            raise ValueError("base_url needs the name of a model")
        if token_budget < 1:
            raise ValueError(f"token_budget must be at least 1, not {token_budget}")
        self.model = connect(model, base_url) if isinstance(model, str) else model
        self.session = Session(topics, memory=memory)
        self._agent = AgentBridge(self.session, self.model, token_budget, intercept)
        self._lock = threading.Lock()
        self._opened = [
            made
            for made, given in ((self.model, model), (self.session.memory, memory))
            if made is not None and made is not given
        ]

    def think(self, text: str) -> Judgment:
        """Take the message into the conversation and judge it, without replying.

        Unlike `think_as_bridge`, this raises where a step fails.
        """
        with self._lock:
            decision = self.session.observe(text)
            translation = user_to_llm(text, decision)
            exchange = Exchange(text, translation.language, decision, translation, strict=True)
            return think(exchange, self.session)

    def think_as_bridge(self, text: str, *, draft: str | None = None) -> BridgeResult:
        """Reply to the message. A `draft` is checked in place of a model's reply."""
        with self._lock:
            return run_pipeline(self._agent, text, draft)

    async def think_as_bridge_async(self, text: str, *, draft: str | None = None) -> BridgeResult:
        return await asyncio.to_thread(self.think_as_bridge, text, draft=draft)

    def close(self) -> None:
        """Close the model and the memory, if they were opened here."""
        for resource in self._opened:
            resource.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
