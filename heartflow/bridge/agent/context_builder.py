"""context_builder: what a model is shown, as plain data within a token budget."""

from collections.abc import Sequence
from dataclasses import dataclass

from heartflow.bridge.cues import say
from heartflow.models import Message
from heartflow.session import Context
from heartflow.text import Language, estimate_tokens

_PER_MESSAGE = 4  # Tokens that a chat template adds.
_SHORTEST_TAIL = 32  # Tokens.


@dataclass(frozen=True, slots=True)
class Prompt:
    messages: tuple[Message, ...]  # A system message, earlier turns, then the user's message.
    estimated_tokens: int
    facts: int  # How many remembered facts it holds.
    dropped_turns: int


def build_context(
    text: str, instruction: str, context: Context, budget: int, language: Language
) -> Prompt:
    """The instruction and the message are never cut. Facts and the latest turns fill the rest."""
    heading = say("instructions.memory", language)
    room = budget - _cost(text)
    lines = [f"- {' '.join(fact.text.split())}" for fact in context.facts]
    count, _ = _latest_that_fit(lines, (room - _cost(instruction)) // 2 - _cost(heading))
    system = "\n".join([instruction, heading, *lines[-count:]]) if count else instruction
    turns, left = _turns(context, room - _cost(system))
    messages = _alternating(
        [Message(role="system", content=system), *turns, Message(role="user", content=text)]
    )
    return Prompt(messages, budget - left, count, len(context.turns) - len(turns))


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
    if count < 2 <= len(turns) and (share := room // 2 - _PER_MESSAGE) >= _SHORTEST_TAIL:
        # After a long reply, "go on" and "why?" still need the question and where it ended.
        asked, answered = turns[-2:]
        asked["content"], answered["content"] = (
            asked["content"][:share],
            answered["content"][-share:],
        )
        count, left = _latest_that_fit([asked["content"], answered["content"]], room)
    turns = turns[len(turns) - count :]
    if turns and turns[0]["role"] == "assistant":
        left += _cost(turns.pop(0)["content"])
    return turns, left


def _alternating(messages: Sequence[Message]) -> tuple[Message, ...]:
    """Many chat templates refuse two user turns in a row, as after a failed request."""
    joined: list[Message] = []
    for message in messages:
        if joined and joined[-1]["role"] == message["role"] == "user":
            joined.append(Message(role="assistant", content="…"))
        joined.append(message)
    return tuple(joined)
