"""When to try again, and when to conclude that the server is of no use."""

import threading
from collections.abc import Callable
from typing import TypeVar

from tenacity import (
    RetryCallState,
    Retrying,
    retry_if_exception_type,
    wait_exponential,
    wait_random,
)

from heartflow.models.base import FatalModelError, ModelError
from heartflow.models.server.faults import RateLimited, Transient, Unreachable

T = TypeVar("T")

FIRST_WAIT = 0.25
LONGEST_BACKOFF = 15.0
LONGEST_RETRY_AFTER = 900.0
# Rate limits commonly last a minute, however many attempts are made in it.
RATE_LIMIT_SECONDS_PER_RETRY = 20.0
# A server that has answered may be restarting. One that never has is probably not there.
RESTART_SECONDS = 7.0
STARTUP_SECONDS = 0.7
# This many requests in a row that use up their retries mean that the server is down.
FAILURES_IN_A_ROW = 8


class Retrier:
    """Shared by all threads. After one fatal error, every call and every wait ends with it."""

    def __init__(self, server: str, retries: int) -> None:
        self._server = server
        self._retries = retries
        self._backoff = wait_exponential(FIRST_WAIT, LONGEST_BACKOFF) + wait_random(0, FIRST_WAIT)
        self._lock = threading.Lock()
        self._stopped = threading.Event()
        self._why_stopped = ""
        self._successes = 0
        self._failures_in_a_row = 0

    @property
    def has_worked(self) -> bool:
        return self._successes > 0

    def call(self, attempt: Callable[[], T]) -> T:
        def unless_stopped() -> T:
            self._raise_if_stopped()
            return attempt()

        retrying = Retrying(
            retry=retry_if_exception_type(Transient),
            wait=self._wait,
            stop=self._is_spent,
            sleep=self._sleep,
            reraise=True,
        )
        successes = self._successes
        try:
            result = retrying(unless_stopped)
        except FatalModelError as error:
            raise self.stop(str(error)) from None
        except Transient as error:
            self._raise_if_stopped()
            attempts = retrying.statistics["attempt_number"]
            raise self._give_up(error, attempts, self._successes > successes) from None
        with self._lock:
            self._successes += 1
            self._failures_in_a_row = 0
        return result

    def stop(self, why: str) -> FatalModelError:
        """The first reason stands, so that a run has one message."""
        with self._lock:
            self._why_stopped = self._why_stopped or why
        self._stopped.set()
        return FatalModelError(self._why_stopped)

    def _raise_if_stopped(self) -> None:
        if self._stopped.is_set():
            raise FatalModelError(self._why_stopped)

    def _sleep(self, seconds: float) -> None:
        self._stopped.wait(seconds)

    def _wait(self, state: RetryCallState) -> float:
        return max(_fault(state).retry_after, self._backoff(state))

    def _is_spent(self, state: RetryCallState) -> bool:
        fault = _fault(state)
        out_of_attempts = state.attempt_number > self._retries
        if isinstance(fault, Unreachable):
            if self.has_worked:
                return out_of_attempts or state.idle_for >= RESTART_SECONDS
            return out_of_attempts or (state.seconds_since_start or 0) >= STARTUP_SECONDS
        if fault.retry_after > LONGEST_RETRY_AFTER:
            return True
        if isinstance(fault, RateLimited):
            patience = RATE_LIMIT_SECONDS_PER_RETRY * self._retries
            return out_of_attempts and state.idle_for >= patience
        return out_of_attempts

    def _give_up(self, fault: Transient, attempts: int, others_worked: bool) -> ModelError:
        if isinstance(fault, Unreachable) and not others_worked:
            return self.stop(
                f"can't connect to {self._server} ({fault}). "
                "Check that the server is running and that the base URL is right"
            )
        if fault.retry_after > LONGEST_RETRY_AFTER:
            return self.stop(
                f"{self._server} asks for a wait of {fault.retry_after / 60:.0f} minutes "
                f"({fault}). Run again then"
            )
        with self._lock:
            self._failures_in_a_row += 1
            is_down = self._failures_in_a_row >= FAILURES_IN_A_ROW and not others_worked
        if is_down:
            return self.stop(f"{self._server} fails every request ({fault}). Check the server")
        return ModelError(f"{fault} (after {attempts} attempts)" if attempts > 1 else str(fault))


def _fault(state: RetryCallState) -> Transient:
    fault = state.outcome.exception() if state.outcome else None
    assert isinstance(fault, Transient)
    return fault
