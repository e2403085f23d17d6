"""The run's model behind the cache: each distinct request is sent at most once."""

import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any, TypeVar, cast

from heartflow.models import (
    FatalModelError,
    Likelihoods,
    Message,
    Model,
    ModelError,
    Reply,
    Usage,
)
from heartflow.text import estimate_tokens
from heartflow_evals.cache import ReplyCache, request_key
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import ChatFunction, Extensions
from heartflow_evals.results import Call
from heartflow_evals.settings import Settings

Answer = TypeVar("Answer", Reply, Likelihoods)

DEFAULT_CACHE = ".heartflow_cache"


class Switchboard:
    def __init__(self, settings: Settings, extensions: Extensions) -> None:
        if settings.offline and settings.no_cache:
            raise InputError("--heartflow-offline replays the cache: drop --heartflow-no-cache")
        try:
            opened = extensions.open_model(settings.model_settings())
        except ValueError as error:
            raise InputError(str(error)) from None
        is_function = not hasattr(opened, "chat")
        self.model = (
            _FunctionModel(cast(ChatFunction, opened)) if is_function else cast(Model, opened)
        )
        self.identity = dict(self.model.identity)
        self.offline = settings.offline
        self.fatal: str | None = None
        # Nothing says when a plain function's behaviour changes, so its replies aren't kept.
        folder = settings.cache_dir or settings.root / DEFAULT_CACHE
        self._cache = None if settings.no_cache or is_function else ReplyCache(folder)
        self._asked: dict[str, Future[Reply | Likelihoods]] = {}
        self._lock = threading.Lock()

    def ask(self, request: object, repeat: int, send: Callable[[], Answer]) -> tuple[Answer, bool]:
        """The answer, and whether it was had without sending anything."""
        key, mine = request_key(self.identity, request, repeat), Future[Reply | Likelihoods]()
        with self._lock:
            first = self._asked.setdefault(key, mine)
        if first is not mine:
            return cast(Answer, first.result()), True
        try:
            stored = self._cache.get(key) if self._cache else None
            answer = cast(Answer, stored) if stored else self._send(key, send)
        except BaseException as error:
            if isinstance(error, FatalModelError | InputError):
                self.fatal = self.fatal or str(error)
            mine.set_exception(error)
            raise
        mine.set_result(answer)
        return answer, stored is not None

    def close(self) -> None:
        self.model.close()
        if self._cache:
            self._cache.close()

    def _send(self, key: str, send: Callable[[], Answer]) -> Answer:
        if self.fatal:
            raise FatalModelError(self.fatal)
        if self.offline:
            raise ModelError("not in the cache, and --heartflow-offline sends nothing")
        answer = send()
        if self._cache:
            self._cache.put(key, answer)
        return answer


@dataclass(slots=True)
class Line:
    """One job's Asker, which keeps the bill."""

    switchboard: Switchboard
    repeat: int
    calls: list[Call] = field(default_factory=list)

    def chat(self, messages: Sequence[Message]) -> Reply:
        return self._ask({"messages": messages}, lambda: self.switchboard.model.chat(messages))

    def likelihoods(self, context: str, continuations: Sequence[str]) -> Likelihoods:
        request = {"context": context, "continuations": continuations}
        return self._ask(
            request, lambda: self.switchboard.model.likelihoods(context, continuations)
        )

    def _ask(self, request: object, send: Callable[[], Answer]) -> Answer:
        answer, cached = self.switchboard.ask(request, self.repeat, send)
        used = answer.usage
        self.calls.append(
            Call(used.prompt_tokens, used.completion_tokens, used.estimated, used.seconds, cached)
        )
        return answer


class _FunctionModel:
    def __init__(self, function: ChatFunction) -> None:
        self.function = function
        self.identity: Mapping[str, Any] = {}

    def chat(self, messages: Sequence[Message]) -> Reply:
        started = perf_counter()
        text = self.function(messages)
        if not isinstance(text, str):
            raise ModelError(f"the model function returned a {type(text).__name__}, not text")
        sent = sum(estimate_tokens(message["content"]) for message in messages)
        return Reply(text, usage=Usage(sent, estimate_tokens(text), True, perf_counter() - started))

    def likelihoods(self, context: str, continuations: Sequence[str]) -> Likelihoods:
        raise FatalModelError("a model that is a plain function gives no log-probabilities")

    def close(self) -> None:
        """A function holds nothing to release."""
