"""Which choice a file's answer means. Where it could mean two, the file is refused."""

import re
from collections.abc import Sequence

from heartflow_evals.settings import AnswerFormat

SETTING = "answer_format in the file, or --heartflow-answer-format"

_LETTER = re.compile(r"\(?([A-Za-z])[).]?")
_FIRST_INDEX: dict[AnswerFormat, int] = {"index0": 0, "index1": 1}


def is_letter(answer: str) -> bool:
    return bool(_LETTER.fullmatch(answer))


def resolve(answer: str, choices: Sequence[str], form: AnswerFormat | None) -> str:
    """The choice's text. With no format, `answer` is a text or a letter. Raises ValueError."""
    meant = _meanings(answer, choices, form)
    if len(meant) == 1:
        return choices[meant[0]]
    if meant:
        first, second = (f"choice {index + 1} ({choices[index]!r})" for index in meant[:2])
        raise ValueError(f"the answer {answer!r} could mean {first} or {second}; set {SETTING}")
    hint = f". If it is an index, set {SETTING}, to index0 or index1" if answer.isdecimal() else ""
    raise ValueError(f"the answer {answer!r} is none of the choices {list(choices)}{hint}")


def deduce_format(rows: Sequence[tuple[str, Sequence[str]]]) -> AnswerFormat | None:
    """For a column of whole numbers: the one reading that fits every row. Raises ValueError."""
    if not rows or not all(answer.isdecimal() for answer, _ in rows):
        return None
    forms: list[AnswerFormat] = ["text", "index0", "index1"]
    readings = {form: [_meanings(*row, form) for row in rows] for form in forms}
    fitting = [form for form in forms if all(readings[form])]
    if any(readings[form] != readings[fitting[0]] for form in fitting):
        names = {
            "text": "a choice's text",
            "index0": "an index from 0",
            "index1": "an index from 1",
        }
        could_be = " or ".join(names[form] for form in fitting)
        raise ValueError(
            f"the answer {rows[0][0]!r} could be {could_be}; "
            f"set {SETTING}, to {' or '.join(fitting)}"
        )
    # A lone number that happens to fit as an index is as likely a slip.
    varied = len({answer for answer, _ in rows}) > 1
    return fitting[0] if fitting and (varied or fitting[0] == "text") else None


def _meanings(answer: str, choices: Sequence[str], form: AnswerFormat | None) -> list[int]:
    if form in _FIRST_INDEX:
        index = int(answer) - _FIRST_INDEX[form] if answer.isdecimal() and len(answer) < 9 else -1
        return [index] if 0 <= index < len(choices) else []
    by_text = [index for index, choice in enumerate(choices) if choice == answer] or [
        index for index, choice in enumerate(choices) if choice.casefold() == answer.casefold()
    ]
    letter = _LETTER.fullmatch(answer)
    index = ord(letter[1].upper()) - ord("A") if letter else len(choices)
    by_letter = [index] if index < len(choices) else []
    if form == "letter":
        return by_letter
    if form == "text" or (answer in choices and answer.islower()):
        return by_text
    return sorted({*by_text, *by_letter})
