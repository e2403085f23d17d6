from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from heartflow import reason

NUMBERS = st.lists(st.integers(-9999, 9999).map(lambda n: n / 4), min_size=2, max_size=9)
WORDS = st.lists(st.text("bcdXYZ", min_size=2, max_size=5), min_size=2, max_size=9)


@given(NUMBERS, st.sampled_from(["Sort high to low: {}", "{} 从大到小排列"]))
def test_numbers_keep_their_signs_and_come_out_in_order(numbers, request):
    answer = reason(request.format(", ".join(map(str, numbers)))).answer
    found = [float(number) for number in answer.split(", ")]
    assert sorted(found) == sorted(numbers)
    assert all(a >= b for a, b in pairwise(found))


@given(WORDS)
def test_words_keep_their_spelling_and_case_does_not_count(words):
    found = reason(f"Put these in alphabetical order: {', '.join(words)}").answer.split(", ")
    assert sorted(found) == sorted(words)
    assert all(a.lower() <= b.lower() for a, b in pairwise(found))


def test_one_value_written_two_ways_has_no_order():
    assert reason("Sort in ascending order: 1/2, 0.5, 3").answer is None
