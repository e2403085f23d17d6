"""Async functions from plain code, and blocking ones from async code."""

import asyncio
import contextvars
import os
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")

# asyncio's own executor has a few threads for each core, which would cap the requests in flight.
_MOST_THREADS = 256
_STARTING = threading.Lock()


async def awaited(pending: Awaitable[T]) -> T:
    return await pending


def wait_for(pending: Awaitable[T], seconds: float | None = None) -> T:
    """Works on any thread, inside a running loop too. Raises TimeoutError after `seconds`."""
    with _STARTING:
        loop = _shared_loop(os.getpid())
    future = asyncio.run_coroutine_threadsafe(_contained(pending), loop)
    try:
        value, error = future.result(seconds)
    finally:
        future.cancel()
    if error:
        raise error
    return value  # type: ignore[no-any-return]


async def in_thread(function: Callable[..., T], *arguments: Any) -> T:
    run = contextvars.copy_context().run
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_threads(os.getpid()), run, _settable, function, *arguments)


def _settable(function: Callable[..., T], *arguments: Any) -> T:
    try:
        return function(*arguments)
    except StopIteration as error:  # A future refuses it, and its awaiter would hang.
        raise RuntimeError("the function raised StopIteration") from error


async def _contained(pending: Awaitable[T]) -> tuple[Any, BaseException | None]:
    """A function's sys.exit() would otherwise stop the loop that all callers share."""
    try:
        return await pending, None
    except (SystemExit, KeyboardInterrupt) as error:
        return None, error


@cache
def _shared_loop(process: int) -> asyncio.AbstractEventLoop:
    """One for all calls, because an async client is bound to the first loop that it meets."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="heartflow-loop", daemon=True).start()
    return loop


@cache
def _threads(process: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(_MOST_THREADS, "heartflow-tier")
