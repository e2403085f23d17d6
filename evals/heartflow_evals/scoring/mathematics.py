"""Whether two formulas are the same answer, as Math-Verify decides.

It runs in a process of its own, started on first use. Its own time limit is a signal, which works
only on the main thread and cancels pytest-timeout's alarm.
"""

import atexit
import json
import os
import re
import subprocess
import sys
import threading
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from heartflow.models.reading.values import normalize

TIME_LIMIT = 10.0
MAX_FORMULA = 2000

# Mathematics as it is typed without LaTeX.
_TYPED = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"(?<!\\)(?:\$|\\[()\[\]])", ""),
        (r"(?:√|(?<![\\a-z])sqrt) ?(?:\(((?:[^()]|\([^()]*\))*)\)|([0-9.]+|\w))", r"\\sqrt{\1\2}"),
        (r"π|(?<![\\a-z])pi\b", r"\\pi "),
        (r"∞|(?<![\\a-z])inf(?:inity)?\b", r"\\infty "),
        (r"(?<![\\a-z])((?:arc)?(?:sin|cos|tan|cot|sec|csc)|log|ln)\b", r"\\\1"),
        (r"\*\*", "^"),
        (r"\^(?:\(([^()]*)\)|(-[0-9]+|[0-9]{2,}))", r"^{\1\2}"),
        (r"°", r"^\\circ"),
        (r"[×·]", r"\\cdot "),
        (r"∪", r"\\cup "),
        (r"≤|<=", r"\\le "),
        (r"≥|>=", r"\\ge "),
        (r"±", r"\\pm "),
    ]
]


class UndecidedError(Exception):
    """The comparison could not be made, so the answer is neither right nor wrong."""


class _Worker:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._process: subprocess.Popen[str] | None = None

    def compare(self, given: str, expected: str) -> bool:
        with self._lock:
            try:
                verdict = self._ask(json.dumps([given, expected, TIME_LIMIT]))
            except BaseException:
                # After an interruption, its next line would answer the wrong question.
                self.stop()
                raise
        return bool(json.loads(verdict))

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            with suppress(BrokenPipeError), process:
                pass

    def _ask(self, request: str) -> str:
        if self._process is None or self._process.poll() is not None:
            self.stop()
            self._start()
        assert self._process
        assert self._process.stdout
        print(request, file=self._process.stdin, flush=True)
        if verdict := self._process.stdout.readline():
            return verdict
        raise UndecidedError(f"the formulas could not be compared within {TIME_LIMIT:g} seconds")

    def _start(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", str(Path(__file__).with_name("math_worker.py"))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        assert self._process.stdout
        if problem := json.loads(self._process.stdout.readline() or '"its process ended"'):
            raise RuntimeError(f"Math-Verify could not be loaded: {problem}")


_WORKERS: dict[int, _Worker] = {}


@lru_cache(maxsize=4096)
def same_formula(given: str, expected: str) -> bool:
    """Raises UndecidedError past the limit of time or length."""
    given, expected = _as_latex(given), _as_latex(expected)
    if given.split() == expected.split():
        return True
    # A forked process must not share its parent's pipes.
    return _WORKERS.setdefault(os.getpid(), _Worker()).compare(given, expected)


@atexit.register
def _stop_worker() -> None:
    if worker := _WORKERS.get(os.getpid()):
        worker.stop()


def _as_latex(formula: str) -> str:
    if len(formula) > MAX_FORMULA:
        raise UndecidedError(f"a formula of over {MAX_FORMULA:,} characters is not compared")
    formula = normalize(formula)
    for pattern, replacement in _TYPED:
        formula = pattern.sub(replacement, formula)
    return formula
