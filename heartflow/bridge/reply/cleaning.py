"""A model's raw output, as the user should read it."""

import re

from heartflow.bridge.prose import hide
from heartflow.bridge.reply.filler import without_filler
from heartflow.models.reading import without_thinking

_THINKING = re.compile(r"<(/?)think(?:ing)?>")
_TEMPLATE_TOKEN = re.compile(r"<\|(?:im_end|endoftext|eot_id|end)\|>\s*\Z")
_SPEAKER = re.compile(r"^(?:Assistant|助手)[:：] *", re.MULTILINE)


def llm_to_user(reply: str, *, keep_wording: bool = False, asked: str = "") -> str:
    """Take out hidden reasoning, chat-template debris and, unless told not to, filler.

    Filler stays where `asked`, the user's own words, calls for it.
    """
    if _opens_with_thinking(reply):
        reply = without_thinking(reply)
    reply = _TEMPLATE_TOKEN.sub("", reply)
    if keep_wording:
        return reply
    if len(_SPEAKER.findall(reply)) == 1 and (speaker := _SPEAKER.match(reply.lstrip())):
        reply = reply.lstrip()[speaker.end() :]
    return without_filler(reply, asked)


def _opens_with_thinking(reply: str) -> bool:
    """Some chat templates open the block themselves. One in mid-reply is being talked about."""
    tag = _THINKING.search(reply) and _THINKING.search(hide(reply))
    return bool(tag and (tag[1] or not reply[: tag.start()].strip()))
