"""A decision log or an unlabelled file -> its different inputs, and how often each came."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from heartflow_evals.cases import DEFAULT_GROUP, Case, digest
from heartflow_evals.decisions import head_of, is_log, read_log
from heartflow_evals.errors import InputError
from heartflow_evals.settings import Settings
from heartflow_evals.sources.document import read_text
from heartflow_evals.sources.files import load_path
from heartflow_evals.sources.header import Header
from heartflow_evals.sources.spelling import FIELD_OF, STAND_IN_FOR, family, plain

_NAMES = STAND_IN_FOR | FIELD_OF
# A row with a check needs no answer. It is never run.
_UNLABELLED = {
    "checks": [{"regex": "."}],
    "ignore": [name for name, field in _NAMES.items() if family(field) == "answer"],
}


@dataclass(frozen=True, slots=True)
class Traffic:
    # In the order of their hashes, so that any first part is a fair sample, and the same next time.
    cases: list[Case]
    # By id.
    times: Counter[str]
    notes: list[str]


def read_traffic(path: Path, settings: Settings) -> Traffic:
    if not path.exists():
        raise InputError(f"{path}: no such file")
    cases, times, notes, blank = {}, Counter[str](), list[str](), 0
    for case in _logged(path, notes) if is_log(path) else _listed(path, settings, notes):
        if not case.question.strip():
            blank += 1
            continue
        key = digest([case.question if case.input is None else case.input, case.choices])
        cases[key] = Case(key, DEFAULT_GROUP, case.question, case.choices, input=case.input)
        times[key] += 1
    notes += [f"{blank:,} inputs are left out, being empty or redacted."] if blank else []
    if not cases:
        raise InputError(f"{path}: holds no input", *notes)
    return Traffic([cases[key] for key in sorted(cases)], times, notes)


def _logged(path: Path, notes: list[str]) -> Iterator[Case]:
    for place, decision in read_log(path, notes):
        given, choices = decision["input"], decision.get("choices") or []
        if not isinstance(choices, list):
            raise InputError(f"{place}: `choices` is not a list")
        case = Case("", "", "", tuple(map(str, choices)))
        if given is None or isinstance(given, str):
            yield replace(case, question=given or "")
        else:
            yield replace(case, question=json.dumps(given, ensure_ascii=False), input=given)


def _listed(path: Path, settings: Settings, notes: list[str]) -> Iterator[Case]:
    if path.suffix.lower() == ".txt":
        lines = map(str.strip, read_text(path, settings.encoding).split("\n"))
        yield from (Case("", "", line) for line in lines if line)
        return
    # A file of cases has two columns or more, so its reader doesn't look for this one alone.
    first = head_of(path, settings.encoding).strip().partition("\n")[0].strip('\r\t ",;')
    if STAND_IN_FOR.get(plain(first)) == "question":
        settings = settings.model_copy(update={"column": {"question": first, **settings.column}})
    dataset = load_path(path, settings, Header.model_validate(_UNLABELLED))
    if dataset.kind != "question":
        raise InputError(f"{path}: holds {dataset.kind} cases, which a cascade doesn't answer")
    notes += dataset.warnings
    yield from dataset.cases
