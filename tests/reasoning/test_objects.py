from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from heartflow import reason
from heartflow.reasoning.families.objects.lexicon import WORDS

COLOURS = ["red", "blue", "green", "black", "pink"]
NOUNS = ["mug", "pen", "blicket", "vase", "hat"]
PILES = st.dictionaries(
    st.tuples(st.sampled_from(COLOURS), st.sampled_from(NOUNS)), st.integers(2, 9), min_size=1
)


@given(PILES, st.sampled_from(COLOURS), st.sampled_from(NOUNS))
def test_counts_agree_with_laying_every_thing_out(piles, colour, noun):
    listed = ", ".join(f"{count} {c} {n}s" for (c, n), count in piles.items())
    left = [c for c, n in Counter(piles).elements() if n != noun]
    question = f"I have {listed}. If I remove all the {noun}s, how many {colour} things are left?"
    assert reason(question).answer == str(left.count(colour))


@given(st.permutations(COLOURS), st.permutations(NOUNS), st.integers(0, 4))
def test_a_neighbour_needs_a_row_and_a_place_in_it(colours, nouns, at):
    listed = ", ".join(f"a {colour} {noun}" for colour, noun in zip(colours, nouns, strict=True))
    question = f"What colour is the thing directly to the left of the {nouns[at]}?"
    expected = colours[at - 1] if at else None
    assert reason(f"From left to right there are {listed}. {question}").answer == expected
    assert reason(f"There are {listed}. {question}").answer is None


def test_no_noun_is_in_two_kinds():
    nouns = Counter(noun for listed in WORDS["kinds"].values() for noun in listed.split())
    assert [noun for noun, count in nouns.items() if count > 1] == []


def test_categories_name_kinds_that_exist():
    named = {kind for entry in WORDS["categories"] for kind in entry["has"] + entry["disputed"]}
    assert named <= set(WORDS["kinds"])
