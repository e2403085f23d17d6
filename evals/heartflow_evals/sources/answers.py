"""Which choice a file's answer means. Where it could mean two, the file is refused."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from heartflow_evals.settings import AnswerFormat

SETTING = "answer_format in the file, or --heartflow-answer-format"
HIDDEN = "-1"

_LETTER = re.compile(r"\(?([A-Za-z])[).]?")
_WITH_TEXT = re.compile(
    r"(?:(?:option|choice|选项)[ _]?)?\(?([A-Z])(?:[).:、]\s*(.*))?", re.I | re.S
)
_LETTERS = re.compile(r"[A-Z](?:(?:[,;，、&+]? ?| and )[A-Z])+")
_INDEX = re.compile(r"([0-9]{1,8})(?:\.0)?")
_FIRST_INDEX: dict[AnswerFormat, int] = {"index0": 0, "index1": 1}
# A few flawed rows are reported as such, and don't change how the rest of their column is read.
_NEARLY_ALL = 0.95

Rows = Sequence[tuple[str, Sequence[str]]]


def is_letter(answer: str) -> bool:
    return bool(_LETTER.fullmatch(answer))


def folded(text: str) -> str:
    """Without letter case, no-break spaces, or the two ways to store an accent."""
    return (text if text.isascii() else normalize("NFC", text).replace("\xa0", " ")).casefold()


def several_letters(answer: str, choices: Sequence[str]) -> list[str]:
    """`ACD` or `A, C`, where that is no choice's text: options that must all be chosen."""
    if not _LETTERS.fullmatch(answer) or _meanings(answer, choices, "text"):
        return []
    letters = re.findall("[A-Z]", answer)
    in_range = ord(max(letters)) - ord("A") < len(choices)
    return letters if in_range and letters == sorted(set(letters)) else []


def resolve(
    answer: str,
    choices: Sequence[str],
    form: AnswerFormat | None,
    usually: AnswerFormat | None = None,
) -> str:
    """The choice's text. With no format, `answer` is a text or a letter. Raises ValueError."""
    meant = (usually and _meanings(answer, choices, usually)) or _meanings(answer, choices, form)
    if len({choices[index] for index in meant}) == 1:
        return choices[meant[0]]
    if meant:
        first, second = (f"choice {index + 1} ({choices[index]!r})" for index in meant[:2])
        raise ValueError(f"the answer {answer!r} could mean {first} or {second}; set {SETTING}")
    if answer == HIDDEN:
        raise ValueError("the answer is -1, which marks a hidden label")
    if form not in _FIRST_INDEX and (named := _WITH_TEXT.fullmatch(answer)):
        for index in _meanings(named[1], choices, "letter"):
            if choices[index] == named[2] or (not named[2] and len(answer) > 3):
                return choices[index]
    is_index = answer.isdecimal() and form is None
    hint = f". If it is an index, set {SETTING}, to index0 or index1" if is_index else ""
    raise ValueError(f"the answer {answer!r} is none of the choices {list(choices)}{hint}")


def usual_format(rows: Rows, *, by_hand: bool) -> AnswerFormat | None:
    """A column of letters is letters, even where a row offers "c"; and likewise one of texts."""
    letters = [row for row in rows if is_letter(row[0])]
    # In a file written by hand, a small letter that is a choice's text means that choice.
    for in_case in (str.isupper,) if by_hand else (str.isupper, str.islower):
        alike = [row for row in letters if in_case(row[0])]
        if alike and len(alike) >= len(rows) * _NEARLY_ALL:
            plain = sum(not _meanings(*row, "text") for row in alike)
            if plain >= len(alike) / 2:
                return "letter"
    is_text = len(letters) < len(rows) / 2 and all(text in choices for text, choices in rows)
    return "text" if is_text and not by_hand else None


def deduce_format(rows: Rows) -> AnswerFormat | None:
    """For a column of whole numbers: the one reading that fits its rows. Raises ValueError."""
    given = [row for row in rows if row[0] != HIDDEN or HIDDEN in row[1]]
    rows = [row for row in given if _INDEX.fullmatch(row[0]) or row[0].isdecimal()]
    # Beside answers that are choices' texts, a number is a text too.
    has_texts = any(_meanings(*row, "text") for row in given if not row[0][:1].isdecimal())
    if not rows or has_texts or len(rows) < len(given) * _NEARLY_ALL:
        return None
    forms: list[AnswerFormat] = ["text", "index0", "index1"]
    readings = {form: [_meanings(*row, form) for row in rows] for form in forms}
    fits = {form: sum(map(bool, readings[form])) for form in forms}
    best = max(*fits.values(), len(rows) * _NEARLY_ALL)
    fitting = [form for form in forms if fits[form] == best]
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
    if fitting == ["text"] and len(rows) < len(given):
        return None
    # A lone number that happens to fit as an index is as likely a slip.
    varied = len({answer for answer, _ in rows}) > 1
    return fitting[0] if fitting and (varied or fitting[0] == "text") else None


def _meanings(answer: str, choices: Sequence[str], form: AnswerFormat | None) -> list[int]:
    if form in _FIRST_INDEX:
        number = _INDEX.fullmatch(answer)
        index = int(number[1]) - _FIRST_INDEX[form] if number else -1
        return [index] if 0 <= index < len(choices) else []
    letter = _LETTER.fullmatch(answer)
    index = ord(letter[1].upper()) - ord("A") if letter else len(choices)
    by_letter = [index] if index < len(choices) else []
    if form == "letter":
        return by_letter
    by_text = [index for index, choice in enumerate(choices) if choice == answer] or [
        index for index, choice in enumerate(choices) if folded(choice) == folded(answer)
    ]
    if form == "text" or (answer in choices and answer.islower()):
        return by_text
    return sorted({*by_text, *by_letter})
