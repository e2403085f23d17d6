"""The results as the page carries them: each text once, in compressed parts. data.js reads them."""

import base64
import json
import zlib
from collections.abc import Iterator, Sequence
from typing import Any

from heartflow_evals.planning.jobs import job_key
from heartflow_evals.reports.page.links import table_name
from heartflow_evals.reports.rerun import rerun_parts
from heartflow_evals.reports.summary import Report
from heartflow_evals.results import GradedAttempt, Result, TableKey

# Small enough that neither Python nor the browser ever holds or parses much at once.
_RESULTS_A_PART = 4000
# When long texts come to more characters than this, the longest lose their middles.
_LONG_TEXTS = 8_000_000
_NEVER_CUT = 600


def table_facts(report: Report) -> list[dict[str, Any]]:
    outlines = {outline.key: outline for outline in report.outlines}
    return [
        {
            "dataset": table.dataset,
            "mode": table.mode,
            "system": table.system,
            "name": table_name(table.key),
            "label": outlines[table.key].label,
            "isReference": outlines[table.key].is_reference,
            "hasBaseline": table.key in report.earlier,
            "tiers": [[tier.name, tier.threshold] for tier in outlines[table.key].tiers],
            # A test's key is its case's part and then this.
            "keyEnd": job_key(
                "", "", "", table.mode, table.system if outlines[table.key].has_rivals else None
            ).lstrip("/"),
            "rerun": rerun_parts(report.run, table.dataset),
        }
        for table in report.tables
    ]


def packed_cases(report: Report) -> Iterator[str]:
    packer = _Packer(report)
    for start in range(0, len(report.results), _RESULTS_A_PART):
        part = packer.part(report.results[start : start + _RESULTS_A_PART])
        text = json.dumps(part, ensure_ascii=False, separators=(",", ":"), check_circular=False)
        yield base64.b64encode(zlib.compress(text.encode(errors="replace"), 3)).decode()


def _longest_kept(results: Sequence[Result]) -> int | None:
    texts = (
        text
        for result in results
        for text in (result.question, result.answer, result.reply, result.proof, result.reason)
    )
    lengths = sorted(map(len, {text for text in texts if text and len(text) > _NEVER_CUT}))
    room = _LONG_TEXTS
    for shorter, length in enumerate(lengths):
        if length > (even := room // (len(lengths) - shorter)):
            return max(even, _NEVER_CUT)
        room -= length
    return None


def _finite(number: float | None) -> float | None:
    """JSON has no NaN."""
    return number if number is not None and number - number == 0 else None


class _Packer:
    def __init__(self, report: Report) -> None:
        self._tables = {table.key: number for number, table in enumerate(report.tables)}
        self._earlier = {
            key: {result.id: result for result in results}
            for key, results in report.earlier.items()
        }
        self._worse = {
            (change.dataset, change.mode, change.system, flip.id)
            for change in report.changes
            for flip in change.flips
            if flip.is_worse
        }
        self._longest = _longest_kept(report.results)
        self._texts: dict[str | None, int] = {None: 0, "": 0}
        self._cases: dict[tuple[str, str], int] = {}
        self._new_texts: list[str] = []
        self._new_cases: list[list[Any]] = []

    def part(self, results: Sequence[Result]) -> list[Any]:
        """Texts and cases are numbered through all parts, and each part has those that are new."""
        self._new_texts, self._new_cases = [], []
        return [self._new_texts, self._new_cases, list(map(self._row, results))]

    def _text(self, text: str | None) -> int:
        number = self._texts.get(text)
        if number is None:
            assert text
            number = self._texts[text] = len(self._texts) - 1
            if self._longest and len(text) > self._longest:
                half = self._longest // 2
                gap = f"\n[… {len(text) - 2 * half:,} more characters are in cases.jsonl …]\n"
                text = text[:half] + gap + text[-half:]
            self._new_texts.append(text)
        return number

    def _case(self, result: Result) -> int:
        number = self._cases.get((result.dataset, result.id))
        if number is None:
            number = self._cases[result.dataset, result.id] = len(self._cases)
            text = self._text
            self._new_cases.append(
                [
                    *(text(result.id), result.group, text(result.question)),
                    *(list(map(text, result.choices)), list(map(text, result.accepted))),
                    job_key(result.dataset, result.group, result.id, ""),
                    *(result.abstain or result.out_of_scope, result.tags, result.expected_labels),
                    result.xfail,
                ]
            )
        return number

    def _row(self, result: Result) -> list[Any]:
        text, key = self._text, result.key
        return [
            *(self._tables[key], self._case(result), result.outcome, result.answered_by),
            *(result.tier, result.solver, text(result.answer), text(result.reason)),
            *(text(result.proof), text(result.reply), list(map(self._attempt, result.attempts))),
            self._more(result, key) or 0,
        ]

    def _attempt(self, attempt: GradedAttempt) -> list[Any]:
        return [
            *(attempt.tier, attempt.outcome, self._text(attempt.answer)),
            *(_finite(attempt.confidence), attempt.accepted, attempt.rule),
            *(self._text(attempt.reason), attempt.cost),
        ]

    def _more(self, result: Result, key: TableKey) -> dict[str, Any]:
        """What only some results have."""
        more: dict[str, Any] = {}
        if result.checks or result.unchecked:
            more["checks"] = [
                [
                    check.name,
                    "error" if check.error else "correct" if check.passed else "wrong",
                    *(self._text(check.reason), _finite(check.score), check.judge),
                ]
                for check in result.checks
            ] + [[name, "unchecked", 0] for name in result.unchecked]
        if result.fields:
            more["fields"] = [[field.name, field.state] for field in result.fields]
        if result.given_labels:
            more["given"] = result.given_labels
        if result.scores:
            more["scores"] = {name: _finite(score) for name, score in result.scores.items()}
        if result.unreached:
            more["unreached"] = list(map(self._attempt, result.unreached))
        if key in self._earlier and (old := self._earlier[key].get(result.id)):
            more["before"] = [
                *(old.outcome, self._text(old.answer), old.tier),
                *(old.fingerprint != result.fingerprint, (*key, result.id) in self._worse),
            ]
        return more
