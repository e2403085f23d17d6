"""Whether a run passed and why, in the words that every report opens with."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from heartflow_evals.gates.thresholds import GateVerdict
from heartflow_evals.results import Outcome, Result
from heartflow_evals.tables.table import Table

_LONGEST_CAUSE = 300


@dataclass(frozen=True, slots=True)
class Verdict:
    """It agrees with the exit status. Each reason and caveat is a sentence."""

    passed: bool
    # Why it failed or, if it passed, what held.
    reasons: tuple[str, ...] = ()
    # How it falls short of a whole run that applied every gate.
    caveats: tuple[str, ...] = ()
    # Why production may do worse than the figures say.
    warnings: tuple[str, ...] = ()

    @property
    def word(self) -> str:
        return "FAILED" if not self.passed else "PASSED (partial)" if self.caveats else "PASSED"


def make_verdict(
    tables: Sequence[Table],
    gates: Sequence[GateVerdict],
    results: Sequence[Result],
    caveats: Sequence[str] = (),
) -> Verdict:
    failures = tuple(_failures(tables, gates, results))
    held = f"{count(len(gates), 'gate')} held" if gates else "No gate was applied"
    reasons = failures or (f"{held}, and no case ended in an error.",)
    return Verdict(not failures, reasons, (*caveats, *_partial(tables, gates)))


def failing(verdict: Verdict, *reasons: str) -> Verdict:
    """With more reasons to fail, which go first."""
    if not reasons:
        return verdict
    earlier = () if verdict.passed else verdict.reasons
    return replace(verdict, passed=False, reasons=(*reasons, *earlier))


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _failures(
    tables: Sequence[Table], gates: Sequence[GateVerdict], results: Sequence[Result]
) -> Iterator[str]:
    if failed := sum(not gate.passed for gate in gates):
        yield f"{failed} of {count(len(gates), 'gate')} failed."
    if errors := sum(table.errors for table in tables):
        causes = (result.reason for result in results if result.outcome is Outcome.ERROR)
        first = " ".join((next(causes, None) or "").split())[:_LONGEST_CAUSE]
        yield f"{count(errors, 'case')} ended in an error." + (first and f" The first: {first}")
    if missing := sum(table.missing for table in tables):
        yield f"{count(missing, 'selected case')} got no result."


def _partial(tables: Sequence[Table], gates: Sequence[GateVerdict]) -> Iterator[str]:
    if partial := [gate for gate in gates if gate.partial]:
        first = partial[0]
        yield f"{count(len(partial), 'gate')} saw only some cases ({first.gate}: {first.partial})."
    elif short := [table for table in tables if table.partial]:
        table = short[0]
        yield f"Not every case ran ({table.dataset}:{table.mode}: {table.partial})."
