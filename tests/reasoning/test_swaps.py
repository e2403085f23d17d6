from hypothesis import given
from hypothesis import strategies as st

from heartflow import reason

NAMES = ["Ada", "Boris", "Chloe", "Dmitri", "Elif"]
THINGS = ["kite", "drum", "map", "scarf", "lamp"]
SWAPS = st.lists(st.permutations(range(5)).map(lambda p: p[:2]), min_size=1, max_size=8)


def story(names, swaps, told):
    holds = [f"{names[i]} has a {THINGS[i]}." for i in told]
    return " ".join(holds + [f"{names[a]} and {names[b]} swap." for a, b in swaps])


def first_holder(person, swaps):
    """Trace one item backwards, where the family plays every swap forwards."""
    for a, b in reversed(swaps):
        person = {a: b, b: a}.get(person, person)
    return person


@given(st.permutations(NAMES), SWAPS, st.permutations(range(5)), st.integers(0, 4))
def test_any_names_and_order_of_premises_agree_with_tracing_back(names, swaps, told, asked):
    text, thing = story(names, swaps, told), THINGS[first_holder(asked, swaps)]
    assert reason(f"{text} What does {names[asked]} have now?").answer == thing
    assert reason(f"{text} Who has the {thing} now?").answer == names[asked]


@given(SWAPS, st.integers(0, 4))
def test_without_the_first_holder_it_abstains(swaps, asked):
    told = [i for i in range(5) if i != first_holder(asked, swaps)]
    assert reason(f"{story(NAMES, swaps, told)} What does {NAMES[asked]} have?").answer is None


def test_one_person_with_two_things_is_a_contradiction():
    verdict = reason("Al has a cap. Al has a pen. Bo has a mug. Al and Bo swap. What does Bo have?")
    assert (verdict.answer, verdict.reason) == (None, "the premises contradict each other")
