"""Turn a numbered or labelled list of premises into plain sentences."""

import re

from heartflow.reasoning.numerals import parse_integer

_NAME = r"(?:premise|statement|fact|clue|rule|p|前提|条件|线索|事实) ?"
_NUMBER = r"([0-9]{1,2}|[一二三四五六七八九十])"
_MARK = re.compile(
    rf"(?:{_NAME}{_NUMBER} ?[:.)]|\({_NUMBER}\)|{_NUMBER}(?:[)、]|\.(?![0-9]))|([①-⑳])) ?",
    re.IGNORECASE,
)
_HEADING = re.compile(
    r"(?:(?:consider|given|read|here are|assume|suppose) )?(?:(?:these|the following|the) )?"
    r"(?:(?:two|three|four|five) )?(?:premises|statements|facts|clues)(?: are true)?:|given:"
    r"|(?:已知|给定)?(?:以下|下列|如下)?(?:前提|条件|线索|事实)(?:如下)?:|已知:",
    re.IGNORECASE,
)
# Fewer words may be a name, whose number is then its rank.
_SENTENCE = re.compile(r"\S+ \S+ \S|[\u3400-\u9fff].{3}")
# The numbers matter where the rest of the question speaks of them.
_REFERENCE = re.compile(
    r"[①-⑳]|\([0-9]\)|(?:statement|premise|clue|rule|line|step|number)s? \(?[0-9]|第.[句条步]"
    r"|(?:first|second|third|last) (?:statement|premise|clue|rule|one)",
    re.IGNORECASE,
)
_ENDS = (".", "。", "!")


def without_numbering(text: str) -> str:
    """The list must open the question and count from one: a later list may be of conclusions."""
    if "\n" not in text:
        return text
    lines = text.split("\n")
    if _HEADING.fullmatch(lines[0]):
        del lines[0]
    premises: list[str] = []
    for line in lines:
        mark = _MARK.match(line)
        if not mark:
            break
        premise = line[mark.end() :].rstrip(",;")
        if _count(mark) != len(premises) + 1 or not _SENTENCE.search(premise) or "?" in premise:
            return text
        stop = "." if premise.isascii() else "。"
        premises.append(premise if premise.endswith(_ENDS) else premise + stop)
    rest = "\n".join(lines[len(premises) :]).strip().replace("that:\n", "that ")
    plain = " ".join([*premises, rest]).replace("。 ", "。")
    return plain if len(premises) > 1 and rest and not _REFERENCE.search(plain) else text


def _count(mark: re.Match[str]) -> int | None:
    return ord(mark[4]) - ord("①") + 1 if mark[4] else parse_integer(mark[1] or mark[2] or mark[3])
