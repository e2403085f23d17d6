"""Cases of a kind that a user adds. What the harness doesn't know goes into `details`."""

from dataclasses import replace

from heartflow_evals.cases import Dataset
from heartflow_evals.settings import Settings
from heartflow_evals.sources.document import Document, Record
from heartflow_evals.sources.kinds import question
from heartflow_evals.sources.scalars import typed

_OF_A_CASE = ("id", "group", "question", "input", "checks", "tags", "xfail", "skip")
_OF_THE_HEADER = ("format", "description", "benchmark", "checks", "tags", "cases")


def read(document: Document, settings: Settings) -> Dataset:
    top, rows = document.content, document.content.get("cases")
    header = _kept(top, _OF_THE_HEADER)
    records = [row for row in rows if row is not None] if isinstance(rows, list) else []
    if records:
        # Nothing is expected in the way of questions, which `abstain` lets their reader accept.
        header["cases"] = [
            _kept(row, _OF_A_CASE, abstain="true") if isinstance(row, Record) else row
            for row in records
        ]
    whole_rows = settings.model_copy(update={"skip_bad_rows": False})
    dataset = question.read(replace(document, content=header), whole_rows)
    cases = (
        replace(case, abstain=False, details=_others(row, _OF_A_CASE))
        for case, row in zip(dataset.cases, records, strict=True)
    )
    shared = _others(top, (*_OF_THE_HEADER, "kind"))
    return replace(dataset, cases=tuple(cases), kind=top["kind"], details=shared)


def _kept(record: Record, keys: tuple[str, ...], **added: str) -> Record:
    kept = Record(record.line, [*((k, v) for k, v in record.items() if k in keys), *added.items()])
    kept.lines = record.lines
    return kept


def _others(record: Record, keys: tuple[str, ...]) -> dict[str, object]:
    return {key: value for key, value in typed(record).items() if key not in keys}
