"""Which column a piece of a question is about, and what it requires of a row."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from heartflow.reasoning.abstention import Abstain, Undetermined, Unreadable
from heartflow.reasoning.families.tables.sheet import WORDS, Record, Sheet, singular
from heartflow.reasoning.families.tables.ties import check_implied
from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.solvers.tabular import Condition

RANKS = frozenset(WORDS["ranks"].split())
_SIGNS = {"lt": "<", "le": "≤", "eq": "=", "ge": "≥", "gt": ">"}


@dataclass(frozen=True, slots=True)
class Criteria:
    sheet: Sheet
    pieces: Sequence[Phrase]

    def conditions(self) -> Iterator[Condition]:
        for piece in self.pieces:
            if piece.kind == "cell":
                column, cell = self.sheet.holding(piece["value"])
                if "labelled" in piece and not self._may_follow(piece, column):
                    raise Unreadable(str(piece))
                yield Condition(column, "≠" if "negated" in piece else "=", cell)
            elif piece.kind == "between":
                column = self.compared(piece)
                for slot, sign in (("low", "≥"), ("number", "≤")):
                    bound = self.sheet.quantity(column, piece.number(slot), piece["unit"])
                    self._check_bound(column, bound, vague="inclusive" not in piece)
                    yield Condition(column, sign, bound)
            elif piece.kind == "compare" and "against" not in piece:
                yield self._comparison(piece, piece["measure"])
                if "also" in piece:
                    yield self._comparison(piece, piece["also"])

    def across_columns(self, piece: Phrase, records: Sequence[Record]) -> list[Record]:
        """The rows with "more pies than cakes"."""
        one, other = (self.sheet.column(piece[slot]) for slot in ("column", "against"))
        if one == other or self.sheet.units[one] != self.sheet.units[other]:
            raise Undetermined
        sign = _SIGNS[piece["relation"]]
        return [r for r in records if Condition(one, sign, r.cells[other]).holds(r.cells)]

    def _may_follow(self, piece: Phrase, column: str) -> bool:
        return self.sheet.column(piece["column"]) == column

    def _comparison(self, piece: Phrase, measure: str) -> Condition:
        if measure:
            column, way = self.by_measure(piece, measure)
            sign = ">" if way == "high" else "<"
        else:
            column, sign = self.compared(piece), _SIGNS[piece["relation"]]
        amount = Fraction(0)
        if "number" in piece:
            amount = self.sheet.quantity(column, piece.number("number"), piece["unit"])
        if "row" not in piece:
            if "offset" in piece:
                raise Unreadable(str(piece))
            self._check_bound(column, amount, vague="vague" in piece)
            return Condition(column, sign, amount)
        if column in RANKS:
            raise Undetermined
        base = self.value_of(piece["row"], column)
        if "offset" in piece:
            return Condition(column, "=", base + amount if sign == ">" else base - amount)
        return Condition(column, sign, base)

    def _check_bound(self, column: str, bound: Fraction, *, vague: bool) -> None:
        if vague and any(record.cells[column] == bound for record in self.sheet.records):
            raise Abstain("it isn't clear whether the bound is included", "不清楚是否包含端点")

    def by_measure(self, piece: Phrase, measure: str) -> tuple[str, str]:
        column, way = self.sheet.measured(
            measure, self.sheet.column(piece["column"]) if "column" in piece else ""
        )
        return self.sheet.numeric(column), way

    def compared(self, piece: Phrase, fallback: str = "") -> str:
        """The column that a piece names, or that its unit or adjective belongs to."""
        if "column" in piece and (named := self.sheet.column(piece["column"])):
            return self.sheet.numeric(named)
        if fallback:
            return fallback
        unit = singular(piece["unit"])
        owners = [column for column, own in self.sheet.units.items() if own and own == unit]
        implied = WORDS["implied"].get(unit or str(piece)[-1:])
        if implied and not owners:
            with suppress(Unreadable):
                owners = [self.sheet.numeric(self.sheet.column(implied))]
                check_implied(self.sheet, owners[0], self.pieces)
        if len(owners) == 1:
            return self.sheet.numeric(owners[0])
        # "Who is bigger, Kim or Lee?" needn't be about the only numbers that there are.
        if "dual" in piece and "column" not in piece:
            raise Undetermined
        is_gap = piece.kind in ("range", "difference") and "bulk" not in piece
        return self.numeric("", None if is_gap else piece)

    def numeric(self, named: str, piece: Phrase | None = None) -> str:
        """The named column or else the only one with numbers, if the question is tied to it."""
        column = self.sheet.numeric(named)
        if not named:
            check_implied(self.sheet, column, self.pieces, piece)
        return column

    def value_of(self, name: str, column: str) -> Fraction:
        label, cell = self.sheet.holding(name)
        values = [r.cells[column] for r in self.sheet.records if r.cells[label] == cell]
        if len(values) != 1:
            raise Undetermined
        return Fraction(values[0])
