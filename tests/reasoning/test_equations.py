from itertools import product

from hypothesis import assume, given
from hypothesis import strategies as st

from heartflow import reason

small = st.integers(-5, 5)
coefficients = st.tuples(*[st.integers(1, 6)] * 4)


def system(coefficients, x, y, names="xy"):
    a, b, c, d = coefficients
    first, second = names
    return [
        f"{a}{first} + {b}{second} = {a * x + b * y}",
        f"{c}{first} + {d}{second} = {c * x + d * y}",
    ]


@given(coefficients, small, small)
def test_agrees_with_trying_every_pair(coefficients, x, y):
    a, b, c, d = coefficients
    fitting = {
        p
        for p, q in product(range(-12, 13), repeat=2)
        if (a * p + b * q, c * p + d * q) == (a * x + b * y, c * x + d * y)
    }
    answer = reason(f"If {' and '.join(system(coefficients, x, y))}, what is x?").answer
    assert answer == (str(x) if fitting == {x} else None)


@given(coefficients, small, small, st.permutations("kmnpqt"))
def test_renaming_and_reordering_keep_the_answer(coefficients, x, y, letters):
    a, b, c, d = coefficients
    assume(a * d != b * c)
    first, second = system(coefficients, x, y, letters[:2])
    assert reason(f"{second}; {first}. Find {letters[0]}.").answer == str(x)
    assert reason(f"已知{first}，{second}，求{letters[1]}。").answer == str(y)


@given(coefficients, small, small)
def test_dropping_an_equation_abstains(coefficients, x, y):
    verdict = reason(f"{system(coefficients, x, y)[0]}. Find x.")
    assert (verdict.answer, verdict.reason) == (None, "the premises don't determine the answer")


def test_options_may_give_both_unknowns():
    choices = ["x = 3, y = 7", "x = 7, y = 3"]
    assert reason("Solve x + y = 10, x - y = 4", choices).choice == 1


def test_huge_coefficient_is_over_the_limit():
    assert "limit" in reason("Solve 9^9^9 x = 1").reason
