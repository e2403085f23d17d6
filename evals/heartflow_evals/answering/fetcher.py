"""Attempts that are fetched ahead of their tests, or shared between them.

One process holds the Fetcher, so each request goes once and the caps hold for the whole run. Named
models and `concurrent` functions run on its pool. Any other model function runs in the first test
that needs it, which hands the attempt in for the others.
"""

import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from enum import Enum
from itertools import count
from queue import PriorityQueue, SimpleQueue
from typing import Protocol, cast

from heartflow.cascade import Attempt, ModelTier, Tier, TierError
from heartflow.models import FatalModelError
from heartflow_evals.answering.dry_run import NotSent
from heartflow_evals.answering.functions import call_tier, failed
from heartflow_evals.answering.replies import Connection, Replies, TierModel, function_key
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import Extensions
from heartflow_evals.plain import as_plain
from heartflow_evals.planning.jobs import Job
from heartflow_evals.results import Mode, Outcome, Result
from heartflow_evals.settings import Settings
from heartflow_evals.systems.run_models import RecordedModel
from heartflow_evals.systems.system import RunModel, Source


class Turn(Enum):
    YOURS = "yours"  # Call the function, and hand in its attempt.
    LATER = "later"  # The request has only just been queued.


class AttemptSource(Protocol):
    """The Fetcher, or a worker's channel to it. `index` is that of a tier of the job's system."""

    def take(self, job: Job, index: int, *, may_wait_elsewhere: bool) -> Attempt | Turn: ...

    def hand_in(self, job: Job, index: int, attempt: Attempt) -> Attempt: ...


class _Slot:
    """One model's attempt at one case. Lighter than a Future, as there is one for every case."""

    __slots__ = ("attempt", "is_started", "is_taken", "waiting")

    def __init__(self) -> None:
        self.attempt: Attempt | None = None
        self.is_started = self.is_taken = False
        self.waiting: tuple[Callable[[Attempt], object], ...] = ()


_STOP, _AWAITED, _FOLLOWING, _AHEAD = range(4)


class Fetcher:
    """Raises InputError when it is made if the jobs can't run, and sends nothing until `start`."""

    def __init__(self, jobs: Sequence[Job], settings: Settings, extensions: Extensions) -> None:
        self._jobs, self._settings = jobs, settings
        self._tracks = list(dict.fromkeys(job.track for job in jobs))
        self.replies = Replies(settings, extensions)
        self.connections: dict[Source, Connection] = {}
        self._owners = {t: each.name for each in extensions.cascades[::-1] for t in each.tiers}
        functions: dict[str | None, object] = {}
        for source in dict.fromkeys(s for track in self._tracks for s in track.system.sources):
            if isinstance(tier := source.tier, ModelTier) and not isinstance(tier, RecordedModel):
                if tier.model is not None:
                    self.connections[source] = self.replies.connect(tier)
                elif tier.version is not None:
                    self.replies.open_cache()
                    key = function_key(self._owners.get(tier, ""), tier, None, None, 1)
                    if functions.setdefault(key, tier.function) != tier.function:
                        raise InputError(
                            f"two tiers named {tier.name!r} have different functions and would "
                            "share cached replies; give each cascade its own name="
                        )
        self._fallbacks: dict[tuple[str, str], list[Job]] = defaultdict(list)
        self._slots: dict[tuple[str, str, str], _Slot] = {}
        self._queue: PriorityQueue[tuple[int, int, Job | None, int]] = PriorityQueue()
        self._order = count()
        self._threads: list[threading.Thread] = []
        self._lock = threading.Lock()
        self._done = 0
        # Told of each attempt that the pool fetches, on the pool's thread.
        self.on_fetched: Callable[[Job, Attempt], object] = lambda job, attempt: None
        self._broken_cache: str | None = None
        self._is_winding_down = self._is_closed = False

    @property
    def stopped(self) -> str | None:
        """Why no table with a model can get any further."""
        if halt := self.replies.spending.refusal or self._broken_cache:
            return halt
        faults = [
            next(filter(None, map(self._fault, track.system.sources)), None)
            for track in self._tracks
            if track.system.mode is not Mode.RULE_ONLY
        ]
        return faults[0] if faults and all(faults) else None

    def progress(self) -> tuple[int, int]:
        """How many attempts are back, and how many have been asked for."""
        return self._done, len(self._slots)

    def start(self) -> None:
        """Queue what is sure to be needed: the first tier of each job, where it can run ahead."""
        ahead = [t for t in self._tracks if any(s.runs_ahead for s in t.system.sources)]
        first = {track for track in ahead if track.system.sources[0].runs_ahead}
        for job in self._jobs:
            if job.track in first:
                self._advance(job, 0, (), _AHEAD)
            elif job.mode is Mode.LLM_FALLBACK and job.track in ahead:
                self._fallbacks[job.dataset.name, job.case.id].append(job)
        for _ in range(min(self._settings.concurrency, len(self._jobs)) if ahead else 0):
            # Daemons, unlike an executor's threads, don't hold up Ctrl-C until their replies come.
            self._threads.append(threading.Thread(target=self._work, daemon=True))
            self._threads[-1].start()

    def unasked(self) -> list[Job]:
        """The jobs that may end on a model which nothing has asked about their case yet."""
        return [
            job
            for job in self._jobs
            if job.mode is Mode.LLM_FALLBACK
            and job.system.sources[-1].runs_ahead
            and not job.system.sources[0].runs_ahead
            and _key(job, -1) not in self._slots
        ]

    def follow(self, job: Job, result: Result) -> None:
        """The tiers that passed a case on in rule_only will do so in the fallback too."""
        passed_on = {
            source.key
            for source, attempt in zip(job.system.sources, result.attempts, strict=False)
            if not attempt.accepted and attempt.outcome is not Outcome.ERROR
        }
        for fallback in self._fallbacks.get((result.dataset, result.id), ()) if passed_on else ():
            self._advance(fallback, 0, passed_on, _FOLLOWING)

    def is_back(self, job: Job, index: int) -> bool:
        """Whether the job's tiers from `index` on can be gone through without waiting."""
        for at in range(index, len(job.system.tiers)):
            slot = self._slots.get(_key(job, at))
            if slot is None or slot.attempt is None:
                return False
            if not _passes_on(job.system.tiers[at], slot.attempt):
                break
        return True

    def attempt_at(self, job: Job, index: int) -> Attempt | None:
        slot = self._slots.get(_key(job, index))
        return slot.attempt if slot else None

    def take(self, job: Job, index: int, *, may_wait_elsewhere: bool = False) -> Attempt | Turn:
        delivered: SimpleQueue[Attempt | Turn] = SimpleQueue()
        self.request(job, index, may_wait_elsewhere, delivered.put)
        return delivered.get()

    def request(
        self,
        job: Job,
        index: int,
        may_wait_elsewhere: bool,
        deliver: Callable[[Attempt | Turn], object],
    ) -> None:
        """As `take`, without blocking."""
        slot, is_new = self._slot(job, index)
        if not job.system.sources[index].runs_ahead:
            if is_new and (found := self._recall(job, index)) is None:
                deliver(Turn.YOURS)
                return
            if is_new and found:
                self._settle(slot, found)
        elif is_new and may_wait_elsewhere:
            self._queue.put((_FOLLOWING, next(self._order), job, index))
            self._advance(job, index, (), _FOLLOWING)
            deliver(Turn.LATER)
            return
        elif not slot.is_started:
            self._queue.put((_AWAITED, next(self._order), job, index))
        self._when_back(slot, lambda attempt: deliver(self._taken(slot, attempt)))

    def hand_in(self, job: Job, index: int, attempt: Attempt) -> Attempt:
        slot, _ = self._slot(job, index)
        slot.is_taken = True
        self._settle(slot, attempt := self._kept(job, index, attempt))
        return attempt

    def stop_fetching(self) -> None:
        """From now on, only what a test is waiting for is sent."""
        self._is_winding_down = True

    def close(self) -> None:
        self._is_closed = True
        for _ in self._threads:
            self._queue.put((_STOP, next(self._order), None, 0))
        if self.replies.spending.refusal:
            for thread in self._threads:  # What is in flight is paid for, so it must be cached.
                thread.join()
        self.replies.close()

    def _fault(self, source: Source) -> str | None:
        connection = self.connections.get(source)
        return connection.fatal if connection else None

    def _slot(self, job: Job, index: int) -> tuple[_Slot, bool]:
        mine = _Slot()
        slot = self._slots.setdefault(_key(job, index), mine)
        return slot, slot is mine

    def _advance(self, job: Job, index: int, passed_on: Collection[str], priority: int) -> None:
        """Queue the next tier that the job reaches, and those after it as it reaches them."""
        sources = job.system.sources
        while index < len(sources) and sources[index].key in passed_on:
            index += 1
        if index == len(sources) or not sources[index].runs_ahead:
            return
        slot, is_new = self._slot(job, index)
        if is_new:
            self._queue.put((priority, next(self._order), job, index))

        def go_on(attempt: Attempt) -> None:
            if _passes_on(job.system.tiers[index], attempt):
                self._advance(job, index + 1, passed_on, _FOLLOWING)

        if index + 1 < len(sources):
            self._when_back(slot, go_on)

    def _when_back(self, slot: _Slot, deliver: Callable[[Attempt], object]) -> None:
        with self._lock:
            if slot.attempt is None:
                slot.waiting += (deliver,)
                return
        deliver(slot.attempt)

    def _settle(self, slot: _Slot, attempt: Attempt) -> None:
        with self._lock:
            slot.attempt, waiting, slot.waiting = attempt, slot.waiting, ()
            self._done += 1
        for deliver in waiting:
            deliver(attempt)

    def _taken(self, slot: _Slot, attempt: Attempt) -> Attempt:
        """For all but the first to take it, its calls needed no request."""
        with self._lock:
            is_shared, slot.is_taken = slot.is_taken, True
        if not is_shared:
            return attempt
        return replace(attempt, calls=tuple(replace(call, cached=True) for call in attempt.calls))

    def _work(self) -> None:
        while (work := self._queue.get())[2] and not self._is_closed:
            priority, _, job, index = cast(tuple[int, int, Job, int], work)
            if self._is_winding_down and priority != _AWAITED:
                continue
            slot = self._slots[_key(job, index)]
            with self._lock:
                is_mine, slot.is_started = not slot.is_started, True
            if is_mine:
                attempt = self._guarded(job, index, lambda: self._fetch(job, index))  # noqa: B023
                self._settle(slot, attempt)
                self.on_fetched(job, attempt)

    def _guarded(self, job: Job, index: int, step: Callable[[], Attempt]) -> Attempt:
        source = job.system.sources[index]
        try:
            return step()
        except NotSent:
            return Attempt(source.tier.name, reason="not sent")
        except BaseException as error:  # Whatever it is, someone is waiting for this attempt.
            if isinstance(error, FatalModelError) and (connection := self.connections.get(source)):
                connection.fatal = connection.fatal or str(error)
            if isinstance(error, InputError):
                self._broken_cache = self._broken_cache or str(error)
            return failed(source.tier, error)

    def _fetch(self, job: Job, index: int) -> Attempt:
        source, case = job.system.sources[index], job.case
        tier, connection = source.tier, self.connections.get(source)
        if not isinstance(tier, ModelTier) or tier.model is None:
            if tier.by_model and (found := self._recall(job, index)):
                return found
            return self._kept(job, index, call_tier(tier, job, {}, self._settings))
        model = TierModel(
            self.replies, cast(Connection, connection), source.key, tier, job.dataset.repeat
        )
        if isinstance(tier, RunModel):
            attempt = tier.ask_about(model, case)
        else:
            attempt = tier.ask(model.chat, job.track.kind.input(case), case.choices)
        if connection and connection.is_function:
            # What a function really sends is unknown, so an estimate is no ground for a cost.
            calls = (replace(call, cost=None) if call.estimated else call for call in attempt.calls)
            return replace(attempt, calls=tuple(calls))
        return attempt

    def _recall(self, job: Job, index: int) -> Attempt | None:
        """A model function's cached attempt, or why it may not be called. Otherwise None."""
        source, unknown = job.system.sources[index], Attempt("")
        tier, given = cast(ModelTier, source.tier), job.track.kind.input(job.case)
        key = self._function_key(job, tier)
        found = self._guarded(
            job, index, lambda: self.replies.recall(source.key, tier, key, given) or unknown
        )
        return None if found is unknown else found

    def _kept(self, job: Job, index: int, attempt: Attempt) -> Attempt:
        """As JSON values, so that it scores the same fresh, cached or in another process."""

        def keep() -> Attempt:
            plain = replace(attempt, answer=as_plain(attempt.answer))
            if isinstance(tier := job.system.sources[index].tier, ModelTier):
                self.replies.keep(self._function_key(job, tier), plain)
            return plain

        return self._guarded(job, index, keep)

    def _function_key(self, job: Job, tier: ModelTier) -> str | None:
        given, owner = job.track.kind.input(job.case), self._owners.get(tier, "")
        return function_key(owner, tier, given, job.case.choices, job.dataset.repeat)


def _key(job: Job, index: int) -> tuple[str, str, str]:
    return job.dataset.name, job.case.id, job.system.sources[index].key


def _passes_on(tier: Tier, attempt: Attempt) -> bool:
    try:
        return attempt.error is None and not tier.accepts(attempt)
    except TierError:  # The case's own test reports it.
        return False
