"""The harness from Python: gates, comparisons, baselines, prompts and reports."""

import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner
from wcwidth import wcswidth

from heartflow_evals import InputError, evaluate, load_report
from heartflow_evals.cli import main
from heartflow_evals.reports.markdown import render_markdown
from heartflow_evals.reports.sections import sections
from heartflow_evals.reports.terminal import render_text
from tests.support.fake_server import FakeServer

PARITY = [
    {
        "id": f"n{n}",
        "group": "small" if n < 10 else "large",
        "question": f"{n}",
        "choices": ["even", "odd"],
        "answer": "AB"[n % 2],
    }
    for n in range(20)
]


def right(question, choices):
    return "odd" if int(question) % 2 else "even"


def small_only(question, choices):
    return right(question, choices) if int(question) < 10 else None


def knowing(request):
    return right(request.prompt.split()[0], None)


def cli(*args):
    return CliRunner().invoke(main, args, catch_exceptions=False)


@pytest.fixture
def parity(save):
    return save("parity.json", json.dumps(PARITY))


def with_model(step, *datasets, **options):
    with FakeServer(step) as server:
        return evaluate(*datasets, model="m", base_url=server.url, no_cache=True, **options), server


def test_frames(parity):
    report = evaluate(parity, engine=small_only)
    frame = report.table_frame("parity", "rule_only")
    assert frame["accuracy"].to_dict() == {"small": 1, "large": 0, "all": 0.5}
    assert report.case_frame()["outcome"].value_counts().to_dict() == {
        "correct": 10,
        "abstained": 10,
    }
    assert not Path("reports").exists()


def test_the_engine_sees_only_the_question_and_its_choices(parity):
    seen = []
    evaluate(parity, engine=lambda *args, **kwargs: seen.append((args, kwargs)), smoke=True)
    assert seen == [(("0", ["even", "odd"]), {}), (("10", ["even", "odd"]), {})]


def test_an_engine_that_hangs_off_the_main_thread_is_an_error(parity):
    release = threading.Event()
    options = {"engine": lambda *_: release.wait(), "engine_timeout": 0.05, "smoke": True}
    with ThreadPoolExecutor() as pool:
        report = pool.submit(evaluate, parity, **options).result()
    release.set()
    assert (report.tables[0].errors, report.passed) == (2, False)


@pytest.mark.parametrize(
    ("gate", "passed"),
    [
        ("parity:rule_only:accuracy>=0.5", True),
        ("parity:rule_only:accuracy_low>=0.5", False),
        ("parity : rule_only : wrong <= 0", True),
        ("parity/large:rule_only:precision>=0", False),
        ("parity/*:rule_only:coverage>=1%", False),
    ],
)
def test_gates(parity, gate, passed):
    assert evaluate(parity, engine=small_only, gate=gate).passed is passed


@pytest.mark.parametrize(
    ("gate", "cause"),
    [
        ("parit:rule_only:accuracy>=0", "did you mean 'parity'"),
        ("parity/tiny:rule_only:accuracy>=0", "no group 'tiny'"),
        ("parity:rules:accuracy>=0", "unknown mode"),
        ("parity:bare_model:accuracy>=0", "won't produce"),
        ("parity:rule_only:model_calls<=0", "has no 'model_calls'"),
        ("parity:rule_only:accuracy<=70", "from 0 to 1"),
        ("parity:rule_only:accuracy", "in quotes"),
    ],
)
def test_a_gate_that_cannot_be_decided_is_refused_before_anything_runs(parity, gate, cause):
    with pytest.raises(InputError, match=cause):
        evaluate(parity, engine=lambda *_: pytest.fail("ran"), gate=gate)


def test_modes_are_compared_and_costed(parity):
    report, server = with_model("A", parity, engine=small_only, prices="1000,2000")
    _, fallback, bare = report.tables
    assert (fallback.correct, bare.correct, len(server.requests)) == (15, 10, 20)
    expected = {
        "rules_accuracy": 1,
        "model_accuracy": 0.5,
        "calls_saved": 10,
        "prompt_tokens": 110,
        "cost": 0.17,
    }
    assert expected.items() <= fallback.metrics.items()
    (paired,) = report.comparisons
    assert (paired.fixed_ids, paired.broken) == (("n1", "n3", "n5", "n7", "n9"), 0)
    assert (paired.difference, paired.p_value) == (0.25, pytest.approx(1 / 16))
    assert [group.calls_saved for group in paired.groups] == [10, 0]


def test_shuffling_shows_position_bias_and_repeats_ask_again(parity):
    report, server = with_model("A", parity, engine=right, shuffle=True, repeats=2)
    changed = {paired.after: paired.answers_changed for paired in report.robustness}
    assert changed["rule_only@shuffled"] == changed["bare_model@repeat2"] == 0
    assert changed["bare_model@shuffled"] == 20
    assert len(server.requests) == 60


def test_shuffling_rewrites_options_inside_a_question(save):
    name = save(
        "a.yaml", '- {question: "Which?\\n(A) x\\n(B) y\\n(C) none of the above", answer: A}'
    )
    _, shuffled = evaluate(name, engine=lambda *_: "A", shuffle=True).results
    assert shuffled.question == "Which?\nOptions:\n(A) y\n(B) x\n(C) none of the above"
    assert shuffled.outcome == "wrong"


def test_a_seed_draws_the_sample(parity):
    def ids(**options):
        return [result.id for result in evaluate(parity, engine=right, limit=2, **options).results]

    assert ids() == ["n0", "n1", "n10", "n11"]
    assert ids(seed=1) == ids(seed=1) != ids(seed=2)


def test_few_shot_and_template_prompts(parity, save):
    save(
        "shots/default.txt",
        "Parity.\n\nQ: 3\nA: Let's think step by step. 3 = 2 + 1. So the answer is (B).",
    )
    save("template.txt", 'Reply as {"a": 1}. {question} / {choices}')
    one = {"mode": "bare_model", "smoke": True, "concurrency": 1}
    _, server = with_model("A", parity, few_shot="shots", **one)
    assert (
        server.requests[0].prompt
        == "Parity.\n\nQ: 3\nA: (B)\n\nQ: 0\nOptions:\n(A) even\n(B) odd\nA:"
    )
    _, server = with_model("A", parity, template="template.txt", **one)
    assert server.requests[0].prompt == 'Reply as {"a": 1}. 0 / (A) even\n(B) odd'


def test_a_baseline_fails_rules_on_one_case_and_lists_what_it_cannot_compare(parity, save):
    evaluate(parity, engine=small_only, report_dir="before")
    edited = [*PARITY[1:2], PARITY[2] | {"answer": "B"}, *PARITY[3:], PARITY[0] | {"id": "new"}]
    save(parity, json.dumps(edited))
    report = evaluate(parity, engine=small_only, baseline="before")
    (change,) = report.changes
    assert (change.added, change.removed, change.edited) == (("new",), ("n0",), ("n2",))
    assert report.passed

    report = evaluate(
        parity,
        engine=lambda question, choices: (
            "odd" if question == "10" else small_only(question, choices)
        ),
        baseline="before",
        report_dir="after",
    )
    assert not report.passed
    assert "n10 (abstained -> wrong)" in report.gates[0].detail
    assert any("engine differs" in note for note in report.notes)
    assert "n10 (abstained -> wrong)" in cli("compare", "before", "after").output


@pytest.mark.parametrize(("spoilt", "passed"), [(5, True), (6, False)])
def test_a_baseline_fails_a_model_only_on_a_significant_drop(parity, spoilt, passed):
    def worse(request):
        return "no idea" if int(request.prompt.split()[0]) < spoilt else knowing(request)

    with_model(knowing, parity, mode="bare_model", report_dir="before")
    assert with_model(worse, parity, mode="bare_model", baseline="before")[0].passed is passed


def test_a_case_that_was_an_error_and_is_now_wrong_is_newly_wrong(parity):
    def engine(on_zero):
        return lambda question, choices: on_zero() if question == "0" else right(question, choices)

    assert evaluate(parity, engine=engine(pytest.skip), report_dir="before").tables[0].errors == 1
    assert not evaluate(parity, engine=engine(lambda: "odd"), baseline="before").passed


def test_merge_insists_on_the_baseline_that_the_shards_had(parity):
    evaluate(parity, engine=right, report_dir="before")
    evaluate(parity, engine=small_only, shard="1/1", baseline="before", report_dir="one")
    assert cli("merge", "one").exit_code == 2
    assert cli("merge", "one", "--baseline=before").exit_code == 1


def test_a_baseline_that_could_not_fail_is_refused(parity, save):
    evaluate(parity, engine=right, report_dir="before")
    with pytest.raises(InputError, match="no table of this run"):
        evaluate(save("other.json", json.dumps(PARITY)), baseline="before")
    with pytest.raises(InputError, match="both the baseline and the report folder"):
        evaluate(parity, baseline="before", report_dir="before")
    save("before/cases.jsonl", "")
    with pytest.raises(InputError, match="has 0 results"):
        evaluate(parity, baseline="before")


def test_a_stored_format_1_report_still_serves_as_a_baseline():
    stored = Path(__file__).with_name("format-1")
    shutil.copy(stored / "stored.yaml", ".")
    report = evaluate("stored.yaml", engine=right, baseline=stored / "report")
    assert (report.changes[0].comparison.pairs, report.passed) == (3, True)


def test_merge_refuses_missing_repeated_and_mismatched_shards(parity):
    for folder, shard, seed in [("one", "1/2", 0), ("two", "2/2", 0), ("other", "2/2", 5)]:
        evaluate(parity, engine=right, shard=shard, seed=seed, report_dir=folder)
    for folders, cause in [
        (["one"], "2/2 is missing"),
        (["one", "two", "two"], "2/2 is repeated"),
        (["one", "other"], "seed differs"),
    ]:
        result = cli("merge", *folders)
        assert (result.exit_code, cause in result.output) == (2, True)
    assert cli("merge", "one", "two").exit_code == 0
    assert load_report(Path("reports/latest")).tables == evaluate(parity, engine=right).tables


def test_tables_line_up_within_100_columns_and_names_stay_text(save):
    groups = ["排序", "很长的分组名称" * 9, "<img src=x>|[a](b)"]
    rows = [
        {"group": group, "question": f"{n}", "answer": "even"} for n, group in enumerate(groups)
    ]
    report = evaluate(save("wide.json", json.dumps(rows)), engine=right)
    grid = render_text(sections(report)).splitlines()[2:8]
    assert len({wcswidth(line) for line in grid}) == 1
    assert wcswidth(grid[0]) <= 100
    assert r"| &lt;img src=x>\|\[a\](b) |" in render_markdown(report)


def test_the_workbook_keeps_text_as_text(save):
    name = save("a.yaml", "- {question: '=1+1', answer: 010}")
    evaluate(name, engine=lambda *_: "@SUM(A1)", report_dir="run")
    assert cli("export", "run", "cases.xlsx").exit_code == 0
    cells = {cell.value: cell.data_type for cell in openpyxl.load_workbook("cases.xlsx").active[2]}
    assert [cells[text] for text in ("=1+1", "010", "@SUM(A1)")] == ["s"] * 3


def test_validate_and_list(save):
    rows = [
        {"question": f"q{n // 2}", "choices": ["x", "y", "z"], "answer": "x"} for n in range(12)
    ]
    save("datasets/skewed.json", json.dumps(rows))
    result = cli("validate", "skewed")
    assert result.exit_code == 0
    assert "duplicate question" in result.output
    assert "choice 1 is right in 12 of 12" in result.output
    assert "skewed: 12 question cases" in cli("list").output

    save("datasets/broken.yaml", "- {question: q, answer: '(', matcher: regex}")
    result = cli("validate")
    assert (result.exit_code, "broken.yaml:1:" in result.output) == (1, True)
