"""HeartFlow's own rules on many questions, in a second process while the tests run in this one."""

import json
import subprocess
import sys
import weakref
from collections.abc import Iterable
from itertools import chain
from tempfile import TemporaryFile

from heartflow.cascade import Attempt
from heartflow.cascade.verdicts import read_verdict
from heartflow_evals.planning.jobs import Job
from heartflow_evals.systems.lineup import RULES
from heartflow_evals.systems.system import OwnTier

Key = tuple[str, str]

# For fewer, starting a process costs more than it saves.
_FEWEST_QUESTIONS = 1000
_PROGRAM = """
import dataclasses, gc, json, sys, time
sys.path[:] = json.loads(next(sys.stdin))
gc.set_threshold(100_000)
from heartflow.reasoning import reason
for question, choices in map(json.loads, sys.stdin):
    started = time.perf_counter()
    verdict = reason(question, choices or None)
    seconds = time.perf_counter() - started
    fields = {each.name: getattr(verdict, each.name) for each in dataclasses.fields(verdict)}
    print(json.dumps([fields, seconds]))
"""


class Prover:
    def __init__(self, jobs: Iterable[Job] = ()) -> None:
        cases = {
            (job.dataset.name, job.case.id): job.case
            for job in jobs
            if job.dataset.kind == "question"
            and job.case.input is None
            and any(isinstance(tier, OwnTier) for tier in job.system.tiers)
        }
        self._cases = cases if len(cases) >= _FEWEST_QUESTIONS else {}
        self._proven: dict[Key, Attempt] = {}
        if not self._cases:
            return
        questions = ((case.question, case.choices) for case in cases.values())
        with TemporaryFile() as given:
            lines = chain([list(map(str, sys.path))], questions)
            given.writelines(f"{json.dumps(line)}\n".encode() for line in lines)
            given.seek(0)
            process = subprocess.Popen(
                [sys.executable, "-Ic", _PROGRAM],
                stdin=given,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        weakref.finalize(self, _stop, process)
        self._coming = zip(cases, process.stdout or (), strict=False)

    def get(self, key: Key) -> Attempt | None:
        """None if the caller must prove it. If the process failed, that shows why, in its test."""
        while key in self._cases and key not in self._proven:
            try:
                done, line = next(self._coming)
                verdict, seconds = json.loads(line)
            except (StopIteration, ValueError):
                self._cases = {}
                return None
            choices = self._cases[done].choices
            self._proven[done] = read_verdict(RULES, verdict, choices, seconds, None)
        return self._proven.get(key)


def _stop(process: "subprocess.Popen[bytes]") -> None:
    with process:
        process.kill()
