"""The English front end."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from heartflow.reasoning.abstention import Abstain
from heartflow.reasoning.families.logic.argument import ABLE, ACTION
from heartflow.reasoning.families.logic.english.clauses import Clauses, uninverted
from heartflow.reasoning.families.logic.english.inflection import GRAMMAR, is_plural, verb_stem
from heartflow.reasoning.families.logic.english.predicates import ELIDED, Predicates
from heartflow.reasoning.families.logic.english.spelling import names_in, tidy
from heartflow.reasoning.families.logic.linking import Referents, change_atoms, is_about_one_time
from heartflow.reasoning.problem import Problem
from heartflow.reasoning.sentences import sentences
from heartflow.reasoning.solvers.formulas import (
    Atom,
    Compound,
    Formula,
    atoms,
    individuals,
    rewrite,
    said_of,
)

_TIME = re.compile(rf" ?\b({GRAMMAR.pattern('time').pattern})\b(?!')")
_TIME_CUES = (
    "now",
    "day",
    "tonight",
    "currently",
    "tomorrow",
    "last ",
    "this m",
    "this a",
    "this e",
    "this n",
    "this w",
    "this y",
)
_DAY_IS = re.compile(r"\b(?:today|tomorrow) (?=is|was)|(?<=^is )(?:today|tomorrow)\b ")
_FORMER_ROLE = re.compile(r" was an? (?<!there was a )(?<!there was an )")
_MARKS = re.compile(rf"{ACTION}|{ABLE}|-ed\b")
_COMMON_BEGINNING = 5


class English:
    def __init__(self, problem: Problem) -> None:
        self.grammar = GRAMMAR
        self.names = names_in(problem.text)
        formal = GRAMMAR.pattern("formal").search(problem.lowered) is not None
        self._clauses = Clauses(Predicates(problem.budget, formal), self.names)
        whole = " ".join([problem.lowered, *problem.options]).lower()
        self._has_former_role = _FORMER_ROLE.search(problem.lowered) is not None
        times = _TIME.findall(whole) if any(cue in whole for cue in _TIME_CUES) else []
        self._one_time = is_about_one_time(times, problem.lowered, GRAMMAR)

    def sentences(self, text: str) -> list[str]:
        return [part for sentence in sentences(tidy(text)) for part in sentence.split("; ")]

    def statement(self, text: str) -> Formula | None:
        return self._clauses.statement(self._timeless(text))

    def questions(self, text: str) -> list[Formula]:
        # "Ida was a student" doesn't say what she is now.
        if self._has_former_role and not text.startswith(("was ", "were ", "did ")):
            return []
        text = GRAMMAR.pattern("filler").sub("", self._timeless(text))
        if GRAMMAR.fits("can_it_be", text):
            text = re.sub("^is an? ", "is some ", re.sub(r"^\w+ (.+?) be ", r"is \1 ", text))
        return [read for read in map(self._clauses.statement, uninverted(text)) if read]

    def echo(self, option: str, question: str) -> bool | None:
        short = re.fullmatch(r"(?:he|she|it|they|i|we|you) (\w+)( not)?", option)
        return not short[2] if short and short[1] == question.partition(" ")[0] else None

    def link(self, premises: Sequence[Formula], claims: Sequence[Formula]) -> list[Formula]:
        whole = [*map(_without_dummy, _without_ellipses([*premises, *claims]))]
        formulas = Referents(GRAMMAR, self.names).resolve_all(whole, len(premises))
        groups = [subject for subject in individuals(*formulas) if is_plural(subject)]

        def as_group(node: Formula) -> Formula:
            """After "if prices rise", "prices rise" is about that same group."""
            match node:
                case Compound("all", (Atom(wording=wording), claim)) if wording in groups:
                    return said_of(claim, wording)
            return node

        return [rewrite(formula, as_group) for formula in formulas] if groups else formulas

    def units(self, phrase: str) -> frozenset[str]:
        words = _MARKS.sub("", phrase).split(" ")
        return frozenset(words) - GRAMMAR.words("prepositions") or frozenset(words)

    def are_related(self, first: str, second: str) -> bool:
        ones, others = (set(_MARKS.sub("", phrase).split(" ")) for phrase in (first, second))
        ones, others = ones - others, others - ones
        close = min(len(ones), len(others)) == 1
        return close and any(_are_kin(one, other) for one in ones for other in others)

    def _timeless(self, text: str) -> str:
        if not self._one_time:
            return text
        return _TIME.sub("", _DAY_IS.sub("it ", text)).strip(" ,")


def _without_ellipses(formulas: list[Formula]) -> Iterator[Formula]:
    """Complete "Ann didn't" where just one thing was said before it."""
    before: list[Atom] = []
    for formula in formulas:
        said = [atom for atom in atoms(formula) if atom.predicate != ELIDED.predicate]
        if len(said) < len(atoms(formula)):
            meant = {atom.predicate: atom for atom in said or before}
            if len(meant) != 1:
                raise Abstain("can't tell what a short clause leaves out")
            formula = change_atoms(formula, partial(_completed, meant.popitem()[1]))
        before = list(atoms(formula))
        yield formula


def _completed(meant: Atom, atom: Atom) -> Atom:
    return replace(meant, subject=atom.subject)


def _without_dummy(formula: Formula) -> Formula:
    def change(atom: Atom) -> Atom:
        if atom.subject != "it":
            return atom
        word = _MARKS.sub("", atom.predicate).partition(" ")[0]
        return replace(atom, subject="") if word in _ambient() else atom

    has_it = any(atom.subject == "it" for atom in atoms(formula))
    return change_atoms(formula, change) if has_it else formula


@cache
def _ambient() -> frozenset[str]:
    return frozenset(map(verb_stem, GRAMMAR.words("ambient")))


@cache
def _kin() -> frozenset[tuple[str, str]]:
    groups = [group.split() for line in GRAMMAR.lines("related") for group in line.split(",")]
    return frozenset((verb_stem(a), verb_stem(b)) for group in groups for a in group for b in group)


def _are_kin(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    negated = long.endswith(short) and long[: -len(short)] in GRAMMAR.words("negating_prefixes")
    derived = long.isalpha() and long.startswith(short[:_COMMON_BEGINNING]) and len(short) > 3
    return negated or derived or (one, other) in _kin()
