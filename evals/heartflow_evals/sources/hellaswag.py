"""HellaSwag, with lm-evaluation-harness's text preparation so that the figures compare."""

import re
from typing import Annotated, Any

from pydantic import BaseModel, Field, RootModel

from heartflow_evals.cases import Case
from heartflow_evals.errors import InputError
from heartflow_evals.sources.document import Document

_MARKUP = re.compile(r"\[[^\]\n]{0,200}\]")


class _Row(BaseModel, defer_build=True):
    activity_label: str = ""
    ctx_a: str
    ctx_b: str = ""
    endings: Annotated[list[str], Field(min_length=2)]
    label: str = ""
    source_id: str = "hellaswag"


def is_hellaswag(rows: list[Any]) -> bool:
    return bool(rows) and isinstance(rows[0], dict) and {"ctx_a", "endings"} <= rows[0].keys()


def hellaswag_cases(document: Document) -> list[Case]:
    cases = []
    for number, row in enumerate(document.validate(RootModel[list[_Row]]).root):
        place = document.place(number)
        if row.label not in map(str, range(len(row.endings))):
            raise InputError(
                f"{place}: no usable label; the test split has none, so use validation"
            )
        lead_in = _prepare(f"{row.activity_label}: {row.ctx_a} {row.ctx_b.capitalize()}")
        endings = tuple(map(_prepare, row.endings))
        source = row.source_id.partition("~")[0]
        question = f"Which ending is the most likely continuation of this text?\n{lead_in}"
        answers = (endings[int(row.label)],)
        cases.append(
            Case(
                f"{source}-{number}",
                source,
                question,
                endings,
                answers,
                lead_in=lead_in,
                place=place,
            )
        )
    return cases


def _prepare(text: str) -> str:
    return _MARKUP.sub("", text.strip().replace(" [title]", ". ")).replace("  ", " ")
