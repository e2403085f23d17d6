"""With default settings, real replies get the grades that their publishers gave them."""

import json

import pytest

from benchmarks.reading import TARGETS, agreement, is_correct, read_rows

NUMBER_WORDINGS = [
    "{}",
    "The answer is {}.",
    "First we take 17 from 19.\nSo, after 777 days, she has **{}** of them.",
    "The total of the first part is 777. Adding the rest gives 777 + x = {}.",
    "$\\boxed{{{}}}$",
]
FORMULA_WORDINGS = [
    "{}",
    "The answer is ${}$.",
    "We add 17 and 19.\n\nTherefore, the value is \\({}\\).",
    "We find\n\\[\n\\boxed{{{}}}\n\\]",
]


@pytest.mark.parametrize(("name", "target"), TARGETS.items())
def test_agreement_with_graded_replies(shared_data, name, target):
    assert agreement(read_rows(shared_data / "graded-replies" / f"{name}.jsonl.gz")) >= target


def test_nine_models_get_their_published_counts(shared_data):
    folder = shared_data / "nine-models"
    published = json.loads((folder / "published-correct.json").read_bytes())["mmlu-check"]
    recorded = read_rows(folder / "replies.jsonl.gz")
    replies = {(row["question"], *row["choices"]): row["replies"] for row in recorded}
    rows = read_rows(folder / "mmlu-check.jsonl")
    assert published.pop("total") == len(rows)
    for model, count in published.items():
        texts = [replies[row["question"], *row["choices"]][model]["text"] for row in rows]
        assert sum(map(is_correct, rows, texts)) == count, model


def gsm8k(folder):
    rows = read_rows(folder / "gsm8k-test.jsonl")
    return [(row, row["answer"].rpartition("#### ")[2]) for row in rows]


def svamp(folder):
    return [
        ({"question": f"{row['Body']} {row['Question']}", "answer": str(n)}, f"{n:,.0f}")
        for row in json.loads((folder / "svamp.json").read_bytes())
        for n in [row["Answer"]]
    ]


def math500(folder):
    rows = read_rows(folder / "math500.jsonl")
    return [({"question": row["problem"], "answer": row["answer"]}, row["answer"]) for row in rows]


@pytest.mark.parametrize(
    ("load", "wordings"),
    [(gsm8k, NUMBER_WORDINGS), (svamp, NUMBER_WORDINGS), (math500, FORMULA_WORDINGS)],
)
def test_the_expected_answer_passes_and_another_does_not(shared_data, load, wordings):
    rows = load(shared_data / "as-published")
    missed = [
        wording.format(answer)
        for row, answer in rows
        for wording in wordings
        if not is_correct(row, wording.format(answer))
    ]
    assert missed == []
    passed = [
        (answer, other)
        for number, ((row, answer), (_, other)) in enumerate(zip(rows[2:], rows, strict=False))
        if other != answer and is_correct(row, wordings[number % len(wordings)].format(other))
    ]
    assert passed == []
