"""From a question to its meanings, and from a meaning to an expression in symbols."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import cache

from heartflow.reasoning.abstention import Abstain, Ambiguous, Contradiction, Unreadable
from heartflow.reasoning.parsing.grammar import LANGUAGE_FILES, Grammar
from heartflow.reasoning.parsing.patterns import Meaning, Tree, leaves
from heartflow.reasoning.solvers.expression import Expression, Operation, evaluate, parse
from heartflow.reasoning.solvers.wholes import Condition, candidates
from heartflow.resources import load_data
from heartflow.text import Language

# 3/4 is one number, except where its neighbours could claim a part of it: 2^3/4, 6/2(1+2), 1/2x.
_FRACTION = r"(?<![/^√.0-9])[0-9]+/[0-9]+(?![0-9/^²³!%a-z]|\.[0-9]| ?\()"
_DECIMAL = r"(?:[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?|(?<![\w).])\.[0-9]+"
_POWER_SIGN = re.compile(r" ?(?:\^|\*\*) ?")
_LEFT = re.compile(r"\b(?:left(?! over)|leav(?:es?|ing)|remains)\b|剩")
_DIVISION = re.compile("divid|÷|[0-9a-z] ?/|除以")
_DISPUTED = re.compile(
    # The dots of 0.333... and 1 + 2 + 3... aren't a full stop.
    r"(?:\.|[+×*] ?[0-9]{1,9} ?[+×*] ?)[0-9]{1,30} ?(?:\.\.|…)"
    # In "(2) x + 1 = 5" the bracket may be the number of the exercise.
    r"|(?:^|[:;,.。] ?|[算程])\([0-9]{1,2}\) ?[a-z(]"
    # In 10到20之间最大的质数与最小的质数, the range may hold for the second number too.
    r"|(?:之间|[中里]|[到至~][0-9]+的).*最[大小].*最[大小]|[以之]内.*最[大小].*最大"
    # 100加上20扩大2倍 and "10 plus 6 doubled" may scale the last number or the whole.
    r"|(?:[加减](?![倍半])|[0-9][-+])[^,再后的]*(?:扩大|缩小|减半|翻|加倍|打)"
    r"|(?:plus|minus) [0-9.]+ (?:doubled|tripled|halved)"
    # "10 minus half" may take away half of the 10.
    r"|(?:plus|minus|less|add|subtract|take away) half(?: is|[?.,]|$)"
    # In -1.5^2 the sign may belong to the measured value, as it does in a spreadsheet.
    r"|(?<![0-9)] )(?<![0-9)])-[0-9]+\.[0-9]+ ?(?:\^|\*\*) ?-?[0-9]*[02468](?![0-9]|\.[0-9])"
)
_MIXED_OR_PRODUCT = re.compile(r"[0-9] ?\( ?[0-9]+ ?/ ?[0-9]+ ?\)")
_UNIT = re.compile(
    "(?:[平立]方)?(?:[千分厘毫]?米|千?克|吨|毫?升|公顷|小时|分钟|元|(?<![a-z])(?:[kcdm]m|kg)(?![a-z]))"
)
_SPACED_SIGN = re.compile(r"(^|[-+×÷/^(,] ?|mod )- ")
_AS_NAMED = {"sum": "+", "product": "×", "^": "×"}
_MOST_LISTED = 100
_LARGEST_BOUND = 10**6
_DASHES = str.maketrans("−–", "--")


@cache
def grammar_for(language: Language, package: str | None = None, *added: str) -> Grammar:
    """The grammar of expressions, joined with files of a family's package."""
    own = "symbols.yaml", "booleans.yaml", LANGUAGE_FILES[language]
    files = [load_data(__package__, name) for name in own]
    files += [load_data(package, name) for name in added]
    return Grammar(files, f"{_FRACTION}|{_DECIMAL}")


@cache
def boolean_grammar() -> Grammar:
    return Grammar([load_data(__package__, "booleans.yaml")])


def tidy(text: str) -> str:
    return _POWER_SIGN.sub("^", text).translate(_DASHES)


def refuse_disputed(text: str) -> None:
    """Abstain on writing that people mean in two ways."""
    # What a division "leaves" may be its remainder or its result.
    is_left = _LEFT.search(text) and _DIVISION.search(text) and "remainder" not in text
    units = set(_UNIT.findall(text))
    if is_left or len(units) > 1 or _DISPUTED.search(text):
        raise Ambiguous
    refuse_mixed_numbers(text)


def refuse_mixed_numbers(text: str) -> None:
    """1(1/4) is a product, or else a mixed number as Chinese schools type it."""
    if _MIXED_OR_PRODUCT.search(text):
        raise Ambiguous


def check_units(meaning: Meaning, text: str, answer: Callable[[Meaning], Fraction]) -> None:
    """An answer in the question's unit doubles with the amounts. 3 米 × 4 米 and 5 吨 - 1 don't."""
    if "measured" in leaves(meaning):
        asked = text.rpartition("多少")[2]
        growths = (2,) if _UNIT.match(asked) else (1,) if asked.startswith("倍") else (1, 2)
        doubled = answer(tuple(map(_doubled, meaning)))
        if all(doubled != growth * answer(meaning) for growth in growths):
            raise Ambiguous


def _doubled(tree: Tree) -> Tree:
    if isinstance(tree, str):
        return tree
    if tree[:1] == ("measured",):
        return ("measured", (*tree[1:], "×", "2"))
    return tuple(map(_doubled, tree))


def value(tree: Tree) -> Fraction:
    return evaluate(symbols(tree))


def symbols(tree: Tree) -> str:
    """Write a meaning out, without brackets around the whole."""
    while isinstance(tree, tuple) and len(tree) == 1:
        [tree] = tree
    match tree:
        case str():
            return tree
        case ("percent", number):
            return f"{_bracketed(number)}%"
        case ("fraction", above, below):
            return f"{_bracketed(above)}/{_bracketed(below)}"
        case ("steps", base, tuple(step), *later):
            return symbols(("steps", (base, *step), *later) if later else (base, *step))
        case ("change", base, str(sign), *amount):
            return _changed(base, sign, tuple(amount))
        case ("growth", str(direction), old, new, *stated):
            return _growth(direction, old, new, tuple(stated))
        case ("measured", number):
            return symbols(number)
        case ("lowest", str(fraction)):
            if str(value(fraction)) != fraction:
                raise Ambiguous  # The denominator of 2/4 may be taken as 4 or as 2.
            return fraction
        case ("unit_of", fraction):
            return f"1 / lcd({symbols(fraction)})"
        case ("largest_remainder", divisor, quotient):
            if value(quotient).denominator > 1:
                raise Contradiction
            return symbols(((divisor, "-", "1"), "mod", divisor))
        case ("largest_dividend", divisor, quotient):
            return symbols((divisor, "×", quotient, "+", ("largest_remainder", divisor, quotient)))
        case ("angle_sum", sides):
            if value(sides).denominator > 1 or value(sides) < 3:
                raise Contradiction
            return symbols(((sides, "-", "2"), "×", "180"))
        case ("left_by", str(division)):
            return division.replace("/", " mod ")
        case ("called", tuple(names), expression):
            return _called(names, symbols(expression))
        case ("several", number):
            if value(number) <= 1:
                raise Ambiguous  # At school 扩大3倍 multiplies by 3, but 扩大1倍 can only double.
            return symbols(number)
        case ("paired", "excess", left, right) | ("excess", left, right):
            if not has_unknown(tree) and 0 <= value(left) < value(right):
                raise Ambiguous  # The difference of 3 and 5 is 2 to a child, and -2 in algebra.
            return symbols((left, "-", right))
        case ("paired", "quotient", left, right):
            return symbols((left, "÷", right))
        case ("paired", function, left, right):
            return f"{function}({symbols((left, ',', right))})"
        case ("wholes", "min", ("each", "multiple", tuple(given))):
            return f"lcm({', '.join(map(symbols, given))})"
        case ("wholes", "max", ("each", "factor", tuple(given))):
            return f"gcd({', '.join(map(symbols, given))})"
        case ("wholes", str(wanted), *conditions):
            numbers = candidates(wanted, [c for each in conditions for c in _conditions(each)])
            if len(numbers) > _MOST_LISTED and wanted != "product":
                return f"sum({len(numbers) if wanted == 'count' else sum(numbers)})"
            return f"{wanted.replace('only', 'min')}({', '.join(map(str, numbers))})"
        case ("into", divisor, dividend):
            if value(divisor) > value(dividend):
                raise Ambiguous  # At school 10 除 2 is 2 ÷ 10, but in speech it is 10 ÷ 2.
            return symbols(((dividend,), "÷", (divisor,)))
        case ("discount", *digits):
            return _discount("".join(map(symbols, digits)))
        case ("counted", count, function, tuple(items)):
            if count and value(count) != items.count(",") + 1:
                raise Contradiction
            return f"{function}({symbols(items)})"
    written = " ".join(map(_bracketed, tree)).replace(" ,", ",").replace(" ^ ", "^")
    return _SPACED_SIGN.sub(r"\1-", written)


def has_unknown(tree: Tree) -> bool:
    return any(len(leaf) == 1 and leaf.isalpha() for leaf in leaves(tree))


def _called(names: Meaning, written: str) -> str:
    """12加上8乘4，积是多少 asks for a product, so it doesn't mean 12 + 8 × 4."""
    if names:
        last = parse(written)
        if (
            not isinstance(last, Operation)
            or (_AS_NAMED.get(last.operator, last.operator),) != names
        ):
            raise Ambiguous
    return written


def _conditions(tree: Tree) -> list[Condition]:
    """[each multiple [2 3]] is two conditions, and so is [each leaves [2 3] 1]."""
    match tree:
        case ("each", name, tuple(firsts), *rest):
            return [c for first in firsts for c in _conditions((name, first, *rest))]
        case (str(name), *parts):
            numbers = [value(part) for part in parts]
            if all(n.denominator == 1 and 0 <= n <= _LARGEST_BOUND for n in numbers):
                return [(name, tuple(map(int, numbers)))]
    raise Abstain("it needs small whole numbers", "这需要不太大的整数")


def check_share(tree: Expression, number: Fraction) -> None:
    """A difference or a mean "in percent" is a share of something that the question leaves out."""
    match tree:
        case Operation("negative", (inner,)):
            check_share(inner, number)
        case Operation("+", (Fraction(), Operation("÷", _))) | Operation("÷" | "percent", _):
            pass
        case Operation(operator, operands):
            is_small = operator in ("+", "×") and abs(number) <= 1
            in_percent = all(isinstance(o, Operation) and o.operator == "percent" for o in operands)
            if not (is_small or in_percent):
                raise Ambiguous


def is_percentage(tree: Tree) -> bool:
    return symbols(tree).endswith("%")


def _bracketed(tree: Tree) -> str:
    if isinstance(tree, str):
        return f"({tree})" if "/" in tree[1:] else tree
    return f"({symbols(tree)})"


def _changed(base: Tree, sign: str, amount: Meaning) -> str:
    """`Increased by 5` adds 5, and `increased by 5%` adds a share."""
    if "measured" in leaves(amount):
        return f"{symbols(base)} {sign} {_bracketed(amount)}"
    if "/" in symbols(amount) and "measured" in leaves(base):
        return f"{_bracketed(base)} × (1 {sign} {_bracketed(amount)})"  # 比 20 米多 1/4
    if "/" in symbols(amount) or (is_percentage(amount) and is_percentage(base)):
        raise Ambiguous
    if symbols(amount).endswith("%)"):
        raise Ambiguous  # "Twice 10%" is a share of something.
    if is_percentage(amount):
        return f"{_bracketed(base)} × (100% {sign} {symbols(amount)})"
    return f"{symbols(base)} {sign} {_bracketed(amount)}"


def _growth(direction: str, old: Tree, new: Tree, stated: Meaning) -> str:
    actual = "+" if value(new) >= value(old) else "-"
    if not {direction, *stated} <= {actual, "±"}:
        raise Contradiction
    larger, smaller = (old, new) if direction == "-" else (new, old)
    return symbols(((larger, "-", smaller), "÷", old))


def _discount(digits: str) -> str:
    """八折 is 80% of the price; 八五折, 85 折 and 8.5 折 are 85%."""
    if not re.fullmatch(r"[1-9](\.?[1-9])?", digits):
        raise Unreadable(f"{digits}折")
    return f"{digits.replace('.', ''):0<2}%"
