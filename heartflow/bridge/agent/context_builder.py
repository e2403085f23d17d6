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
    room = budget - _cost(instruction) - _cost(text)
    lines = [f"- {' '.join(fact.text.split())}" for fact in context.facts]
    facts = _latest_that_fit(lines, room // 2 - _cost(heading))
    system = "\n".join([instruction, heading, *facts]) if facts else instruction
    turns = _turns(context, budget - _cost(system) - _cost(text))
    messages = _alternating(
        [Message(role="system", content=system), *turns, Message(role="user", content=text)]
    )
    total = sum(_cost(message["content"]) for message in messages)
    return Prompt(messages, total, len(facts), len(context.turns) - len(turns))


def _cost(text: str) -> int:
    return estimate_tokens(text) + _PER_MESSAGE


def _latest_that_fit(texts: Sequence[str], room: int) -> Sequence[str]:
    start = len(texts)
    while start and (room := room - _cost(texts[start - 1])) >= 0:
        start -= 1
    return texts[start:]


def _turns(context: Context, room: int) -> list[Message]:
    turns = [Message(role=turn["role"], content=turn["content"]) for turn in context.turns]
    fitting = len(_latest_that_fit([turn["content"] for turn in turns], room))
    if fitting < 2 <= len(turns) and (share := room // 2 - _PER_MESSAGE) >= _SHORTEST_TAIL:
        # After a long reply, "go on" and "why?" still need the question and where it ended.
        asked, answered = turns[-2:]
        turns = [
            Message(role=asked["role"], content=asked["content"][:share]),
            Message(role=answered["role"], content=answered["content"][-share:]),
        ]
    else:
        turns = turns[len(turns) - fitting :]
    return turns[1:] if turns and turns[0]["role"] == "assistant" else turns


def _alternating(messages: Sequence[Message]) -> tuple[Message, ...]:
    """Many chat templates refuse two user turns in a row, as after a failed request."""
    joined: list[Message] = []
    for message in messages:
        if joined and joined[-1]["role"] == message["role"] == "user":
            joined.append(Message(role="assistant", content="…"))
        joined.append(message)
    return tuple(joined)
