"""Call a user's function with a time limit, and turn whatever goes wrong into a reason."""

import os
import signal
import sys
import sysconfig
import threading
import traceback
from collections.abc import Awaitable, Callable, Mapping, Sequence
from concurrent.futures import Future
from contextvars import copy_context
from copy import deepcopy
from functools import cache, partial
from pathlib import Path
from time import monotonic
from typing import Any, NoReturn, TypeVar

import heartflow.cascade
from heartflow.cascade import Attempt, Tier, TierError
from heartflow.cascade.log import not_logged
from heartflow.models import ModelError
from heartflow.models.secrets import HIDDEN, secrets_in
from heartflow_evals.errors import InputError
from heartflow_evals.planning.jobs import Job
from heartflow_evals.scoring.mathematics import UndecidedError
from heartflow_evals.settings import Settings
from heartflow_evals.systems.lineup import RULES
from heartflow_evals.systems.system import OwnTier, System

T = TypeVar("T")

_MODEL_SECONDS = 120
_SHORTEST_KEY = 12
_OUR_FOLDERS = (str(Path(__file__).parents[1]), str(Path(heartflow.cascade.__file__).parent))
_LIBRARIES = ("<frozen", sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"))


class _OutOfTime(BaseException):
    """Not an Exception, so that a function's own `except Exception` can't swallow it."""


def call_tier(tier: Tier, job: Job, fixtures: Mapping[str, Any], settings: Settings) -> Attempt:
    # A copy, so that a function which changes its input can't change another mode's.
    input, choices = deepcopy(job.track.kind.input(job.case)), job.case.choices
    if isinstance(tier, OwnTier):
        return tier.attempt(input, choices, fixtures)
    if tier.by_model:
        seconds, option = settings.timeout or _MODEL_SECONDS, "--heartflow-timeout"
    else:
        seconds, option = settings.engine_timeout, "--heartflow-engine-timeout"
    wait = partial(_wait, seconds=seconds, systems=job.track.kind.systems)
    try:
        with not_logged():
            return _within(seconds, lambda: tier.attempt(input, choices, fixtures, wait))
    except _OutOfTime:
        raise TierError(f"no answer within {seconds:g} s ({option})") from None


def failed(tier: Tier, error: BaseException) -> Attempt:
    what = "the engine" if tier.name == RULES else f"tier {tier.name!r}"
    calls = error.calls if isinstance(error, TierError) else ()
    return Attempt(tier.name, calls=calls, error=explain(what, error))


def explain(what: str, error: BaseException) -> str:
    if isinstance(error, ModelError | InputError | UndecidedError):
        return str(error)
    if isinstance(error, TierError):
        return f"{what} failed: {error}"
    frames = traceback.extract_tb(error.__traceback__)
    # The user's own line says most, and a library's more than ours.
    theirs = [frame for frame in frames if not frame.filename.startswith(_OUR_FOLDERS)]
    own = [frame for frame in theirs if not frame.filename.startswith(_LIBRARIES)]
    last = (own or theirs or frames)[-1]
    where = f"{Path(last.filename).name}:{last.lineno}"
    message = str(error)
    # A user's own client may quote its key, which only our own knows to leave out.
    for secret in secrets_in(dict(os.environ)):
        message = message.replace(secret, HIDDEN) if len(secret) >= _SHORTEST_KEY else message
    return f"{what} raised {type(error).__name__}: {message} ({where})"


def _wait(pending: Awaitable[T], *, seconds: float, systems: Sequence[System]) -> T:
    from heartflow.cascade.waiting import awaited, wait_for

    # Tiers may share a client, so if one of them runs on the shared loop, all do.
    overlaps = any(
        tier.concurrent and not getattr(tier, "model", None)
        for system in systems
        for tier in system.tiers
    )
    if overlaps or threading.current_thread() is not threading.main_thread() or _is_in_a_loop():
        # Longer than the limit, which ends the wait first. This only frees an abandoned thread.
        return wait_for(pending, seconds + 1)
    # On this thread, which fixtures such as a SQLite connection are bound to.
    return _main_loop().run(awaited(pending), context=copy_context())  # type: ignore[no-any-return]


def _is_in_a_loop() -> bool:
    try:
        sys.modules["asyncio"].get_running_loop()
    except RuntimeError:
        return False
    return True


@cache
def _main_loop() -> Any:
    """One loop for all cases, because a function's clients are bound to the first they meet."""
    import asyncio
    import atexit

    runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
    atexit.register(runner.close)
    return runner


def _within(seconds: float, call: Callable[[], T]) -> T:
    is_main = threading.current_thread() is threading.main_thread()
    can_interrupt = is_main and hasattr(signal, "SIGALRM")
    return _interrupt_after(seconds, call) if can_interrupt else _abandon_after(seconds, call)


def _interrupt_after(seconds: float, call: Callable[[], T]) -> T:
    """A signal also stops a runaway regular expression, which a thread can't."""
    outer, interval = signal.getitimer(signal.ITIMER_REAL)
    if 0 < outer <= seconds:  # Another alarm, such as pytest-timeout's, is due first.
        started, result = monotonic(), call()
        if not interval and monotonic() - started > outer:
            raise TierError("it caught the test's time-out and went on")
        return result
    rang = False

    def interrupt(*_: object) -> NoReturn:
        nonlocal rang
        rang = True
        raise _OutOfTime

    started, handler = monotonic(), signal.signal(signal.SIGALRM, interrupt)
    signal.setitimer(signal.ITIMER_REAL, seconds, seconds)
    try:
        result = call()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, handler)
        if outer:
            signal.setitimer(signal.ITIMER_REAL, max(outer - monotonic() + started, 1e-3), interval)
    if rang:  # A bare `except` swallowed it.
        raise _OutOfTime
    return result


def _abandon_after(seconds: float, call: Callable[[], T]) -> T:
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(call())
        except BaseException as error:
            outcome.set_exception(error)

    thread = threading.Thread(target=copy_context().run, args=(run,), daemon=True)
    thread.start()
    thread.join(seconds)
    if not outcome.done():
        raise _OutOfTime
    return outcome.result()
