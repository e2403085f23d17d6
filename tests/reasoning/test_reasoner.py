"""What holds for every family: layouts, limits, invariance and third parties."""

import json
import subprocess
import sys
from random import Random

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from heartflow import reason
from heartflow.cli import main
from heartflow_evals import evaluate
from heartflow_evals.sources.generated import LANGUAGES, SIZES, generators

HEIGHTS = "Kim is taller than Lee. Lee is taller than Max. Who is the shortest?"
UNREADABLE = {
    "en": [
        "Everything that follows is reversed on holidays.",
        "One of the statements below is false.",
    ],
    "zh": ["遇到节假日以下规则全部相反。", "下面有一句话是错的。"],
}
FAMILIES = pytest.mark.parametrize("make", generators().values(), ids=generators())
PUZZLES = given(
    seed=st.integers(0, 2**32), language=st.sampled_from(LANGUAGES), size=st.sampled_from(SIZES)
)


@pytest.mark.parametrize(
    ("question", "choices", "answer"),
    [
        (HEIGHTS, ["Kim", "Lee", "Max"], "Max"),
        (HEIGHTS, ["A. Kim", "B. Lee", "C. Max"], "C. Max"),
        (f"{HEIGHTS} (A) Kim (B) Lee (C) Max", None, "Max"),
        (f"{HEIGHTS} (A) Kim (B) Lee (C) Max", ["A", "B", "C"], "C"),
        (f"{HEIGHTS}\r\nA. Kim\r\nB. Lee\r\nC. Max\r\nAnswer:", None, "Max"),
        (f"{HEIGHTS}\nOptions:\n- Kim\n- Lee\n- Max", None, "Max"),
        (f"Hi, quick question: {HEIGHTS} Thanks!", ["Kim", "Lee", "Max"], "Max"),
        ("甲比乙高，乙比丙高。请问谁最矮？（ ）\nA、甲 B、乙 C、丙", None, "丙"),
        (HEIGHTS, ["Kim", "Lee", "None of the above"], "None of the above"),
    ],
)
def test_option_layouts(question, choices, answer):
    verdict = reason(question, choices)
    assert (verdict.answer, verdict.choice) == (answer, 2)


@pytest.mark.parametrize(
    ("choices", "why"), [(["3", "5"], "no option is true"), (["4", "4.0"], "more than one")]
)
def test_options_that_do_not_single_out_an_answer(choices, why):
    assert why in reason("What is 2 + 2?", choices).reason


@pytest.mark.parametrize(
    "question", ["9^9^9^9", "9" * 5000, "(" * 2**20, "(" * 100 + "1+1" + ")" * 100], ids=len
)
def test_limits(question):
    assert "limit" in reason(question).reason


@FAMILIES
@settings(max_examples=20)
@PUZZLES
def test_shuffled_options_keep_the_answer(make, seed, language, size):
    rng = Random(seed)
    puzzle = make(rng, language, size)
    shuffled = rng.sample(puzzle.choices, len(puzzle.choices))
    assert reason(puzzle.question, shuffled).answer == puzzle.answer


@FAMILIES
@settings(max_examples=20)
@PUZZLES
def test_a_sentence_that_cannot_be_read_gives_an_abstention(make, seed, language, size):
    rng = Random(seed)
    puzzle, extra = make(rng, language, size), rng.choice(UNREADABLE[language])
    for question in (f"{extra} {puzzle.question}", f"{puzzle.question} {extra}"):
        assert reason(question, puzzle.choices).answer is None


@FAMILIES
@settings(max_examples=40)
@PUZZLES
def test_damaged_text_gets_a_verdict(make, seed, language, size):
    rng = Random(seed)
    puzzle = make(rng, language, size)
    start, end = sorted(rng.randrange(len(puzzle.question)) for _ in range(2))
    filler = rng.choice(["", "0", "²", "\n", "(", "İ", puzzle.question[start:end] * 2])
    verdict = reason(puzzle.question[:start] + filler + puzzle.question[end:], puzzle.choices)
    assert bool(verdict.proof) != bool(verdict.reason)


def test_proofwriter(shared_data):
    (table,) = evaluate(shared_data / "proofwriter" / "dev.json").tables
    assert (table.errors, table.correct >= 0.97 * 600, table.wrong) == (0, True, 0)


def test_original_bigbench_wording(shared_data):
    (table,) = evaluate(shared_data / "bigbench-tasks").tables
    left_to_the_model = {
        "known_unknowns",
        "novel_concepts",
        "operators",
        "sports_understanding",
        "strategyqa",
    }
    # The samples are weighed alone, or the 1,500 ordering puzzles would hide the rest.
    samples = [
        row for row in table.groups if row.total == 20 and row.group not in left_to_the_model
    ]
    assert sum(row.correct for row in samples) >= 0.9 * 20 * len(samples)
    assert sum(row.correct for row in table.groups if row.total > 20) == 1500
    assert (table.wrong, table.errors) == (0, 0)


def test_ask_prints_a_proof_or_a_reason():
    proved = CliRunner().invoke(main, ["ask", HEIGHTS]).output
    assert proved.startswith("Max\n\nProof (ordering):\n  ")
    assert CliRunner().invoke(main, ["ask", "Why is the sea blue?"]).output.startswith("Abstained:")
    assert (
        json.loads(CliRunner().invoke(main, ["ask", "-3 * 4", "--json"]).output)["answer"] == "-12"
    )


def test_another_package_can_register_a_family(tmp_path):
    (tmp_path / "echoes.py").write_text(
        "from heartflow.reasoning import Solution\n"
        "def solve(problem): return Solution(problem.text[5:], ['said so'])"
    )
    metadata = tmp_path / "echoes-1.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Name: echoes\nVersion: 1")
    (metadata / "entry_points.txt").write_text("[heartflow.families]\necho = echoes:solve")
    script = "from heartflow import reason; v = reason('echo pear'); print(v.answer, v.solver)"
    assert (
        subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
        == "pear echo\n"
    )


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("my kid asked me this one: ok so whats 12 * 12?? number only", "144"),
        ("Ivy's older than Gus, Gus's older than Rex... so whos the oldest lol", "Ivy"),
        ("辅导孩子作业，大壮比二柱高 二柱比三娃高 到底谁最高啊 在线等", "大壮"),
        ("my teacher counts in octal, whats 7 + 1", None),
        ("孩子用的是八进制，7加1等于几啊", None),
    ],
)
def test_chat_box_writing_is_read_and_only_chatter_is_dropped(question, answer):
    assert reason(question).answer == answer


def test_the_built_in_questions_get_no_wrong_answer():
    everyday, *others = evaluate("everyday", "self-made", "generated").tables
    assert [(table.wrong, table.errors) for table in (everyday, *others)] == [(0, 0)] * 3
    assert everyday.metrics["coverage"] * 300 >= 0.7 * 240


@pytest.mark.parametrize(
    "question",
    [
        "下个" * 60 + "月3号是周几",
        "任何" + "哈" * 90 + "鲁都不是西塔。",
        "Kim is busy 9-10. When can they have " + "a " * 40 + "call?",
        "并非甲" + "和乙都" * 60 + "去了。乙去了，甲去了吗？",
    ],
    ids=len,
)
def test_text_with_countless_readings_gets_an_abstention(question):
    assert reason(question).answer is None
