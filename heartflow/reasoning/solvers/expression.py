"""Exact arithmetic on expressions written in symbols. Nothing is handed to `eval`."""

import re
from dataclasses import dataclass
from fractions import Fraction

from heartflow.reasoning.abstention import Ambiguous, OverLimit, Unreadable
from heartflow.reasoning.numerals import MAX_DIGITS, show_number
from heartflow.reasoning.solvers.operations import FUNCTIONS, apply, floor_root

MAX_DEPTH = 50
MAX_TOKENS = 400
_ROOT_PLACES = 60
_HIGHEST_ROOT = 12

_NUMBER = r"[1-9][0-9]{0,2}(?:,[0-9]{3})+(?:\.[0-9]+)?|[0-9]*\.[0-9]+|[0-9]+"
_TOKEN = re.compile(rf"{_NUMBER}|[a-z]+|\*\*|\S")
_PLAIN_NUMBER = re.compile(r"(?!0[0-9])[0-9,]*\.?[0-9]+")
_SPELLINGS = {"*": "×", "·": "×", "−": "-", "–": "-", "**": "^", "√": "sqrt", "[": "(", "]": ")"}
_SUPERSCRIPTS = {"²": Fraction(2), "³": Fraction(3)}


@dataclass(frozen=True, slots=True)
class Operation:
    operator: str
    operands: tuple["Expression", ...]


# A string is an unknown, named by one letter.
Expression = Fraction | str | Operation


def evaluate(text: str) -> Fraction:
    """The value of `2 * (3 + 4.5)`. Raises `Abstain` if it is unreadable, ambiguous or inexact."""
    return value_of(parse(text))


def parse(text: str) -> Expression:
    tokens = [_SPELLINGS.get(token, token) for token in _TOKEN.findall(text)]
    if len(tokens) > MAX_TOKENS:
        raise OverLimit(f"{MAX_TOKENS} symbols", f"{MAX_TOKENS} 个符号")
    return _Parser(text, tokens).whole()


def value_of(expression: Expression, steps: list[str] | None = None) -> Fraction:
    """Work an expression out, and add a line to `steps` for each operation."""
    if isinstance(expression, str):
        raise Unreadable(expression)
    if not isinstance(expression, Operation):
        return expression
    operands = [value_of(operand, steps) for operand in expression.operands]
    value = apply(expression.operator, operands)
    if steps is not None and expression.operator not in ("negative", "percent"):
        steps.append(f"{_show(expression.operator, operands)} = {show_number(value)}")
    return value


def root_to_round(expression: Expression) -> Fraction | None:
    """A root cut off after many places, which rounds as the root does. None for anything else."""
    match expression:
        case Operation("sqrt" | "cbrt" as name, (inner,)):
            power = Fraction(1, 2 if name == "sqrt" else 3)
        case Operation("^", (inner, exponent)):
            power = value_of(exponent)
        case _:
            return None
    base, degree = value_of(inner), power.denominator
    if power.numerator != 1 or not 1 < degree <= _HIGHEST_ROOT or base < Fraction(1, 10**20):
        return None
    scale = 10**_ROOT_PLACES
    return Fraction(floor_root(int(base * scale**degree), degree), scale)


def _show(operator: str, operands: list[Fraction]) -> str:
    shown = [show_number(operand) for operand in operands]
    if operator in FUNCTIONS:
        return f"{operator}({', '.join(shown)})"
    return f" {operator} ".join(f"({s})" if s[0] == "-" or "/" in s else s for s in shown)


def _is_percentage(expression: Expression) -> bool:
    if not isinstance(expression, Operation):
        return False
    if expression.operator in ("+", "-"):
        return _is_percentage(expression.operands[1])
    return expression.operator == "percent"


class _Parser:
    """Recursive descent, from the loosest operator to the tightest."""

    def __init__(self, text: str, tokens: list[str]) -> None:
        self._text = text
        self._rest = ["", "", *reversed(tokens)]
        self._depth = 0

    def whole(self) -> Expression:
        expression = self._sum()
        self._expect("")
        return expression

    def _expect(self, token: str) -> None:
        if self._rest.pop() != token:
            raise Unreadable(self._text)

    def _sum(self) -> Expression:
        left = self._signed()
        if self._rest[-1] in ("mod", "%"):
            self._rest.pop()
            return Operation("mod", (left, self._signed()))
        left = self._product(left)
        while self._rest[-1] in ("+", "-"):
            operator, right = self._rest.pop(), self._product(self._signed())
            if _is_percentage(right) and not _is_percentage(left):
                raise Ambiguous  # 200 + 10% is 220 on a calculator.
            left = Operation(operator, (left, right))
        if self._rest[-1] in ("mod", "%"):
            raise Ambiguous  # Mathematicians and programmers disagree on 7 + 5 mod 3.
        return left

    def _product(self, left: Expression) -> Expression:
        divisions: list[str] = []
        while True:
            operator = self._rest[-1]
            if operator in ("×", "÷", "/"):
                self._rest.pop()
            elif operator == "(" or (operator.isalpha() and operator != "mod"):
                if divisions:
                    raise Ambiguous  # 6/2(1+2)
                operator = "×"
            else:
                return left
            divisions = [] if operator == "×" else [*divisions, operator]
            is_stacked = divisions[-3:] == ["/"] * 3 and self._rest[-1] != "("
            if divisions[-2:] == ["÷", "/"] or is_stacked:
                raise Ambiguous  # A slash may be a fraction's: 3/4 ÷ 1/2
            left = Operation("×" if operator == "×" else "÷", (left, self._signed()))

    def _signed(self) -> Expression:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise OverLimit(f"{MAX_DEPTH} levels of nesting", f"{MAX_DEPTH} 层嵌套")
        if self._rest[-1] in ("+", "-"):
            sign, signed = self._rest.pop(), self._signed()
            result = signed if sign == "+" else Operation("negative", (signed,))
        else:
            result = self._suffixed(self._atom())
            if self._rest[-1] == "^":
                result = Operation(self._rest.pop(), (result, self._signed()))
        self._depth -= 1
        return result

    def _suffixed(self, atom: Expression) -> Expression:
        suffix, following = self._rest[-1], self._rest[-2]
        if suffix in _SUPERSCRIPTS:
            return Operation("^", (atom, _SUPERSCRIPTS[self._rest.pop()]))
        if suffix == "!" or (suffix == "%" and not following[:1].isdigit() and following != "("):
            return Operation("factorial" if self._rest.pop() == "!" else "percent", (atom,))
        return atom

    def _atom(self) -> Expression:
        token = self._rest.pop()
        if _PLAIN_NUMBER.fullmatch(token):
            if len(token) > MAX_DIGITS:
                raise OverLimit(f"{MAX_DIGITS} digits", f"{MAX_DIGITS} 位数字")
            return Fraction(int(token)) if token.isdigit() else Fraction(token.replace(",", ""))
        if token == "(":
            inner = self._sum()
            self._expect(")")
            return inner
        if token == "sqrt" and self._rest[-1] != "(":
            return Operation(token, (self._signed(),))
        if token in FUNCTIONS:
            return Operation(token, self._arguments())
        if len(token) == 1 and "a" <= token <= "z":
            return token
        raise Unreadable(self._text)

    def _arguments(self) -> tuple[Expression, ...]:
        self._expect("(")
        arguments = [self._sum()]
        while self._rest[-1] == ",":
            self._rest.pop()
            arguments.append(self._sum())
        self._expect(")")
        return tuple(arguments)
