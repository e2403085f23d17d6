"""The run's models behind the cache and the caps: each distinct request is sent at most once."""

import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from time import perf_counter
from typing import Any, TypeVar, cast

from heartflow.cascade import Attempt, ModelTier
from heartflow.cascade.attempts import cost_of
from heartflow.cascade.prompts import text_of
from heartflow.models import (
    FatalModelError,
    Likelihoods,
    Message,
    Model,
    ModelError,
    ModelSettings,
    Reply,
    Usage,
)
from heartflow.text import estimate_tokens
from heartflow_evals.answering.cache import ReplyCache, request_key
from heartflow_evals.answering.dry_run import DryRun, NotSent
from heartflow_evals.answering.spending import Spending
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import ChatFunction, Extensions
from heartflow_evals.settings import Settings
from heartflow_evals.systems.loading import function_name

Answer = TypeVar("Answer", Reply, Likelihoods)

DEFAULT_CACHE = ".heartflow_cache"

# They say how to reach a model and not what it replies, so they fill a tier's gaps.
_TRANSPORT = ("base_url", "stream", "timeout", "retries")


class Connection:
    """One open model, which several tiers may share."""

    def __init__(self, settings: ModelSettings, opened: Model | ChatFunction) -> None:
        self.settings = settings
        self.is_function = not hasattr(opened, "chat")
        self.model = (
            _FunctionModel(cast(ChatFunction, opened)) if self.is_function else cast(Model, opened)
        )
        self.identity = dict(self.model.identity)
        # Why no further request to it can succeed.
        self.fatal: str | None = None


class Replies:
    def __init__(self, settings: Settings, extensions: Extensions) -> None:
        if settings.offline and settings.no_cache:
            raise InputError("--heartflow-offline replays the cache: drop --heartflow-no-cache")
        self.settings, self._open_model = settings, extensions.open_model
        self.spending = Spending(settings)
        self.dry_run = DryRun() if settings.dry_run else None
        self.connections: list[Connection] = []
        self._cache: ReplyCache | None = None
        self._asked: dict[str, Reply | Likelihoods | BaseException | threading.Event] = {}
        self._lock = threading.Lock()
        # A judge has threads of its own, and the limit is on the whole run.
        limit = threading.Semaphore(settings.concurrency)
        self._in_flight = limit if settings.judge_model else nullcontext()

    def connect(self, tier: ModelTier) -> Connection:
        """Contacts nobody. Raises InputError for settings that can't work."""
        options = self.settings.model_options()
        wanted = tier.settings(**{name: options[name] for name in _TRANSPORT if name in options})
        if self.settings.max_cost is not None and not tier.prices:
            raise InputError(f"--heartflow-max-cost needs the prices of {tier.name!r}")
        for connection in self.connections:
            if connection.settings == wanted:
                return connection
        try:
            connection = Connection(wanted, self._open_model(wanted))
        except ValueError as error:
            raise InputError(f"{tier.name}: {error}") from None
        self.connections.append(connection)
        # Nothing says when a plain function's behaviour changes, so its replies aren't kept.
        if not connection.is_function:
            self.open_cache()
        return connection

    def open_cache(self) -> None:
        settings = self.settings
        if self._cache is None and not settings.no_cache:
            self._cache = ReplyCache(settings.cache_dir or settings.root / DEFAULT_CACHE)

    def once(
        self,
        asker: "TierModel",
        request: Mapping[str, Any],
        sample: int,
        send: Callable[[], Answer],
    ) -> tuple[Answer, bool]:
        """The answer, and whether it was had without sending anything."""
        connection = asker.connection
        identity = connection.identity or {"function": connection.settings.name}
        numbered = request if sample == 1 else {**request, "sample": sample}
        key, mine = request_key(identity, numbered, asker.repeat), threading.Event()
        with self._lock:
            first = self._asked.setdefault(key, mine)
        if first is mine:
            try:
                self._asked[key], cached = self._fetch(asker, key, request, send)
            except BaseException as error:
                self._asked[key] = error
                raise
            finally:
                mine.set()
            return cast(Answer, self._asked[key]), cached
        if isinstance(first, threading.Event):
            first.wait()
        if isinstance(found := self._asked[key], BaseException):
            raise found
        return cast(Answer, found), True

    def recall(self, name: str, tier: ModelTier, key: str | None, input: Any) -> Attempt | None:
        """A function's cached attempt. None lets the caller call it, and then `keep` the result."""
        stored = self._cache.get(key) if self._cache and key else None
        if not isinstance(stored, Attempt):
            self._before_sending(name, tier, text_of(input))
            return None
        if self.dry_run:
            self.dry_run.cached(name, sum(call.completion_tokens for call in stored.calls))
        calls = [replace(call, cached=True) for call in stored.calls]
        for at, call in enumerate(calls):
            if tier.prices and not call.estimated:  # They may have changed since.
                cost = cost_of(call.prompt_tokens, call.completion_tokens, tier.prices)
                calls[at] = replace(call, cost=cost)
        return replace(stored, calls=tuple(calls))

    def keep(self, key: str | None, attempt: Attempt) -> None:
        self.spending.pay(attempt.tier, attempt.cost)
        if self._cache and key and attempt.error is None and attempt.reply != "":
            self._cache.put(key, attempt)

    def close(self) -> None:
        for connection in self.connections:
            connection.model.close()
        if self._cache:
            self._cache.close()

    def _fetch(
        self, asker: "TierModel", key: str, request: Mapping[str, Any], send: Callable[[], Answer]
    ) -> tuple[Answer, bool]:
        connection = asker.connection
        cache = None if connection.is_function else self._cache
        if stored := cast(Answer | None, cache.get(key) if cache else None):
            if self.dry_run:
                self.dry_run.cached(asker.name, stored.usage.completion_tokens)
            return stored, True
        if connection.fatal:
            raise FatalModelError(connection.fatal)
        try:
            with self._in_flight:
                self._before_sending(asker.name, asker.tier, _text(request) if self.dry_run else "")
                answer = send()
        except FatalModelError as error:
            connection.fatal = connection.fatal or str(error)  # Before another thread sends.
            raise
        used = answer.usage
        cost = cost_of(used.prompt_tokens, used.completion_tokens, asker.tier.prices)
        self.spending.pay(asker.name, None if connection.is_function and used.estimated else cost)
        # Kept, such a reply would fail every later run too, even once the server is mended.
        lacks_logprobs = connection.settings.logprobs and not getattr(answer, "logprobs", True)
        if cache and not lacks_logprobs:
            cache.put(key, answer)
        return answer, False

    def _before_sending(self, name: str, tier: ModelTier, text: str) -> None:
        if self.dry_run:
            self.dry_run.unsent(name, tier, text, estimate_tokens(text))
            raise NotSent
        if self.settings.offline:
            raise ModelError("not in the cache, and --heartflow-offline sends nothing")
        self.spending.begin_call()


@dataclass(frozen=True, slots=True)
class TierModel:
    """A connection as one tier uses it on one dataset."""

    replies: Replies
    connection: Connection
    name: str
    tier: ModelTier
    repeat: int

    def chat(self, messages: Sequence[Message], sample: int = 1) -> tuple[Reply, bool]:
        model = self.connection.model
        return self.replies.once(self, {"messages": messages}, sample, lambda: model.chat(messages))

    def likelihoods(self, context: str, endings: Sequence[str]) -> tuple[Likelihoods, bool]:
        request, model = {"context": context, "continuations": endings}, self.connection.model
        return self.replies.once(self, request, 1, lambda: model.likelihoods(context, endings))


def function_key(owner: str, tier: ModelTier, input: Any, choices: Any, repeat: int) -> str | None:
    """Where a function's attempt is cached; None if it has no version."""
    if tier.version is None:
        return None
    identity = {
        "cascade": owner,
        "tier": tier.name,
        "function": function_name(tier.function),
        "version": tier.version,
        "read": tier.read,
    }
    return request_key(identity, {"input": input, "choices": choices}, repeat)


def _text(request: Mapping[str, Any]) -> str:
    if "messages" in request:
        return "\n".join(text_of(message.get("content")) for message in request["messages"])
    return "\n".join(request["context"] + ending for ending in request["continuations"])


class _FunctionModel:
    """A function of the messages, from the hook `pytest_heartflow_model`."""

    def __init__(self, function: ChatFunction) -> None:
        self.function = function
        self.identity: Mapping[str, Any] = {}

    def chat(self, messages: Sequence[Message]) -> Reply:
        started = perf_counter()
        returned = self.function(messages)
        reply = Reply(returned) if isinstance(returned, str) else returned
        if not isinstance(reply, Reply):
            raise ModelError(f"the model function returned a {type(reply).__name__}, not text")
        usage = reply.usage
        if not usage.prompt_tokens:
            sent = estimate_tokens(_text({"messages": messages}))
            usage = Usage(sent, estimate_tokens(reply.text), estimated=True)
        return replace(reply, usage=replace(usage, seconds=perf_counter() - started))

    def likelihoods(self, context: str, continuations: Sequence[str]) -> Likelihoods:
        raise FatalModelError("a model that is a plain function gives no log-probabilities")

    def close(self) -> None:
        """A function holds nothing to release."""
