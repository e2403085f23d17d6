"""School questions, checked against working them out another way."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heartflow import reason
from heartflow.reasoning.abstention import Contradiction, Undetermined
from heartflow.reasoning.problem import Budget
from heartflow.reasoning.solvers.positive import PositiveSystem

sizes = st.integers(1, 30)


def answer(question):
    return Fraction(reason(question).answer)


@given(sizes, sizes, sizes, st.sampled_from(["长", "宽", "高", "体积"]), st.randoms())
def test_any_size_of_a_cuboid_follows_from_the_others(length, width, height, asked, random):
    known = {"长": length, "宽": width, "高": height, "体积": length * width * height}
    told = [f"{name}是{size}" for name, size in known.items() if name != asked]
    random.shuffle(told)
    assert answer(f"一个长方体的{'，'.join(told)}，它的{asked}是多少？") == known[asked]
    assert reason(f"一个长方体的{'，'.join(told[1:])}，它的{asked}是多少？").answer is None


@given(st.integers(1, 9), st.integers(1, 5), st.integers(6, 40), st.sampled_from(["++", "+-"]))
def test_series_is_the_sum_of_its_terms(first, step, count, signs):
    terms = [f"{signs[at % 2]}{first + at * step}" for at in range(count)]
    shown = f"{''.join(terms[:4])[1:]}+…{terms[-1]}"
    assert answer(f"计算：{shown}") == sum(map(int, terms))


@given(st.integers(2, 12), st.integers(2, 12))
def test_search_agrees_with_trying_every_number(a, b):
    fitting = [n for n in range(100, 1000) if n % a == n % b == 0]
    assert answer(f"能同时被{a}和{b}整除的最大三位数是多少？") == fitting[-1]
    assert answer(f"How many three-digit numbers are divisible by {a} and {b}?") == len(fitting)


def test_a_ratio_has_a_value_where_its_parts_have_none():
    system = PositiveSystem(["a × a × a = 8 × b × b × b"], Budget())
    assert system.value("a ÷ b") == 2
    with pytest.raises(Undetermined):
        system.value("a")


@pytest.mark.parametrize(
    "equations", [["a + 3 = 1"], ["a × b = 0"], ["a = b + 2", "a = 1"], ["a × a = 4", "a = 3"]]
)
def test_unknowns_must_be_above_zero(equations):
    with pytest.raises(Contradiction):
        PositiveSystem(equations, Budget())


def test_two_positive_solutions_are_not_chosen_between():
    with pytest.raises(Undetermined):
        PositiveSystem(["a + b = 5", "a × b = 6"], Budget()).value("a")


def test_proof_names_the_value_taken_for_pi():
    verdict = reason("一个圆的周长是25.12米，它的半径是多少米？")
    assert verdict.answer == "4"
    assert "pi = 3.14" in verdict.proof.splitlines()
