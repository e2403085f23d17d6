"""Turn calls from many threads into batches."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

MAX_BATCH = 32
# The callers of the last batch are about to come back with their next jobs.
_GATHER_SECONDS = 0.01


class Batcher(Generic[Job, Result]):
    """A caller that finds the model free runs the waiting jobs, so there is no thread to stop."""

    def __init__(self, run: Callable[[Sequence[Job]], Sequence[Result]]) -> None:
        self._run = run
        self._changed = threading.Condition()
        self._waiting: list[tuple[Job, Future[Result]]] = []
        self._busy = False

    def submit(self, job: Job) -> Result:
        future: Future[Result] = Future()
        with self._changed:
            self._waiting.append((job, future))
        while self._take_turn(future):
            try:
                self._run_batch()
            finally:
                with self._changed:
                    self._busy = False
                    self._changed.notify_all()
        return future.result()

    def _take_turn(self, future: Future[Result]) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: future.done() or not self._busy)
            if future.done():
                return False
            self._busy = True
            return True

    def _run_batch(self) -> None:
        time.sleep(_GATHER_SECONDS)
        with self._changed:
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
        try:
            results = self._run([job for job, _ in batch])
        except BaseException as error:
            for _, future in batch:
                future.set_exception(error)
        else:
            for (_, future), result in zip(batch, results, strict=True):
                future.set_result(result)
