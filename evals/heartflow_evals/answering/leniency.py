"""Where scoring found a right answer in a reply, and production would return something else."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from heartflow_evals.answering.fetcher import Fetcher
from heartflow_evals.plain import as_text
from heartflow_evals.planning.jobs import Job
from heartflow_evals.reports.verdict import count
from heartflow_evals.results import Result
from heartflow_evals.systems.system import RunModel

_SHOWN_CHARACTERS = 60


def leniency_warnings(results: Mapping[Job, Result], fetcher: Fetcher) -> Iterator[str]:
    """One for each such model tier. Only scoring knows the labels and the kind of answer."""
    found: dict[str, dict[tuple[str, str], tuple[str | None, ...]]] = defaultdict(dict)
    for job, result in results.items():
        if result.reply is None or result.choices or not result.correct or not result.attempts:
            continue
        index = len(result.attempts) - 1
        source = job.system.sources[index]
        attempt = None if isinstance(source.tier, RunModel) else fetcher.attempt_at(job, index)
        is_record = job.case.expected is not None
        if attempt and not _is_same(attempt.answer, result.answer, is_record=is_record):
            returned = None if attempt.answer is None else as_text(attempt.answer)
            found[source.key][result.dataset, result.id] = returned, result.answer
    for tier, cases in found.items():
        returned, scored = map(_shown, cases[min(cases)])
        yield (
            f"Warning: {tier} is scored right on {count(len(cases), 'case')} where production "
            f"gets something else, such as {returned} for {scored}. Set the tier's read=, pass "
            "the choices, or tidy the reply in a function."
        )


def _shown(text: str | None) -> str:
    if text is None:
        return "no answer"
    return repr(text if len(text) <= _SHOWN_CHARACTERS else f"{text[:_SHOWN_CHARACTERS]}...")


def _is_same(returned: Any, scored: str | None, *, is_record: bool) -> bool:
    if not isinstance(returned, str) or scored is None:
        return (returned is None) == (scored is None)
    if is_record:  # Its text was parsed, as an application would parse it.
        return returned.strip()[:1] + returned.strip()[-1:] in ("{}", "[]")
    return "".join(returned.split()) == "".join(scored.split())
