"""Runs of the example project that must not look like a pass."""

import json
import resource
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from heartflow_evals import InputError, evaluate, load_report
from heartflow_evals.cli import main
from tests.support.fake_server import FakeServer

EXAMPLE = Path(__file__).parents[2] / "examples" / "ticket-router"
LENIENT = "-oheartflow_require_gates=false"
OWN_TEST = "def test_own(): pass"
ROW = '{"question": "refund", "answer": "billing"}\n'


class Router:
    def __init__(self, project):
        shutil.copytree(EXAMPLE, project.path, dirs_exist_ok=True)
        self.path, self.write = project.path, project.write

    def run(self, *args, **options):
        """Unlike `project.run`, it leaves earlier reports where they are."""
        command = [sys.executable, "-Bm", "pytest", *args]
        done = subprocess.run(command, capture_output=True, text=True, timeout=120, **options)
        return done.returncode, done.stdout + done.stderr

    def append(self, name, text):
        self.write(name, (self.path / name).read_text() + text)

    def stored(self, folder="baseline", **options):
        return evaluate("tickets", engine=lambda *_: "billing", report_dir=folder, **options)


@pytest.fixture
def router(project):
    return Router(project)


def last_lines(text):
    return " ".join(" ".join(text.splitlines()[-6:]).split())


def merge(*args):
    return CliRunner().invoke(main, ["merge", *args], catch_exceptions=False)


@pytest.mark.parametrize("name", ["cases.jsonl", "summary.md", "summary.json", "report.html"])
def test_a_file_that_we_did_not_write_is_never_replaced(router, name):
    router.write(f"evals/{name}", ROW)
    with pytest.raises(InputError, match=f"{name} is not an earlier report"):
        router.stored("evals")
    assert [path.read_text() for path in Path("evals").iterdir()] == [ROW]


def test_a_dataset_in_the_report_folder_is_refused_before_the_run(router):
    router.write("evals/cases.jsonl", ROW)
    dataset = "--heartflow-dataset=evals/cases.jsonl"
    status, text = router.run(dataset, "--heartflow-report-dir=evals", "-oheartflow_gate=")
    assert (status, "is not an earlier report" in text) == (pytest.ExitCode.USAGE_ERROR, True)
    assert Path("evals/cases.jsonl").read_text() == ROW


def test_an_export_replaces_only_an_export(router):
    router.stored()
    router.write("mine.xlsx", "labels")
    runs = [["export", "baseline", name] for name in ("out.xlsx", "out.xlsx", "mine.xlsx")]
    assert [CliRunner().invoke(main, run).exit_code for run in runs] == [0, 0, 2]


@pytest.mark.parametrize("workers", ["0", "1"])
def test_gates_whose_case_file_is_hidden_say_so_last_and_fail_when_required(router, workers):
    Path("datasets/tickets.yaml").rename("tickets.heartflow.yaml")
    router.write("tests/test_own.py", OWN_TEST)
    hidden = ["-oheartflow_dataset=", "-otestpaths=tests", "-n", workers]
    status, text = router.run(*hidden, LENIENT)
    assert status == 0
    assert "Not applied: gate 'tickets:rule_only:precision>=1'" in last_lines(text)
    status, text = router.run(*hidden)
    assert (status, "heartflow: FAILED" in last_lines(text)) == (1, True)


def test_a_baseline_with_every_case_skipped_says_so(router):
    router.stored()
    router.write(
        "conftest.py",
        "def pytest_collection_modifyitems(items):\n    for i in items: i.add_marker('skip')",
    )
    options = ["-oheartflow_gate=", "-oheartflow_baseline=baseline"]
    status, text = router.run(*options, LENIENT)
    assert (status, "Not applied: the baseline" in last_lines(text)) == (0, True)
    assert router.run(*options)[0] == 1


def test_a_partial_gate_fails_when_gates_are_required(router):
    status, text = router.run("-k", "lost-parcel", "--junitxml=junit.xml")
    assert (status, "saw only some cases" in last_lines(text)) == (1, True)
    assert Path("junit.xml").read_text().count("<failure") == 1
    assert not load_report("reports/latest").passed


@pytest.mark.parametrize(
    ("form", "gate", "cause"),
    [
        (".", "tikets:rule_only:accuracy>=1", "did you mean 'tickets'"),
        ("tests/", "tikets:rule_only:accuracy>=1", "did you mean 'tickets'"),
        ("-m not slow", "tikets:rule_only:accuracy>=1", "did you mean 'tickets'"),
        ("tests/", "tickets:llm_fallback:accuracy>=1", "won't produce"),
        ("-m not slow", "tickets:llm_fallback:accuracy>=1", "won't produce"),
    ],
)
def test_where_all_cases_run_a_gate_that_cannot_be_decided_is_refused(router, form, gate, cause):
    router.write("tests/test_own.py", OWN_TEST)
    status, text = router.run(*form.split(" ", 1), f"-oheartflow_gate={gate}", LENIENT)
    assert (status, cause in text) == (pytest.ExitCode.USAGE_ERROR, True)


def test_a_gate_on_a_mode_that_was_deselected_stands_aside(router):
    gates = "-oheartflow_gate=tickets:llm_fallback:accuracy>=1"
    status, text = router.run("-m", "rule_only", gates, LENIENT)
    assert (status, "PASSED (partial)" in text) == (0, True)
    assert "Not applied: gate 'tickets:llm_fallback" in last_lines(text)


def test_an_interrupted_run_neither_replaces_a_baseline_nor_passes_for_one(router):
    whole = router.stored()
    router.append("rules.py", "\nseen = []\ndef route(q, c):\n    seen.append(q)\n")
    router.append("rules.py", "    if len(seen) > 1: raise KeyboardInterrupt")
    status, text = router.run("--heartflow-report-dir=baseline")
    assert (status, "The run was interrupted" in text) == (pytest.ExitCode.INTERRUPTED, True)
    assert router.stored("next", baseline="baseline").changes[0].comparison.pairs == 10
    assert load_report("baseline").results == whole.results
    with pytest.raises(InputError, match="didn't finish"):
        router.stored("next", baseline="baseline/unfinished")
    router.stored()
    assert (load_report("baseline").passed, Path("baseline/unfinished").exists()) == (True, False)


def test_a_shard_is_no_baseline_and_a_sample_is_a_partial_one(router):
    router.stored(shard="1/2")
    with pytest.raises(InputError, match="is shard 1 of 2"):
        router.stored("next", baseline="baseline")
    router.stored(limit=1)
    report = router.stored("next", baseline="baseline", require_gates=True)
    assert (report.gates[0].partial[:16], report.passed) == ("the baseline has", False)


def test_a_full_disk_leaves_the_earlier_run_whole(router):
    before = router.stored()
    # Room for the cases, and none for the page.
    room = (Path("baseline/cases.jsonl").stat().st_size + 2000,) * 2
    limited = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, room)}
    status, text = router.run("--heartflow-report-dir=baseline", **limited)
    assert (status, "can't write" in text) == (pytest.ExitCode.USAGE_ERROR, True)
    assert load_report("baseline").results == before.results


def test_a_folder_with_files_of_two_runs_is_refused(router):
    router.stored()
    evaluate("tickets", engine=lambda *_: "access", report_dir="other")
    cases = Path("baseline/cases.jsonl")
    cases.write_bytes(b"\xef\xbb\xbf" + cases.read_bytes().replace(b"\n", b"\r\n"))
    assert load_report("baseline").passed
    shutil.copy("other/cases.jsonl", cases)
    with pytest.raises(InputError, match="not of the same run"):
        load_report("baseline")


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("conftest.py", "import absent"),
        ("datasets/tickets.yaml", "cases: ["),
        ("rules.py", "import os\ndef route(question, choices): os._exit(0)"),
    ],
)
def test_reports_that_a_later_run_left_behind_are_stale(router, name, fault):
    router.stored("one", shard="1/1")
    assert merge("one").exit_code == 0
    router.write(name, fault)
    router.run("--heartflow-shard=1/1", "--heartflow-report-dir=one")
    assert (merge("one").exit_code, load_report("one").passed) == (2, False)
    for name in ("summary.md", "report.html"):
        assert "These reports are stale" in Path("one", name).read_text()


def test_a_run_of_other_tests_leaves_the_reports_fresh(router):
    router.stored("reports/latest")
    router.write("test_own.py", OWN_TEST)
    assert router.run("test_own.py", LENIENT)[0] == 0
    assert load_report("reports/latest").passed


def test_a_key_among_the_extra_fields_reaches_no_report(router):
    with FakeServer("A") as server:
        extra = json.dumps({"api_key": "sk-made-up-0123456789", "seed": 7})
        router.stored(model="m", base_url=server.url, extra_body=extra, smoke=True)
    assert server.requests[0].body["api_key"] == "sk-made-up-0123456789"
    assert not any("sk-made-up" in path.read_text() for path in Path("baseline").iterdir())
    assert load_report("baseline").run["settings"]["extra_body"]["seed"] == 7


def test_no_text_becomes_a_command_to_the_ci_service(project):
    question = "say a\\n::error::forged\\n  ::add-mask::x ##[error]y"
    row = f'[{{group: "::error::g", question: "{question}", answer: b}}]'
    project.write("datasets/mixed.yaml", row)
    text = project.run_mixed("-v").text
    assert "error::forged" in text
    assert [line for line in text.splitlines() if line.lstrip().startswith("::")] == []
    assert "##[" not in text


def test_a_folder_that_cannot_be_written_to_is_found_before_the_run(router):
    with pytest.raises(InputError, match="can't write reports to /proc"):
        evaluate("tickets", engine=lambda *_: pytest.fail("ran"), report_dir="/proc")
