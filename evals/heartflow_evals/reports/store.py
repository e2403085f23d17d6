"""A report's folder: written atomically, and read back as a baseline or a shard."""

import json
import os
from collections.abc import Iterable
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from heartflow_evals.errors import InputError
from heartflow_evals.reports.html import render_html
from heartflow_evals.reports.markdown import render_markdown
from heartflow_evals.reports.migration import with_systems
from heartflow_evals.reports.summary import Report
from heartflow_evals.results import Result

FORMAT = 1
SUMMARY = "summary.json"
CASES = "cases.jsonl"

_RUN_KEYS = {"versions", "commit", "engine", "model", "prompt", "settings", "selection", "shard"}


def result_to_json(result: Result) -> str:
    return json.dumps(result, ensure_ascii=False, default=_fields)


def result_from_json(line: str) -> Result:
    """Raises ValueError. Read by `json`, which unlike pydantic takes half of a surrogate pair."""
    return _result_adapter().validate_python(json.loads(line))


def _fields(record: Any) -> dict[str, Any]:
    return {name: getattr(record, name) for name in record.__slots__}


@cache
def _result_adapter() -> TypeAdapter[Result]:
    return TypeAdapter(Result)


def prepare_folder(folder: Path, baseline: Path | None) -> None:
    """Find out before the run, and not after it, that its reports can't be kept."""
    if baseline and baseline.resolve() == folder.resolve():
        raise InputError(
            f"{folder} is both the baseline and the report folder, so a regression would become "
            "the next baseline. Copy it, or set --heartflow-report-dir"
        )
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"can't write reports to {folder}: {error.strerror}") from None


def summary_of(report: Report) -> dict[str, Any]:
    summary = {"format": FORMAT, **asdict(replace(report, results=()))}
    del summary["results"]
    return summary


def write_report(report: Report, folder: Path) -> None:
    summary = summary_of(report)
    markdown = render_markdown(report)
    lines = (result_to_json(result) + "\n" for result in report.results)
    try:
        _write(folder / CASES, lines)
        _write(folder / "summary.md", [markdown])
        _write(folder / "report.html", [render_html(report)])
        _write(folder / SUMMARY, [json.dumps(summary, ensure_ascii=False, indent=1), "\n"])
        if step_summary := os.environ.get("GITHUB_STEP_SUMMARY"):
            with Path(step_summary).open("a", encoding="utf-8", errors="replace") as file:
                file.write(markdown)
    except OSError as error:
        raise InputError(f"can't write {error.filename}: {error.strerror}") from None


def load_summary(folder: Path) -> Report:
    """The report without its cases."""
    return with_systems(_stored_summary(folder))


def _stored_summary(folder: Path) -> Report:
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
    return report


def load_report(folder: str | os.PathLike[str]) -> Report:
    report, path, results = _stored_summary(Path(folder)), Path(folder, CASES), []
    for number, line in enumerate(_read(path).split("\n"), 1):
        try:
            if line.strip():
                results.append(result_from_json(line))
        except (ValueError, RecursionError) as error:
            raise InputError(f"{path}:{number}: damaged: {_first_problem(error)}") from None
    expected = sum(table.total for table in report.tables)
    if len(results) != expected:
        raise InputError(f"{path}: has {len(results)} results where {SUMMARY} counts {expected}")
    return with_systems(replace(report, results=tuple(results)))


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


def _write(path: Path, pieces: Iterable[str]) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        # A model can send half of an emoji, which UTF-8 can't hold.
        with draft.open("w", encoding="utf-8", errors="replace", newline="\n") as file:
            file.writelines(pieces)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
