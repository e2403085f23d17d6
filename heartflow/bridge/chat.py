"""Messages in OpenAI's chat format, as an app already has them."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

ChatMessage = Mapping[str, Any]
Fields = Mapping[str, Any]  # Of a request, such as `temperature` and `tools`.

SYSTEM_ROLES = ("system", "developer")
# As llama.cpp and vLLM name it.
_CONSTRAINED_DECODING = ("grammar", "json_schema", "guided_", "structured_outputs")


def check_messages(messages: object) -> None:
    """Raises ValueError for what no server would take."""
    if not isinstance(messages, Sequence) or not messages:
        raise ValueError("give the message as text, or a list of one or more chat messages")
    for number, message in enumerate(messages, 1):
        if not isinstance(message, Mapping) or not isinstance(message.get("role"), str):
            raise ValueError(f"message {number} must be a mapping with a `role`")
        if not isinstance(message.get("content"), str | list | tuple | None):
            raise ValueError(f"the content of message {number} must be text or a list of parts")


def text_of(message: ChatMessage) -> str:
    content = message.get("content") or ""
    if isinstance(content, str):
        return content
    return "\n".join(part["text"] for part in content if _is_text(part))


def is_all_text(message: ChatMessage) -> bool:
    content = message.get("content") or ""
    return isinstance(content, str) or all(map(_is_text, content))


def latest_request(messages: Sequence[ChatMessage]) -> str:
    """What the user said last, even if tool calls have followed it."""
    return next((text_of(each) for each in reversed(messages) if each["role"] == "user"), "")


def with_instruction(messages: Sequence[ChatMessage], text: str) -> tuple[ChatMessage, ...]:
    """It joins the opening system message, since many chat templates take only one."""
    if not text:
        return tuple(messages)
    first, *rest = messages
    if first["role"] not in SYSTEM_ROLES:
        return {"role": "system", "content": text}, *messages
    content = first.get("content") or ""
    if isinstance(content, str):
        return {**first, "content": f"{content}\n\n{text}"}, *rest
    return {**first, "content": [*content, {"type": "text", "text": text}]}, *rest


def is_for_a_program(reply: str, fields: Fields) -> bool:
    """Whether the reply will be parsed, so that a sentence after it would break something."""
    if fields.get("response_format") not in (None, {"type": "text"}):
        return True
    if any(fields.get(name) for name in fields if name.startswith(_CONSTRAINED_DECODING)):
        return True
    body = reply.strip()
    if body.startswith("<") and body.endswith(">") and not body.startswith("<think"):
        return True
    try:
        return isinstance(json.loads(body.strip("`").removeprefix("json")), dict | list)
    except (ValueError, RecursionError):
        return False


def _is_text(part: object) -> bool:
    return (
        isinstance(part, Mapping)
        and part.get("type") == "text"
        and isinstance(part.get("text"), str)
    )
