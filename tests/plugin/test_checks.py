import shutil
from pathlib import Path

from click.testing import CliRunner

from heartflow_evals import evaluate, load_report
from heartflow_evals.cli import main
from tests.support.fake_server import FakeServer, completion

EXAMPLE = Path(__file__).parents[2] / "examples" / "support-desk"
PASS = '{"reason": "Kind.", "verdict": "pass"}'

CONFTEST = """
def pytest_heartflow_checks():
    return {"shorter_than": lambda output, most: len(output) < most}

def pytest_heartflow_metrics():
    return {"answers": lambda results: len({result.answer for result in results})}
"""
MODULE = """
import pytest
from heartflow_evals import Cases

@pytest.fixture
def routes():
    return {"pay": "billing", "login": "access", "card": "access"}

def known(output, routes):
    return output in routes.values()

@Cases(
    [
        {"input": "pay", "answer": "billing", "tags": ["vip", "skip"]},
        {"input": "login", "answer": "access", "xfail": "BUG-11"},
        {"input": "card", "answer": "billing", "xfail": "BUG-12", "tags": "vip"},
        {"input": "crash", "answer": "billing", "skip": "not yet"},
    ],
    labels=["billing", "access"],
    checks=[known, {"shorter_than": 9}],
)
def test_tickets(text, routes):
    return routes[text]

@Cases([{"input": str(n)} for n in range(12)], checks=[{"rubric": "Is kind"}])
def test_replies(text):
    return text

def test_ordinary():
    assert True
"""


def test_python_cases_give_the_same_tables_under_xdist(project):
    project.write("conftest.py", CONFTEST)
    project.write("test_desk.py", MODULE)
    options = ["--strict-markers", "--heartflow-judge-model=wise", "--heartflow-no-cache", "-rsx"]
    options.append("--heartflow-gate=tickets:rule_only:answers>=2")
    runs = []
    for workers in ("-n0", "-n2"):
        with FakeServer(completion(PASS, delay=0.2)) as server:
            run = project.run(*options, workers, f"--heartflow-judge-base-url={server.url}")
        run.result.assert_outcomes(passed=15, xpassed=1, xfailed=1, skipped=1)
        assert (run.ret, len(server.requests), server.peak > 2) == (0, 12, True)
        for text in ("BUG-12", "not yet", "macro average", "Judged by the model wise"):
            assert text in run.text
        runs.append(run.summary["tables"])
    assert runs[0] == runs[1]
    table = runs[0][0]
    assert [table[name] for name in ("total", "xfailed", "xpassed", "skipped")] == [3, 1, 1, 1]
    project.run("--strict-markers", "-m", "vip").result.assert_outcomes(passed=1, xfailed=1)


def test_merged_shards_give_the_same_tables(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = [{"input": text, "answer": "ab"[n % 2], "tags": text} for n, text in enumerate("aabxb")]
    options = {"labels": ["a", "b"], "engine": lambda text: text, "metrics": {"size": len}}
    for shard in (1, 2):
        evaluate(rows, shard=(shard, 2), report_dir=str(shard), **options)
    unaided = CliRunner().invoke(main, ["merge", "1", "2", "-o", "all"])
    assert (unaided.exit_code, "--metric size=" in unaided.output) == (1, True)
    CliRunner().invoke(main, ["merge", "1", "2", "-o", "all", "--metric=size=builtins:len"])
    (merged,) = load_report("all").tables
    assert merged == evaluate(rows, **options).tables[0]
    assert 0 < merged.metrics["macro_f1"] < 1


def test_the_example_project_passes(project):
    shutil.copytree(EXAMPLE, project.path, dirs_exist_ok=True)
    with FakeServer(PASS) as server:
        run = project.run("--heartflow-judge-model=m", f"--heartflow-judge-base-url={server.url}")
    assert run.ret == 0
    assert [gate["passed"] for gate in run.summary["gates"]] == [True, True]
