"""What to tell someone whose file can't be read as it is, or may not mean what it is read as."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import yaml

from heartflow_evals.cases import Case
from heartflow_evals.sources.document import Document, Record
from heartflow_evals.sources.leftovers import is_about_the_answer, is_part, is_prose
from heartflow_evals.sources.spelling import plain

_QUESTION = re.compile("question|text|sent|content|title|ask|问")
_ANSWER = re.compile(
    "intent|categor|class|label|sentiment|answer|output|solution|gold|correct|^ans$|类别|意图"
)
_CLASSES = re.compile("(?:intent|label|topic|tag)s|categories|classes")
_PYTHON_LIST = re.compile(r"\['.*['\"]\]")


def recipe_text(file: Document, **keys: Any) -> str:
    """A recipe for this file, indented and ready to be pasted."""
    options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": 10_000}
    entries = (
        yaml.safe_dump({key: value}, default_flow_style=True, **options).strip()[1:-1]
        for key, value in {"source": str(file.path), **keys}.items()
    )
    return "\n".join(f"  {entry}" for entry in entries)


def likely_question(spare: Sequence[str], rows: Sequence[Record]) -> list[str]:
    """The columns that together seem to be what is asked."""
    texts = [key for key in spare if is_prose(key, rows, 1) and not is_about_the_answer(key)]
    named = [key for key in texts if _QUESTION.search(plain(key)) or is_part(key)]
    found = [key for key in texts if key in named or is_prose(key, rows, 4)]
    return found or [key for key in spare if _QUESTION.search(plain(key))][:1]


def likely_answer(spare: Sequence[str]) -> str | None:
    return next((key for key in spare if _ANSWER.search(plain(key))), None)


def answer_field(key: str) -> str:
    """Several labels all apply, where of several answers any is right."""
    return "all_of" if _CLASSES.fullmatch(plain(key)) else "answer"


def remedy(file: Document, fields: Mapping[str, Any], when: str) -> str:
    """Flags, where each field is one column, and a recipe."""
    recipe = f"run a recipe, a .yaml file with:\n{recipe_text(file, fields=dict(fields))}"
    if not all(isinstance(column, str) for column in fields.values()):
        return f"{when}, {recipe}"
    flags = " ".join(flag(field, column) for field, column in fields.items())
    return f"{when}, add {flags}. Or {recipe}"


def flag(field: str, key: str) -> str:
    return "--heartflow-column " + (f"'{field}={key}'" if " " in key else f"{field}={key}")


def doubts(file: Document, key: str, cases: Sequence[Case], *, has_labels: bool) -> Iterator[str]:
    """Of a column of answers whose reading can't change, as format 1 had it."""
    free = [case.answers for case in cases if case.answers and not case.choices]
    answers = {answer for each in free for answer in each}
    if not answers:
        return
    if file.has_cells and all(map(_PYTHON_LIST.fullmatch, answers)):
        yield (
            f"each list in {key!r} is compared as one value. If any of its items is right, give "
            f"a recipe the field answer: {{from: {key}, read: list}}"
        )
    if plain(key) == "label" and any(len(each) > 1 for each in free):
        yield f"any one label of a list is right. If all must be given, add {flag('all_of', key)}"
    is_numbered = answers <= set(map(str, range(len(answers) + 1)))
    if plain(key) == "label" and is_numbered and len(answers) > 1 and not has_labels:
        yield (
            f"{key!r} holds numbers, which a model can't know the meaning of. To name them, give "
            f"a recipe the field answer: {{from: {key}, map: {{0: NAME, 1: NAME}}}}"
        )
