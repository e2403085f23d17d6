"""Look up, count, rank and total the rows of a small table."""

import re
from collections.abc import Sequence
from fractions import Fraction

from heartflow.reasoning.abstention import Contradiction, Undetermined, Unreadable
from heartflow.reasoning.families.tables.layout import Layout, find_tables
from heartflow.reasoning.families.tables.query import Query
from heartflow.reasoning.families.tables.sheet import Sheet, singular
from heartflow.reasoning.families.tables.ties import check_verbs
from heartflow.reasoning.numerals import show_number
from heartflow.reasoning.options import answer_truth, answer_value
from heartflow.reasoning.parsing.clauses import Phrase
from heartflow.reasoning.parsing.wording import Wording, grammar_of
from heartflow.reasoning.problem import Problem, Solution
from heartflow.reasoning.solvers.tabular import Cell

_TOLD = ("grid", "format", "record", "title", "intro", "example", "add", "delete")
_SHORT = 300
# Three short lines with commas: a table that has no numbers.
_WORDS_ONLY = re.compile(r"^(?:[^,.。\n]{1,20},[^.。\n]{1,60}\n){3}", re.MULTILINE)


def solve(problem: Problem) -> Solution | None:
    text = problem.text
    lined = text.count("\n") > 2 or text.count(";") > 1 or " / " in text or " table " in text
    if not (lined or (":" in text and len(text) < _SHORT)):
        return None
    if not (any(map(text.__contains__, "0123456789|")) or _WORDS_ONLY.search(text, 0, _SHORT)):
        return None
    layout = find_tables(text)
    if not layout.grids:
        return None
    grammar = grammar_of(__package__, problem.language)
    terms = _everything(layout).terms()
    clauses = grammar.read(layout.text, terms)
    sheet = _edited(layout, clauses)
    pieces = [clause for clause in clauses if clause.kind not in _TOLD]
    proof: list[str] = []
    asked = [piece for piece in pieces if piece.kind != "filler"]
    if any(piece.kind == "columns" for piece in asked):
        if len(asked) > 1:
            raise Unreadable(str(asked[-1]))
        proof.append(", ".join(sheet.columns))
        return _answer(problem, grammar, sheet, Fraction(len(sheet.columns)), proof)
    if any("past" in clause for clause in clauses) and any("present" in p for p in pieces):
        raise Undetermined
    check_verbs(sheet, pieces, terms)
    value = Query(problem, sheet, pieces, proof).run()
    if not isinstance(value, str) and _asks_who(asked):
        raise Undetermined
    if isinstance(value, str) and value.isalpha() and any(p.kind == "how" for p in asked):
        raise Undetermined  # "How much" is never answered with a name.
    if isinstance(value, bool):
        return answer_truth(problem, value, proof)
    return _answer(problem, grammar, sheet, value, proof)


def _asks_who(pieces: Sequence[Phrase]) -> bool:
    first = next((p for p in pieces if p.kind in ("count", "how", "which", "difference")), None)
    return first is not None and "person" in first


def _everything(layout: Layout) -> Sheet:
    sheet = Sheet(layout.grids[0][0])
    for header, *rows in layout.grids:
        if header != sheet.header:
            raise Unreadable(", ".join(header))
        for row in rows:
            sheet.add("", row)
    for row in layout.rows:
        sheet.add("", row)
    return sheet


def _edited(layout: Layout, clauses: Sequence[Phrase]) -> Sheet:
    """The rows after those that the text adds and deletes."""
    sheet = Sheet(layout.grids[0][0])
    grids, rows = list(layout.grids), list(layout.rows)
    noun, adding = "", False
    for clause in clauses:
        if clause.kind == "grid" and grids:
            for row in grids.pop(0)[1:]:
                sheet.add(noun, row)
        elif clause.kind == "record" and adding and rows:
            sheet.add(noun, rows.pop(0))
        elif clause.kind == "intro":
            noun = singular(clause["noun"]) or noun
        elif clause.kind == "add":
            adding = True
            if not rows:
                raise Unreadable(str(clause))
            if singular(clause["noun"]) in {record.noun for record in sheet.records}:
                noun = singular(clause["noun"])
        elif clause.kind in ("delete", "example"):
            _check_or_delete(sheet, clause)
        elif clause.kind in ("grid", "record"):
            raise Unreadable(layout.text)
    return sheet


def _check_or_delete(sheet: Sheet, clause: Phrase) -> None:
    label, cell = sheet.holding(clause["row"])
    named = [record for record in sheet.records if record.cells[label] == cell]
    if len(named) != 1:
        raise Undetermined
    if clause.kind == "delete":
        sheet.records.remove(named[0])
        return
    column = sheet.column(clause["column"])
    if named[0].cells[column] != sheet.quantity(column, clause.number("number"), clause["unit"]):
        raise Contradiction


def _answer(
    problem: Problem, grammar: Wording, sheet: Sheet, value: Cell, proof: list[str]
) -> Solution:
    cells = {cell.lower() for record in sheet.records for cell in record.typed.values()}
    shown = value if isinstance(value, str) else show_number(value)
    proof.append(problem.say(f"So the answer is {shown}.", f"所以答案是 {shown}。"))

    def read(option: str) -> Cell | None:
        if isinstance(value, str):
            if option.lower() in cells:
                return option.lower()
            named = grammar.match("label", option)
            return named["label"].lower() if named else None
        said = grammar.match("figure", option)
        return said.number("number") if said else None

    return answer_value(
        problem, value.lower() if isinstance(value, str) else value, shown, read, proof
    )
