"""The command that a report gives for one case, run as it is."""

import json
import shlex

from heartflow_evals.planning.jobs import job_key
from heartflow_evals.reports.rerun import describe_rerun, rerun_parts
from heartflow_evals.settings import Settings
from tests.support.fake_server import FakeServer


def rerun(project, run, case_id, mode):
    (case,) = (each for each in run.cases if (each["id"], each["mode"]) == (case_id, mode))
    module, options = rerun_parts(run.summary["run"], case["dataset"])
    assert str(project.path) not in module + options
    test = f"{module}::test_case[{job_key(case['dataset'], case['group'], case_id, mode)}]"
    return project.pytester.runpytest_subprocess(test, *shlex.split(options))


def test_it_repeats_the_runs_options_without_its_gates_paths_or_secrets(project):
    project.write("pytest.ini", "[pytest]\nheartflow_gate = mine:rule_only:accuracy>=0.9\n")
    rows = [{"id": "it's 1", "asked": "Why?", "answer": "yes"}, {"asked": "say a", "answer": "a"}]
    project.write("my data/mine.json", json.dumps(rows))
    with FakeServer("So the answer is no.") as server:
        run = project.run(
            f"--heartflow-dataset={project.path / 'my data/mine.json'}",
            *("--heartflow-engine=parrot:answer", "--heartflow-column=question=asked"),
            *("--heartflow-model=m", f"--heartflow-base-url={server.url}", "--heartflow-no-cache"),
            *("--heartflow-header=X-Key:hunter2hunter2", "--heartflow-system=Be brief, won't you"),
            *("--heartflow-prices=1,2", "--heartflow-require-gates"),
        )
        summary, asked = run.summary, len(server.requests)
        again = rerun(project, run, "it's 1", "llm_fallback")
        assert len(server.requests) == asked + 1
    again.assert_outcomes(failed=1)
    again.stdout.fnmatch_lines(["*WRONG: expected 'yes', got 'no'*"])
    assert summary["run"]["rerun"]["secret_options"] == ["--heartflow-header"]
    assert "hunter2" not in json.dumps(summary)
    assert run.summary == summary


def test_a_case_in_a_collected_file_is_rerun_by_its_path(project):
    gate = "addopts = --heartflow-gate=own:rule_only:total>=2\n"
    project.write("pytest.ini", "[pytest]\nheartflow_engine = parrot:answer\n" + gate)
    project.write(
        "checks/own.heartflow.yaml",
        "cases: [{id: 一, question: say a, answer: a}, {id: two, question: say b, answer: a}]",
    )
    run = project.run()
    assert not any("engine" in each for each in run.summary["run"]["rerun"]["options"])
    rerun(project, run, "一", "rule_only").assert_outcomes(passed=1)


def test_a_key_in_an_address_or_a_request_is_named_and_not_recorded():
    address, body = "http://127.0.0.1:1/v1?api-key=hunter2", {"api_key": "hunter2"}
    recorded = describe_rerun(Settings.of(base_url=address, extra_body=body), {})
    assert recorded["secret_options"] == ["--heartflow-base-url", "--heartflow-extra-body"]
    assert "hunter2" not in json.dumps(recorded)
