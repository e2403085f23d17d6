"""Statements with "if and only if", "it is not the case that" or brackets."""

from collections.abc import Sequence

from heartflow.reasoning.abstention import OverLimit, Unreadable
from heartflow.reasoning.families.truth_tellers.statements import Joined, Joint, Part

MAX_DEPTH = 20
# The joining words around the parts, each of which is a dot. Any other mix has two readings.
_SHAPES: dict[str, Joint] = {"if . then .": "if", ". iff .": "iff", "untrue .": "not", ".": "and"}
_CHAINS: tuple[Joint, ...] = ("and", "or")


def compound(pieces: Sequence[Part | str], text: str) -> Joined:
    """Put together claims, brackets and the classes of the words between them."""
    levels: list[list[Part | str]] = [[]]
    for piece in pieces:
        if piece == "(":
            levels.append([])
        elif piece == ")" and len(levels) > 1:
            inner = levels.pop()
            levels[-1].append(_joined(inner, text))
        else:
            levels[-1].append(piece)
        if len(levels) > MAX_DEPTH:
            raise OverLimit(f"{MAX_DEPTH} levels of brackets", f"{MAX_DEPTH} 层括号")
    if len(levels) > 1:
        raise Unreadable(text)
    return _joined(levels[0], text)


def _joined(pieces: Sequence[Part | str], text: str) -> Joined:
    parts = tuple(piece for piece in pieces if not isinstance(piece, str))
    shape = " ".join(piece if isinstance(piece, str) else "." for piece in pieces)
    shapes = {f" {word} ".join("." * len(parts)): word for word in _CHAINS if parts} | _SHAPES
    if shape not in shapes:
        raise Unreadable(text)
    return Joined(shapes[shape], parts)
