"""Tie sentences together: find what pronouns refer to, and take compound classes apart."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from heartflow.reasoning.abstention import Abstain
from heartflow.reasoning.families.logic.grammar import Grammar
from heartflow.reasoning.solvers.formulas import (
    TRUE,
    VARIABLE,
    Atom,
    Compound,
    Formula,
    atoms,
    conjuncts,
    join,
    negate,
    nodes,
    rewrite,
)


def change_atoms(formula: Formula, change: Callable[[Atom], Formula]) -> Formula:
    return rewrite(formula, lambda node: change(node) if isinstance(node, Atom) else node)


def is_conditional(formula: Formula) -> bool:
    return isinstance(formula, Compound) and formula.operator in ("implies", "iff")


def is_about_one_time(times: list[str], text: str, grammar: Grammar) -> bool:
    """Whether the words for times can be dropped, because every sentence speaks of the same one."""
    if len({"" if grammar.fits("present", time) else time for time in times}) != 1:
        return False
    # Last week's rain says nothing of whether the game is off now.
    is_past = len(times) == 1 and grammar.fits("past", times[0])
    return not is_past or grammar.pattern("asks_of_the_past").search(text) is not None


@dataclass(slots=True)
class Referents:
    """Resolves the pronouns of one sentence after another."""

    grammar: Grammar
    names: frozenset[str]
    mentioned: list[Atom] = field(default_factory=list)

    def resolve_all(self, formulas: Sequence[Formula], premises: int) -> list[Formula]:
        """The formulas after the premises are claims, and none of them looks back at another."""
        resolved = []
        for index, formula in enumerate(formulas):
            resolved.append(self._resolve(formula))
            if index < premises:
                self.mentioned += atoms(resolved[-1])
        return resolved

    def _resolve(self, formula: Formula) -> Formula:
        anaphors = self.grammar.words("anaphors")
        said = atoms(formula)
        subjects = {atom.subject for atom in said}
        parts = conjuncts(formula)
        if (
            len(parts) > 1
            and subjects & self.grammar.words("you")
            and subjects.isdisjoint(anaphors)
        ):
            return join("and", *map(self._resolve, parts))
        is_general = is_conditional(formula) or len(conjuncts(negate(formula))) > 1
        if is_general and len(subjects) == 1 and subjects <= self.grammar.words("you"):
            return Compound("all", (TRUE, change_atoms(formula, _of_anyone)))
        if subjects.isdisjoint(anaphors):
            return formula
        if quantifiers := nodes(formula, "all", "some"):
            return self._bind(formula, quantifiers)
        return change_atoms(
            formula,
            lambda a: replace(a, subject=self._referent(a, said)) if a.subject in anaphors else a,
        )

    def _bind(self, formula: Formula, quantifiers: list[Compound]) -> Formula:
        """ "If a dog barks, it is awake" is about every dog."""
        anaphors = self.grammar.words("anaphors")
        binder = quantifiers[0]
        if len(quantifiers) > 1 or isinstance(formula, Atom) or not is_conditional(formula):
            raise _unclear()
        if binder.operator == "all" and binder != formula.parts[1]:
            raise _unclear()
        if any(binder in negation.parts for negation in nodes(formula, "not")):
            raise _unclear()
        kind, claim = binder.parts
        if isinstance(kind, Atom) and self._is_self_evident(kind):
            kind = TRUE

        def bound(node: Formula) -> Formula:
            if isinstance(node, Atom):
                return _of_anyone(node) if node.subject in anaphors else node
            return claim if node == binder else node

        return Compound("all", (kind, rewrite(formula, bound)))

    def _referent(self, pronoun: Atom, sentence: Sequence[Atom]) -> str:
        personal = pronoun.subject in self.grammar.words("personal")
        unfit = self.grammar.words("anaphors") | self.grammar.words("speakers") | {"", VARIABLE}
        nearby = [atom for atom in sentence if atom.subject not in unfit]
        earlier = [atom for atom in self.mentioned if atom.subject not in unfit]
        # In "if Tom calls Mary, she answers", the subject is not the only candidate.
        if any(self._has_rival(atom, personal) for atom in nearby):
            raise _unclear()
        alike = [atom for atom in earlier if atom.predicate == pronoun.predicate]
        if not personal and any(atom == pronoun for atom in self.mentioned):
            return pronoun.subject
        for group in (alike, nearby, earlier) if not nearby else (nearby,):
            candidates = {atom.subject for atom in group}
            named = {name for name in candidates if self.names.issuperset(name.split())}
            if personal and named:
                candidates = named
            if len(candidates) == 1:
                return candidates.pop()
            if candidates and personal:
                raise _unclear()
        return pronoun.subject

    def _is_self_evident(self, kind: Atom) -> bool:
        return kind.wording.rpartition(" ")[2] in self.grammar.words("self_evident") and (
            " " not in kind.predicate
        )

    def _has_rival(self, atom: Atom, personal: bool) -> bool:
        wording = self.grammar.pattern("place").sub("", atom.wording)
        if not personal:
            return " the " in wording
        # The name in "an Oxford student" only tells the kind.
        words = wording.split()[-1:] if wording.startswith(("a ", "an ")) else wording.split()
        return any(
            name in (words if wording.isascii() else wording)
            for name in self.names - {atom.wording}
        )


def _of_anyone(atom: Atom) -> Atom:
    return replace(atom, subject=VARIABLE)


def _unclear() -> Abstain:
    return Abstain("can't tell what a pronoun refers to", "无法确定代词指的是什么")
