"""Whether a question's words are about a column, where they don't spell out its heading.

The only numbers in a table needn't be what is asked about: the oldest has the lowest year of birth,
and the team that conceded most needn't have scored most. So a tie must be listed in words.yaml.
"""

from collections.abc import Container, Sequence

from heartflow.reasoning.abstention import Abstain
from heartflow.reasoning.families.tables.sheet import WORDS, Sheet, singular
from heartflow.reasoning.parsing.clauses import Phrase

_LIGHT_VERBS = frozenset(WORDS["light verbs"].split())
_SCORES = frozenset(WORDS["scores"].split())
_AMOUNTS = _SCORES.union(WORDS["amounts"].split(), WORDS["quantities"].split())
_AMOUNT_ENDINGS = tuple(WORDS["amount endings"].split())
_SIZES = frozenset(WORDS["sizes"].split())
_DONE = {name: verbs.split() for name, verbs in WORDS["things done"].items()}


class Untied(Abstain):
    def __init__(self, column: str) -> None:
        super().__init__(
            f'it isn\'t certain that the question is about "{column}"',
            f"不能确定问的是不是“{column}”",
        )


def check_implied(column: str, pieces: Sequence[Phrase], piece: Phrase | None = None) -> None:
    """`column` is the only one with numbers, and `piece` ranks or compares without naming it."""
    verbs = {_verb(each) for each in pieces} - {""}
    if len(verbs) > 1 and not column.isascii():
        verbs.discard("scored")  # The 得 of 跳得最多.
    if verbs:
        tied = all(_is_about(verb, column) for verb in verbs)
    elif piece is None:
        tied = True  # "What is the total?" can mean nothing else.
    elif "bulk" in piece:
        tied = column in _SIZES
    else:
        tied = is_amount(column) or (column == "age" and "number" in piece)
        tied |= column == "height" and "amount" not in piece
    if not tied:
        raise Untied(column)


def check_short_forms(sheet: Sheet, pieces: Sequence[Phrase], terms: Container[str]) -> None:
    """The books that someone wrote aren't in a column of "books read"."""
    verbs = [verb for piece in pieces if (verb := _verb(piece) or piece["column"].lower())]
    done = {name for name, forms in _DONE.items() for verb in verbs if verb in forms}
    for piece in pieces:
        if piece["column"].lower() in terms:
            column = sheet.column(piece["column"])
            own = column.replace("_", " ").rpartition(" ")[2]
            if own != column and own in _DONE and done - {own}:
                raise Untied(column)


def is_amount(column: str) -> bool:
    """Whether it counts something, so that "the most" is its highest number."""
    first, *rest = column.replace("_", " ").split(" ")
    counted = first.isascii() and singular(first) != first and set(rest) <= _DONE.keys()
    return counted or column.rstrip("0123456789 ") in _AMOUNTS or column.endswith(_AMOUNT_ENDINGS)


def _verb(piece: Phrase) -> str:
    if "scoring" in piece or piece["column"].lower()[:6] in _LIGHT_VERBS:
        return "scored"
    return piece["activity"].lower()


def _is_about(verb: str, column: str) -> bool:
    words = column.replace("_", " ").split(" ")
    if verb == "scored" and words[0].rstrip("0123456789") in _SCORES:
        return len(words) == 1 or words[1] in ("scored", "score") or words[1].isdecimal()
    if any(verb in _DONE.get(word, ()) for word in words[-1:]) or verb in column[: len(verb)]:
        return True
    return any(
        verb in verbs.split() and column in headings.split()
        for verbs, headings in WORDS["activities"].items()
    )
