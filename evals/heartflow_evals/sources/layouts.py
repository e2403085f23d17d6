"""Well-known layouts of published files, each a recipe that is chosen by the file's columns."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from pydantic import Field, RootModel

from heartflow_evals.settings import AnswerFormat
from heartflow_evals.sources.document import Record, Spec, read_text
from heartflow_evals.sources.fields import Fields, look_up
from heartflow_evals.sources.yaml_file import parse_yaml

_SAMPLE = 20


class Layout(Spec):
    name: str
    when: list[str]
    unless: list[str] = Field([])
    # Keys that every row has, though their values may be null.
    keys: list[str] = Field([])
    # A path -> a pattern that its text has.
    matching: dict[str, re.Pattern[str]] = Field({})
    fields: Fields = Field({})
    ignore: list[str] = Field([])
    answer_format: AnswerFormat | None = None
    # A list of answers means that all of them must be chosen.
    select_all: bool = False
    # Its answers are the labels, which a model can't know unless it is told.
    is_classification: bool = False
    benchmark: bool = True

    def fits(self, row: Record) -> bool:
        return (
            all(look_up(row, path) is not None for path in self.when)
            and all(key in row or key in row.nulls for key in self.keys)
            and not any(look_up(row, path) for path in self.unless)
            and all(text.search(str(look_up(row, path))) for path, text in self.matching.items())
        )


@cache
def layouts() -> list[Layout]:
    path = Path(__file__).with_suffix(".yaml")
    return parse_yaml(path, read_text(path)).validate(RootModel[list[Layout]]).root


def recognise(rows: Sequence[Record]) -> Layout | None:
    """Most of the first rows decide, so that a flawed one is reported as such."""
    sample = rows[:_SAMPLE]
    return next((one for one in layouts() if sum(map(one.fits, sample)) > len(sample) / 2), None)
