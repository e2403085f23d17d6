"""Statements in the symbols of propositional logic, such as ¬(P ∧ Q) → R."""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate, combinations, pairwise, product

from heartflow.reasoning.abstention import Abstain, Ambiguous, Contradiction
from heartflow.reasoning.families.logic.composing import combine, deny
from heartflow.reasoning.families.logic.verdicts import Theory
from heartflow.reasoning.solvers.entailment import Refutation
from heartflow.reasoning.solvers.formulas import (
    TRUE,
    Atom,
    Formula,
    Operator,
    atoms,
    join,
    negate,
)

_SIGNS: dict[str, Operator] = {
    **dict.fromkeys(("↔", "<->", "<=>", "⇔"), "iff"),
    **dict.fromkeys(("→", "->", "=>", "⇒"), "implies"),
    **dict.fromkeys(("∧", "&"), "and"),
    "∨": "or",
    "⊕": "one",
}
# From the loosest. Books differ on whether ∧ binds tighter than ∨, so the two need brackets.
_LEVELS = ({"iff"}, {"implies"}, {"and", "or", "one"})
_TOKEN = re.compile(rf"{'|'.join(_SIGNS)}|[¬~()]|[a-z]")
_FORMULA = re.compile(rf"(?=.*[^a-z_ ])(?:(?:{_TOKEN.pattern})(?<![a-z]{{2}})[_ ]?)++")


def read_symbols(text: str, letter: Callable[[str], Formula | None]) -> Formula | None:
    """`letter` reads a statement that is one letter, as the language's own sentences have it."""
    if not _FORMULA.fullmatch(text):
        return None

    def read(tokens: list[str]) -> Formula | None:
        depths = list(accumulate((token == "(") - (token == ")") for token in tokens))
        if not tokens or depths[-1] or min(depths) < 0:
            return None
        for level in _LEVELS:
            cuts = [at for at, t in enumerate(tokens) if not depths[at] and _SIGNS.get(t) in level]
            if cuts:
                operator, *others = {_SIGNS[tokens[at]] for at in cuts}
                if others or (len(cuts) > 1 and operator not in ("and", "or")):
                    raise Ambiguous
                spans = pairwise((-1, *cuts, len(tokens)))
                return combine(operator, (read(tokens[start + 1 : end]) for start, end in spans))
        if tokens[0] in "¬~":
            return deny(read(tokens[1:]))
        if tokens[0] == "(":
            return read(tokens[1:-1]) if all(depths[:-1]) else None
        return letter(tokens[0]) if len(tokens) == 1 else None

    return read(_TOKEN.findall(text))


def are_letters(formulas: Sequence[Formula]) -> bool:
    said = (atom for formula in formulas for atom in atoms(formula))
    return all(not atom.subject and re.fullmatch("[a-z]_?", atom.predicate) for atom in said)


def all_that_follows(theory: Theory) -> Formula:
    """The shortest clauses that follow from statements about letters, and say all that they do."""
    if isinstance(theory.suppose(TRUE), Refutation):
        raise Contradiction
    letters = sorted({a for premise in theory.premises for a in atoms(premise)}, key=repr)
    found: list[tuple[Formula, ...]] = []
    for size in range(1, len(letters) + 1):
        for chosen in combinations(letters, size):
            for clause in product(*((letter, negate(letter)) for letter in chosen)):
                theory.budget.spend(len(found) + 1)
                is_new = not any(set(shorter) <= set(clause) for shorter in found)
                if is_new and theory.entails(join("or", *clause)):
                    found.append(clause)
        summary = join("and", *(join("or", *clause) for clause in found))
        if Theory([summary], theory.budget).entails(join("and", *theory.premises)):
            break
    if not found or (isinstance(summary, Atom) and summary in theory.premises):
        raise Abstain("nothing follows but what was said", "除了前提本身，推不出别的结论")
    return summary
