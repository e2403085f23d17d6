import pytest
from hypothesis import given
from hypothesis import strategies as st

from heartflow import reason

spans = st.lists(st.integers(8, 18), min_size=2, max_size=2, unique=True).map(sorted)
STYLES = [
    "{0}:00-{1}:00".format,
    lambda *span: "-".join(str((hour - 1) % 12 + 1) for hour in span),
    lambda *span: " to ".join(
        f"{(hour - 1) % 12 + 1}{'am' if hour < 12 else 'pm'}" for hour in span
    ),
]


@given(st.lists(spans, min_size=1, max_size=4), spans, st.sampled_from(STYLES))
def test_a_slot_is_free_if_no_hour_of_it_is_taken(busy, asked, written):
    taken = {hour for span in busy for hour in range(*span)}
    listed = " and ".join(written(*span) for span in busy)
    verdict = reason(f"I'm busy {listed}. Am I free from {written(*asked)}?")
    assert verdict.answer == ("No" if taken & set(range(*asked)) else "Yes")


@given(spans, spans)
def test_common_time_is_the_overlap(one, other):
    verdict = reason(
        f"甲{STYLES[0](*one)}有空，乙{STYLES[0](*other)}有空。两人共同的空闲时间有多少分钟？"
    )
    assert verdict.answer == str(60 * len(set(range(*one)) & set(range(*other))))


@pytest.mark.parametrize("dropped", range(2))
def test_dropping_a_needed_premise_abstains(dropped):
    clues = ["Ivo is busy 9-10.", "Jo is busy 11-12."]
    options = ["9-10", "10-11", "11-12"]
    assert reason(" ".join([*clues, "When can they meet?"]), options).answer == "10-11"
    del clues[dropped]
    verdict = reason(" ".join([*clues, "When can they meet?"]), options)
    assert verdict.reason == "more than one option is true"


def test_a_long_run_of_unlisted_words_is_declined():
    assert reason("甲" * 380 + "哪天有空").answer is None
