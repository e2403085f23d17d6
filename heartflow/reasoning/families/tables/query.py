"""Put the pieces of a question together, and run it on the rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import zip_longest
from statistics import median

from heartflow.reasoning.abstention import Abstain, Contradiction, Undetermined, Unreadable
from heartflow.reasoning.families.tables.criteria import RANKS, Criteria
from heartflow.reasoning.families.tables.sheet import WORDS, Record, Sheet, singular
from heartflow.reasoning.families.tables.ties import ROW_NOUNS, check_row_noun, is_merit
from heartflow.reasoning.numerals import show_number
from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.problem import Problem
from heartflow.reasoning.solvers.tabular import Cell, at_rank

_AGGREGATES = ("total", "average", "median")
_PICKS = ("extreme", "place", "name_length")
_COMPARISONS = frozenset(["compare", "between"])
_QUANTITIES = frozenset(WORDS["quantities"].split())
_PRICES = frozenset(WORDS["prices"].split())
_MONEY = _PRICES | frozenset(WORDS["money"].split())
_MERITS = ("best", "worst")
_ASKS = frozenset(
    ["count", "how", "which", "where", "range", "difference", "distinct", *_AGGREGATES]
)
_ACROSS = frozenset(["which", "cell", "extreme", "filler", "rows", *_AGGREGATES])


@dataclass(frozen=True, slots=True)
class Query:
    problem: Problem
    sheet: Sheet
    pieces: Sequence[Phrase]
    proof: list[str]

    @property
    def criteria(self) -> Criteria:
        return Criteria(self.sheet, self.pieces)

    def run(self) -> Cell | bool:
        kinds = [piece.kind for piece in self.pieces]
        # "Kim's age?" asks without an asking word.
        terse = [kind for kind in kinds if kind != "filler"] == ["cell", "field"]
        # "The oldest is" leaves its answer to the options.
        terse |= (
            "extreme" in kinds
            and bool(self.problem.options)
            and "cell" not in kinds
            and "whether" not in kinds
        )
        yes_or_no = any("inverted" in piece or "possessive" in piece for piece in self.pieces)
        if _ASKS.isdisjoint(kinds) and (yes_or_no or not terse):
            return self._whether()
        if "whether" in kinds or "anyone" in kinds or not self._asks_once(kinds):
            raise Unreadable(self.problem.text.rpartition("\n")[2])
        if self._asks_for_a_margin() or not self._compares_two_if_any():
            raise Undetermined
        records = self._filtered()
        if (size := self._one("size")) and size.integer("size") != len(records):
            raise Contradiction
        if difference := self._one("difference"):
            return self._difference(difference)
        if distinct := self._one("distinct"):
            column = self.sheet.column(distinct["column"])
            return Fraction(len({record.cells[column] for record in records}))

        fields = self._fields()
        numbers = [column for column in fields if self.sheet.is_numeric(column)]
        labels = [column for column in fields if column not in numbers]
        if any(map(self.sheet.has_gaps, labels)):
            raise Undetermined
        aggregate, pick = self._one(*_AGGREGATES), self._one(*_PICKS)
        if aggregate and not labels and (parts := self._parts_of_a_whole(numbers)):
            if aggregate.integer("parts", len(parts)) != len(parts):
                raise Contradiction
            return self._across(aggregate.kind, records, parts, pick)
        if aggregate and ("parts" in aggregate or ("heads" in aggregate and not numbers)):
            raise Undetermined
        if "where" in kinds:
            labels.append(self.sheet.measured("where")[0])
        if "range" in kinds and not (pick or aggregate or "count" in kinds or len(numbers) > 1):
            column = self.criteria.compared(self.pieces[kinds.index("range")], "".join(numbers))
            return self._aggregate("range", records, column)
        if "range" in kinds or len(numbers) > 1 or (pick and (aggregate or "count" in kinds)):
            raise Undetermined
        if "each" in kinds and "average" not in kinds:
            raise Undetermined
        if "count" in kinds and not numbers:
            if not self._asks_for_a_quantity(kinds):
                return self._count(records, labels, aggregate)
            numbers = [self.criteria.numeric("")]
        if any("total" in piece for piece in self.pieces) and not (aggregate or pick):
            return self._aggregate("total", records, self.criteria.numeric("".join(numbers)))
        if aggregate:
            if not all(map(self._names_rows, labels)):
                raise Undetermined
            return self._aggregate(aggregate.kind, records, self.criteria.numeric("".join(numbers)))
        if pick:
            # "Which team has the most goals?" may mean the sum over each team's rows.
            if "rows" not in kinds and not all(map(self._names_rows, labels)):
                raise Undetermined
            records, ranked = self._picked(pick, records, "".join(numbers))
            if "dual" in pick and len(records) == 1:
                return records[0].name
            if self._asks_for_value(pick, fields):
                numbers = [ranked]
            elif self._one("extreme") and not ("column" in pick or "measure" in pick):
                numbers = []  # The numeric column said what to rank by, not what to report.
        elif not fields and any("money" in piece for piece in self.pieces):
            # "How much is the rent?" names no column, but only one holds money.
            numbers = [c for c in self.sheet.columns if c in _MONEY and c == self.sheet.numeric("")]
        return self._look_up(records, numbers or [c for c in labels if not self._is_name(c)])

    def _parts_of_a_whole(self, named: Sequence[str]) -> Sequence[str]:
        """The columns that a row's total or average is taken over, where that is what is asked."""
        parts = named or [column for column in self.sheet.columns if self.sheet.is_numeric(column)]
        plain = all(
            piece.kind in _ACROSS and "column" not in piece
            for piece in self.pieces
            if piece.kind != "field"
        )
        return parts if plain and self.sheet.are_alike(parts) else []

    def _across(
        self, kind: str, records: Sequence[Record], parts: Sequence[str], pick: Phrase | None
    ) -> Cell:
        values = [
            self._combine(kind, [Fraction(record.cells[part]) for part in parts], record.name)
            for record in records
        ]
        asks_for_a_row = any(
            piece.kind == "which" and not ("what" in piece or "figure" in piece)
            for piece in self.pieces
        )
        # "Which has the highest average?" could as well be about a column.
        about_rows = any("person" in piece or piece.kind == "rows" for piece in self.pieces)
        if pick and asks_for_a_row and about_rows and "way" in pick:
            indexes = at_rank(values, pick.integer("rank"), descending=pick["way"] == "high")
            return self._look_up([records[index] for index in indexes], [])
        if pick or asks_for_a_row or len(values) != 1:
            raise Undetermined
        return values[0]

    def _whether(self) -> bool:
        """Answer "is Kim older than Lee?": one named row, and one comparison."""
        said = [piece for piece in self.pieces if piece.kind not in ("filler", "whether")]
        asked = any(piece.kind == "whether" or "inverted" in piece for piece in self.pieces)
        if [piece.kind for piece in said] == ["anyone", "compare"]:
            return bool(self._filtered())
        if not asked or [piece.kind for piece in said] != ["cell", "compare"]:
            raise Unreadable(self.problem.text.rpartition("\n")[2])
        if "negated" in said[0] or not self._is_name(self.sheet.holding(said[0]["value"])[0]):
            raise Undetermined
        return bool(self._filtered())

    def _asks_once(self, kinds: Sequence[str]) -> bool:
        """A "who" after the first asking word is a relative pronoun, unless a new clause starts."""
        asking = [i for i, kind in enumerate(kinds) if kind in ("count", "how", "which", "where")]
        joined = any("conjunction" in self.pieces[i - 1] for i in asking[1:])
        return not joined and all("secondary" in self.pieces[index] for index in asking[1:])

    def _asks_for_a_margin(self) -> bool:
        """As "by how much is the top score above 25?" does, where no row is to be picked out."""
        picked = False
        for piece, following in zip_longest(self.pieces, self.pieces[1:]):
            picked |= piece.kind in _PICKS
            if piece.kind == "compare" and following and "figure" in following:
                return True
            if piece.kind == "compare" and picked:
                return any(each.kind == "how" for each in self.pieces)
        return False

    def _compares_two_if_any(self) -> bool:
        """A bare comparative and an "or" are read only as in "who is older, Kim or Lee?"."""
        if not any("dual" in piece for piece in self.pieces):
            return not any("either" in piece for piece in self.pieces)
        kinds = [piece.kind for piece in self.pieces if piece.kind not in ("filler", "rows")]
        cells = [self.sheet.holding(p["value"]) for p in self.pieces if p.kind == "cell"]
        two_rows = len(set(cells)) == 2 and all(self._is_name(column) for column, _ in cells)
        plain = not any("negated" in piece or "figure" in piece for piece in self.pieces)
        return two_rows and plain and set(kinds) == {"cell", "extreme", "which"}

    def _asks_for_a_quantity(self, kinds: Sequence[str]) -> bool:
        """Where the only numbers are quantities, "how many pears?" asks for one, not for rows."""
        numeric = [column for column in self.sheet.columns if self.sheet.is_numeric(column)]
        summed = "average" in kinds or (
            ("total" in kinds or "cell" in kinds) and _COMPARISONS.isdisjoint(kinds)
        )
        of_rows = "field" in kinds and "each" not in kinds and "size" not in kinds
        return summed and not of_rows and len(numeric) == 1 and numeric[0] in _QUANTITIES

    def _one(self, *kinds: str) -> Phrase | None:
        found = [piece for piece in self.pieces if piece.kind in kinds]
        if len(found) > 1 and not (kinds == _AGGREGATES and len({p.kind for p in found}) == 1):
            raise Unreadable(str(found[-1]))
        return found[0] if found else None

    def _fields(self) -> list[str]:
        named = [p["column"] for p in self.pieces if p.kind in ("field", "how") and "column" in p]
        return [column for column in dict.fromkeys(map(self.sheet.column, named)) if column]

    def _is_name(self, column: str) -> bool:
        return all(record.typed[column] == record.name for record in self.sheet.records)

    def _names_rows(self, column: str) -> bool:
        """Whether "cities" can mean the rows: no two have the same one, or a cell is asked for."""
        cells = [self.sheet.holding(p["value"])[0] for p in self.pieces if p.kind == "cell"]
        distinct = {record.cells[column] for record in self.sheet.records}
        return column in cells or len(distinct) == len(self.sheet.records)

    def _filtered(self) -> list[Record]:
        records = self.sheet.records
        nouns = {singular(piece["noun"]) for piece in self.pieces if piece.kind == "rows"}
        named = {record.noun for record in records} - {""}
        if named:
            nouns.discard("animal")
        if unknown := nouns - named - ROW_NOUNS - set(map(singular, self.sheet.columns)):
            raise Unreadable(min(unknown))
        for at, piece in enumerate(self.pieces):
            if piece.kind == "rows" and self._names_no_row(at):
                raise Unreadable(str(piece))
        for noun in sorted(nouns - named):
            check_row_noun(noun, self.sheet)
        if nouns & named:
            records = [record for record in records if record.noun in nouns]

        for piece in self.pieces:
            if "against" in piece:
                # "How many more pies than cakes?" asks for an amount, not for rows.
                counts = any(each.kind == "count" or "figure" in each for each in self.pieces)
                kinds = [each.kind for each in self.pieces if each.kind != "filler"]
                if counts and {"rows", "field"}.isdisjoint(kinds):
                    raise Undetermined
                records = self.criteria.across_columns(piece, records)
                self.proof.append(str(piece))

        # Two cells of one column, as in "Kim and Lee", pick the rows that have either.
        either: dict[str, set[Cell]] = {}
        for condition in self.criteria.conditions():
            self.proof.append(f"{condition.column} {condition.relation} {_show(condition.value)}")
            if condition.relation == "=" and isinstance(condition.value, str):
                either.setdefault(condition.column, set()).add(condition.value)
            else:
                records = [record for record in records if condition.holds(record.cells)]
        records = [r for r in records if all(r.cells[c] in cells for c, cells in either.items())]
        self.proof.append(self.problem.say("Rows: ", "符合的行：") + _names(records))
        return records

    def _names_no_row(self, at: int) -> bool:
        """As the noun doesn't in "Al's friend", "the friend of Al" and "in months"."""
        noun, before = self.pieces[at]["noun"].lower(), str(self.pieces[at - 1]).lower()
        if singular(noun) in ("row", "entry", "record", "name"):
            return False
        kinds = [piece.kind for piece in self.pieces]
        cells = [self.sheet.holding(p["value"])[0] for p in self.pieces if p.kind == "cell"]
        if len(cells) == 1 and self._is_name(cells[0]) and _COMPARISONS.isdisjoint(kinds):
            return "cell" not in kinds[max(at - 1, 0) : at + 2]  # As in "the student Al".
        return before == "in" and singular(noun) != noun

    def _difference(self, piece: Phrase) -> Fraction:
        if any(other.kind not in ("difference", "which", "filler") for other in self.pieces):
            raise Unreadable(str(piece))
        if "measure" in piece:
            column, way = self.criteria.by_measure(piece, piece["measure"])
        else:
            column, way = (
                self.criteria.compared(piece),
                {"gt": "high", "lt": "low"}.get(piece["relation"], ""),
            )
        first, second = (self.criteria.value_of(piece[slot], column) for slot in ("first", "row"))
        if way and (first > second) != (way == "high"):
            raise Abstain("the table says the opposite", "表格中的情况正好相反")
        self.proof.append(f"{column}: {_show(first)}, {_show(second)}")
        return abs(first - second)

    def _count(self, rows: Sequence[Record], labels: list[str], aggregate: Phrase | None) -> Cell:
        if (aggregate and aggregate.kind != "total") or not all(map(self._names_rows, labels)):
            raise Undetermined
        # "How many apples are there?" asks for a quantity in the row, not for the number of rows.
        for piece in self.pieces:
            if piece.kind == "cell" and self._is_name(self.sheet.holding(piece["value"])[0]):
                raise Undetermined
        stocked = not _QUANTITIES.isdisjoint(self.sheet.columns)
        if any("played" in piece for piece in self.pieces):
            raise Undetermined
        # "How many people came?" isn't about all rows, and no column says which.
        is_narrowed = any(p.kind in _COMPARISONS or p.kind == "cell" for p in self.pieces)
        deeds = ("deed",) if is_narrowed else ("deed", "activity", "getting")
        if any(flag in piece for piece in self.pieces for flag in deeds):
            raise Undetermined
        if stocked and not any(piece.kind in _COMPARISONS for piece in self.pieces):
            raise Undetermined
        return Fraction(len(rows))

    def _aggregate(self, kind: str, records: Sequence[Record], column: str) -> Fraction:
        values = [Fraction(record.cells[column]) for record in records]
        # The total cost of an order isn't the sum of its prices.
        an_order = column in _PRICES and not _QUANTITIES.isdisjoint(self.sheet.columns)
        if not values or (kind == "total" and an_order):
            raise Undetermined
        return self._combine(kind, values, column)

    def _combine(self, kind: str, values: Sequence[Fraction], column: str) -> Fraction:
        if kind == "range":
            self.proof.append(f"{column}: {_show(max(values))} - {_show(min(values))}")
            return max(values) - min(values)
        total = sum(values, Fraction(0))
        self.proof.append(f"{column}: {' + '.join(map(_show, values))} = {_show(total)}")
        return {"total": total, "average": total / len(values), "median": median(values)}[kind]

    def _picked(self, piece: Phrase, rows: list[Record], field: str) -> tuple[list[Record], str]:
        column, way = "", piece["way"]
        values: Sequence[Cell | int]
        following = [each.kind for each in self.pieces[self.pieces.index(piece) + 1 :]][:1]
        # "Who came first?" isn't about the first row, nor "the most friends" about any column.
        if piece.kind == "place" and following not in (["rows"], ["field"], ["alphabetical"]):
            raise Unreadable(str(piece))
        if following == ["rows"] and "amount" in piece and "column" not in piece:
            raise Unreadable(str(piece))
        if piece.kind == "place":
            by_name = self._one("alphabetical")
            values = [record.name.lower() for record in rows] if by_name else range(len(rows))
            way = "high" if "from_end" in piece else "low"
        elif piece.kind == "name_length" and self._is_name(self.sheet.column(piece["column"])):
            values = [len(record.name) for record in rows]
        else:
            if "measure" in piece:
                column, way = self.criteria.by_measure(piece, piece["measure"])
                # The best of "my golf scores" isn't the highest.
                if piece["measure"] in _MERITS and {r.noun for r in rows} - ROW_NOUNS - {""}:
                    raise Undetermined
            else:
                column = self.criteria.compared(piece, field)
            # Second place is the second highest score, but which end is first by age or time?
            if column in RANKS or ("merit" in piece and not is_merit(column)):
                raise Undetermined
            values = [record.cells[column] for record in rows]
            self.proof.append(f"{column}: {', '.join(_show(r.cells[column]) for r in rows)}")
        indexes = at_rank(values, piece.integer("rank"), descending=way == "high")
        return [rows[index] for index in indexes], column

    def _asks_for_value(self, pick: Phrase, fields: Sequence[str]) -> bool:
        """Tell "what is the highest score?" from "who has the highest score?"."""
        if pick.kind != "extreme" or fields:
            return False
        if any("figure" in piece for piece in self.pieces):
            return True
        about_row = any("possessive" in piece or piece.kind == "rows" for piece in self.pieces)
        ends_in_column = "column" in pick and str(pick).endswith(pick["column"])
        is_noun = ends_in_column and pick["column"].lower() in self.sheet.terms()
        return is_noun and not about_row and any("what" in piece for piece in self.pieces)

    def _look_up(self, records: Sequence[Record], columns: Sequence[str]) -> Cell:
        given = {self.sheet.holding(p["value"])[0] for p in self.pieces if p.kind == "cell"}
        wanted = [column for column in columns if column not in given]
        # A named row that is compared with another asks for a difference, not for a cell.
        if any(map(self._is_name, given)) and any(p.kind in _COMPARISONS for p in self.pieces):
            raise Undetermined
        values = {record.cells[wanted[0]] if wanted else record.name for record in records}
        if len(wanted) > 1 or len(values) != 1 or (not wanted and any(map(self._is_name, given))):
            raise Undetermined
        return values.pop()


def _show(cell: Cell) -> str:
    return cell if isinstance(cell, str) else show_number(cell)


def _names(records: Sequence[Record]) -> str:
    return ", ".join(record.name for record in records) or "-"
