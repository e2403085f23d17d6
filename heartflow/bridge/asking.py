"""A run's requests, put to a model. Each function gives the text that is ready to be shown."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Generator, Sequence
from contextlib import aclosing, closing
from typing import TYPE_CHECKING, Any, TypeVar

from heartflow.bridge.chat import ChatMessage, is_all_text, text_of
from heartflow.bridge.pipeline import Run
from heartflow.models import Model, Reply

if TYPE_CHECKING:
    from heartflow.models.server.live import LiveChat

T = TypeVar("T")


def live_chat(model: Model | None) -> "LiveChat | None":
    """Only a model on a server takes fields, calls tools and streams."""
    return getattr(model, "live", None)


def ask(run: Run, model: Model | None) -> Generator[str]:
    while model and run.pending:
        with run.asking() as messages:
            if live := live_chat(model):
                with closing(live.ask(messages, run.request.fields)) as pieces:
                    for piece in pieces:
                        yield from _pass_on(run, piece)
            else:
                run.take(model.chat(_as_text(messages)))


async def ask_async(run: Run, model: Model | None) -> AsyncGenerator[str]:
    while model and run.pending:
        with run.asking() as messages:
            if live := live_chat(model):
                async with aclosing(live.ask_async(messages, run.request.fields)) as pieces:
                    async for piece in pieces:
                        if isinstance(piece, Reply):
                            await off_the_loop(run.take, piece)
                        else:
                            yield run.show(piece)
            else:
                reply = await asyncio.to_thread(model.chat, _as_text(messages))
                await off_the_loop(run.take, reply)


async def off_the_loop(step: Callable[..., T], *arguments: object) -> T:
    """A cancelled caller still waits for the step, which must not overlap with the next message."""
    working = asyncio.ensure_future(asyncio.to_thread(step, *arguments))
    try:
        return await asyncio.shield(working)
    except asyncio.CancelledError:
        await asyncio.wait([working])
        raise


def _pass_on(run: Run, piece: str | Reply) -> Generator[str]:
    if isinstance(piece, Reply):
        run.take(piece)
    else:
        yield run.show(piece)


def _as_text(messages: Sequence[ChatMessage]) -> list[Any]:
    return [{**each, "content": text_of(each)} if is_all_text(each) else each for each in messages]
