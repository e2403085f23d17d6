"""What an expected answer says, and what kind of answer it is."""

import re
from functools import lru_cache

from heartflow.models.reading import Form
from heartflow.models.reading.formulas import is_formula
from heartflow.models.reading.literals import parse_literal
from heartflow.models.reading.markup import plain
from heartflow.models.reading.statements import last_box
from heartflow.models.reading.values import is_code, normalize, number_of, truth_of

_LAST_LINE = re.compile(r"(?:\A|\s)#### *(\S[^\n]*)\s*\Z")
_DIGIT = re.compile("[0-9]")


def final_answer(expected: str) -> str:
    """Of a worked solution, what follows `####` or stands in the last box."""
    if parse_literal(expected) is not None:
        return expected
    marked = _LAST_LINE.search(expected)
    return marked[1].strip() if marked else last_box(expected)[0] or expected


@lru_cache(maxsize=4096)
def form_of(expected: str) -> Form:
    answer = final_answer(expected)
    if parse_literal(answer) is not None:
        return Form.LITERAL
    text = plain(normalize(answer))
    if number_of(text) is not None and not is_code(text):
        return Form.NUMBER
    if truth_of(text) is not None:
        return Form.TRUTH
    # `\text{east}` is a word in LaTeX, and `5\text{ cm}` is a quantity.
    if is_formula(text) or (_DIGIT.search(text) and is_formula(answer)):
        return Form.FORMULA
    return Form.TEXT
