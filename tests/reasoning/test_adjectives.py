from hypothesis import assume, given
from hypothesis import strategies as st

from heartflow import reason

IN_ORDER = ["lovely", "small", "old", "round", "green", "Swiss", "wooden", "cutting"]


@given(st.lists(st.sampled_from(IN_ORDER), min_size=2, unique=True))
def test_the_usual_order_wins_and_is_called_a_convention(shuffled):
    ordered = sorted(shuffled, key=IN_ORDER.index)
    assume(shuffled != ordered)
    choices = [f"{' '.join(words)} board" for words in (shuffled, ordered)]
    verdict = reason("Which has the correct adjective order?", choices)
    assert verdict.choice == 1
    assert "a convention, not a proof" in verdict.proof
