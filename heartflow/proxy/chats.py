"""What the proxy makes of a chat request: an answer of its own, or corrections to the model's."""

import asyncio
import gc
import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from heartflow.bridge.chat import check_messages, is_for_a_program, latest_request
from heartflow.bridge.direct import proved_reply
from heartflow.bridge.findings import corrections, notes, postscript
from heartflow.bridge.prose import main_language
from heartflow.bridge.reply.cleaning import llm_to_user
from heartflow.bridge.reply.review import refutations
from heartflow.models.server.events import payload_of
from heartflow.reasoning import reason
from heartflow.session.remarks import may_set_a_rule
from heartflow.session.session import MAX_MESSAGE

T = TypeVar("T")

_QUICK = 2000  # Characters, which take about a millisecond.
_log = logging.getLogger("heartflow.proxy")


@dataclass(frozen=True, slots=True)
class Chat:
    """A fault of the bridge's own is logged, and leaves the request and its reply as they are."""

    fields: dict[str, Any]
    message: str  # The user's latest.

    @classmethod
    def read(cls, body: bytes) -> Self | None:
        """None for a body that isn't understood here. It is for the upstream server to judge."""
        fields = payload_of(body)
        if not isinstance(fields, dict):
            return None
        try:
            check_messages(fields.get("messages"))
        except ValueError:
            return None
        return cls(fields, latest_request(fields["messages"])[:MAX_MESSAGE])

    def proof(self) -> str | None:
        try:
            verdict, language = reason(self.message), main_language(self.message)
            return proved_reply(verdict, self.fields["messages"], self.fields, language)
        except Exception:
            _log.exception("The reasoner failed, so the request is passed on")
            return None

    def correction(self, reply: str, finish_reason: object) -> str:
        """The text to put after a reply, which is usually none."""
        if finish_reason not in ("stop", "length") or len(reply) > MAX_MESSAGE:
            return ""
        try:
            answer, language = llm_to_user(reply, keep_wording=True), main_language(self.message)
            if is_for_a_program(answer, self.fields):
                return ""
            wrong = refutations(answer, self.message, language, cut_off=finish_reason == "length")
            return postscript(reply, [notes(corrections(wrong, language), language)])
        except Exception:
            _log.exception("The check failed, so the reply is passed on unchecked")
            return ""


async def work(size: int, step: Callable[..., T], *arguments: object) -> T:
    """A long text must not hold up other streams. For a short one, a thread costs them more."""
    return step(*arguments) if size <= _QUICK else await asyncio.to_thread(step, *arguments)


def warm_up() -> None:
    """Load the grammars and patterns now, so that the first requests don't wait for them."""
    for text in ("At 2 each, 2 × 2 = 5 days, so 9 is prime.", "请说说为什么2加2等于5，9是质数。"):
        chat = Chat({"messages": [{"role": "user", "content": text}]}, text)
        chat.proof()
        chat.correction(text, "stop")
    may_set_a_rule("我先说一句")
    gc.freeze()  # Or every stream would stall whenever the collector went through them.
