"""Find the tables in a question: Markdown, CSV, or columns parted by spaces."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from heartflow.reasoning.abstention import OverLimit
from heartflow.text import language_of

TABLE, ROW = "▥", "▤"
MAX_ROWS = 200
_LONGEST_CELL = 30

_NUMBER = r"-?[$¥£€]?[0-9]+(?:\.[0-9]+)?"
_RULE = re.compile(r"[-|:+= ]{3,}")
_SENTENCE = re.compile(r"[?。!]|[a-z]\.(?: |$)|:$")
# A table whose line breaks became spaces: "name, age Kim, 7 Lee, 5".
_HEADINGS = r"[^:.,\n]{1,30}(?:, [^:.,\n0-9]{1,30}?){1,20}"
_RUN_ON = re.compile(rf": ({_HEADINGS}(?: [A-Z]\w+(?:, {_NUMBER})+){{2,}})")
_NEXT_ROW = re.compile(rf" (?=[A-Z]\w+, {_NUMBER})")
# Rows on one line, parted by semicolons or slashes.
_ONE_LINE = re.compile(
    r"(?:^|(?<=[:。]))([^:;/。?\n]{3,80}(?:(?:;| / )[^:;/。?\n]{3,80}?){2,})(?:\. |。|\.?$)", re.M
)
_ADDED = re.compile(r"((?:[Aa]dd|加)[^:\n]{0,30}:) ?([^\n。?]{3,80}?)(?:\. |。)")
# One column of numbers after its heading: "Scores: Kim 7, Lee 5, Max 6."
_NAME = r"(?:[A-Za-z]{1,20}|[\u4e00-\u9fff]{1,4})"
_PAIR = rf"({_NAME}) ?[:=]? ?({_NUMBER}(?: ?(?:kg|cm|km)|[分元岁人件]|厘米|公斤)?)"
_SENTENCE_START = r"(?:^|(?<=[?。\n])|(?<=[.?] ))"
_LIST_END = r"(?:[.,](?![0-9])|[。\n]|$)"
_FIRST_PAIR = re.compile(rf":\s?{_PAIR}")  # Quick to look for, as it starts with a mark.
_PAIRS = re.compile(
    rf"{_SENTENCE_START}({_NAME}(?: ?\(\w{{1,9}}\))?):\s?((?:{_PAIR}[,;、\n] ?)+{_PAIR}){_LIST_END}"
)


@dataclass(frozen=True, slots=True)
class Layout:
    """`text` has TABLE for each grid and ROW for each row typed on its own, in order."""

    text: str
    grids: tuple[tuple[tuple[str, ...], ...], ...]
    rows: tuple[tuple[str, ...], ...]


def find_tables(text: str) -> Layout:
    text = _RUN_ON.sub(lambda run: ":\n" + _NEXT_ROW.sub("\n", run[1]) + "\n", text, count=1)
    if text.count("\n") < 2 and (";" in text or " / " in text):
        text = _ONE_LINE.sub(lambda run: "\n" + re.sub(";| / ", "\n", run[1]) + "\n", text, count=1)
    if "dd" in text or "加" in text:
        text = _ADDED.sub(r"\1\n\2\n", text)
    if _FIRST_PAIR.search(text):
        text = _PAIRS.sub(_pairs_as_lines, text, count=1)
    lines = [line.strip() for line in text.split("\n")]
    lines = [line for line in lines if line and not _RULE.fullmatch(line) and line[:3] != "```"]
    if len(lines) > MAX_ROWS:
        raise OverLimit(f"{MAX_ROWS} lines in a table", f"表格 {MAX_ROWS} 行")
    prose: list[str] = []
    grids: list[tuple[tuple[str, ...], ...]] = []
    rows: list[tuple[str, ...]] = []
    for block in _blocks(lines):
        cells = [_cells(line) for line in block]
        if len(block) > 2 and len(cells[0]) > 1:
            grids.append(tuple(cells))
            prose.append(TABLE)
        elif grids and len(cells[0]) == len(grids[-1][0]) and all(map(_is_record, block)):
            rows += cells
            prose += ROW * len(cells)
        else:
            prose += block
    return Layout("\n".join(prose), tuple(grids), tuple(rows))


def _pairs_as_lines(found: re.Match[str]) -> str:
    rows = "".join(f"{name}|{value}\n" for name, value in re.findall(_PAIR, found[2]))
    return f"\n{'名称' if language_of(found[0]) == 'zh' else 'name'}|{found[1]}\n{rows}"


def _blocks(lines: Sequence[str]) -> Iterator[list[str]]:
    """Runs of lines that have the same separator and number of cells."""
    for _, block in groupby(lines, lambda line: (_separator(line), len(_cells(line)))):
        yield list(block)


def _separator(line: str) -> str:
    return next((mark for mark in ("|", ",", "、", ";", " / ") if mark in line), " ")


@lru_cache(maxsize=1024)
def _cells(line: str) -> tuple[str, ...]:
    if _SENTENCE.search(line):
        return (line,)
    cells = tuple(cell.strip(" *") for cell in line.strip("|").split(_separator(line)))
    return cells if all(0 < len(cell) <= _LONGEST_CELL for cell in cells) else (line,)


def _is_record(line: str) -> bool:
    return _separator(line) != " " and any(cell[-1].isdecimal() for cell in _cells(line))
