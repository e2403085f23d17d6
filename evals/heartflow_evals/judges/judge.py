"""Ask the judge for verdicts, many at a time, through the run's cache, retries and caps."""

import os
import threading
from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import replace
from queue import SimpleQueue
from typing import Any

from heartflow.cascade import Call, ModelTier
from heartflow.cascade.attempts import call_of
from heartflow_evals.answering.dry_run import NotSent
from heartflow_evals.answering.functions import explain
from heartflow_evals.answering.replies import Replies, TierModel
from heartflow_evals.errors import InputError
from heartflow_evals.judges.verdicts import VERDICT_SCHEMA, Request, UnreadableVerdict, read_verdict
from heartflow_evals.results import CheckResult
from heartflow_evals.settings import Settings

_KEY_VARIABLE = "HEARTFLOW_JUDGE_API_KEY"

# In a dry run there is no result for what isn't cached.
Verdict = tuple[CheckResult | None, tuple[Call, ...]]


class Judge:
    """Raises InputError when it is made if it can't work, and sends nothing until it is asked."""

    def __init__(self, settings: Settings, replies: Replies) -> None:
        self._tier = tier = _tier(settings)
        self._model = TierModel(replies, replies.connect(tier), tier.name, tier, repeat=1)
        self._most_threads = settings.concurrency
        self._asked: dict[Request, Future[Verdict]] = {}
        self._taken: set[Request] = set()
        self._queue: SimpleQueue[Request | None] = SimpleQueue()
        self._threads: list[threading.Thread] = []
        self._lock = threading.Lock()
        self._is_closed = False

    def ask(self, requests: Iterable[Request]) -> bool:
        """Queues those that are new, and says whether all are back."""
        is_back = True
        with self._lock:
            for request in requests:
                if request not in self._asked:
                    self._asked[request] = Future()
                    self._queue.put(request)
                    if len(self._threads) < self._most_threads:
                        # Daemons don't hold up Ctrl-C until their replies come.
                        self._threads.append(threading.Thread(target=self._work, daemon=True))
                        self._threads[-1].start()
                is_back = is_back and self._asked[request].done()
        return is_back

    def verdict(self, request: Request) -> Verdict:
        """Waits for it. For all but the first to take it, its call needed no request."""
        self.ask([request])
        result, calls = self._asked[request].result()
        is_shared = request in self._taken
        self._taken.add(request)
        return result, tuple(replace(call, cached=call.cached or is_shared) for call in calls)

    def close(self) -> None:
        self._is_closed = True
        for _ in self._threads:
            self._queue.put(None)
        if self._model.replies.spending.refusal:
            for thread in self._threads:  # What is in flight is paid for, so it must be cached.
                thread.join()

    def _work(self) -> None:
        while (request := self._queue.get()) and not self._is_closed:
            self._asked[request].set_result(self._fetch(request))

    def _fetch(self, request: Request) -> Verdict:
        name, model, calls = request.rubric.name, self._tier.model, tuple[Call, ...]()
        try:
            reply, cached = self._model.chat(request.messages())
            is_guessed = self._model.connection.is_function and reply.usage.estimated
            calls = (
                call_of(reply.usage, None if is_guessed else self._tier.prices, cached=cached),
            )
            passed, reason = read_verdict(reply, request.output)
        except NotSent:
            return None, ()
        except BaseException as error:  # Whatever it is, someone is waiting for this verdict.
            why = str(error) if isinstance(error, UnreadableVerdict) else explain("it", error)
            reason = f"the judge {model} gave no verdict on {name!r}: {why}"
            return CheckResult(name, False, reason=reason, error=True, judge=model), calls
        return CheckResult(name, passed, float(passed), reason, judge=model), calls


def _tier(settings: Settings) -> ModelTier:
    if not settings.judge_model:
        raise InputError("a `rubric` needs a judge: set --heartflow-judge-model=NAME")
    if settings.max_cost is not None and not settings.judge_prices:
        raise InputError("--heartflow-max-cost needs --heartflow-judge-prices")
    options: dict[str, Any] = {"base_url": settings.judge_base_url}
    if settings.judge_base_url in (None, settings.base_url):
        options["headers"] = settings.header  # They are secrets of that one server.
    if os.environ.get(_KEY_VARIABLE):
        options["api_key_env"] = _KEY_VARIABLE
    if settings.judge_structured:
        options["schema"] = VERDICT_SCHEMA
    try:
        return ModelTier("the judge", settings.judge_model, prices=settings.judge_prices, **options)
    except ValueError as error:
        raise InputError(str(error).removeprefix("tier ")) from None
