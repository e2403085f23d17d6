"""The many names that people give to the fields of a case."""

import re
from collections.abc import Mapping
from functools import lru_cache

from heartflow_evals.errors import InputError
from heartflow_evals.sources.document import suggest

SPELLINGS = {
    "id": ("id", "case_id", "编号"),
    "group": ("group", "category", "subject", "分组", "类别"),
    "context": ("context", "passage", "背景", "材料"),
    "question": ("question", "input", "prompt", "问题", "题目"),
    "choices": ("choices", "options", "选项"),
    "answer": ("answer", "answers", "target", "label", "expected", "answerkey", "答案"),
    "abstain": ("abstain",),
    "matcher": ("matcher",),
    "tolerance": ("tolerance",),
    "note": ("note", "notes", "备注"),
}
FIELD_OF = {name: field for field, names in SPELLINGS.items() for name in names}


@lru_cache(maxsize=1024)
def plain(key: str) -> str:
    return re.sub(r"[\s_-]+", "_", key.strip().lower())


class Spelling:
    """The usual spellings, and the user's own mapping of fields to columns, which wins."""

    def __init__(self, columns: Mapping[str, str]) -> None:
        for field in columns:
            if field not in SPELLINGS:
                hint = suggest(field, list(SPELLINGS))
                raise InputError(f"--heartflow-column: {field!r} is no field of a case; {hint}")
        self.mapped = {plain(column): field for field, column in columns.items()}

    def field(self, key: str) -> str | None:
        return self.mapped.get(plain(key)) or FIELD_OF.get(plain(key))

    def is_mapped(self, key: str) -> bool:
        return plain(key) in self.mapped
