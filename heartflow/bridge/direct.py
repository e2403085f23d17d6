"""The replies that need no model: a proof, and the bridge's own name."""

from collections.abc import Sequence

from heartflow.bridge.chat import SYSTEM_ROLES, ChatMessage, Fields, is_all_text, text_of
from heartflow.bridge.cues import find, is_just, listed, say
from heartflow.bridge.message.constraints import extract_constraints, wants_short_answer
from heartflow.bridge.prose import flatten, sentence_spans
from heartflow.reasoning import Verdict
from heartflow.session.remarks import may_set_a_rule
from heartflow.text import Language, estimate_tokens

_FITS_A_PROOF = ("short_answer", "brief", "detailed")
_USUAL_VALUES = {"n": 1, "response_format": {"type": "text"}, "modalities": ["text"]}
_TOKEN_LIMITS = ("max_tokens", "max_completion_tokens")


def proved_reply(
    verdict: Verdict, messages: Sequence[ChatMessage], fields: Fields, language: Language
) -> str | None:
    """The answer to the last message, unless the request wants something else than a proof."""
    if verdict.answer is None or not takes_any_reply(messages, fields):
        return None
    constraints = extract_constraints(text_of(messages[-1]))
    if wants_short_answer(constraints):
        reply = verdict.answer
    elif all(each.kind in _FITS_A_PROOF for each in constraints):
        reply = say("notes.proof", language, answer=verdict.answer, proof=verdict.proof)
    else:
        return None
    limits = (fields[name] for name in _TOKEN_LIMITS if isinstance(fields.get(name), int))
    return reply if all(estimate_tokens(reply) <= limit for limit in limits) else None


def asks_who_it_is(text: str) -> bool:
    return is_just("manner.asks_identity", flatten(text).strip(" \n.!?。"))


def takes_any_reply(messages: Sequence[ChatMessage], fields: Fields) -> bool:
    """False where a tool, a format, a picture or an earlier instruction could bear on the reply."""
    *earlier, last = messages
    return (
        last["role"] == "user"
        and all(_is_neutral_field(name, value) for name, value in fields.items())
        and all(map(is_all_text, messages))
        and all(map(_sets_no_rule, earlier))
    )


def _is_neutral_field(name: str, value: object) -> bool:
    return not value or name in listed("direct.neutral_fields") or _USUAL_VALUES.get(name) == value


def _sets_no_rule(message: ChatMessage) -> bool:
    if message["role"] == "assistant":
        return not message.get("tool_calls")
    flat = flatten(text_of(message))
    if message["role"] in SYSTEM_ROLES:
        # A system prompt may ask for anything, so only the plainest are known to ask for nothing.
        sentences = (flat[start:end].strip(" \n.!。") for start, end in sentence_spans(flat))
        return all(is_just("direct.plain_persona", each) for each in sentences if each)
    sets_one = find("direct.sets_a_rule", flat) or find("claims.other_arithmetic", flat)
    return message["role"] == "user" and not sets_one and not may_set_a_rule(text_of(message))
