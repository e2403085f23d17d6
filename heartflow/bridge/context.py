"""What a model is shown, as plain data within a token budget."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from heartflow.bridge.chat import ChatMessage, text_of, with_instruction
from heartflow.bridge.cues import say
from heartflow.models import Message
from heartflow.session import Context
from heartflow.session.remarks import is_remark
from heartflow.text import Language, estimate_tokens

_PER_MESSAGE = 4  # Tokens that a chat template adds.
_SHORTEST_PART = 32  # Tokens.
_GAP = " […] "


@dataclass(frozen=True, slots=True)
class Prompt:
    messages: tuple[ChatMessage, ...]  # A system message, earlier turns, then the user's message.
    estimated_tokens: int
    facts: int  # How many remembered facts it holds.
    dropped_turns: int


def build_context(
    text: str, instruction: str, context: Context, budget: int, language: Language
) -> Prompt:
    """The instruction and the message are never cut. The latest turns fill what room is left."""
    remembered, count = _remembered(context, budget, language)
    system = "\n".join(filter(None, [instruction, remembered]))
    turns, left = _turns(context, budget - _cost(text) - _cost(system))
    said = "\n".join(turn["content"] for turn in turns)
    unseen = tuple(fact for fact in context.facts if not (is_remark(fact) and fact.text in said))
    if unseen != context.facts:  # A remark only stands in for a turn that isn't sent.
        left += _cost(system)
        remembered, count = _remembered(replace(context, facts=unseen), budget, language)
        system = "\n".join(filter(None, [instruction, remembered]))
        left -= _cost(system)
    messages = with_instruction(_alternating([*turns, Message(role="user", content=text)]), system)
    return Prompt(messages, budget - left, count, len(context.turns) - len(turns))


def callers_context(
    messages: Sequence[ChatMessage], advice: str, context: Context, budget: int, language: Language
) -> Prompt:
    """The caller's own messages, all of them."""
    remembered, count = _remembered(context, budget, language)
    sent = with_instruction(messages, "\n".join(filter(None, [advice, remembered])))
    return Prompt(sent, sum(_cost(text_of(message)) for message in sent), count, 0)


def _remembered(context: Context, budget: int, language: Language) -> tuple[str, int]:
    """Facts have half of the budget to themselves, so that a long message can't oust an allergy."""
    heading = say("instructions.memory", language)
    lines = [f"- {' '.join(fact.text.split())}" for fact in context.facts]
    count, _ = _latest_that_fit(lines, budget // 2 - _cost(heading))
    return "\n".join([heading, *lines[-count:]]) if count else "", count


def _cost(text: str) -> int:
    return estimate_tokens(text) + _PER_MESSAGE


def _latest_that_fit(texts: Sequence[str], room: int) -> tuple[int, int]:
    """How many fit, and the room that they leave."""
    for count, text in enumerate(reversed(texts)):
        if (cost := _cost(text)) > room:
            return count, room
        room -= cost
    return len(texts), room


def _turns(context: Context, room: int) -> tuple[list[Message], int]:
    turns = [Message(role=turn["role"], content=turn["content"]) for turn in context.turns]
    count, left = _latest_that_fit([turn["content"] for turn in turns], room)
    if count < 2 <= len(turns) and (both := room - 2 * _PER_MESSAGE) >= 2 * _SHORTEST_PART:
        # After a long exchange, "go on" and "why?" still need what it was about and where it ended.
        asked, answered = turns[-2:]
        share = max(both // 2, both - estimate_tokens(answered["content"]))
        asked["content"] = _both_ends(asked["content"], share)
        answered["content"] = _both_ends(
            answered["content"], both - estimate_tokens(asked["content"])
        )
        count, left = _latest_that_fit([asked["content"], answered["content"]], room)
    turns = turns[len(turns) - count :]
    if turns and turns[0]["role"] == "assistant":
        left += _cost(turns.pop(0)["content"])
    return turns, left


def _both_ends(text: str, tokens: int) -> str:
    shown, kept = text, len(text)
    while (size := estimate_tokens(shown)) > tokens:
        kept = kept * tokens // size - len(_GAP)
        shown = text[: kept // 2] + _GAP + text[len(text) - kept // 2 :]
    return shown


def _alternating(messages: Sequence[Message]) -> tuple[Message, ...]:
    """Many chat templates refuse two user turns in a row, as after a failed request."""
    joined: list[Message] = []
    for message in messages:
        if joined and joined[-1]["role"] == message["role"] == "user":
            joined.append(Message(role="assistant", content="…"))
        joined.append(message)
    return tuple(joined)
