"""A queue in which threads and tasks, of any loop, wait for their turn."""

import asyncio
import threading
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import Future
from contextlib import asynccontextmanager, contextmanager


class Turns:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._latest: Future[None] = Future()  # Done when all who are in the queue have left it.
        self._latest.set_result(None)
        self._loop_threads: list[int] = []  # One for each task in the queue.
        self.working = threading.Lock()  # Held while the conversation is read or changed.

    @contextmanager
    def wait(self) -> Iterator[None]:
        if threading.get_ident() in self._loop_threads:
            raise RuntimeError(
                "this would block the event loop that is still answering an earlier message: "
                "await that one first, or use think_as_bridge_async"
            )
        with self._join() as ahead:
            ahead.result()
            yield

    @asynccontextmanager
    async def wait_async(self) -> AsyncIterator[None]:
        self._loop_threads.append(thread := threading.get_ident())
        try:
            with self._join() as ahead:
                await asyncio.shield(asyncio.wrap_future(ahead))
                yield
        finally:
            self._loop_threads.remove(thread)

    @contextmanager
    def _join(self) -> Iterator[Future[None]]:
        mine: Future[None] = Future()
        with self._lock:
            ahead, self._latest = self._latest, mine
        try:
            yield ahead
        finally:
            # Whoever gives up waiting must not let the next one overtake.
            ahead.add_done_callback(lambda _: mine.set_result(None))
