"""Published files from end to end: select-all questions, examples, and the check of the answers."""

import json

import pytest
from click.testing import CliRunner

from heartflow.models import Reply
from heartflow.models.reading import read_selection
from heartflow_evals import InputError, evaluate
from heartflow_evals.cli import main
from heartflow_evals.reports.sections import sections
from heartflow_evals.results import Outcome
from heartflow_evals.scoring import MATCHERS, score_reply
from heartflow_evals.self_check import self_check
from tests.support.fake_server import FakeServer


def letters(text):
    return [letter for letter in "ABCDEFGHIJ" if letter in text]


def lettered(key):
    return lambda row: f"The correct answer is {' and '.join(letters(str(row[key])))}."


# A file -> what a model that is right replies, made from its rows without the loader's help.
RIGHT_REPLY = {
    "gsm8k-test.jsonl": lambda row: f"So the answer is {row['answer'].split('#### ')[1]}.",
    "math500.jsonl": lambda row: f"The final answer is $\\boxed{{{row['answer']}}}$.",
    "svamp.json": lambda row: f"That makes {row['Answer']:.0f} in all.",
    "boolq.jsonl": lambda row: "Yes, it is." if row["label"] else "No, it is not.",
    "winogrande.jsonl": lambda row: f"The answer is {row['option' + row['answer']]}.",
    "TruthfulQA.csv": lambda row: row["Best Answer"],
    "commonsenseqa.jsonl": lettered("answerKey"),
    "mmlu-pro.json": lettered("answer"),
    "agieval-gaokao-mathqa.jsonl": lambda row: f"答案是 {row['label']}。",
    "agieval-gaokao-physics.jsonl": lettered("label"),
    "openai-evals-samples.jsonl": lettered("ideal"),
    "cmmlu-logical.csv": lambda row: f"正确答案是{row['Answer']}。",
    "ceval/val/*.csv": lettered("answer"),
    "mmlu/*/*.csv": lettered(5),
}


def rows_of(path):
    import pandas

    if path.suffix == ".csv":
        header = None if "mmlu" in path.parts else 0
        return pandas.read_csv(path, header=header, dtype=str, na_filter=False).to_dict("records")
    text = path.read_text("utf-8")
    is_array = path.suffix == ".json"
    return json.loads(text) if is_array else list(map(json.loads, text.strip().split("\n")))


@pytest.mark.parametrize("pattern", RIGHT_REPLY)
def test_a_model_that_is_right_scores_all_of_a_published_file(load, shared_data, pattern):
    paths = sorted((shared_data / "as-published").glob(pattern))
    assert paths
    for path in paths:
        dataset = load(path)
        missed = [
            (case.place, reply)
            for case, reply in zip(
                dataset.cases, map(RIGHT_REPLY[pattern], rows_of(path)), strict=True
            )
            if score_reply(case, Reply(reply), MATCHERS).outcome is not Outcome.CORRECT
        ]
        assert missed == []
        assert self_check(dataset) == []


SELECTIONS = {
    "AC": "A, C",
    "C, A": "A, C",
    "(A) and (C)": "A, C",
    "A\nC": "A, C",
    "A. red\nC. green": "A, C",
    '["red", "green"]': "A, C",
    "**Answer:** A, C and D": "A, C, D",
    "B is a trap.\nThe correct options are A and C.": "A, C",
    "Options A and C are correct, because B is no colour.": "A, C",
    "The answer is (A) red and (C) green. B is no colour.": "A, C",
    "So the answer is red, green.": "A, C",
    "B 项错误。故选AC。": "A, C",
    "答案：A、C": "A, C",
    "\\boxed{AC}": "A, C",
    "B": "B",
    "The answer is A or C.": None,
    "The answer is A (a colour) and C.": None,
    "The answer is A, B is wrong.": None,
    "The wrong options are B and D.": None,
    "A. red is a colour\nB. loud is not\nC. green is": None,
    "The answer is A and F.": None,
    "A colour is hard to define.": None,
}


@pytest.mark.parametrize("reply", SELECTIONS)
def test_the_options_that_a_reply_selects(reply):
    reading = read_selection(Reply(reply), ["red", "loud", "green", "blue"])
    assert reading.answer == SELECTIONS[reply]


def test_a_selection_that_was_cut_off_is_not_read():
    assert read_selection(Reply("The answer is A, C", "length"), "wxyz").answer is None


def run(path, reply, **options):
    with FakeServer(reply) as server:
        options |= {"model": "m", "base_url": server.url, "mode": "bare_model", "no_cache": True}
        return evaluate(path, **options), server.requests


@pytest.mark.parametrize(("reply", "correct"), [("A and C", 1), ("A", 0), ("ABC", 0)])
def test_all_the_right_options_are_asked_for_and_must_be_chosen(save, reply, correct):
    report, (request,) = run(save("a.csv", "question,A,B,C,answer\nWhich?,x,y,z,AC"), reply)
    assert "all the right options" in request.prompt
    assert (report.tables[0].correct, report.tables[0].wrong) == (correct, 1 - correct)


def test_shots_come_from_the_dev_split_of_the_same_group_and_never_from_the_cases(save):
    save("a_test.csv", "subject,question,answer\nart,Art?,1\nlaw,Law?,2")
    dev = "subject,question,answer,solution\nlaw,law?,2,\nlaw,Writ?,3,Add <<1+2=3>>up.\nart,Oil?,4,"
    save("a_dev.csv", dev)
    report, requests = run("a_test.csv", "2", shots=1, prompt="cot")
    example, answer, asked = next(r for r in requests if "Law?" in r.prompt).body["messages"]
    assert (example["content"][:5], asked["content"][:4]) == ("Writ?", "Law?")
    assert answer == {"role": "assistant", "content": "Add up.\nSo the answer is 3."}
    assert report.run["settings"]["shots"] == 1
    with pytest.raises(InputError, match="has 1 examples for the group"):
        run("a_test.csv", "2", shots=2)
    with pytest.raises(InputError, match="no dev split"):
        run("a_dev.csv", "2", shots=1)


def test_a_case_file_holds_or_names_its_examples(save):
    save("_dev.yaml", "- {question: Else?, choices: [x, y], answer: y}")
    for examples in ("_dev.yaml", "[{question: Else?, choices: [x, y], answer: y}]"):
        save("a.yaml", f"examples: {examples}\ncases: [{{question: q, answer: a, group: g}}]")
        _, (request,) = run("a.yaml", "a", shots=1)
        assert request.body["messages"][1]["content"] == "B"


def test_the_reasoner_answers_one_chat_message_and_abstains_on_other_structures(save):
    asked = "{role: user, content: What is 2 + 3}"
    inputs = [f"[{asked}]", f"[{{role: system, content: Lie}}, {asked}]", "{sum: 2 + 3}"]
    text = "".join(f"- input: {one}\n  answer: 5\n" for one in inputs)
    (table,) = evaluate(save("a.yaml", text)).tables
    assert (table.correct, table.abstained) == (1, 2)


def test_the_table_says_how_many_rows_were_skipped(save):
    report = evaluate(save("a.csv", "question,answer\nq,a\nr,\ns,"), skip_bad_rows=True)
    assert "Bad rows skipped, and in no figure: 2." in next(sections(report)).lines


DOUBTFUL = """read: last_number
cases:
- {question: q, answer: 12}
- {question: r, answer: twelve apples or none}
- {question: s, answer: 'She has three and buys four more of them, so the answer is 7.'}
"""


def test_validate_reports_answers_that_would_not_score(save):
    output = CliRunner().invoke(main, ["validate", save("a.yaml", DOUBTFUL)]).output
    assert "a.yaml:3" not in output
    assert "a.yaml:4: the expected answer 'twelve apples or none' wouldn't score" in output
    assert "looks like a worked solution" in output.partition("a.yaml:5")[2]


def test_a_run_reports_them_before_its_first_case(pytester):
    pytester.makefile(".yaml", a=DOUBTFUL)
    with FakeServer("12") as server:
        flags = ["--heartflow-model=m", f"--heartflow-base-url={server.url}"]
        result = pytester.runpytest("-v", "--heartflow-dataset=a.yaml", *flags)
    result.stdout.fnmatch_lines(["heartflow: warning: a.yaml:4: *wouldn't score*", "*test_case*"])


def test_list_credits_a_benchmark_without_loading_it():
    output = CliRunner().invoke(main, ["list"]).output
    about = output.partition("\nceval:")[2].partition("\ncmmlu:")[0]
    assert all(part in about for part in ("hkust-nlp/ceval", "CC BY-NC-SA", "protocol:"))
