"""How a sum, difference, product or quotient changes with its two numbers.

    changing [was PART NUMBER] [becomes PART STEP...] [ask_now PART] or [ask_step PART SIGN]

A part's name says which operation it belongs to. One of the two numbers that the question says
nothing of stays as it is, unless the question says what becomes of the result.
"""

from collections.abc import Sequence

from heartflow.reasoning.abstention import Ambiguous, Unreadable
from heartflow.reasoning.families.arithmetic.answers import answer_number
from heartflow.reasoning.families.arithmetic.notation import value
from heartflow.reasoning.numerals import show_number
from heartflow.reasoning.parsing.patterns import Meaning, Tree, branches
from heartflow.reasoning.problem import Problem, Solution
from heartflow.reasoning.solvers.positive import PositiveSystem

_OPERATIONS = (
    ("addend", "+", "other_addend", "total"),
    ("minuend", "-", "subtrahend", "difference"),
    ("multiplier", "×", "other_multiplier", "result"),
    ("dividend", "÷", "divisor", "quotient"),
    ("one", "+", "other", "total"),
    ("one", "×", "other", "result"),
    ("one", "÷", "other", "quotient"),
    ("numerator", "÷", "denominator", "fraction"),
    ("antecedent", "÷", "consequent", "ratio"),
)
# 一个因数 may not be the same one twice.
_EITHER = ("addend", "other_addend", "multiplier", "other_multiplier")
_STEP_TAKEN = {"+": "{0}' - {0}", "-": "{0} - {0}'", "×": "{0}' ÷ {0}", "÷": "{0} ÷ {0}'"}


def answer_change(problem: Problem, meaning: Sequence[Tree]) -> Solution:
    *facts, (asking, asked, *step) = events = [e for part in meaning for e in _events(part)]
    named = {event[1] for event in events}
    fitting = [operation for operation in _OPERATIONS if named <= set(operation)]
    changed = [fact[1] for fact in facts if fact[0] == "becomes"]
    if len(fitting) != 1 or not changed or asked in changed or len(set(changed)) < len(changed):
        raise Unreadable(problem.text)
    if any(fact[0] == "was" and fact[1] in _EITHER for fact in facts):
        raise Ambiguous
    [(left, sign, right, result)] = fitting
    if (left, sign) == ("one", "÷") and ("has", "one") not in facts:
        raise Ambiguous  # Nothing says which of 甲 and 乙 is divided by the other.
    equations = [f"{left}{mark} {sign} {right}{mark} = {result}{mark}" for mark in ("", "'")]
    if result not in changed:
        kept = (part for part in (left, right) if part not in (*changed, asked))
        equations += [f"{part}' = {part}" for part in kept]
    equations += [_equation(fact) for fact in facts if fact[0] != "has"]
    wanted = f"{asked}'" if asking == "ask_now" else _STEP_TAKEN[str(step[0])].format(asked)
    # With a name of its own, a change has to be above zero: nothing "grows by -3" or "to half".
    changes = [
        f"change = {_STEP_TAKEN[str(way)].format(asked)}" for way in step if way in ("+", "-")
    ]
    number = PositiveSystem([*equations, *changes], problem.budget).value(wanted)
    form = "fraction" if asked in ("fraction", "ratio") and not step else ""
    return answer_number(problem, number, form, [*equations, f"⇒ {wanted} = {show_number(number)}"])


def _events(tree: Tree) -> list[Meaning]:
    if tree[0] != "was_written":
        return [branches(tree)]
    above, below = str(tree[1]).split("/")
    return [("was", "numerator", above), ("was", "denominator", below)]


def _equation(fact: Meaning) -> str:
    match fact:
        case ("was", part, number):
            return f"{part} = ({value(number)})"
        case ("becomes", part, "to", number):
            return f"{part}' = ({value(number)})"
        case ("becomes", part, sign, number):
            return f"{part}' = {part} {sign} ({value(number)})"
    return f"{fact[1]}' = {fact[1]}"
