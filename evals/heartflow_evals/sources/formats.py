"""A parsed file -> its cases: pick the format by the content."""

from dataclasses import replace
from difflib import get_close_matches
from importlib import import_module
from itertools import zip_longest
from typing import Any

from heartflow_evals.cases import Dataset
from heartflow_evals.errors import InputError
from heartflow_evals.settings import Settings
from heartflow_evals.sources.advice import recipe_text
from heartflow_evals.sources.bbh import bbh_cases, is_bbh
from heartflow_evals.sources.bigbench import bigbench_cases
from heartflow_evals.sources.document import Document, Record, suggest
from heartflow_evals.sources.fields import key_for
from heartflow_evals.sources.header import Header
from heartflow_evals.sources.hellaswag import hellaswag_cases, is_hellaswag
from heartflow_evals.sources.kinds import KINDS, own, question
from heartflow_evals.sources.parsing import TASK_FILE
from heartflow_evals.sources.spelling import FIELD_OF, STAND_IN_FOR, family, plain

_RACE_LISTS = ("questions", "options", "answers")


def read_document(
    document: Document, group: str, settings: Settings, recipe: Header | None = None
) -> Dataset:
    """`group` is for the public formats, whose ids are made from it."""
    content = document.content
    if recipe and recipe.rows:
        content = _rows_at(content, recipe.rows.split("."))
        if not content:
            raise InputError(f"{document.place()}: there are no rows at {recipe.rows!r}")
    elif not (recipe and recipe.fields) and (public := _public_format(document, group, recipe)):
        return public
    elif isinstance(content, Record) and not document.is_yaml and not key_for(content, "cases"):
        content = _unwrapped(content)
        if content is document.content and "kind" not in content and (path := _rows_path(content)):
            raise InputError(
                f"{document.place()}: 'cases' is missing. If the rows are those at {path!r}, run "
                f"a recipe, a .yaml file with:\n{recipe_text(document, rows=path)}"
            )
    if isinstance(content, list):
        content = Record(1, [("cases", [one for row in content for one in _each_question(row)])])
    if not isinstance(content, Record):
        raise InputError(f"{document.path}:1: expected 'cases:' and a list of cases under it")

    document = with_plain_keys(replace(document, content=content))
    top = document.content
    kind = top.get("kind", "plan" if _is_original_plan_file(top) else "question")
    kind = top["kind"] = str(kind).lower()
    if kind not in KINDS and not get_close_matches(kind, KINDS, cutoff=0.85):
        return own.read(document, settings)  # The run refuses it, unless a hook adds that kind.
    if kind not in KINDS:
        raise InputError(f"{document.place('kind')}: unknown kind; {suggest(str(kind), KINDS)}")
    if kind == "question":
        return question.read(document, settings, recipe)
    dataset: Dataset = import_module(f"{__package__}.kinds.{kind}").read(document, settings)
    return dataset


def with_plain_keys(document: Document) -> Document:
    """The keys at the top of a file in one letter case, once its format is known to be ours."""
    content = document.content
    top = Record(content.line, ((plain(key), value) for key, value in content.items()))
    top.lines = {plain(key): line for key, line in content.lines.items()}
    if len(top) < len(content):
        raise InputError(f"{document.place()}: a key is repeated, in another letter case")
    if top.get("format", "1") != "1":
        raise InputError(f"{document.place('format')}: not format 1; upgrade pytest-heartflow")
    return replace(document, content=top)


def _public_format(document: Document, group: str, recipe: Header | None) -> Dataset | None:
    content = document.content
    if isinstance(content, list) and is_hellaswag(content):
        cases = hellaswag_cases(document)
    elif not isinstance(content, Record) or key_for(content, "cases"):
        return None
    elif isinstance(content.get("examples"), list) and is_bbh(content):
        cases = bbh_cases(group, content["examples"])
    elif "examples" in content or document.path.name == TASK_FILE:
        cases = bigbench_cases(group, document)
    else:
        return None
    if document.bad_rows:
        raise InputError(*document.bad_rows)
    if recipe is None:
        return Dataset("", tuple(cases), benchmark=True)
    cases = [replace(case, checks=tuple(recipe.checks), tags=tuple(recipe.tags)) for case in cases]
    return Dataset("", tuple(cases), benchmark=True, read=recipe.read)


def _unwrapped(content: Record) -> Any:
    """The rows of a JSON object that has no `cases`."""
    if _asks(content):
        return [content]
    for path in ("data.paragraphs.qas", "*.qa_pairs"):  # SQuAD and DROP
        if nested := _rows_at(content, path.split(".")):
            return nested
    lists = [value for value in content.values() if isinstance(value, list) and value]
    tables = [rows for rows in lists if isinstance(rows[0], Record)]
    if len(tables) == 1:
        return tables[0]
    if content and all(map(_asks, content.values())):
        return [Record(row.line, [("id", key), *row.items()]) for key, row in content.items()]
    return content


def _each_question(row: Any) -> list[Any]:
    """RACE has a passage a row, with lists of its questions, their options and their answers."""
    if not _is_race(row):
        return [row]
    shared = [(key, value) for key, value in row.items() if key not in (*_RACE_LISTS, "id")]
    return [
        Record(row.line, [*shared, *zip(("question", "options", "answer"), parts, strict=True)])
        for parts in zip_longest(*(row[key] for key in _RACE_LISTS), fillvalue="")
    ]


def _is_race(row: Any) -> bool:
    return isinstance(row, Record) and all(isinstance(row.get(key), list) for key in _RACE_LISTS)


def _asks(row: Any) -> bool:
    if not isinstance(row, Record):
        return False
    names = (plain(key) for key, value in row.items() if isinstance(value, str))
    return _is_race(row) or any(
        family(FIELD_OF.get(n) or STAND_IN_FOR.get(n, "")) == "question" for n in names
    )


def _rows_path(value: Any) -> str | None:
    """The path of the first list of rows that ask something."""
    if isinstance(value, list):
        return next(filter(None, map(_rows_path, value[:1])), None)
    for key, item in value.items() if isinstance(value, Record) else ():
        if isinstance(item, list) and any(map(_asks, item[:1])):
            return key
        if rest := _rows_path(item):
            is_keyed = len(value) > 1 and all(_rows_path(other) == rest for other in value.values())
            return f"{'*' if is_keyed else key}.{rest}"
    return None


def _rows_at(value: Any, steps: list[str]) -> list[Any]:
    """The rows at a path. Each also has the texts of the rows around it, such as a passage."""
    if isinstance(value, list):
        return [row for item in value for row in _rows_at(item, steps)] if steps else value
    if steps[:1] == ["*"] and isinstance(value, Record):
        return [row for item in value.values() for row in _rows_at(item, steps[1:])]
    key = key_for(value, steps[0]) if steps and isinstance(value, Record) else None
    if key is None:
        return [] if steps else [value]
    around = [(name, item) for name, item in value.items() if isinstance(item, str)]
    rows = _rows_at(value[key], steps[1:])
    return [Record(r.line, [*around, *r.items()]) if isinstance(r, Record) else r for r in rows]


def _is_original_plan_file(content: Record) -> bool:
    cases = content.get("cases")
    first = cases[0] if isinstance(cases, list) and cases else None
    return isinstance(first, dict) and "expectedCapabilities" in first
