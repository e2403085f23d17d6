"""A report's folder: written atomically, and read back as a baseline or a shard."""

import json
import os
from collections.abc import Iterable
from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from heartflow_evals.errors import InputError
from heartflow_evals.report import Report
from heartflow_evals.reports.html import render_html
from heartflow_evals.reports.markdown import render_markdown
from heartflow_evals.results import Call, Mode, Outcome, Result

FORMAT = 1
SUMMARY = "summary.json"
CASES = "cases.jsonl"

_RESULT_FIELDS = [field.name for field in fields(Result)]
_RUN_KEYS = {"versions", "commit", "engine", "model", "prompt", "settings", "selection", "shard"}


def result_to_dict(result: Result) -> dict[str, Any]:
    """Plain values only, which is also what may pass between xdist's processes."""
    plain = {name: getattr(result, name) for name in _RESULT_FIELDS}
    calls = [asdict(call) for call in result.calls]
    return plain | {"mode": result.mode.value, "outcome": result.outcome.value, "calls": calls}


def result_from_dict(plain: dict[str, Any]) -> Result:
    """The inverse of `result_to_dict`, for what this version wrote itself."""
    typed: dict[str, Any] = {"mode": Mode(plain["mode"]), "outcome": Outcome(plain["outcome"])}
    typed["calls"] = tuple(Call(**call) for call in plain["calls"])
    return Result(**plain | typed)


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
    lines = (
        json.dumps(result_to_dict(result), ensure_ascii=False) + "\n" for result in report.results
    )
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


def load_report(folder: Path) -> Report:
    report, path = load_summary(folder), folder / CASES
    adapter, results = TypeAdapter(Result), []
    for number, line in enumerate(_read(path).split("\n"), 1):
        try:
            if line.strip():
                results.append(adapter.validate_json(line))
        except ValidationError as error:
            raise InputError(f"{path}:{number}: damaged: {_first_problem(error)}") from None
    expected = sum(table.total for table in report.tables)
    if len(results) != expected:
        raise InputError(f"{path}: has {len(results)} results where {SUMMARY} counts {expected}")
    return replace(report, results=tuple(results))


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
