"""OpenAI's chat completions on the wire: the proxy's own, and the model's with a correction."""

import json
import time
from collections import defaultdict
from typing import Any
from uuid import uuid4

from heartflow.models.server.events import EventSplitter, data_of, payload_of
from heartflow.proxy.chats import Chat, work

Json = dict[str, Any]

_HEADING = ("id", "object", "created", "model")
_NO_TOKENS = {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}


def own_completion(chat: Chat, text: str) -> bytes:
    message = {"role": "assistant", "content": text}
    choice = {"index": 0, "message": message, "finish_reason": "stop", "logprobs": None}
    whole = {**_heading(chat, "chat.completion"), "choices": [choice], "usage": _NO_TOKENS}
    return json.dumps(whole).encode()


def own_stream(chat: Chat, text: str) -> bytes:
    heading = _heading(chat, "chat.completion.chunk")
    chunks: list[Json] = [
        {"choices": [_delta(0, {"role": "assistant", "content": text})]},
        {"choices": [_delta(0, {}, "stop")]},
    ]
    match chat.fields.get("stream_options"):
        case {"include_usage": True}:
            chunks.append({"choices": [], "usage": _NO_TOKENS})
    return b"".join(_event(heading | chunk) for chunk in chunks) + b"data: [DONE]\n\n"


def corrected_completion(chat: Chat, body: bytes) -> bytes:
    """The same bytes, unless there is something to correct."""
    payload, changed = payload_of(body), False
    for choice in _choices(payload):
        match choice.get("message"):
            case {"content": str(text)} as message if not _calls_a_tool(message):
                added = chat.correction(text, choice.get("finish_reason") or "stop")
                choice["message"]["content"] += added
                changed = changed or bool(added)
    return json.dumps(payload).encode() if changed else body


class CorrectedStream:
    """Each event goes on as it came. A correction goes in just before its choice finishes."""

    def __init__(self, chat: Chat) -> None:
        self._chat = chat
        self._splitter = EventSplitter()
        self._texts: defaultdict[int, list[str]] = defaultdict(list)
        self._not_prose: set[int] = set()

    async def feed(self, data: bytes) -> bytes:
        return b"".join([await self._pass_on(event) for event in self._splitter.feed(data)])

    async def end(self) -> bytes:
        """Some servers leave out the empty line that ends the last event."""
        return await self._pass_on(bytes(self._splitter.rest))

    async def _pass_on(self, event: bytes) -> bytes:
        chunk, before = payload_of(data_of(event)), b""
        for choice in _choices(chunk):
            index, delta = choice.get("index") or 0, choice.get("delta") or {}
            if not isinstance(index, int) or not isinstance(delta, dict):
                continue
            text = delta.get("content") or ""
            if _calls_a_tool(delta) or not isinstance(text, str):
                self._not_prose.add(index)
            if index in self._not_prose:
                continue
            self._texts[index].append(text)
            if not (ending := choice.get("finish_reason")):
                continue
            whole = "".join(self._texts.pop(index))
            added = await work(
                len(whole) + len(self._chat.message), self._chat.correction, whole, ending
            )
            if added and text:  # The last words came with the finish, and must stay in front.
                delta["content"] += added
                event = _event(chunk)
            elif added:
                heading = {key: chunk[key] for key in chunk.keys() & _HEADING}
                before += _event({**heading, "choices": [_delta(index, {"content": added})]})
        return before + event


def _choices(payload: Any) -> list[Json]:
    choices = payload.get("choices") if isinstance(payload, dict) else None
    return [each for each in choices if isinstance(each, dict)] if isinstance(choices, list) else []


def _calls_a_tool(message: Any) -> bool:
    return bool(message.get("tool_calls") or message.get("function_call"))


def _heading(chat: Chat, kind: str) -> Json:
    model = chat.fields.get("model") or "heartflow"
    values = (f"chatcmpl-{uuid4().hex}", kind, int(time.time()), model)
    return dict(zip(_HEADING, values, strict=True))


def _delta(index: int, delta: Json, finish_reason: str | None = None) -> Json:
    return {"index": index, "delta": delta, "finish_reason": finish_reason}


def _event(chunk: Json) -> bytes:
    return b"data: %b\n\n" % json.dumps(chunk).encode()
