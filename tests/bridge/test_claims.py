from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from heartflow.bridge.claims import check_claims
from heartflow.bridge.prose import main_language

TEXTS = yaml.safe_load(Path(__file__).with_name("claims.yaml").read_text(encoding="utf-8"))


def refuted(text):
    return [claim for claim in check_claims(text, main_language(text)) if not claim.holds]


@pytest.mark.parametrize("text", TEXTS["wrong"].splitlines())
def test_a_wrong_statement_is_refuted(text):
    assert len(refuted(text)) == 1


@pytest.mark.parametrize("text", TEXTS["not_wrong"].splitlines())
def test_nothing_else_is(text):
    assert refuted(text) == []


@pytest.mark.parametrize(
    ("text", "truth"),
    [
        ("So (2 + 3) * -4 = -24.", "(2 + 3) × -4 = -20"),
        ("1/2 + 1/3 = 2/5", "1 / 2 + 1 / 3 = 5/6"),
        ("10/3 = 3.5", "10 / 3 ≈ 3.3333"),
        ("50% + 80% = 100%", "50% + 80% = 130%"),
        ("3/4 = 70%", "3 / 4 = 75%"),
        ("Total = 2 × (3 + 4)\n      = 2 × 7\n      = 15", "2 × 7 = 14"),
        ("2024年3月1日是星期一。", "2024年3月1日是星期五"),
    ],
)
def test_the_truth_is_given(text, truth):
    assert [claim.truth for claim in refuted(text)] == [truth]


def test_code_and_quotations_assert_nothing():
    assert refuted('```\nassert 2 + 2 = 5\n```\nShe wrote "3 × 3 = 6" on the wall.') == []


@given(
    numbers=st.lists(st.integers(-99, 9999), min_size=2, max_size=5),
    sign=st.sampled_from([" + ", " * ", " × "]),
    frame=st.sampled_from(["We get {}.", "结果：{}，请核对", "- **{}**", "(so {})"]),
    error=st.integers(-9, 9),
)
def test_a_sum_is_refuted_exactly_when_it_is_off(numbers, sign, frame, error):
    value = numbers[0] = abs(numbers[0])
    for number in numbers[1:]:
        value = value + number if sign == " + " else value * number
    text = frame.format(f"{sign.join(map(str, numbers))} = {value + error}")
    assert bool(refuted(text)) == bool(error)
