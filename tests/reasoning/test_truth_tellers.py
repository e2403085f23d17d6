import random
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heartflow import reason
from heartflow.reasoning.solvers.worlds import MAX_UNKNOWNS

NAMES = ["Ivo", "Jo", "Kai", "Lu"]
# What a speaker may say of two people, and when it is true.
SAYINGS = [
    ("{} is a knave", lambda a, b, everyone: not a),
    ("{} and {} are both knights", lambda a, b, everyone: a and b),
    ("{} is a knave or {} is a knight", lambda a, b, everyone: not a or b),
    ("If {} is a knight then {} is a knave", lambda a, b, everyone: not a or not b),
    ("{} and {} are of different types", lambda a, b, everyone: a != b),
    ("Exactly two of us are knaves", lambda a, b, everyone: everyone.count(False) == 2),
]
pairs = st.permutations(range(4)).map(lambda items: tuple(items[:2]))


def chain(names):
    return [f"{names[0]} lies.", *(f"{b} says {a} lies." for a, b in pairwise(names))]


@given(st.lists(st.tuples(st.sampled_from(SAYINGS), pairs), min_size=4, max_size=4))
def test_knights_agree_with_brute_force(speeches):
    text = " ".join(
        f'{speaker} says "{saying[0].format(NAMES[a], NAMES[b])}."'
        for speaker, (saying, (a, b)) in zip(NAMES, speeches, strict=True)
    )
    types = {
        "knight" if world[0] else "knave"
        for world in product([False, True], repeat=4)
        if world == tuple(saying[1](world[a], world[b], world) for saying, (a, b) in speeches)
    }
    verdict = reason(f"{text} Is Ivo a knight or a knave?")
    assert verdict.answer == (types.pop() if len(types) == 1 else None)


@given(
    st.lists(st.tuples(st.sampled_from("甲乙丙丁"), st.booleans()), min_size=4, max_size=4),
    st.integers(1, 3),
)
def test_whodunits_agree_with_brute_force(speeches, honest):
    text = "".join(
        f"{speaker}说：“{'是' if accuses else '不是'}{named}干的。”"
        for speaker, (named, accuses) in zip("甲乙丙丁", speeches, strict=True)
    )
    culprits = [
        culprit
        for culprit in "甲乙丙丁"
        if sum((named == culprit) == accuses for named, accuses in speeches) == honest
    ]
    verdict = reason(f"{text}只有{honest}人说真话，是谁干的？")
    assert verdict.answer == (culprits[0] if len(culprits) == 1 else None)


@given(st.permutations(NAMES), st.permutations(range(4)))
def test_names_and_the_order_of_premises_do_not_matter(names, shuffled):
    text = " ".join(chain(names)[index] for index in shuffled)
    assert reason(f"{text} Does {names[-1]} tell the truth?").answer == "Yes"


@pytest.mark.parametrize("dropped", range(4))
def test_dropping_a_needed_premise_abstains(dropped):
    clues = chain(NAMES)
    del clues[dropped]
    verdict = reason(f"{' '.join(clues)} Does Lu tell the truth?")
    assert verdict.reason == "the premises don't determine the answer"


def test_too_many_people_are_refused():
    names = [f"Z{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"[: MAX_UNKNOWNS + 1]]
    assert "over the limit" in reason(f"{' '.join(chain(names))} Does Za lie?").reason


JOINTS = {
    "({} and {})": lambda one, other: one and other,
    "({} or {})": lambda one, other: one or other,
    "(if {} then {})": lambda one, other: not one or other,
    "({} if and only if {})": lambda one, other: one == other,
}


def random_formula(rng, names, depth):
    """Its words, and whether it is true, given who is a knight."""
    if not depth:
        name, knight = rng.choice(names), rng.random() < 0.5
        return f"{name} is a {'knight' if knight else 'knave'}", lambda kinds: kinds[name] == knight
    (left, first), (right, second) = (random_formula(rng, names, depth - 1) for _ in range(2))
    words, join = rng.choice(list(JOINTS.items()))
    return words.format(left, right), lambda kinds: join(first(kinds), second(kinds))


@pytest.mark.parametrize("seed", range(40))
def test_nested_statements_agree_with_brute_force(seed):
    rng, names = random.Random(seed), ["Ada", "Ben", "Cy"]
    said = {name: random_formula(rng, names, rng.randint(1, 2)) for name in names}
    worlds = (dict(zip(names, kinds, strict=True)) for kinds in product([True, False], repeat=3))
    fitting = [w for w in worlds if all(w[name] == holds(w) for name, (_, holds) in said.items())]
    answers = {"Yes" if world["Ada"] else "No" for world in fitting}
    story = " ".join(f'{name} says "{words[1:-1]}".' for name, (words, _) in said.items())
    verdict = reason(f"{story} Is Ada a knight?")
    assert verdict.solver == "truth_tellers"
    assert verdict.answer == (answers.pop() if len(answers) == 1 else None)
