"""Load a user's rules, call them with a time limit, and read what they return."""

import inspect
import pkgutil
import signal
import sys
import threading
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Future
from functools import cache
from numbers import Number
from pathlib import Path
from typing import Any, NoReturn

from heartflow_evals.cases import Case
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import Engine, heartflow_engine


class EngineError(Exception):
    """The engine hung, or returned something that is no answer."""


class _OutOfTime(BaseException):
    """Not an Exception, so that an engine's own `except Exception` can't swallow it."""


def import_engine(reference: str, root: Path) -> Engine:
    if ":" not in reference:
        raise InputError(f"--heartflow-engine={reference}: write MODULE:ATTR, such as rules:answer")
    sys.path[:0] = [str(folder) for folder in {root, Path.cwd()} if str(folder) not in sys.path]
    try:
        engine: Engine = pkgutil.resolve_name(reference)
    except Exception as error:  # Importing runs the user's code.
        raise InputError(
            f"--heartflow-engine={reference}: {type(error).__name__}: {error}"
        ) from None
    if not callable(engine):
        raise InputError(f"--heartflow-engine={reference}: not a function of (question, choices)")
    return engine


def engine_name(engine: Engine) -> str:
    if engine is heartflow_engine:
        return "heartflow"
    named = engine if hasattr(engine, "__qualname__") else type(engine)
    return f"{named.__module__}:{named.__qualname__}"


def ask_engine(engine: Engine, case: Case, seconds: float) -> dict[str, Any]:
    """The fields of a verdict. The engine gets the question and its choices, and nothing else."""

    def call() -> Any:
        found = engine(case.question, list(case.choices) or None)
        return _finish(found) if inspect.isawaitable(found) else found

    # HeartFlow's rules count their own steps, so their verdict never depends on the clock.
    found = call() if engine is heartflow_engine else _within(seconds, call)
    fields = ("answer", "choice", "proof", "solver", "reason")
    if isinstance(found, Mapping) and "answer" in found:
        verdict = {name: found.get(name) for name in fields}
    elif hasattr(found, "answer"):
        verdict = {name: getattr(found, name, None) for name in fields}
    else:
        verdict = dict.fromkeys(fields) | {"answer": found}
    if not isinstance(verdict["answer"], str | Number | None):
        kind = type(verdict["answer"]).__name__
        raise EngineError(f"it returned a {kind}, not an answer, a verdict or None")
    return verdict


def _finish(pending: Awaitable[Any]) -> Any:
    async def wait() -> Any:
        return await pending

    return _event_loop(threading.get_ident()).run(wait())


@cache
def _event_loop(thread: int) -> Any:
    """One loop for all cases, because an engine's clients are bound to the first they meet."""
    import asyncio
    import atexit

    runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
    atexit.register(runner.close)
    return runner


def _within(seconds: float, call: Callable[[], Any]) -> Any:
    can_interrupt = (
        hasattr(signal, "SIGALRM") and threading.current_thread() is threading.main_thread()
    )
    try:
        return _interrupt_after(seconds, call) if can_interrupt else _abandon_after(seconds, call)
    except _OutOfTime:
        raise EngineError(f"no answer within {seconds:g} s (--heartflow-engine-timeout)") from None


def _interrupt_after(seconds: float, call: Callable[[], Any]) -> Any:
    """A signal also stops a runaway regular expression, which a thread can't."""

    def interrupt(*_: object) -> NoReturn:
        raise _OutOfTime

    handler = signal.signal(signal.SIGALRM, interrupt)
    timer = signal.setitimer(signal.ITIMER_REAL, seconds, seconds)
    try:
        return call()
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)


def _abandon_after(seconds: float, call: Callable[[], Any]) -> Any:
    outcome: Future[Any] = Future()

    def run() -> None:
        try:
            outcome.set_result(call())
        except BaseException as error:
            outcome.set_exception(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    thread.join(seconds)
    if not outcome.done():
        raise _OutOfTime
    return outcome.result()
