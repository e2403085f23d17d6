"""The same tables from one process, local workers, remote workers and shards."""

import json
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import execnet
import pytest

from tests.support.fake_server import FakeServer

GATE = "--heartflow-gate=mixed:bare_model:accuracy>=0.5"


@pytest.fixture
def model():
    with FakeServer(lambda request: "A" if "Options" in request.prompt else "yes") as server:
        server.options = ["--heartflow-model=m", f"--heartflow-base-url={server.url}"]
        yield server


def steady(tables):
    """Without the figures that depend on timing or on what was cached."""
    return [
        table
        | {"groups": steady(table["groups"])}
        | {
            "metrics": {
                k: v for k, v in table["metrics"].items() if k[:6] not in ("latenc", "cache_")
            }
        }
        for table in tables
    ]


def heartflow_eval(project, *args):
    return project.pytester.run(Path(sys.executable).with_name("heartflow-eval"), *args)


@pytest.mark.parametrize("flag", ["--collect-only", "--setup-plan", "--setup-only"])
def test_a_dry_run_sends_nothing(project, model, flag):
    assert project.run_mixed(*model.options, flag).ret == 0
    assert model.requests == []


def test_only_selected_cases_are_sent(project, model):
    project.run_mixed(*model.options, "-m", "llm_fallback")
    assert [request.prompt.splitlines()[0] for request in model.requests] == ["Which is a pet?"]


def test_fixtures_come_before_the_rules_and_skipped_cases_are_not_sent(project, model):
    project.write(
        "conftest.py",
        """
import pytest
known = {}
def pytest_heartflow_engine(): return lambda question, choices: known.get("answer")

@pytest.fixture(scope="session", autouse=True)
def learn(): known["answer"] = "yes"

def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("bare_model"):
            item.add_marker("skip")
""",
    )
    run = project.run("--heartflow-dataset=mixed", *model.options)
    assert (run.table("llm_fallback")["metrics"]["rules_answered"], model.requests) == (4, [])


def test_ctrl_c_leaves_missing_results_and_not_errors(project, model):
    model.latency = 60
    command = [sys.executable, "-m", "pytest", "--heartflow-dataset=mixed", "-m", "bare_model"]
    with subprocess.Popen(
        [*command, *model.options],
        stdout=subprocess.DEVNULL,
        # A job that a shell starts in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        model.wait_for_requests(4)
        # Python can lose an interrupt that lands inside an import, so press again as a user would.
        while process.poll() is None:
            process.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                process.wait(15)
    assert process.returncode == pytest.ExitCode.INTERRUPTED
    (table,) = json.loads((project.path / "reports/latest/summary.json").read_text())["tables"]
    assert (table["missing"], table["errors"]) == (4, 0)


LARGE = """
import pytest, pytest_heartflow.large_runs as large_runs

large_runs.FEWEST_TESTS, large_runs.BATCH = 1, 3

@pytest.fixture(autouse=True)
def scratch(tmp_path, caplog):
    print("set up")

def pytest_sessionfinish(session):
    print("\\nwith parameters:", sum(hasattr(item, "callspec") for item in session.items))
"""


def test_a_large_run_gives_up_memory_and_nothing_else(project, model):
    def outcomes(run):
        return [line for line in run.result.outlines if "test_case[" in line and "===" not in line]

    options = [*model.options, "--heartflow-no-cache", "-rA", "--junitxml=junit.xml"]
    project.write("conftest.py", LARGE.replace("= 1, 3", "= 1000, 3"))
    usual = project.run_mixed(*options)
    project.write("conftest.py", LARGE)
    large = project.run_mixed(*options)
    assert "with parameters: 13" in usual.text
    assert "with parameters: 0" in large.text
    assert steady(large.summary["tables"]) == steady(usual.summary["tables"])
    assert sorted(outcomes(large)) == sorted(outcomes(usual)) != []
    assert large.text.count("set up") == usual.text.count("set up") > 0
    assert (project.path / "junit.xml").read_text().count("<testcase") == 13


def test_local_and_remote_workers_give_the_same_tables(project, model, tmp_path):
    options = [*model.options, "--heartflow-no-cache"]
    alone = project.run_mixed(*options).summary["tables"]
    assert len(model.requests) == 4
    assert steady(project.run_mixed(*options, "-n2").summary["tables"]) == steady(alone)

    # The remote machine has the engine, and neither the cases nor the cache.
    (tmp_path / "parrot.py").write_text((project.path / "parrot.py").read_text())
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    script = Path(execnet.__file__).parent / "script" / "socketserver.py"
    command = [sys.executable, "-u", script, address]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as remote:
        try:
            while "Entering Accept loop" not in (line := remote.stdout.readline()):
                assert line
            run = project.run_mixed(
                *model.options, "-d", f"--tx=socket={address}//chdir={tmp_path}"
            )
        finally:
            remote.kill()
    assert steady(run.summary["tables"]) == steady(alone)
    assert len(model.requests) == 12
    assert not (tmp_path / ".heartflow_cache").exists()


def test_three_merged_shards_give_the_same_tables_as_one_run(project, model):
    whole = project.run_mixed(*model.options, GATE, "--heartflow-shuffle")
    for shard in "123":
        run = project.run_mixed(
            *model.options,
            GATE,
            "--heartflow-shuffle",
            f"--heartflow-shard={shard}/3",
            reports=shard,
        )
        assert run.summary["gates"] == []
    assert heartflow_eval(project, "merge", "3", "1", "2", "--report-dir=all").ret == 0
    merged = json.loads((project.path / "all/summary.json").read_text())
    assert steady(merged["tables"]) == steady(whole.summary["tables"])
    for part in ("gates", "comparisons", "robustness"):
        assert merged[part] == whole.summary[part] != []
    stricter = "--gate=mixed:rule_only:accuracy>=1"
    assert heartflow_eval(project, "merge", "1", "2", "3", "-o", "all", stricter).ret == 1


def test_a_shard_with_no_cases_still_reports(project):
    run = project.run_mixed("--heartflow-shard=9/9")
    assert (run.ret, run.summary["tables"]) == (0, [])
