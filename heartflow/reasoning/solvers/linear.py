"""Solve systems of linear equations exactly, by elimination."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from fractions import Fraction

from heartflow.reasoning.abstention import Abstain, Contradiction, Undetermined
from heartflow.reasoning.numerals import show_number
from heartflow.reasoning.solvers.expression import Expression, Operation
from heartflow.reasoning.solvers.operations import apply

# Each unknown's coefficient, with the constant under CONSTANT. No entry is zero.
Form = Mapping[str, Fraction]
CONSTANT = ""


class NotLinear(Abstain):
    def __init__(self) -> None:
        super().__init__("the equation isn't linear", "这不是一次方程")


def linear_form(expression: Expression, known: Mapping[str, Form] | None = None) -> Form:
    if isinstance(expression, str):
        return (known or {}).get(expression, {expression: Fraction(1)})
    if not isinstance(expression, Operation):
        return {CONSTANT: expression} if expression else {}
    forms = [linear_form(operand, known) for operand in expression.operands]
    constants = [form.get(CONSTANT, Fraction()) for form in forms if not unknowns(form)]
    if len(constants) == len(forms):
        return linear_form(apply(expression.operator, constants))
    match expression.operator, forms:
        case "+" | "sum", _:
            return _combine((form, Fraction(1)) for form in forms)
        case "mean", _:
            return _combine((form, Fraction(1, len(forms))) for form in forms)
        case "-", [left, right]:
            return _combine([(left, Fraction(1)), (right, Fraction(-1))])
        case "negative" | "percent", [form]:
            return _combine([(form, apply(expression.operator, [Fraction(1)]))])
        case "×" | "product", [left, right] if constants:
            return _combine([(left if unknowns(left) else right, constants[0])])
        case "÷", [left, right] if known and unknowns(right) and left.keys() == right.keys():
            # With y = 2x, y ÷ x is 2. Whoever asks for it takes x not to be zero.
            if len(ratios := {left[name] / right[name] for name in right}) == 1:
                return {CONSTANT: ratios.pop()}
        case "÷", [left, right] if not unknowns(right):
            return _combine([(left, apply("÷", [Fraction(1), constants[0]]))])
    raise NotLinear


def unknowns(form: Form) -> list[str]:
    return sorted(name for name in form if name != CONSTANT)


def show_equation(form: Form) -> str:
    """A form that equals zero, with like terms collected: `3x - y = 5`."""
    terms = []
    for name in unknowns(form):
        size = show_number(abs(form[name]))
        factor = "" if size == "1" else f"({size})" if "/" in size else size
        terms.append(f"{'-' if form[name] < 0 else '+'} {factor}{name}")
    left = " ".join(terms).removeprefix("+ ") or "0"
    return f"{left} = {show_number(-form.get(CONSTANT, Fraction()))}"


class System:
    """Equations that are linear, or become so once others are solved or a division is undone."""

    def __init__(self, equations: Iterable[tuple[Expression, Expression]]) -> None:
        self._pivots: dict[str, Form] = {}
        waiting = stated = list(equations)
        while waiting:
            put_off = [sides for sides in waiting if not self._add(*sides)]
            if len(put_off) == len(waiting):
                raise NotLinear
            waiting = put_off
        for side in (side for sides in stated for side in sides):
            with suppress(NotLinear):
                linear_form(side, self._known())  # The solution may make a divisor zero.

    def value(self, expression: Expression) -> Fraction:
        """It can have one value even where its unknowns don't: x + y, given 2x + 2y = 6."""
        reduced = linear_form(expression, self._known())
        if unknowns(reduced):
            raise Undetermined
        return reduced.get(CONSTANT, Fraction())

    def is_zero(self, name: str) -> bool:
        return not linear_form(name, self._known())

    def _add(self, left: Expression, right: Expression) -> bool:
        (a, b), (c, d) = _quotient(left), _quotient(right)
        crossed = Operation("×", (a, d)), Operation("×", (c, b))
        for known in ({}, self._known()):
            for sides in ((left, right), crossed):
                try:
                    form = linear_form(Operation("-", sides), known)
                except NotLinear:
                    continue
                if names := unknowns(reduced := self._reduce(form)):
                    self._pivots[names[0]] = reduced
                elif reduced:
                    raise Contradiction
                return True
        return False

    def _known(self) -> dict[str, Form]:
        return {name: self._reduce({name: Fraction(1)}) for name in self._pivots}

    def _reduce(self, form: Form) -> Form:
        for name, pivot in self._pivots.items():
            if name in form:
                form = _combine([(form, Fraction(1)), (pivot, -form[name] / pivot[name])])
        return form


def _quotient(expression: Expression) -> tuple[Expression, ...]:
    if isinstance(expression, Operation) and expression.operator == "÷":
        return expression.operands
    return expression, Fraction(1)


def _combine(weighted: Iterable[tuple[Form, Fraction]]) -> Form:
    total: dict[str, Fraction] = {}
    for form, weight in weighted:
        for name, coefficient in form.items():
            total[name] = total.get(name, Fraction()) + apply("×", [coefficient, weight])
    return {name: coefficient for name, coefficient in total.items() if coefficient}
