"""Both ends of a worker's requests for attempts. They travel as JSON."""

import json
from collections.abc import Mapping
from typing import Any

import pytest

from heartflow.cascade import Attempt
from heartflow_evals.answering.fetcher import Fetcher, Turn
from heartflow_evals.plain import as_plain, attempt_from_dict
from heartflow_evals.planning.jobs import Job
from pytest_heartflow.channel import WorkerChannel

STOPPED = "no model can be asked any more"


class RemoteAttempts:
    """In a worker, what the Fetcher is in the controller."""

    def __init__(self, session: pytest.Session, channel: Any) -> None:
        self._session, self._channel = session, channel
        self._asked = 0

    def take(self, job: Job, index: int, *, may_wait_elsewhere: bool) -> Attempt | Turn:
        return self._ask(job, index, may_wait_elsewhere, None)

    def hand_in(self, job: Job, index: int, attempt: Attempt) -> Attempt:
        kept = self._ask(job, index, False, as_plain(attempt))
        assert isinstance(kept, Attempt)
        return kept

    def _ask(self, job: Job, index: int, may_wait_elsewhere: bool, attempt: Any) -> Attempt | Turn:
        self._asked += 1
        self._channel.send(json.dumps([self._asked, job.key, index, may_wait_elsewhere, attempt]))
        number = None
        while number != self._asked:  # A test that timed out leaves its reply behind.
            number, found, stop = json.loads(self._channel.receive())
        if stop:
            # A worker would otherwise finish the hundreds of tests that it holds.
            self._session.shouldfail = STOPPED
        return Turn(found) if isinstance(found, str) else attempt_from_dict(found)


class AttemptServer:
    """Answers one worker, on the channel's thread and the pool's."""

    def __init__(self, channel: WorkerChannel, fetcher: Fetcher, jobs: Mapping[str, Job]) -> None:
        self._channel, self._fetcher, self._jobs = channel, fetcher, jobs
        # The model function that the worker is calling, for which other tests may be waiting.
        self._lent: tuple[Job, int] | None = None

    def worker_died(self) -> None:
        if self._lent:
            (job, index), self._lent = self._lent, None
            name = job.system.tiers[index].name
            self._fetcher.hand_in(
                job, index, Attempt(name, error=f"tier {name!r} killed its worker")
            )

    def answer(self, message: str) -> None:
        number, key, index, may_wait_elsewhere, handed_in = json.loads(message)
        job = self._jobs[key]

        def deliver(found: Attempt | Turn) -> None:
            self._lent = (job, index) if found is Turn.YOURS else None
            stop = isinstance(found, Attempt) and found.error and self._fetcher.stopped
            self._channel.send(json.dumps([number, as_plain(found), bool(stop)]))

        if handed_in is None:
            self._fetcher.request(job, index, may_wait_elsewhere, deliver)
        else:
            deliver(self._fetcher.hand_in(job, index, attempt_from_dict(handed_in)))
