"""CSV and TSV files, and any other grid of cells, as Documents: a Record for each row."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from heartflow_evals.errors import InputError
from heartflow_evals.sources.advice import recipe_text
from heartflow_evals.sources.document import Document, Record
from heartflow_evals.sources.fields import Pick
from heartflow_evals.sources.layouts import layouts
from heartflow_evals.sources.spelling import FIELD_OF, STAND_IN_FOR, family, plain

HEADER_WITHIN = 20

_SEPARATORS = ",;\t|"
_IDENTIFIER = re.compile(r"[A-Za-z][\w.-]*", re.ASCII)
_MMLU = ("question", "A", "B", "C", "D", "answer")

Grid = Sequence[Sequence[str]]


@dataclass(frozen=True, slots=True)
class Heading:
    names: Sequence[str]
    # The index of the first row of data.
    start: int
    # How sure it is, to choose between separators.
    score: tuple[int, ...]
    note: str = ""


def parse_csv(path: Path, text: str, picks: Mapping[str, Pick]) -> Document:
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    found = []
    # With no header to go by, the commas in a TSV file's text could look like more columns.
    is_tabbed = path.suffix.lower() == ".tsv" and "\t" in text.partition("\n")[0].strip()
    for separator in "\t" if is_tabbed else _SEPARATORS:
        rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        if heading := find_heading(list(islice(rows, HEADER_WITHIN)), picks):
            found.append((heading, separator))
    if not found:
        raise no_header(Document(path, None))
    heading, separator = max(found, key=lambda pair: pair[0].score)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    problems = []

    def numbered() -> Iterator[tuple[int, list[str]]]:
        line = 1
        try:
            for row in reader:
                yield line, row
                line = reader.line_num + 1
        except csv.Error as error:
            problems.append(
                f"{path}:{line}: a double quote is out of place or never closed ({error})"
            )

    hint = f"; put text that holds {separator!r} in double quotes"
    document = read_grid(Document(path, None), numbered(), heading, hint)
    return replace(document, problems=(*document.problems, *problems))


def read_grid(
    file: Document, rows: Iterable[tuple[int, Sequence[str]]], heading: Heading, hint: str = ""
) -> Document:
    header, records, problems, bad_rows = heading.names, [], [], []
    for index, (line, row) in enumerate(rows):
        if index == heading.start - 1:
            for name, count in Counter(map(plain, filter(None, header))).items():
                if count > 1:
                    problems.append(f"{file.name}:{line}: repeated column {name!r}")
        cells = {at: cell.strip() for at, cell in enumerate(row) if cell.strip()}
        if index < heading.start or not cells:
            continue
        if max(cells) >= len(header):
            bad_rows.append(f"{file.name}:{line}: more cells than the header has columns{hint}")
        elif any(cell != header[at] for at, cell in cells.items()) or len(cells) < len(
            list(filter(None, header))
        ):
            named = ((header[at] or f"column {at + 1}", cell) for at, cell in cells.items())
            records.append(Record(line, named))
    if records:
        # So that a column which is empty throughout is still known to be there.
        records[0].nulls = tuple(name for name in header if name and name not in records[0])
    notes = (heading.note,) if heading.note else ()
    return replace(
        file, content=records, problems=tuple(problems), bad_rows=tuple(bad_rows), notes=notes
    )


def no_header(file: Document) -> InputError:
    return InputError(
        f"{file.name}:1: no header with a 'question' column in the first {HEADER_WITHIN} rows; "
        "add one, or name yours with --heartflow-column question=NAME. For a file with no header, "
        "run a recipe, a .yaml file that numbers the columns from 0:\n"
        + recipe_text(file, fields={"question": 0, "answer": 1})
    )


def find_heading(grid: Grid, picks: Mapping[str, Pick]) -> Heading | None:
    """The row that names the most known columns, or names for the columns of a file without one."""
    grid = [[cell.strip() for cell in row] for row in grid]
    paths = [path for pick in picks.values() for path in pick.paths()]
    named = _named(grid, picks)
    if paths and all(path.isdecimal() and len(path) < 6 for path in paths):
        return _numbered(grid, [int(path) for path in paths], named)
    return (_like_mmlu(grid) if set(paths) <= set(_MMLU) else None) or named


def _named(grid: Grid, picks: Mapping[str, Pick]) -> Heading | None:
    own = {plain(path): field for field, pick in picks.items() for path in pick.paths()}
    found = []
    for index, row in enumerate(grid):
        names = [plain(cell) for cell in row if cell]
        usual = {family(own.get(name) or FIELD_OF.get(name, "")) for name in names} - {""}
        parts = {family(name) for name in names if name.startswith(("input.", "expected."))}
        known = usual | parts | {family(STAND_IN_FOR.get(name, "")) for name in names} - {""}
        is_first = len(names) > 1 and not any(sum(map(bool, above)) > 1 for above in grid[:index])
        if "question" in usual or len(known) > 1 or (is_first and (known or _are_names(row))):
            score = (len(known), "question" in usual, is_first)
            found.append(Heading(row, index + 1, score))
    return max(found, key=lambda heading: heading.score, default=None)


def _are_names(cells: Sequence[str]) -> bool:
    """A row of data seldom has three cells and not a space or a number in any."""
    names = [plain(cell) for cell in cells if cell]
    is_named = len(names) > 2 and all(_IDENTIFIER.fullmatch(cell) for cell in cells if cell)
    return is_named or any(
        all(plain(path) in names for path in layout.when) for layout in layouts()
    )


def _first_full_row(grid: Grid) -> int:
    return next((index for index, row in enumerate(grid) if sum(map(bool, row)) > 1), len(grid))


def _like_mmlu(grid: Grid) -> Heading | None:
    """A question, four options and a letter, with no header."""
    start = _first_full_row(grid)
    rows = [row for row in grid[start:] if any(row)]
    fitting = [row for row in rows if len(row) > 5 and row[5] in list("ABCD") and not any(row[6:])]
    # An id in the first column would make the question one of the options.
    asking = [row for row in fitting if re.search(r"\s|[?？]|[^\x00-\x7f]{4}", row[0])]
    if not fitting or fitting[0] is not rows[0] or len(asking) < len(rows) * 0.8:
        return None
    return Heading(_MMLU, start, (len(_MMLU),), "no header, so read in the layout of MMLU")


def _numbered(grid: Grid, numbers: Sequence[int], named: Heading | None) -> Heading | None:
    start = _first_full_row(grid)
    widths = Counter(len(row) for row in grid[start:] if any(row))
    if not widths:
        return None
    width, alike = widths.most_common(1)[0]
    first = int(max(numbers) == width and min(numbers) > 0)
    names = [str(number) for number in range(first, first + width)]
    if list(grid[start]) == names:
        start += 1
    elif named and named.score[0] > 1:
        start = named.start
    note = "columns are numbered from 1, the only reading that fits" if first else ""
    return Heading(names, start, (max(numbers) < width + first, alike, width), note)
