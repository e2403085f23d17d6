"""Read the body of a chat completion, whole or streamed."""

import codecs
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from heartflow.models.base import Reply
from heartflow.models.server.complaint import describe
from heartflow.models.server.exchange import Response
from heartflow.models.server.faults import Transient

_EVENT_STREAM = "text/event-stream"
# The generation failed on the server's side, so the text is not the model's reply.
_FAILED = re.compile("error|abort|fail|cancel|time.?out|resource", re.IGNORECASE)

Tokens = tuple[tuple[str, float], ...]


class ErrorBody(Exception):
    """The status was 200, but the body holds an error."""

    def __init__(self, error: Any) -> None:
        super().__init__(describe(error))
        self.error = error
        code = error.get("code") if isinstance(error, dict) else None
        # A gateway that has already sent its headers gives the true status here.
        self.status = code if isinstance(code, int) and 400 <= code < 600 else None


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    reasoning: str
    finish_reason: str
    usage: Any
    logprobs: Tokens


def read_completion(response: Response) -> Completion:
    """Raises Transient or ErrorBody; a body of another shape raises a built-in error."""
    is_stream = _EVENT_STREAM in response.headers.get("content-type", "")
    if is_stream or response.body.startswith(b"data:"):
        completion = _join(_chunks(response.body))
    else:
        payload = load_payload(response.body)
        choice = payload["choices"][0]
        finish_reason = str(choice.get("finish_reason") or "stop")
        # A filter may leave no message at all.
        is_finished = Reply("", finish_reason).finished
        texts = _texts(choice["message"] if is_finished else choice.get("message") or {})
        completion = Completion(*texts, finish_reason, payload.get("usage"), _tokens([choice]))
    if _FAILED.search(completion.finish_reason):
        raise ErrorBody(f"the server broke off the reply ({completion.finish_reason})")
    return completion


def load_payload(body: bytes | str) -> Any:
    payload = json.loads(body)
    match payload:
        case {"error": error} | [{"error": error}] | {"choices": [{"error": error}]} if error:
            raise ErrorBody(error)
        case {"object": "error"}:
            raise ErrorBody(payload)
    return payload


def _chunks(body: bytes) -> Iterator[Any]:
    import httpx
    from httpx_sse import EventSource

    # Some servers leave out the empty line that ends the last event.
    stream = httpx.Response(200, headers={"content-type": _EVENT_STREAM}, content=body + b"\n\n")
    for event in EventSource(stream).iter_sse():
        if event.event == "error":
            raise ErrorBody(event.data)
        if event.data.strip() == "[DONE]":
            return
        if event.data.strip() and event.event != "ping":
            yield load_payload(event.data)


def _join(chunks: Iterator[Any]) -> Completion:
    choices, finish_reason, usage = [], None, None
    for chunk in chunks:
        usage = chunk.get("usage") or usage
        for choice in chunk.get("choices") or ():
            if not choice.get("index"):
                choices.append(choice)
                finish_reason = choice.get("finish_reason") or finish_reason
    if not finish_reason:
        raise Transient("the stream ended with no finish reason")
    parts = [_texts(choice.get("delta") or {}) for choice in choices]
    text, reasoning = map("".join, zip(*parts, strict=True))
    return Completion(text, reasoning, str(finish_reason), usage, _tokens(choices))


def _tokens(choices: Sequence[Any]) -> Tokens:
    """Empty unless every token has a log-probability, since a part would overstate the whole."""
    # A character may be split over tokens. It goes to the last, so that they spell the text.
    decode = codecs.getincrementaldecoder("utf-8")("replace").decode
    tokens = []
    for choice in choices:
        match choice.get("logprobs"):
            case {"content": [_, *_] as entries}:
                pass
            case {"tokens": [_, *_] as texts, "token_logprobs": list(values)}:  # As Together does.
                entries = [{"token": t, "logprob": v} for t, v in zip(texts, values, strict=True)]
            case _:
                continue
        for entry in entries:
            match entry:
                case {"token": str(text), "logprob": int(value) | float(value)} if value < 1e-3:
                    raw = bytes(entry.get("bytes") or text.encode(errors="replace"))
                    tokens.append((decode(raw), min(float(value), 0.0)))
                case _:
                    return ()
    return tuple(tokens)


def _texts(message: Mapping[str, Any]) -> tuple[str, str]:
    content = message.get("content") or message.get("refusal") or ""
    if isinstance(content, list):
        content = "".join(part["text"] for part in content if part.get("type") == "text")
    if not isinstance(content, str):
        raise TypeError("the content is not text")
    reasoning = message.get("reasoning_content") or message.get("reasoning")
    return content, reasoning if isinstance(reasoning, str) else ""
