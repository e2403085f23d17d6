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

    @contextmanager
    def wait(self) -> Iterator[None]:
        with self._join() as ahead:
            ahead.result()
            yield

    @asynccontextmanager
    async def wait_async(self) -> AsyncIterator[None]:
        with self._join() as ahead:
            await asyncio.shield(asyncio.wrap_future(ahead))
            yield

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
