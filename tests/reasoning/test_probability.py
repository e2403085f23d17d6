from fractions import Fraction
from itertools import permutations, product

from hypothesis import given
from hypothesis import strategies as st

from heartflow import reason

counts = st.integers(1, 4)


def share(outcomes, event):
    outcomes = list(outcomes)
    return str(Fraction(sum(map(event, outcomes)), len(outcomes)))


@given(counts, counts, counts, st.integers(2, 3), st.booleans(), st.permutations(range(3)))
def test_urn_agrees_with_listing_every_ball(first, second, third, draws, replaced, order):
    balls = [0] * first + [1] * second + [2] * third
    outcomes = product(balls, repeat=draws) if replaced else permutations(balls, draws)
    # The order both renames the colours and reorders the lots.
    colours = [("red", "blue", "green")[index] for index in order]
    lots = ", ".join(f"{balls.count(index)} {colours[index]}" for index in order)
    verdict = reason(
        f"A bag has {lots} balls. I draw {draws} {'with' if replaced else 'without'} replacement. "
        f"What is the probability that at least one is {colours[0]}?"
    )
    assert verdict.answer == share(outcomes, lambda outcome: 0 in outcome)


@given(st.integers(2, 3), st.integers(1, 18))
def test_dice_agree_with_listing_every_roll(dice, limit):
    verdict = reason(f"同时掷{dice}个骰子，点数之和大于{limit}的概率是多少？")
    rolls = product(range(1, 7), repeat=dice)
    assert verdict.answer == share(rolls, lambda roll: sum(roll) > limit)


def test_each_premise_is_needed():
    premises = ["A bag has 2 red and 3 blue balls.", "I draw twice.", "With replacement."]
    question = "What is the probability that both are red?"
    assert reason(" ".join([*premises, question])).answer == "4/25"
    for dropped in (premises[0], premises[2]):
        kept = [premise for premise in premises if premise != dropped]
        assert reason(" ".join([*kept, question])).answer is None


def test_limits():
    for times in (14, 10**12):
        verdict = reason(f"A coin is tossed {times} times. What is the probability of no heads?")
        assert "limit" in verdict.reason
