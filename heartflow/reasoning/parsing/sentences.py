"""Split a question into sentences."""

import re

_BOUNDARY = re.compile(r"(?<=[.?!]) |(?<=。)|(?<=[?!])(?=[\u3400-\u9fff])|\n")
_TITLES = ("Mr.", "Mrs.", "Ms.", "Dr.", "St.", "Prof.")


def sentences(text: str) -> list[str]:
    """Each keeps its final mark, so that a question can be told from a statement."""
    found: list[str] = []
    for piece in _pieces(text):
        piece = piece.strip()
        if found and found[-1].endswith(_TITLES):
            found[-1] += f" {piece}"
        elif piece:
            found.append(piece)
    return found


def _pieces(text: str) -> list[str]:
    """In ASCII, the same boundaries are found several times faster without the pattern."""
    if not text.isascii():
        return _BOUNDARY.split(text)
    return text.replace(". ", ".\n").replace("? ", "?\n").replace("! ", "!\n").split("\n")
