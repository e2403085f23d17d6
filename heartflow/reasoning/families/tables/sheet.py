"""Typed rows, and the words by which a question refers to their columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache

from heartflow.reasoning.abstention import Abstain, Undetermined, Unreadable
from heartflow.reasoning.numerals import parse_number
from heartflow.reasoning.solvers.tabular import Cell
from heartflow.resources import load_data

WORDS = load_data(__package__, "words.yaml")
_HEADER = re.compile(r"([^()]+?)(?: ?\(([^()]+)\)|_(kg|cm|km|usd))?")
_QUANTITY = re.compile(r"([$¥£€]?)(-?[0-9][0-9,.]*) ?([^0-9 ]{0,7})")
_SUMMARIES = frozenset(WORDS["summary rows"].split())
_PLAIN_UNITS = frozenset(WORDS["plain units"].split())
_LIGHT_VERBS = frozenset(WORDS["light verbs"].split())
_NUMBERED_ROWS = frozenset(WORDS["numbered rows"].split())
_ENDINGS = WORDS["heading endings"].split()
_NOT_SHORT_FORMS = frozenset(WORDS["no short form"].split())
_NEUTRAL = frozenset([*WORDS["things done"], *WORDS["neutral endings"].split()])
_SERIES = [frozenset(each.split()) for each in WORDS["series"]]
_MEASURES = [{part: words.split() for part, words in each.items()} for each in WORDS["measures"]]


@lru_cache(maxsize=1024)
def singular(noun: str) -> str:
    noun = noun.lower()
    return noun[:-3] + "y" if noun.endswith("ies") else noun.removesuffix("s")


@dataclass(frozen=True, slots=True)
class Record:
    """A row: what it is (`noun`, if the text says), its values, and its cells as typed."""

    noun: str
    cells: dict[str, Cell]
    typed: dict[str, str]

    @property
    def name(self) -> str:
        return next((c for c in self.cells.values() if isinstance(c, str)), "") or next(
            iter(self.typed.values())
        )


@dataclass(slots=True)
class Sheet:
    """The rows of all the question's tables, which share their columns."""

    header: tuple[str, ...]
    columns: list[str] = field(default_factory=list)
    units: dict[str, str] = field(default_factory=dict)
    records: list[Record] = field(default_factory=list)

    def __post_init__(self) -> None:
        for typed in self.header:
            parts = _HEADER.fullmatch(typed.lower())
            if not parts or parts[1] in self.columns or parse_number(typed) is not None:
                raise Unreadable(typed)
            self.columns.append(parts[1])
            self.units[parts[1]] = singular(parts[2] or parts[3] or "")

    def add(self, noun: str, row: Sequence[str]) -> None:
        if len(row) != len(self.columns) or row[0].lower() in _SUMMARIES:
            raise Unreadable(", ".join(row))
        typed = dict(zip(self.columns, row, strict=True))
        cells = {column: self._cell(column, text) for column, text in typed.items()}
        self.records.append(Record(noun, cells, typed))

    def is_numeric(self, column: str) -> bool:
        return all(isinstance(record.cells[column], Fraction) for record in self.records)

    def has_gaps(self, column: str) -> bool:
        """Whether it mixes numbers with words such as "missing"."""
        return (
            len({record.typed[column].lstrip("-")[:1].isdecimal() for record in self.records}) > 1
        )

    def numeric(self, column: str) -> str:
        """`column`, or the only numeric column if it is empty."""
        found = [each for each in self.columns if column in ("", each) and self.is_numeric(each)]
        if len(found) != 1:
            raise Undetermined
        return found[0]

    def are_alike(self, columns: Sequence[str]) -> bool:
        """Whether several columns measure one thing, as "test 1" and "test 2" do."""
        stems = {column.rstrip("0123456789 _") for column in columns}
        series = len(stems) == 1 or any(stems <= each for each in _SERIES)
        return len(columns) > 1 and series and len({self.units[c] for c in columns}) == 1

    def column(self, mention: str) -> str:
        wanted = singular(mention)
        found = [column for column in self.columns if singular(column) == wanted]
        found = found or [column for column in self.columns if wanted in self._short_forms(column)]
        if found:
            return found[0]
        try:
            return self.measured(mention)[0]
        except Unreadable:
            if mention.lower() in _LIGHT_VERBS:
                return ""
            raise

    def measured(self, word: str, among: str = "") -> tuple[str, str]:
        """The column that a word such as "older" or "earns" is about, and `high`, `low` or so."""
        found = [
            (column, part)
            for measure in _MEASURES
            for part, words in measure.items()
            if word.lower() in words and not (part == "headers" and "distinct" in measure)
            for column in self.columns
            if among in ("", column) and column.replace(" ", "-") in measure["headers"]
        ]
        if len({column for column, _ in found}) != 1:
            raise Unreadable(word)
        return found[-1]

    def holding(self, mention: str) -> tuple[str, str]:
        """The one column with a cell that says `mention`, and that cell."""
        found = {
            (column, cell)
            for record in self.records
            for column, cell in record.cells.items()
            if isinstance(cell, str) and singular(cell) == singular(mention)
        }
        if len(found) != 1:
            raise Undetermined
        return found.pop()

    def quantity(self, column: str, number: Fraction, unit: str) -> Fraction:
        """`number` of `unit`, in the column's own unit."""
        unit, own = singular(unit), self.units[column]
        if unit in ("", own) or (not own and unit in _PLAIN_UNITS):
            return number
        for sizes in WORDS["units"]:
            if unit in sizes and own in sizes:
                return number * Fraction(sizes[unit]) / Fraction(sizes[own])
        raise Abstain("the units can't be compared", "单位无法换算")

    def terms(self) -> dict[str, str]:
        """The words that the grammar should take for a cell, a numeric column or a heading."""
        cells = {c.lower() for r in self.records for c in r.cells.values() if isinstance(c, str)}
        columns = set(self.columns)
        for measure in _MEASURES:
            named = [c for c in self.columns if c.replace(" ", "-") in measure["headers"]]
            # School subjects share adjectives, but one isn't another word for the next.
            if len(named) == 1 and self.is_numeric(named[0]) and "distinct" not in measure:
                columns.update(measure["headers"])
        headings: set[str] = set()
        for column in self.columns:
            names = columns if self.is_numeric(column) else headings
            names.update([column, *self._short_forms(column)])
        return {
            spelling: name
            for name, terms in (("value", cells), ("column", columns), ("heading", headings))
            for term in sorted(terms)
            for spelling in _spellings(term)
        }

    def _short_forms(self, column: str) -> list[str]:
        """Such as "unit" for "units sold" and 菜 for 菜名, if no other column could be meant."""
        if column.isascii():
            first, *rest = column.replace("_", " ").split() or [""]
            forms = [singular(first)] if rest and _NEUTRAL.issuperset(rest) else []
            forms += WORDS["abbreviations"].get(column, "").split()
        else:
            forms = [column.removesuffix(end) for end in _ENDINGS if column.endswith(end)]
            forms = [form for form in forms if form not in _PLAIN_UNITS]
        others = [other for other in self.columns if other != column]
        return [
            f
            for f in forms
            if f and f not in _NOT_SHORT_FORMS and not any(f in other for other in others)
        ]

    def _cell(self, column: str, text: str) -> Cell:
        parts = _QUANTITY.fullmatch(text)
        number = parse_number(parts[2]) if parts else None
        if not parts or number is None:
            return text
        if column == self.columns[0] and (parts[3] or column in _NUMBERED_ROWS):
            return text
        unit = singular(parts[1] or parts[3])
        if unit and not self.records and not self.units[column]:
            self.units[column] = unit
        return number if unit in ("", self.units[column]) else text


@lru_cache(maxsize=1024)
def _spellings(term: str) -> set[str]:
    if not term.isascii() or len(term) < 3:
        return {term}
    stem = singular(term)
    return {term, stem, stem[:-1] + "ies" if stem.endswith("y") else stem + "s"}
