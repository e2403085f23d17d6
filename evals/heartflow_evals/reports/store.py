"""A Report as files, and back again as a baseline or a shard."""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from heartflow_evals.errors import InputError
from heartflow_evals.plain import fields_of
from heartflow_evals.reports.folder import (
    CASES,
    MARKDOWN,
    PAGE,
    STALE_NOTICE,
    SUMMARY,
    UNFINISHED,
    is_stale,
    write_files,
)
from heartflow_evals.reports.migration import migrated
from heartflow_evals.reports.summary import Report
from heartflow_evals.results import Outcome, Result

FORMAT = 1
# In summary.json, it ties the cases to their summary.
_DIGEST = "cases_sha256"
_STEP_BYTES = 2**20

_ENCODER = json.JSONEncoder(ensure_ascii=False, default=fields_of)
_RUN_KEYS = {"versions", "commit", "engine", "model", "prompt", "settings", "selection", "shard"}


def result_to_json(result: Result) -> str:
    return _ENCODER.encode(result)


def result_from_json(line: str) -> Result:
    """Raises ValueError. Read by `json`, which unlike pydantic takes half of a surrogate pair."""
    return _result_adapter().validate_python(json.loads(line))


@cache
def _result_adapter() -> TypeAdapter[Result]:
    return TypeAdapter(Result)


def summary_of(report: Report) -> dict[str, Any]:
    summary = {"format": FORMAT, **asdict(replace(report, results=(), earlier={}))}
    del summary["results"], summary["earlier"]
    return summary


def write_report(report: Report, folder: Path) -> Path:
    """Returns where it went: an unfinished run never replaces a finished one."""
    # Imported here, so that a run's first requests needn't wait for them.
    from heartflow_evals.reports.html import render_html
    from heartflow_evals.reports.markdown import render_markdown

    if not report.is_finished and _holds_a_finished_run(folder):
        folder /= UNFINISHED
    markdown, digest = render_markdown(report), hashlib.sha256()

    def cases() -> Iterator[str]:
        for line in map(result_to_json, report.results):
            digest.update(line.encode(errors="replace"))
            yield line + "\n"

    def summary() -> Iterator[str]:
        content = summary_of(report) | {_DIGEST: digest.hexdigest()}
        yield json.dumps(content, ensure_ascii=False, indent=1) + "\n"

    files = {CASES: cases(), MARKDOWN: [markdown], PAGE: render_html(report), SUMMARY: summary()}
    try:
        write_files(folder, files)
        if step_summary := os.environ.get("GITHUB_STEP_SUMMARY"):
            _add_to_step_summary(Path(step_summary), markdown)
    except OSError as error:
        raise InputError(f"can't write {error.filename or folder}: {error.strerror}") from None
    return folder


def _add_to_step_summary(path: Path, markdown: str) -> None:
    """Several runs may share a step, and GitHub shows nothing of a summary that is too long."""
    whole = markdown.encode(errors="replace")
    with path.open("ab") as file:
        verdict = whole.partition(b"\n")[0] + b"\n"
        fitting = (text for text in (whole, verdict) if file.tell() + len(text) <= _STEP_BYTES)
        file.write(next(fitting, b""))


def load_summary(folder: Path) -> Report:
    """The report without its cases."""
    return migrated(_stored_summary(folder)[0])


def load_report(folder: str | os.PathLike[str]) -> Report:
    """Raises InputError unless the folder holds one run, whole. A stale report has not `passed`."""
    folder, results, digest = Path(folder), [], hashlib.sha256()
    (report, stored_digest), path = _stored_summary(folder), folder / CASES
    for number, line in enumerate(_read(path).split("\n"), 1):
        try:
            if line := line.strip():
                results.append(_result_adapter().validate_json(line))  # Written as valid UTF-8.
                digest.update(line.encode())
        except (ValueError, RecursionError) as error:
            raise InputError(f"{path}:{number}: damaged: {_first_problem(error)}") from None
    expected = sum(table.total for table in report.tables)
    if len(results) != expected:
        raise InputError(f"{path}: has {len(results)} results where {SUMMARY} counts {expected}")
    if stored_digest not in (None, digest.hexdigest()) or not _counts_agree(report, results):
        raise InputError(f"{path}: not of the same run as the {SUMMARY} beside it; run it again")
    report = migrated(replace(report, results=tuple(results)))
    return report.objecting(STALE_NOTICE) if is_stale(folder) else report


def _stored_summary(folder: Path) -> tuple[Report, str | None]:
    path = folder / SUMMARY
    try:
        summary = json.loads(_read(path))
        if not isinstance(summary, dict) or summary.get("format") != FORMAT:
            raise InputError(f"{path}: not a report of format {FORMAT}; is pytest-heartflow older?")
        report = TypeAdapter(Report).validate_python(summary)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: damaged: {_first_problem(error)}") from None
    if lacking := _RUN_KEYS - report.run.keys():
        raise InputError(f"{path}: damaged: 'run' has no {min(lacking)!r}")
    return report, summary.get(_DIGEST)


def _holds_a_finished_run(folder: Path) -> bool:
    try:
        return load_summary(folder).is_finished
    except InputError:
        return False


def _counts_agree(report: Report, results: Iterable[Result]) -> bool:
    """All that ties the two files together where the summary has no digest."""
    found = Counter((*result.key, result.group, result.outcome) for result in results)
    return all(
        (row.correct, row.wrong)
        == tuple(
            found[*table.key, row.group or "", each] for each in (Outcome.CORRECT, Outcome.WRONG)
        )
        for table in report.tables
        for row in table.groups
        if not table.system
    )


def _first_problem(error: Exception) -> str:
    if isinstance(error, ValidationError):
        problem = error.errors()[0]
        return f"{'.'.join(map(str, problem['loc']))} {problem['msg']}".strip()
    return str(error)


def _read(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig", errors="replace")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}; name the report folder of a run") from None
