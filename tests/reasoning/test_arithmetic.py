from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heartflow import reason
from heartflow.reasoning.abstention import Abstain, Ambiguous, OverLimit
from heartflow.reasoning.numerals import parse_number, parse_ordinal, show_number, show_rounded
from heartflow.reasoning.solvers.expression import evaluate


def combined(parts):
    (left, a), (right, b), sign = parts
    if sign == "/" and b:
        return f"({left}) / ({right})", a / b
    if sign == "*":
        return f"({left}) * ({right})", a * b
    return (f"{left} + {right}", a + b) if sign == "+" else (f"{left} - ({right})", a - b)


sums = st.recursive(
    st.integers(-99, 99).map(lambda n: (str(n), Fraction(n))),
    lambda inner: st.tuples(inner, inner, st.sampled_from("+-*/")).map(combined),
    max_leaves=8,
)
# A disjunction of conjunctions of (number of nots, value).
formulas = st.lists(
    st.lists(st.tuples(st.integers(0, 2), st.booleans()), min_size=2, max_size=3),
    min_size=1,
    max_size=3,
)


@given(sums)
def test_expression_has_the_value_it_was_built_with(built):
    text, value = built
    assert evaluate(text) == value
    assert Fraction(reason(f"What is 0 + {text}?").answer) == value


@given(formulas, st.sampled_from(["{} is", "Evaluate: {}"]))
def test_boolean_precedence(formula, frame):
    text = " or ".join(" and ".join("not " * n + str(v) for n, v in part) for part in formula)
    truth = any(all(v != n % 2 for n, v in part) for part in formula)
    assert reason(frame.format(text)).answer == str(truth)


@given(st.text("0123456789+-*/^()%!.,√² x", max_size=14))
def test_any_symbols_give_a_fraction_or_an_abstention(text):
    try:
        value = evaluate(text)
    except Abstain:
        return
    assert isinstance(value, Fraction)


@pytest.mark.parametrize(
    "text", ["9^9^9^9", "(" * 60 + "1" + ")" * 60, "(" * 10_000, "9999!", "1" * 101, "-" * 99 + "1"]
)
def test_limits(text):
    with pytest.raises(OverLimit):
        evaluate(text)
    assert reason(f"What is {text} + 1?").answer is None


@pytest.mark.parametrize("text", ["6/2(1+2)", "3/4 ÷ 1/2", "200 + 10%", "7 + 5 mod 3"])
def test_disputed_notation(text):
    with pytest.raises(Ambiguous):
        evaluate(text)


def test_proof_shows_each_operation():
    assert reason("What is 2 plus 3 times 4?").proof.splitlines() == [
        "3 × 4 = 12",
        "2 + 12 = 14",
        "2 + 3 × 4 = 14",
    ]


def test_rounded_option_does_not_prove_none_of_the_above():
    assert reason("What is 2 divided by 3?", ["0.67", "1.5", "None of the above"]).answer is None
    assert reason("What is 2 divided by 3?", ["0.5", "1.5", "None of the above"]).choice == 2


@given(st.fractions(max_denominator=200))
def test_shown_number_is_exact(value):
    assert Fraction(show_number(value)) == value


def test_halves_round_away_from_zero():
    shown = [show_rounded(Fraction(text), 1) for text in ("0.25", "-0.25", "-0.04")]
    assert shown == ["0.3", "-0.3", "0.0"]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1,200", 1200),
        ("two thousand and forty-one", 2041),
        ("三百零五", 305),
        ("一亿零二十万零三", 100_200_003),
        ("负两千点零五", Fraction("-2000.05")),
        ("一百五", 150),
        ("十两", None),
        ("二十三百", None),
        ("三四", None),
        ("twenty twenty", None),
        ("1,20", None),
    ],
)
def test_numerals(text, value):
    assert parse_number(text) == value


def test_ordinals():
    texts = ["twenty-first", "twentieth", "3rd", "第十二", "month"]
    assert [parse_ordinal(text) for text in texts] == [21, 20, 3, 12, None]
