import json
import re
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heartflow.reasoning import reason
from heartflow.reasoning.abstention import OverLimit
from heartflow.reasoning.parsing.sentences import sentences
from heartflow.reasoning.problem import Budget
from heartflow.reasoning.solvers.chaining import chain, derivation, unprovable
from heartflow.reasoning.solvers.entailment import Model, Refutation, satisfy
from heartflow.reasoning.solvers.formulas import VARIABLE, Atom, Compound, join, negate
from heartflow_evals.sources.generated.logic import puzzle

PREDICATES = ("p", "q")
CONNECTIVES = {
    "not": lambda a: not a,
    "and": lambda a, b: a and b,
    "or": lambda a, b: a or b,
    "one": lambda a, b: a != b,
    "implies": lambda a, b: not a or b,
    "iff": lambda a, b: a == b,
}


def compounds(leaves):
    def extend(parts):
        operators = st.sampled_from([name for name in CONNECTIVES if name != "not"])
        return parts.map(negate) | st.builds(Compound, operators, st.tuples(parts, parts))

    return st.recursive(leaves, extend, max_leaves=3)


def said_about(subject):
    return st.sampled_from([Atom(predicate, subject) for predicate in PREDICATES])


properties = compounds(said_about(VARIABLE))
quantified = st.builds(
    Compound, st.sampled_from(["all", "some"]), st.tuples(properties, properties)
)
statements = compounds(quantified | said_about("al"))
puzzles = st.builds(
    puzzle, st.integers().map(Random), st.sampled_from(["en", "zh"]), st.integers(1, 3)
)


def holds(formula, world, al, bound=None):
    """A world is the set of kinds that have members; a kind says which predicates hold."""
    if isinstance(formula, Atom):
        kind = bound if formula.subject == VARIABLE else al
        return kind[PREDICATES.index(formula.predicate)]
    if formula.operator in ("all", "some"):
        kind, claim = formula.parts
        members = [holds(claim, world, al, x) for x in world if holds(kind, world, al, x)]
        return all(members) if formula.operator == "all" else any(members)
    return CONNECTIVES[formula.operator](*(holds(p, world, al, bound) for p in formula.parts))


def has_model(formulas):
    kinds = list(product([False, True], repeat=len(PREDICATES)))
    for present in product([False, True], repeat=len(kinds)):
        world = [kind for kind, is_present in zip(kinds, present, strict=True) if is_present]
        if any(all(holds(formula, world, al) for formula in formulas) for al in world):
            return True
    return False


@given(st.lists(statements, min_size=2, max_size=5))
def test_satisfiability_agrees_with_trying_every_world(formulas):
    outcome = satisfy(formulas, Budget())
    assert isinstance(outcome, Model) == has_model(formulas)
    if isinstance(outcome, Refutation):
        assert not has_model([formulas[index] for index in outcome.core])


def test_chaining_goes_forwards_only():
    p, q, r = (Atom(name) for name in "pqr")
    rules = [Compound("all", (p, q)), Compound("all", (q, r))]
    known = chain([*rules, Atom("p", "al"), negate(Atom("r", "bo"))], Atom("r", "al"), Budget())
    assert [step.premise for step in derivation(known, Atom("r", "al"))] == [2, 0, 1]
    assert negate(Atom("q", "bo")) not in known


def test_what_is_unprovable_may_prove_something_else():
    p, q, r = (Atom(name, "al") for name in "pqr")
    rules = [Compound("implies", (negate(p), q)), Compound("implies", (negate(q), r))]
    assert set(unprovable(rules, r, Budget())) == {p, r}


def test_facts_that_hang_on_each_others_absence_are_not_settled():
    p, q = (Atom(name, "al") for name in "pq")
    rules = [Compound("implies", (negate(p), q)), Compound("implies", (negate(q), p))]
    assert unprovable(rules, p, Budget()) is None


def test_a_hard_search_stops_at_the_step_limit():
    holes = range(9)
    seats = [[Atom(f"{pigeon} in {hole}", "") for hole in holes] for pigeon in range(10)]
    pigeonhole = [join("or", *row) for row in seats]
    pigeonhole += [join("one", *column) for column in zip(*seats, strict=True)]
    with pytest.raises(OverLimit):
        satisfy(pigeonhole, Budget(5_000))


@given(puzzles, st.randoms(use_true_random=False))
def test_the_order_of_premises_does_not_matter(made, rng):
    *premises, question = sentences(made.question)
    rng.shuffle(premises)
    assert reason("\n".join([*premises, question]), made.choices).answer == made.answer


@given(st.integers(), st.integers(1, 3))
def test_renaming_classes_keeps_the_answer(seed, size):
    made = puzzle(Random(seed), "en", size)
    renamed = re.sub(r"\b(blick|dax|fep|glorp|jub|kiv|morp|nuff)", r"thra\1", made.question)
    assert reason(renamed, made.choices).answer == made.answer


@given(puzzles, st.integers(min_value=0))
def test_dropping_a_premise_leaves_no_yes_or_no(made, which):
    *premises, question = sentences(made.question)
    del premises[which % len(premises)]
    assert reason("\n".join([*premises, question]), made.choices[:2]).answer is None


def test_a_proof_shows_each_step():
    verdict = reason("All wugs are daxes. Every dax is shy. Al is a wug. Is Al shy?")
    assert verdict.proof.splitlines()[-1] == "From (2), a dax(al): shy(al)."


def test_an_invalid_argument_gets_a_counterexample():
    verdict = reason("If it snows, Al skis. Al skis. So it snows. Is this valid?")
    assert verdict.answer == "No"
    assert "¬snows, skis(al)" in verdict.proof
    assert "affirming the consequent" in verdict.proof


@pytest.mark.parametrize(
    ("question", "why"),
    [
        ("All elves are shy. Does it follow that some elves are shy?", "has members"),
        ("Al sings or dances. Al sings. So Al doesn't dance. Is this valid?", "allows both"),
        ("All red things are big. Al is not big. True, false or unknown: Al is red.", "forwards"),
        ("All cats purr. Al is a cat. Al doesn't purr. Does Al purr?", "contradict"),
        ("If Al is rich, Bo is sad. Bo is happy. So Al is not rich. Valid?", "related to"),
        ("如果下雨，地就湿。地干了。所以没下雨。这个推理有效吗？", "关系"),
    ],
)
def test_an_abstention_names_its_cause(question, why):
    verdict = reason(question)
    assert verdict.answer is None
    assert why in verdict.reason


@pytest.mark.parametrize(
    ("preamble", "answer"),
    [
        ("It is hard to follow a family tree. Who is whose aunt?", "Invalid"),
        ("In this family everything is backwards.", None),
        ("Assume that aunts and cousins are the same.", None),
        ("Every cousin of Bo is an aunt of Al.", None),
    ],
)
def test_talk_before_a_marked_argument_must_be_idle(preamble, answer):
    question = (
        f"{preamble} Take this argument: Every aunt of Al is a cousin of Bo. So every cousin of Bo "
        "is an aunt of Al. Is this, given the stated premises, deductively valid or invalid?"
    )
    assert reason(question).answer == answer


@pytest.mark.parametrize(
    "question",
    [
        "All cats purr. " * 200 + "Do all cats purr?",
        "If " + "Al sings and " * 35 + "maybe, then Bo sings. Does Bo sing?",
        "It is false that " * 28 + "perhaps. Does Bo sing?",
        "Al is tall, " * 40 + "perhaps. Is Al tall?",
        "如果" + "甲去或" * 150 + "也许，乙就去。乙去吗？",
    ],
)
def test_long_or_tangled_input_abstains(question):
    assert reason(question).answer is None


def test_formal_fallacies(shared_data):
    task = json.loads((shared_data / "bbh" / "formal_fallacies.json").read_bytes())
    assert [reason(row["input"]).answer for row in task["examples"]] == [
        row["target"] for row in task["examples"]
    ]
