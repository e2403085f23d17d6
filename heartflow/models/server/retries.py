"""When to try again, and when to conclude that the server is of no use."""

import random
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from typing import TypeVar

from heartflow.models.base import FatalModelError, ModelError
from heartflow.models.server.faults import Loading, RateLimited, Rejected, Transient, Unreachable

T = TypeVar("T")

FIRST_WAIT = 0.25
LONGEST_BACKOFF = 15.0
LONGEST_BACKOFF_WHILE_LOADING = 2.0
LONGEST_RETRY_AFTER = 900.0
# These last as long as they last, however many attempts are made meanwhile.
SECONDS_PER_RETRY: dict[type[Transient], float] = {RateLimited: 20.0, Loading: 100.0}
# A server that has answered may be restarting. One that never has is probably not there.
RESTART_SECONDS = 7.0
STARTUP_SECONDS = 0.7
# This many different prompts, with no success between them, mean that no prompt is to blame.
FAILURES_IN_A_ROW = 8
REJECTIONS_IN_A_ROW = 5

_JITTER = random.Random()  # Not the shared one, which a user's tests may have seeded.


class Retrier:
    """Shared by all threads. After one fatal error, every call and every wait ends with it."""

    def __init__(self, server: str, retries: int) -> None:
        self._server = server
        self._retries = retries
        self._changed = threading.Condition(threading.Lock())
        self._stopped = threading.Event()
        self._why_stopped = ""
        self._successes = 0
        self._in_flight = 0
        self._failed: defaultdict[str, set[int]] = defaultdict(set)  # Prompts, by kind of fault.
        # A refusal comes back sooner than a reply. So before a row of them stops the run, new calls
        # wait to see whether one of those in flight succeeds.
        self._suspicion = ""

    @property
    def has_worked(self) -> bool:
        return self._successes > 0

    def call(self, attempt: Callable[[], T], prompt: str) -> T:
        with self._changed:
            self._changed.wait_for(lambda: not self._suspicion or self._stopped.is_set())
            self._in_flight += 1
        try:
            result = self._persist(attempt)
        except BaseException as error:
            self._note_failure(error, prompt)
            if not isinstance(error, ModelError):
                raise
            self._raise_if_stopped()
            raise ModelError(str(error)) from None
        self._note_success()
        return result

    def stop(self, why: str) -> None:
        with self._changed:
            self._stop(why)

    def _stop(self, why: str) -> None:
        """The first reason stands, so that a run has one message."""
        self._why_stopped = self._why_stopped or why
        self._stopped.set()
        self._changed.notify_all()

    def _raise_if_stopped(self) -> None:
        if self._stopped.is_set():
            raise FatalModelError(self._why_stopped) from None

    def _note_success(self) -> None:
        with self._changed:
            self._in_flight -= 1
            self._successes += 1
            self._failed.clear()
            self._suspicion = ""
            self._changed.notify_all()

    def _note_failure(self, error: BaseException, prompt: str) -> None:
        with self._changed:
            self._in_flight -= 1
            if isinstance(error, FatalModelError):
                self._stop(str(error))
            elif isinstance(error, Transient):
                if self._count("", prompt) >= FAILURES_IN_A_ROW:
                    self._suspicion = f"fails every request ({error}). Check the server"
            elif (
                isinstance(error, Rejected)
                and not error.blames_the_prompt
                and self._count(error.kind, prompt) >= REJECTIONS_IN_A_ROW
            ):
                self._suspicion = f"rejects every request ({error}). {error.remedy}"
            if self._suspicion and not self._in_flight:
                self._stop(f"{self._server} {self._suspicion}")

    def _count(self, kind: str, prompt: str) -> int:
        self._failed[kind].add(hash(prompt))
        return len(self._failed[kind])

    def _persist(self, attempt: Callable[[], T]) -> T:
        started, successes = time.monotonic(), self._successes
        # Counted for each kind of fault, so that a long wait for one uses up no other's retries.
        waits: defaultdict[type[Transient], list[float]] = defaultdict(list)
        while True:
            self._raise_if_stopped()
            try:
                return attempt()
            except Transient as fault:
                earlier = waits[type(fault)]
                if self._is_spent(fault, earlier, time.monotonic() - started):
                    attempts = 1 + sum(map(len, waits.values()))
                    raise self._give_up(fault, attempts, self._successes > successes) from None
                earlier.append(wait_after(fault, len(earlier)))
            self._sleep(earlier[-1])

    def _sleep(self, seconds: float) -> None:
        self._stopped.wait(seconds)

    def _is_spent(self, fault: Transient, waits: list[float], elapsed: float) -> bool:
        out_of_attempts = len(waits) >= self._retries
        if isinstance(fault, Unreachable):
            if self.has_worked:
                return out_of_attempts or sum(waits) >= RESTART_SECONDS
            return out_of_attempts or elapsed >= STARTUP_SECONDS
        if fault.retry_after > LONGEST_RETRY_AFTER:
            return True
        patience = SECONDS_PER_RETRY.get(type(fault), 0) * self._retries
        return out_of_attempts and sum(waits) >= patience

    def _give_up(self, fault: Transient, attempts: int, others_worked: bool) -> ModelError:
        if isinstance(fault, Unreachable) and not others_worked:
            return FatalModelError(
                f"can't connect to {self._server} ({fault}). "
                "Check that the server is running and that the base URL is right"
            )
        if fault.retry_after > LONGEST_RETRY_AFTER:
            return FatalModelError(
                f"{self._server} asks for a wait of {fault.retry_after / 60:.0f} minutes "
                f"({fault}). Run again then"
            )
        if fault.if_lasting and attempts > 1 and not others_worked:
            return FatalModelError(fault.if_lasting)
        return Transient(f"{fault} (after {attempts} attempts)" if attempts > 1 else str(fault))


def wait_after(fault: Transient, earlier: int) -> float:
    """Seconds until the next attempt, when there have been `earlier` waits."""
    longest = LONGEST_BACKOFF_WHILE_LOADING if isinstance(fault, Loading) else LONGEST_BACKOFF
    backoff = min(FIRST_WAIT * 2.0 ** min(earlier, 32), longest)
    return max(fault.retry_after, backoff + _JITTER.uniform(0, FIRST_WAIT))
