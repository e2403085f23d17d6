"""llm_to_user: a model's raw output, as the user should read it."""

import re

from heartflow.bridge.prose import hide
from heartflow.bridge.translator.compressor import compress
from heartflow.models.reading import without_thinking

_THINKING = re.compile(r"</?think(?:ing)?>")
_TEMPLATE_TOKEN = re.compile(r"<\|(?:im_end|endoftext|eot_id|end)\|>\s*\Z")
_SPEAKER = re.compile(r"\A\s*(?:Assistant|AI|助手)[:：] *")


def llm_to_user(reply: str, *, keep_wording: bool = False) -> str:
    """Take out hidden reasoning, chat-template debris and, unless told not to, filler."""
    if _THINKING.search(reply) and _THINKING.search(hide(reply)):
        reply = without_thinking(reply)
    reply = _TEMPLATE_TOKEN.sub("", reply)
    return reply if keep_wording else compress(_SPEAKER.sub("", reply))
