"""A user's code runs inside its own case's test, however pytest was started."""

import json
import re

import pytest
from click.testing import CliRunner

from heartflow_evals.cli import main
from tests.plugin.test_machines import steady
from tests.support.fake_server import FakeServer

CASES = 12

CONFTEST = """
import pytest

@pytest.fixture
def own_test(request):
    return request.node.name
"""
DESK = """
import logging, os, time
from heartflow import Cascade, ModelTier, Tier

def lookup(text, own_test):
    assert f"/n{text}/" in own_test and f"/n{text}/" in os.environ["PYTEST_CURRENT_TEST"]
    return "yes" if int(text) % 3 == 0 else None

def app(text, choices, own_test):
    assert f"/n{text}/" in own_test
    with open("calls.log", "a") as log:
        print(text, file=log)
    return {"answer": "yes", "usage": {"prompt_tokens": 1, "completion_tokens": 1}}

def slow_on_five(text):
    logging.warning("looking at %s", text)
    time.sleep(30 if text == "5" else 0)
    return "yes"

named = Cascade(Tier("db", lookup), ModelTier("small", "small"))
mixed = Cascade(*named.tiers, ModelTier("app", app, prices=(1, 1)))
slow = Cascade(Tier("slow", slow_on_five))
"""


def number(request):
    return int(re.match(r"\d+", request.prompt)[0])


@pytest.fixture
def desk(project):
    rows = [
        {"id": f"n{n}", "question": f"{n}", "choices": ["yes", "no"], "answer": "yes"}
        for n in range(CASES)
    ]
    project.write("datasets/numbers.json", json.dumps(rows))
    project.write("conftest.py", CONFTEST)
    project.write("desk.py", DESK)
    project.write("pytest.ini", "[pytest]\nheartflow_dataset = numbers\nheartflow_no_cache = true")
    return project


def test_one_fixture_using_cascade_gives_the_same_tables_however_it_is_run(desk):
    calls = desk.path / "calls.log"
    with FakeServer(lambda request: "A" if number(request) % 2 else "No idea.") as server:
        options = ["--heartflow-cascade=desk:mixed", f"--heartflow-base-url={server.url}"]
        whole = desk.run(*options).summary["tables"]
        assert [(table["system"], table["correct"], table["errors"]) for table in whole] == [
            *[("mixed", 4, 0), ("mixed", 12, 0)],
            *[("small", 6, 0), ("app", 12, 0)],
        ]
        assert steady(desk.run(*options, "-n2").summary["tables"]) == steady(whole)
        for shard in "12":
            desk.run(*options, f"--heartflow-shard={shard}/2", reports=shard)
        assert len(server.requests) == len(calls.read_text().split()) == 3 * CASES
        (alone,) = desk.run(*options, "-m", "rule_only").summary["tables"]
    CliRunner().invoke(main, ["merge", "1", "2", "-o", "all"], catch_exceptions=False)
    assert steady(json.loads((desk.path / "all/summary.json").read_text())["tables"]) == steady(
        whole
    )
    assert alone == whole[0]


@pytest.mark.parametrize("options", [["-m", "not bare_model"], ["-m", "llm_fallback"], ["-n2"]])
def test_a_fallbacks_requests_overlap_and_only_cases_that_reach_the_model_are_sent(desk, options):
    def serve(request):
        server.wait_for_requests(2, timeout=30)  # One at a time, the first would never be answered.
        return "B" if number(request) == 4 else "A"

    modes = ["--heartflow-mode=llm_fallback"] if "-n2" in options else []
    with FakeServer(serve) as server:
        url = f"--heartflow-base-url={server.url}"
        run = desk.run("--heartflow-cascade=desk:named", url, *modes, *options, "--junitxml=j.xml")
    assert sorted(map(number, server.requests)) == [n for n in range(CASES) if n % 3]
    assert (run.ret, run.counts("llm_fallback")) == (1, (12, 11, 1, 0, 0, 0))
    assert "FAILED heartflow-cases::test_case[numbers/default/n4/llm_fallback]" in run.text
    assert (desk.path / "j.xml").read_text().count("<failure") == 1


def test_a_time_out_and_captured_logs_belong_to_their_own_case(desk):
    run = desk.run("--heartflow-cascade=desk:slow", "-p", "pytest_timeout", "--timeout=3")
    assert [case["id"] for case in run.cases if case["outcome"] != "correct"] == ["n5"]
    assert re.findall(r"looking at \d+$", run.text, re.M) == ["looking at 5"]


def test_exit_first_and_a_cap_stop_the_fetching(desk):
    with FakeServer("B", latency=0.2) as server:
        options = ["--heartflow-cascade=desk:named", f"--heartflow-base-url={server.url}"]
        assert desk.run(*options, "-m", "llm_fallback", "--heartflow-concurrency=1", "-x").ret == 1
        assert len(server.requests) < 8
        server.requests.clear()
        server.steps = ["A"]
        run = desk.run(*options, "--heartflow-max-calls=3")
        assert (run.ret, len(server.requests)) == (1, 3)
        assert "--heartflow-max-calls=3 is reached" in run.text
        run = desk.run(*options, "--heartflow-dry-run")
        assert (run.ret, len(server.requests)) == (0, 3)
    assert "small: 12 requests, 0 cached, 12 to send" in run.text


def test_a_collected_file_keeps_its_folders_fixtures_when_it_is_also_named(project):
    project.write("desk.py", DESK)
    project.write("checks/conftest.py", CONFTEST)
    project.write("checks/n.heartflow.yaml", "[{id: n3, question: '3', answer: 'yes'}]")
    options = ["--heartflow-cascade=desk:named", "--heartflow-mode=rule_only", "checks"]
    run = project.run(*options, "--heartflow-dataset=checks/n.heartflow.yaml")
    assert run.counts() == (1, 1, 0, 0, 0, 0)


@pytest.mark.parametrize(
    ("autouse", "message"),
    [(False, "its fixture 'own_test' is parametrized"), (True, "'own_test' parametrizes every")],
)
def test_a_parametrized_fixture_is_refused_in_plain_words(desk, autouse, message):
    desk.write("conftest.py", CONFTEST.replace("fixture", f"fixture(params=[1, 2], {autouse=})"))
    run = desk.run("--heartflow-cascade=desk:named", "--heartflow-mode=rule_only")
    assert run.ret != 0
    assert message in run.text


def test_a_fixture_that_fails_afterwards_is_not_called_a_miss(desk):
    fails = "yield request.node.name; 1 / 0"
    desk.write("conftest.py", CONFTEST.replace("return request.node.name", fails))
    run = desk.run("--heartflow-cascade=desk:named", "--heartflow-mode=rule_only")
    assert run.summary["verdict"]["reasons"] == [
        "A fixture failed, or a worker died, in 12 tests of cases."
    ]
