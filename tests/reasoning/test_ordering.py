from itertools import pairwise, permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heartflow import reason
from heartflow.reasoning.solvers.arrangements import MAX_ITEMS, Arrangements

NAMES = ["Ivo", "Jo", "Kai", "Lu", "Mo", "Nia", "Oz", "Pia", "Quin", "Rae", "Sol"]
# Each clue in English and Chinese, and what it means for the places of its two people.
CLUES = [
    ("{} is ahead of {}.", "{}排在{}前面。", lambda a, b: a < b),
    ("{} is directly behind {}.", "{}紧跟在{}后面。", lambda a, b: a == b + 1),
    ("{} is next to {}.", "{}和{}相邻。", lambda a, b: abs(a - b) == 1),
    ("{} is not next to {}.", "{}和{}不相邻。", lambda a, b: abs(a - b) != 1),
    ("{} is neither first nor last.", "{}既不是第一也不是最后。", lambda a, b: 0 < a < 3),
    ("{} is second to last.", "{}是倒数第二。", lambda a, b: a == 2),
]
pairs = st.permutations(range(4)).map(lambda items: tuple(items[:2]))


def chain(names):
    return [f"{a} is taller than {b}." for a, b in pairwise(names)]


@pytest.mark.parametrize(
    ("ties", "counts"), [(False, [1, 2, 6, 24, 120]), (True, [1, 3, 13, 75, 541])]
)
def test_every_arrangement_is_there_once(ties, counts):
    assert [Arrangements(size, ties).every.bit_count() for size in range(1, 6)] == counts


@given(st.lists(st.tuples(st.integers(0, 1), pairs), min_size=1, max_size=4), pairs)
def test_ties_agree_with_brute_force(facts, asked):
    wording = ["{} is taller than {}.", "{} is not taller than {}."]
    clues = " ".join(wording[kind].format(NAMES[a], NAMES[b]) for kind, (a, b) in facts)
    question = f"Is {NAMES[asked[0]]} as tall as {NAMES[asked[1]]}?"
    truths = {
        heights[asked[0]] == heights[asked[1]]
        for heights in product(range(4), repeat=4)
        if all((heights[a] > heights[b]) != kind for kind, (a, b) in facts)
    }
    expected = {frozenset([True]): "Yes", frozenset([False]): "No"}.get(frozenset(truths))
    answer = reason(f"There are four friends: Ivo, Jo, Kai and Lu. {clues} {question}").answer
    # One who is taller may also be called "as tall", so that case may be left unanswered.
    assert answer == expected or (answer is None and expected == "No")


@pytest.mark.parametrize("chinese", [False, True])
@given(clues=st.lists(st.tuples(st.sampled_from(CLUES), pairs), min_size=1, max_size=4))
def test_places_agree_with_brute_force(chinese, clues):
    names = "甲乙丙丁" if chinese else NAMES
    text = " ".join(clue[chinese].format(names[a], names[b]) for clue, (a, b) in clues)
    scene = "甲乙丙丁四人排队。" if chinese else "Ivo, Jo, Kai and Lu stand in a queue. "
    leaders = {
        names[places.index(0)]
        for places in permutations(range(4))
        if all(clue[2](places[a], places[b]) for clue, (a, b) in clues)
    }
    verdict = reason(scene + text + ("谁排第一？" if chinese else " Who is first?"))
    assert verdict.answer == (leaders.pop() if len(leaders) == 1 else None)


@given(st.permutations(NAMES), st.permutations(range(4)))
def test_names_and_the_order_of_premises_do_not_matter(names, shuffled):
    clues = chain(names[:5])
    text = " ".join(clues[index] for index in shuffled)
    assert reason(f"{text} Who is the second shortest?").answer == names[3]


@pytest.mark.parametrize("dropped", range(4))
def test_dropping_a_needed_premise_abstains(dropped):
    clues = chain(NAMES[:5])
    del clues[dropped]
    verdict = reason(f"There are five friends. {' '.join(clues)} Who is the tallest?")
    assert verdict.reason == "the premises don't determine the answer"


def test_too_many_items_are_refused():
    def tallest(count):
        return reason(" ".join(chain(NAMES[:count])) + " Who is the tallest?")

    assert tallest(MAX_ITEMS).answer == "Ivo"
    assert "over the limit" in tallest(MAX_ITEMS + 1).reason


def test_the_proof_shows_the_order():
    proof = reason("Jo is younger than Ivo. Kai is older than Ivo. Who is the oldest?").proof
    assert 'from the "younger" end: Jo, Ivo, Kai' in proof


@given(st.text("bdgklmnprstv", min_size=3, max_size=5), st.permutations(range(3)))
def test_a_word_in_no_list_is_a_scale_of_its_own(root, shuffled):
    def ask(frames, question):
        clues = [f"{NAMES[at]} {frames[at]} than {NAMES[at + 1]}." for at in shuffled]
        return reason(" ".join([*clues, question])).answer

    verb, adjective = f"zo{root}ed more", f"is zu{root}er"
    assert ask([verb] * 3, f"Who zo{root}ed the least?") == "Lu"
    assert ask([adjective] * 3, f"Who is the zu{root}est?") == "Ivo"
    assert ask([verb, verb, f"za{root}ed more"], f"Who zo{root}ed the most?") is None
    assert ask([adjective] * 3, "Who is the tallest?") is None


@given(st.integers(1, 40), st.integers(1, 40))
def test_a_line_is_counted_from_both_sides(ahead, behind):
    english = f"There are {ahead} people ahead of Jo and {behind} people behind Jo."
    chinese = f"小林前面有{ahead}个人，后面有{behind}个人，"
    for question in (f"{english} How many people are in the line?", f"{chinese}一共有多少人？"):
        assert reason(question).answer == str(ahead + 1 + behind)
