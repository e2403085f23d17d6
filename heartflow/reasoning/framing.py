"""Take greetings, thanks and other courtesy off a question, so that no family has to read them."""

import re

from heartflow.resources import load_data

_CLAUSES = {
    place: "|".join(patterns) for place, patterns in load_data(__package__, "framing.yaml").items()
}
_OPENING = re.compile(
    rf"(?:(?:{_CLAUSES['opening']})(?: ?[,.:!?。—\n]+| - )|(?:{_CLAUSES['prefix']}))[\s,:]*",
    re.IGNORECASE,
)
_CLOSING = re.compile(rf"\(?(?:{_CLAUSES['closing']})", re.IGNORECASE)
_MOST_CLAUSES = 4
_LONGEST_CLOSING = 60
# The last clause, after the mark that ends the one before it.
_LAST_CLAUSE = re.compile(r".*[,.!?。\n] ?(.+)", re.DOTALL)
_BLANK = re.compile(r"(?<=[?\u3400-\u9fff]) ?\( ?\)[。.]?$")


def strip_framing(text: str) -> str:
    for _ in range(_MOST_CLAUSES):
        opening = _OPENING.match(text)
        if not opening or opening.end() == len(text):
            break
        text = text[opening.end() :]
    for _ in range(_MOST_CLAUSES):
        body = text.rstrip(" .!。~)")
        last = _LAST_CLAUSE.fullmatch(body, max(len(body) - _LONGEST_CLOSING, 0))
        if not last or not _CLOSING.fullmatch(last[1]):
            break
        text = body[: last.start(1)].rstrip(" ,\n")
    # Exam papers end a question with an empty bracket for the answer.
    return _BLANK.sub("", text) if ")" in text[-2:] else text
