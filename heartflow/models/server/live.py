"""Chat for someone who is waiting: the caller's own fields, tool calls, streams and async.

Unlike a test run, a conversation outlives a failure, so no error here ends later requests.
That, and waiting without a thread, is why it shares `Retrier`'s backoff and not its loop.
"""

import asyncio
import json
import ssl
import time
from collections.abc import AsyncGenerator, Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import httpx

from heartflow.models.base import ModelError, ModelSettings, Reply
from heartflow.models.server.chat import ErrorBody, read_completion
from heartflow.models.server.dialect import Dialect, with_extras
from heartflow.models.server.endpoint import Endpoint
from heartflow.models.server.events import EventSplitter, data_of, payload_of
from heartflow.models.server.exchange import CONNECT_TIMEOUT, MAX_REPLY_BYTES, Response, tls_context
from heartflow.models.server.faults import Rejected, Transient, refusal
from heartflow.models.server.retries import wait_after

Json = Mapping[str, Any]

_LONGEST_WAIT = 20.0  # Seconds.


class LiveChat:
    """Each method gives the pieces of a streamed text as they come, and then the whole `Reply`.

    A request has a client of its own. One shared pool is slow under load, and belongs to one loop.
    """

    def __init__(self, settings: ModelSettings) -> None:
        self.endpoint, self.dialect = Endpoint(settings), Dialect(settings)
        self.retries = settings.retries
        address = self.endpoint.address
        plain = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # Loading the certificates is slow.
        self._options: dict[str, Any] = {
            "verify": tls_context() if address.scheme == "https" else plain,
            "proxy": address.proxy,
            "trust_env": False,
            "timeout": httpx.Timeout(settings.timeout, connect=CONNECT_TIMEOUT),
        }

    def ask(self, messages: Sequence[Json], fields: Json) -> Generator[str | Reply]:
        call = _Call(self, messages, fields)
        with httpx.Client(**self._options) as client:
            while True:
                with call.attempt() as request, client.stream(**request) as response:
                    for data in response.iter_bytes():
                        yield from call.feed(data)
                    yield call.reply(response)
                    return
                time.sleep(call.wait)

    async def ask_async(
        self, messages: Sequence[Json], fields: Json
    ) -> AsyncGenerator[str | Reply]:
        call = _Call(self, messages, fields)
        async with httpx.AsyncClient(**self._options) as client:
            while True:
                with call.attempt() as request:
                    async with client.stream(**request) as response:
                        async for data in response.aiter_bytes():
                            for piece in call.feed(data):
                                yield piece
                    yield call.reply(response)
                    return
                await asyncio.sleep(call.wait)


class _Call:
    """All of a request but the waiting."""

    def __init__(self, chat: LiveChat, messages: Sequence[Json], fields: Json) -> None:
        self.wait = 0.0
        self._chat, self._endpoint = chat, chat.endpoint
        self._given: Json = {**fields, "messages": [dict(message) for message in messages]}
        self._failures = 0
        self._has_spoken = False

    @contextmanager
    def attempt(self) -> Iterator[dict[str, Any]]:
        """The arguments of a request. A failure is swallowed if another attempt should follow."""
        dialect, endpoint = self._chat.dialect, self._endpoint
        self._body, self._events, self._half = bytearray(), EventSplitter(), ""
        self._deltas: list[Any] = []
        ours = dialect.fields()
        try:
            yield {
                "method": "POST",
                "url": endpoint.address.origin + endpoint.address.target("chat/completions"),
                "content": json.dumps(with_extras(ours, self._given)).encode(),
                "headers": endpoint.headers(),
            }
        except Rejected as error:
            dialect.learn(error.own_words)
            if dialect.fields() == ours:
                raise
        except Transient as error:
            self._plan_a_retry(error)
        except httpx.RequestError as error:
            why = endpoint.quote(str(error)) or "timed out"
            self._plan_a_retry(Transient(f"no complete reply from {endpoint.public_url} ({why})"))

    def feed(self, data: bytes) -> Iterator[str]:
        self._body += data
        if len(self._body) > MAX_REPLY_BYTES:
            raise ModelError(f"the reply is larger than {MAX_REPLY_BYTES // 2**20} MiB")
        for event in self._events.feed(data):
            match payload_of(data_of(event)):
                case {"choices": [{"delta": dict(delta)} as choice, *_]} if not choice.get("index"):
                    self._deltas.append(delta)
                    if isinstance(text := delta.get("content"), str) and self._given.get("stream"):
                        yield from self._speak(text)

    def reply(self, response: httpx.Response) -> Reply:
        status, body, endpoint = response.status_code, bytes(self._body), self._endpoint
        received = Response(status, response.headers, body, 0.0)
        if status >= 300:
            prompt = "\n".join(str(each.get("content")) for each in self._given["messages"])
            raise refusal(received, prompt, endpoint, False)
        try:
            completion = read_completion(received)
            calls = self._tool_calls(body)
        except ErrorBody as error:
            raise Transient(f"HTTP 200 with an error: {endpoint.quote(str(error))}") from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            said = endpoint.quote(body.decode(errors="replace")) or "it is empty"
            raise Transient(f"the reply is not a completion: {said}") from None
        return Reply(self._clean(completion.text), completion.finish_reason, tool_calls=calls)

    def _plan_a_retry(self, error: Transient) -> None:
        self.wait = wait_after(error, self._failures)
        self._failures += 1
        if self._has_spoken or self._failures > self._chat.retries or self.wait > _LONGEST_WAIT:
            raise error from None

    def _speak(self, text: str) -> Iterator[str]:
        text = self._half + text
        # A stream may split a surrogate pair.
        self._half = text[-1] if "\ud800" <= text[-1:] <= "\udbff" else ""
        if text := text.removesuffix(self._half):
            self._has_spoken = True
            yield self._clean(text)

    def _clean(self, text: str) -> str:
        return self._endpoint.scrub(
            text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        )

    def _tool_calls(self, body: bytes) -> tuple[dict[str, Any], ...]:
        if not self._deltas and (whole := payload_of(body)):
            return tuple(whole["choices"][0].get("message", {}).get("tool_calls") or ())
        calls: dict[object, dict[str, Any]] = {}
        arguments: dict[object, list[str]] = {}
        for part in (part for delta in self._deltas for part in delta.get("tool_calls") or ()):
            # The first part of a call names it, and the others go on with its arguments.
            key = part.pop("index", part.get("id"))
            calls.setdefault(key, part)
            arguments.setdefault(key, []).append(
                (part.get("function") or {}).get("arguments") or ""
            )
        for key, call in calls.items():
            if "function" in call:
                call["function"]["arguments"] = "".join(arguments[key])
        return tuple(calls.values())
