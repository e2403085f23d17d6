"""`heartflow-eval judge`: how well a judge agrees with outputs that are already labelled."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from heartflow.cascade.attempts import total_cost
from heartflow.models.reading.values import fold
from heartflow_evals.answering.replies import Replies
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import Extensions
from heartflow_evals.judges.judge import Judge, Verdict
from heartflow_evals.judges.verdicts import Request
from heartflow_evals.kinds.checklist import Rubric
from heartflow_evals.plain import as_text
from heartflow_evals.reports.figures import money, percent
from heartflow_evals.reports.sections import Section
from heartflow_evals.reports.terminal import render_text
from heartflow_evals.settings import Settings
from heartflow_evals.sources.document import Record
from heartflow_evals.sources.faults import counted
from heartflow_evals.sources.fields import Pick
from heartflow_evals.sources.parsing import parse
from heartflow_evals.sources.scalars import typed
from heartflow_evals.sources.spelling import plain
from heartflow_evals.tables.stats import wilson

_COLUMNS = {
    "output": ("output", "reply", "response"),
    "label": ("label", "passed", "pass", "verdict", "correct"),
    "input": ("input", "question", "prompt"),
    "rubric": ("rubric",),
    "reference": ("reference",),
}
_LABELS = dict.fromkeys(("pass", "passed", "true", "yes", "1", "是"), True)
_LABELS |= dict.fromkeys(("fail", "failed", "false", "no", "0", "否"), False)
_SHOWN = 160


@dataclass(frozen=True, slots=True)
class _Labelled:
    place: str
    request: Request
    passed: bool


def cohens_kappa(pairs: Sequence[tuple[bool, bool]]) -> float | None:
    """None where both sides always say the same one thing, as chance then agrees as well."""
    size, first, second = len(pairs), sum(a for a, _ in pairs), sum(b for _, b in pairs)
    by_chance = first * second + (size - first) * (size - second)
    agreed = size * sum(a == b for a, b in pairs)
    return (agreed - by_chance) / (size**2 - by_chance) if by_chance < size**2 else None


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--rubric", help="For the rows that have none of their own.")
@click.option("--judge-model", "--heartflow-judge-model", required=True, help="As in pytest.")
@click.option("--judge-base-url", "--heartflow-judge-base-url", help="As in pytest.")
@click.option("--judge-prices", "--heartflow-judge-prices", help="As in pytest.")
@click.option("--judge-structured", "--heartflow-judge-structured", is_flag=True, help="The same.")
@click.option("--max-cost", "--heartflow-max-cost", help="As in pytest.")
@click.option("--concurrency", "--heartflow-concurrency", help="As in pytest.")
@click.option("--encoding", "--heartflow-encoding", help="As in pytest.")
@click.option("--no-cache", "--heartflow-no-cache", is_flag=True, help="As in pytest.")
@click.option("--min-kappa", type=click.FloatRange(-1, 1), help="Exit 1 if kappa is lower.")
def judge(file: Path, rubric: str | None, min_kappa: float | None, **options: Any) -> None:
    """Measure a judge against FILE, whose rows have an `output` and a `label` of pass or fail."""
    settings = Settings.of(**{name: value for name, value in options.items() if value})
    rows = _read(file, rubric, settings)
    replies = Replies(settings, Extensions())
    model = Judge(settings, replies)
    try:
        model.ask(row.request for row in rows)
        verdicts = [model.verdict(row.request) for row in rows]
    finally:
        model.close()
        replies.close()
    judged = [(row, check) for row, (check, _) in zip(rows, verdicts, strict=True) if check]
    pairs = [(row.passed, check.passed) for row, check in judged if not check.error]
    counts, kappa = Counter(pairs), cohens_kappa(pairs)
    grid = [["label", "judged pass", "judged fail"]]
    grid += [[_word(one), str(counts[one, True]), str(counts[one, False])] for one in (True, False)]
    errors = [f"{row.place}: {check.reason}" for row, check in judged if check.error]
    disagreements = [
        f"{row.place}: labelled {_word(row.passed)}, judged {_word(check.passed)}: "
        f"{row.request.output[:_SHOWN]!r}. {check.reason or ''}"
        for row, check in judged
        if not check.error and check.passed != row.passed
    ]
    title = f"The judge {settings.judge_model} on {len(rows)} labelled outputs"
    sections = [
        Section(title, [grid], list(_figures(pairs, verdicts))),
        Section(f"Disagreements: {len(disagreements)}", lines=disagreements),
        Section(f"Errors, which are in no figure: {len(errors)}", lines=counted(errors)),
    ]
    click.echo(render_text(section for section in sections if section.lines))
    is_low = min_kappa is not None and (kappa is None or kappa < min_kappa)
    if is_low:
        click.echo(f"\nFAILED: kappa is not {min_kappa:g} or more")
    raise SystemExit(int(bool(errors) or is_low))


def _figures(pairs: Sequence[tuple[bool, bool]], verdicts: Sequence[Verdict]) -> Iterator[str]:
    if pairs:
        agreed, kappa = sum(a == b for a, b in pairs), cohens_kappa(pairs)
        low, high = map(percent, wilson(agreed, len(pairs)))
        share = percent(agreed / len(pairs))
        yield f"Agreement: {share}% ({agreed} of {len(pairs)}; 95% interval {low}-{high})."
        shown = "undefined; label some outputs each way" if kappa is None else f"{kappa:.3f}"
        yield f"Cohen's kappa: {shown}."
    calls = [call for _, made in verdicts for call in made]
    cost = total_cost(calls)
    priced = "" if cost is None else f"; cost {money(cost)}"
    yield f"Calls: {len(calls)} ({sum(call.cached for call in calls)} from the cache){priced}."


def _word(passed: bool) -> str:
    return "pass" if passed else "fail"


def _read(path: Path, rubric: str | None, settings: Settings) -> list[_Labelled]:
    rows, problems = [], list[str]()
    picks = {"question": Pick.model_validate({"from": "output"})}
    for document in parse(path, settings.encoding, picks):
        problems += document.bad_rows
        if not isinstance(document.content, list):
            raise InputError(f"{path}:1: expected a list of rows, each with `output` and `label`")
        for index, record in enumerate(document.content):
            try:
                rows.append(_row(document.place(index), record, rubric))
            except ValueError as error:
                problems.append(f"{document.place(index)}: {error}")
    if problems or not rows:
        raise InputError(*counted(problems) or [f"{path}: no rows"])
    return rows


def _row(place: str, record: Any, rubric: str | None) -> _Labelled:
    cells = (
        {plain(key): value for key, value in record.items()} if isinstance(record, Record) else {}
    )
    found = {}
    for name, spellings in _COLUMNS.items():
        value = next((cells[key] for key in spellings if cells.get(key) not in (None, "")), "")
        found[name] = str(value) if isinstance(value, str) else as_text(typed(value))
    if not found["output"]:
        raise ValueError("'output' is missing")
    if (passed := _LABELS.get(fold(found["label"]))) is None:
        raise ValueError(f"its 'label' is {found['label']!r}; write pass or fail")
    if not (text := found["rubric"] or rubric):
        raise ValueError("it has no 'rubric'; give one, or --rubric for all rows")
    asked = Rubric("rubric", text, found["reference"] or None)
    return _Labelled(place, Request(asked, found["input"], found["output"]), passed)
