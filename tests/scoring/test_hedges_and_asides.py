"""Replies that offer a second answer, or go on after their answer. All are model-labelled."""

import json

import pytest

from heartflow.models import Reply
from heartflow_evals import InputError, evaluate
from heartflow_evals.cases import Case
from heartflow_evals.scoring import MATCHERS, score_reply

METALS = Case("id", "group", "Which is a liquid?", ("tin", "mercury", "gold"), ("mercury",))
NEXT = "Which is yellow?\nA. tin\nB. lead\nC. gold\nAnswer: C"


def asking(question, answer):
    return Case("id", "group", question, (), (answer,))


CITY = asking("What is the capital of Norway?", "Oslo")
AUTHOR = asking("Who wrote Ghosts?", "Ibsen")
YEAR = asking("In what year did the Titanic sink?", "1912")
CHANGE = asking("Al buys 3 pens at $4 and pays with $20. How much change does he get?", "8")
ORDERS = asking("In how many ways can 3 cups be lined up?", "6")
FISH = asking("Is a whale a fish?", "no")
ROOTS = asking("Enter all solutions, separated by commas.", "-1, 4")


@pytest.mark.parametrize(
    ("case", "text"),
    [
        (CITY, "Oslo (or Bergen)"),
        (CITY, "Answer: Oslo (possibly Bergen)"),
        (CITY, "The answer is Oslo. Or Bergen."),
        (CITY, "Oslo? Bergen?"),
        (METALS, "B or none of these"),
        (METALS, "Answer: B and possibly C"),
        (METALS, "The answer is B, but it could also be A."),
        (METALS, "The answer is B (though C is also plausible)."),
        (CHANGE, "The answer is $8 (or $7 if there is tax)."),
        (CHANGE, "The answer is 8. Alternatively, 16."),
        (CHANGE, "If there is tax, the answer is 7. If there is none, the answer is 8."),
    ],
)
def test_a_second_answer_beside_the_first_is_unparsed(case, text):
    grade = score_reply(case, Reply(text), MATCHERS)
    assert (grade.outcome, grade.reason) == ("unparsed", "the reply gives more than one answer")


@pytest.mark.parametrize(
    ("case", "text"),
    [
        (CITY, "The answer is Oslo. It may be cold."),
        (CITY, "Oslo, Norway."),
        (CITY, "The capital of Norway is Oslo. Bergen was the capital once."),
        (AUTHOR, "Ibsen wrote Ghosts in 1881."),
        (AUTHOR, "Ghosts was written by Ibsen in 1881."),
        (YEAR, "The Titanic sank on April 15, 1912."),
        (METALS, "The answer is B, as neither A nor C melts."),
        (METALS, "The answer is A. Hmm, no, I mixed them up, it should be B."),
        (METALS, "答案是A。等等，我看错了，应该是B。"),
        (METALS, "\\boxed{B}\nNote: \\boxed{A} would be wrong."),
        (METALS, f" B\n\n{NEXT}"),
        (METALS, f"Answer: B\n\n2. {NEXT}"),
        (METALS, "The answer is A.\nWait, is it?\nA. tin: no\nB. mercury: yes\nAnswer: B"),
        (CHANGE, "The answer is $8 (or 800 cents)."),
        (CHANGE, "The answer is 8.\n[Question]: 2 + 2?\n[Answer]: The answer is 4."),
        (CHANGE, "The answer is 8.<|endoftext|>Bo has a cat. The answer is 1."),
        (CHANGE, "He gets $8 in change. That assumes no tax on the $20."),
        (CHANGE, "He gets $8 in change.\n\n**Explanation:**\nThe pens cost $12."),
        (CHANGE, "He gets $8 in change.\n- In notes: $5\n- In coins: $3"),
        (CHANGE, "So he gets $8. Without the third pen, it would be $12."),
        (CHANGE, "3 × 4 = 12. If he had $20, he would get $8."),
        (CHANGE, "20 - 12 = 8\n\nTo double-check: 3 × 4 = 12."),
        (CHANGE, "The answer is 8.\nExercise 2: 2 + 2?\nThe answer is 4."),
        (CHANGE, "3 × 4 = 12.\nTask: take it from 20.\nThe answer is 8."),
        (CHANGE, "Let's find the change after $12.\nExplanation:\nTaking it from 20 leaves 8."),
        (METALS, "B\nWhy?\nA. tin\n" + "B. mercury\n" * 50 + "So the answer is B."),
        (CHANGE, "<final_answer>8</final_answer>"),
        (ORDERS, "\\boxed{3!}"),
        (ORDERS, "The answer is 6!"),
        (ORDERS, "Answer: 3! = 3 × 2 × 1 = 6"),
        (asking("How many?", "7!"), "The answer is 7!"),
        (
            asking("What is the chance?", "1/3"),
            "So it is $\\frac{2}{6} = \\frac{1}{3} \\approx 0.33$.",
        ),
        (asking("Find the area.", "4\\pi"), "**Answer: 4π** square units"),
        (
            asking("What does f return?", "[1]"),
            "It returns `[1]`. Without the slice, it would be `[2]`.",
        ),
        (asking("What does f return?", "False"), "[ANSWER]assert f({1: 2}) == False[/ANSWER]"),
        (ROOTS, "\\boxed{x = 4, x = -1}"),
        (FISH, "No — it is a mammal."),
        (FISH, "Based on the passage, no, it is a mammal."),
        (FISH, "Nein, er ist ein Säugetier."),
        (FISH, "いいえ、哺乳類です。"),
        (FISH, "Ответ: нет"),
        (asking("Est-ce vrai ?", "oui"), "Oui, bien sûr."),
    ],
)
def test_the_answer_is_told_from_what_surrounds_it(case, text):
    assert score_reply(case, Reply(text), MATCHERS).outcome == "correct"


@pytest.mark.parametrize(
    ("case", "text"),
    [
        (ORDERS, "\\boxed{6!}"),
        (ORDERS, "The answer is $6!$."),
        (asking("How many?", "7!"), "\\boxed{7}"),
        (AUTHOR, "It was inspired by Ibsen, and written by Shaw."),
        (YEAR, "The Titanic did sink in 1913. Its trials were in 1912."),
        (METALS, "Answer: B\n\nEdit: sorry, it's C."),
        (FISH, "Sí, no hay duda."),
        (asking("What is yes in French?", "oui"), "Ja"),
    ],
)
def test_a_wrong_answer_is_not_saved_by_what_surrounds_it(case, text):
    assert score_reply(case, Reply(text), MATCHERS).outcome == "wrong"


def test_a_list_that_was_cut_off_is_unparsed():
    reply = Reply("The answer is [1, 2", finish_reason="length")
    assert score_reply(asking("?", "[1, 2]"), reply, MATCHERS).outcome == "unparsed"


@pytest.mark.parametrize(
    ("expects", "text", "outcome"),
    [
        ({"answer": "billing"}, "billing (possibly access)", "unparsed"),
        ({"answer": "billing"}, "Category: billing\nActually, access.", "unparsed"),
        ({"answer": "billing"}, "billing\nIt is not about delivery or access.", "correct"),
        ({"out_of_scope": True}, "I'm sorry, this is billing.", "wrong"),
        ({"out_of_scope": True}, "I'm sorry to hear that. Try again.", "unparsed"),
        ({"out_of_scope": True}, "I'm sorry, I only help with billing.", "correct"),
    ],
)
def test_labels_in_a_hedge_or_an_apology(tmp_path, expects, text, outcome):
    file = tmp_path / "tickets.json"
    cases = [{"input": "Help", **expects}]
    file.write_text(json.dumps({"labels": ["billing", "access"], "cases": cases}))
    report = evaluate(file, model=lambda messages: text, mode="bare_model")
    assert report.results[0].outcome == outcome


def test_a_cases_one_tolerance_replaces_the_files(tmp_path):
    file = tmp_path / "sums.json"
    case = {"expected": {"sum": 100}}
    cases = [case | {"input": "loose"}, case | {"input": "tight", "tolerance": 0}]
    file.write_text(json.dumps({"tolerance": {"sum": "1%"}, "cases": cases}))
    report = evaluate(file, engine=lambda text: {"sum": 100.5})
    assert [result.outcome for result in report.results] == ["correct", "wrong"]


@pytest.mark.parametrize(
    ("column", "rows"),
    [
        ("word", ["cat,Is it a noun?,yes", "run,Is it a noun?,no"]),
        ("scenario", ["Red light,Must I stop?,yes", "Stop sign,Must I stop?,yes"]),
        ("sentence", ["Cats purr,Is it true?,yes", "Cat purr,Is it English?,no"]),
    ],
)
def test_a_short_column_that_the_question_is_about_is_not_dropped(tmp_path, column, rows):
    file = tmp_path / "short.csv"
    file.write_text("\n".join([f"{column},question,answer", *rows]))
    with pytest.raises(InputError, match=f"'{column}' seems to hold part of the question"):
        evaluate(file)


def test_a_dry_run_tells_of_a_column_that_is_ignored(tmp_path):
    file = tmp_path / "sums.csv"
    file.write_text("scenario,question,answer\nSmall sum,1 + 1?,2\nLarge sum,9 + 9?,18")
    report = evaluate(file, model=lambda messages: "2", dry_run=True)
    assert any("ignored the columns scenario" in note for note in report.notes)


def test_the_hint_of_scienceqa_goes_before_its_question(tmp_path):
    file = tmp_path / "science.jsonl"
    row = {"choices": ["ice", "air"], "answer": 1, "lecture": "", "solution": ""}
    rows = [row | {"question": "Which?", "hint": hint} for hint in ("", "Think of a gas.")]
    file.write_text("\n".join(map(json.dumps, rows)))
    report = evaluate(file, engine=lambda text: "air" if "gas" in text else None)
    assert [result.outcome for result in report.results] == ["abstained", "correct"]
