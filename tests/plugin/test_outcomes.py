from xml.etree import ElementTree

import pytest

EASY_GATE = "--heartflow-gate=mixed:rule_only:accuracy>=0.6"


def test_a_wrong_answer_fails_and_shows_the_case(project):
    run = project.run_mixed("-v")
    assert run.ret == 1
    run.result.stdout.fnmatch_lines(
        ["*silent/rule_only? ABSTAINED*", "WRONG: expected 'yes', got 'no'", "Question: say no"]
    )
    assert "role.py" not in run.text
    assert "No model, so only rule_only ran" in run.text
    assert run.counts() == (5, 3, 1, 1, 0, 0)
    metrics = run.table()["metrics"]
    assert (metrics["accuracy"], metrics["coverage"], metrics["precision"]) == (0.6, 0.6, 2 / 3)
    assert [case["answered_by"] for case in run.cases] == ["rules", "rules", "rules", None, None]


def test_a_gate_scores_its_table_unless_strict(project):
    run = project.run_mixed(EASY_GATE, "-v")
    assert run.ret == 0
    run.result.stdout.fnmatch_lines(["*slip/rule_only? WRONG*", "PASSED mixed:rule_only:accuracy*"])
    project.run_mixed(EASY_GATE, "--heartflow-strict").result.assert_outcomes(passed=4, failed=2)


@pytest.mark.parametrize("workers", ["0", "2"])
def test_a_failed_gate_is_one_failure_in_the_junit_file(project, workers):
    project.write(
        "pyproject.toml",
        '[tool.pytest.ini_options]\nheartflow_gate = ["mixed/hard:rule_only:precision>=50%"]',
    )
    run = project.run_mixed(EASY_GATE, "--junitxml=junit.xml", "-n", workers)
    assert run.ret == 1
    suite = ElementTree.parse(project.path / "junit.xml").find("testsuite")
    assert [suite.get(name) for name in ("tests", "failures", "errors")] == ["7", "1", "0"]
    assert "precision is 0" in suite.find("testcase/failure").text
    assert [gate["passed"] for gate in run.summary["gates"]] == [False, True]


def test_a_gate_on_a_partial_run_says_so(project):
    run = project.run_mixed(EASY_GATE, "-k", "right")
    assert "PASSED (partial: 1 of 5 cases) mixed:rule_only" in run.text


def test_a_gate_on_a_deselected_table_is_a_usage_error(project):
    run = project.run_mixed(EASY_GATE, "-m", "bare_model")
    assert run.ret == pytest.ExitCode.USAGE_ERROR
    assert "won't produce" in run.text


def test_a_gate_with_no_cases_at_all_is_a_usage_error(project):
    project.write("test_own.py", "def test_own(): pass")
    assert project.run(EASY_GATE).ret == pytest.ExitCode.USAGE_ERROR


def test_an_engine_that_raises_or_hangs_gives_errors_and_fails_every_gate(project):
    project.write(
        "datasets/mixed.yaml",
        "[{question: crash, answer: a}, {question: hang, answer: a}, {question: say a, answer: a}]",
    )
    run = project.run_mixed(
        "--heartflow-engine-timeout=0.3", "--heartflow-gate=mixed:rule_only:precision>=1"
    )
    run.result.assert_outcomes(passed=1, failed=3)
    assert run.counts() == (3, 1, 0, 0, 0, 2)
    assert "KeyError: 'broken rule' (parrot.py:" in run.text
    assert "no answer within 0.3 s" in run.text


def test_a_dead_worker_fails_the_gate(project):
    project.write(
        "datasets/mixed.yaml", "[{question: die, answer: a}, {question: say a, answer: a}]"
    )
    run = project.run_mixed("-n1", "--heartflow-gate=mixed:rule_only:accuracy>=0.1")
    assert run.ret == 1
    assert run.summary["gates"][0]["detail"] == "1 of 2 cases have no result"


def test_control_characters_reach_neither_the_terminal_nor_the_junit_file(project):
    project.write(
        "datasets/mixed.yaml", '[{group: "\\e[2Jg", question: "say \\e[31m<b>\\0", answer: a}]'
    )
    run = project.run_mixed("--junitxml=junit.xml", "-v")
    assert run.counts() == (1, 0, 1, 0, 0, 0)
    assert "\x1b" not in run.text
    assert ElementTree.parse(project.path / "junit.xml").find(".//failure") is not None


def test_the_planners_baselines_are_counted_apart(project):
    run = project.run("--heartflow-dataset=intelligence-cases", "--heartflow-limit=1")
    counts, cases = run.result.parseoutcomes(), run.table(dataset="intelligence-cases")["total"]
    assert counts.pop("baseline") == 3 * sum(counts.values()) == 3 * cases
    assert run.text.count("a baseline to beat") == 3
