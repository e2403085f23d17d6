"""Whether a question's words are about a column, where they don't spell out its heading.

The only numbers in a table needn't be what is asked about: the oldest has the lowest year of birth,
and the team that conceded most needn't have scored most. So a tie must be listed in words.yaml.
"""

from collections.abc import Container, Sequence

from heartflow.reasoning.abstention import Abstain, Unreadable
from heartflow.reasoning.families.tables.sheet import WORDS, Sheet, singular
from heartflow.reasoning.parsing.clauses import Phrase

_LIGHT_VERBS = frozenset(WORDS["light verbs"].split())
_SCORES = frozenset(WORDS["scores"].split())
_MERITS = _SCORES.union(WORDS["merits"].split())
_AMOUNTS = frozenset([*WORDS["amounts"].split(), *WORDS["quantities"].split()])
_ANY_ROW = frozenset(map(singular, WORDS["any row"].split()))
_ROW_GROUPS = [frozenset(map(singular, group.split())) for group in WORDS["row nouns"]]
ROW_NOUNS = _ANY_ROW.union(*_ROW_GROUPS)
_KINDS = frozenset(WORDS["kinds of row"].split())
_AMOUNT_ENDINGS = tuple(WORDS["amount endings"].split())
_UNITS = {
    unit: [*headings.split(), *(_SCORES if "score" in headings else ())]
    for units, headings in WORDS["measured in"].items()
    for unit in units.split()
}
_HAVING = ("possessive", "remaining", "getting")
_SIZES = frozenset(WORDS["sizes"].split())
_DONE = {name: verbs.split() for name, verbs in WORDS["things done"].items()}


class Untied(Abstain):
    def __init__(self, column: str) -> None:
        super().__init__(
            f'it isn\'t certain that the question is about "{column}"',
            f"不能确定问的是不是“{column}”",
        )


def check_implied(
    sheet: Sheet, column: str, pieces: Sequence[Phrase], piece: Phrase | None = None
) -> None:
    """The question doesn't name `column`. `piece` is what ranks or compares by it, if any does."""
    verbs = {_verb(each) for each in pieces} - {""}
    if len(verbs) > 1 and not column.isascii():
        verbs.discard("scored")  # The 得 of 跳得最多.
    if verbs:
        tied = all(_is_about(verb, column) for verb in verbs)
        if piece and "scored" not in verbs and not column.isascii():
            tied &= "amount" in piece or "number" in piece  # 跳得最高 isn't about how often.
    else:
        # "What is the total?" can mean nothing else.
        tied = piece is None or _suits(piece, column, pieces)
    for unit in {singular(each["unit"]) for each in pieces} - {sheet.units[column]}:
        tied &= column in _UNITS.get(unit, [column])
    if not tied:
        raise Untied(column)


def _suits(piece: Phrase, column: str, pieces: Sequence[Phrase]) -> bool:
    """Whether a bare "most", "highest" or "over 30" can be about the column."""
    if "bulk" in piece:
        return column in _SIZES
    getting = any("getting" in each for each in pieces)
    having = getting or any("possessive" in each for each in pieces)
    if "number" in piece and column.isascii() and not (having or piece["unit"]):
        return column == "age"  # People who are over 30.
    if is_merit(column):
        return True
    # One may have the most of anything, but faults aren't earned, nor is the most the best.
    if getting or "merit" in piece:
        return False
    if "amount" in piece or "number" in piece:
        return column in _AMOUNTS or _is_counted(column)
    return column in _AMOUNTS or column == "height"


def check_verbs(sheet: Sheet, pieces: Sequence[Phrase], terms: Container[str]) -> None:
    """The books that someone wrote, or has, aren't in a column of "books read"."""
    verbs = {_verb(piece) or piece["column"].lower() for piece in pieces}
    done = {name for name, forms in _DONE.items() if not verbs.isdisjoint(forms)}
    activities = [piece["activity"].lower() for piece in pieces if "activity" in piece]
    having = any(flag in piece for piece in pieces for flag in _HAVING)
    losing = any("losing" in piece for piece in pieces)
    for mention in (piece["column"].lower() for piece in pieces):
        if mention not in terms:
            continue
        column = sheet.column(mention)
        own = column.replace("_", " ").rpartition(" ")[2]
        shortened = own in _DONE and own not in mention
        if (
            (shortened and not set(activities) <= set(_DONE[own]))
            or (shortened and (done - {own} or (having and not done and own != "scored")))
            or (column in _SCORES and not all(_is_about(verb, column) for verb in activities))
            or (losing and own not in ("lost", "losses"))
        ):
            raise Untied(column)


def check_row_noun(noun: str, sheet: Sheet) -> None:
    """ "Which student" takes in every row only if nothing suggests that some are something else."""
    if noun in _ANY_ROW or noun in map(singular, sheet.columns):
        return
    heading = singular(sheet.columns[0])
    alike = any({noun, heading} <= group for group in _ROW_GROUPS)
    # Whatever has an age or a height is no country, and days have their own heading.
    is_personal = not {"age", "height"}.isdisjoint(sheet.columns)
    is_time = noun in ("day", "date", "month")
    alike |= heading in _ANY_ROW and (noun in _ROW_GROUPS[0] or not (is_personal or is_time))
    if not alike or not _KINDS.isdisjoint(sheet.columns):
        raise Unreadable(noun)
    from heartflow.reasoning.families.objects import lexicon  # Loaded on first use.

    category = lexicon.category_named(noun)
    if category and any(lexicon.belongs(row.name, category) is False for row in sheet.records):
        raise Unreadable(noun)


def is_merit(column: str) -> bool:
    """Whether it is known that more of it is better."""
    first, *rest = column.rstrip("0123456789 ").replace("_", " ").split(" ")
    return first in _MERITS and set(rest) <= _DONE.keys()


def _is_counted(column: str) -> bool:
    """Whether "the most" is its highest number."""
    first, *rest = column.replace("_", " ").split(" ")
    is_plural = first.isascii() and singular(first) != first and set(rest) <= _DONE.keys()
    return is_plural or column.endswith(_AMOUNT_ENDINGS)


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
