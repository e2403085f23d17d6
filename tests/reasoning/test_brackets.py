import re

from hypothesis import given
from hypothesis import strategies as st

from heartflow import reason

SEQUENCES = st.lists(st.sampled_from([*"([{<)]", "()", "[<>]", "{}"]), min_size=2).map("".join)


def cancelled(sequence):
    while (shorter := re.sub(r"\(\)|\[\]|\{\}|<>", "", sequence)) != sequence:
        sequence = shorter
    return sequence


@given(SEQUENCES)
def test_balanced_means_that_every_pair_cancels(sequence):
    answer = reason(f"Are these brackets balanced? {sequence}").answer
    assert answer == ("No" if cancelled(sequence) else "Yes")


@given(SEQUENCES)
def test_a_completion_is_given_exactly_when_there_is_one(sequence):
    answer, left = reason(f"Close the brackets: {sequence}").answer, cancelled(sequence)
    assert (answer is not None) == (bool(left) and set(left) <= set("([{<"))
    assert answer is None or not cancelled(sequence + answer)


def test_deep_nesting_needs_no_recursion():
    assert reason("Close the brackets: " + "(" * 5000).answer == ")" * 5000
