import sys

import pytest

OWN_TEST = "def test_own(): pass"
ENGINE = "--heartflow-engine=parrot:answer"


def ids(run):
    return [line for line in run.result.outlines if "::" in line]


def test_without_flags_or_files_nothing_changes_and_nothing_heavy_loads(project):
    project.write("pytest.ini", "[pytest]\nheartflow_gate = mixed:rule_only:accuracy>=1")
    project.write(
        "test_own.py",
        "import sys\n"
        "def test_own():\n"
        "    heavy = {'pandas', 'datasets', 'httpx', 'heartflow', 'heartflow_evals'}\n"
        "    assert not heavy & set(sys.modules)\n",
    )
    run = project.run()
    run.result.assert_outcomes(passed=1)
    assert not (project.path / "reports").exists()


def test_a_dataset_runs_without_the_projects_own_tests(project):
    project.write("test_own.py", OWN_TEST)
    assert ids(project.run_mixed("--collect-only", "-q"))[:2] == [
        "heartflow-cases::test_case[mixed/easy/right/rule_only]",
        "heartflow-cases::test_case[mixed/easy/lettered/rule_only]",
    ]
    assert not (project.path / "reports").exists()
    project.run_mixed().result.assert_outcomes(passed=3, failed=1, xfailed=1)


def test_the_ini_files_datasets_run_beside_the_projects_own_tests(project):
    project.write("test_own.py", OWN_TEST)
    project.write("pytest.ini", "[pytest]\nheartflow_dataset = mixed:easy")
    project.run(ENGINE, ".").result.assert_outcomes(passed=3)
    run = project.run(ENGINE, "test_own.py", "-o", "heartflow_gate=mixed:rule_only:wrong<=0")
    run.result.assert_outcomes(passed=1)
    assert "Not applied: gate 'mixed:rule_only:wrong<=0'" in run.text
    misspelt = project.run(ENGINE, ".", "-o", "heartflow_gate=mixed:rule_only:wrnog<=0")
    assert misspelt.ret == pytest.ExitCode.USAGE_ERROR


def test_a_subfolders_engine_does_not_answer_for_other_folders(project):
    project.write("a/conftest.py", "def pytest_heartflow_engine(): return print")
    for folder in "ab":
        project.write(f"{folder}/{folder}.heartflow.yaml", "[{question: q, answer: x}]")
    assert "other folders' cases" in project.run().text


@pytest.mark.parametrize("extra", [[], ["--heartflow-dataset=题库", "-n2"]])
def test_an_id_can_be_pasted_back(project, extra):
    project.write(
        "datasets/题库.yaml",
        "- {id: '第 1 题 [a::b]', question: say 是, answer: 是}\n- {question: say 否, answer: 是}",
    )
    first, _ = ids(project.run("--heartflow-dataset=题库", "--collect-only", "-q"))
    assert "题库" in first
    project.run(ENGINE, first, *extra).result.assert_outcomes(passed=1)


def test_an_unknown_id_is_a_usage_error(project):
    run = project.run_mixed("heartflow-cases::test_case[mixed/easy/nope/rule_only]")
    assert run.ret == pytest.ExitCode.USAGE_ERROR
    assert "not found" in run.text


def test_keywords_markers_and_last_failed_select_cases(project):
    project.run_mixed("-k", "easy", "-m", "rule_only").result.assert_outcomes(
        passed=2, deselected=3
    )
    project.run_mixed("-x").result.assert_outcomes(passed=2, failed=1)
    run = project.run_mixed("--lf")
    run.result.assert_outcomes(failed=1, deselected=4)
    assert run.table()["partial"] == "1 of 5 cases"


@pytest.mark.parametrize("workers", ["0", "2"])
def test_a_heartflow_yaml_file_is_collected_like_a_test_file(project, workers):
    project.write("test_own.py", OWN_TEST)
    project.write("checks/pets.heartflow.yaml", "cases: [{id: a, question: say cat, answer: cat}]")
    project.write(
        "conftest.py", "import parrot\ndef pytest_heartflow_engine(): return parrot.answer"
    )
    run = project.run("-v", "-n", workers)
    run.result.assert_outcomes(passed=2)
    assert "checks/pets.heartflow.yaml::test_case[pets/default/a/rule_only]" in run.text
    assert run.counts(dataset="pets") == (1, 1, 0, 0, 0, 0)


def test_a_broken_collected_file_names_its_line(project):
    project.write("pets.heartflow.yaml", "cases:\n  - question: Why?\n    anwser: so")
    run = project.run()
    assert run.ret == pytest.ExitCode.INTERRUPTED
    assert "pets.heartflow.yaml:3: unknown key 'anwser'" in run.text
    assert "Traceback" not in run.text


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--heartflow-dataset=mixd", "did you mean 'mixed'"),
        ("--heartflow-dataset=datasets/mixed.yaml", "two datasets are named 'mixed'"),
        ("--heartflow-mode=bare_model", "needs a model"),
        ("--heartflow-model=some-model", "needs a base URL"),
        ("--heartflow-limit=0", "--heartflow-limit"),
        ("--heartflow-engine=parrot:absent", "AttributeError"),
    ],
)
def test_usage_errors(project, option, message):
    run = project.run_mixed(option)
    assert run.ret == pytest.ExitCode.USAGE_ERROR
    assert message in run.text
    assert "Traceback" not in run.text


def test_hooks_supply_a_dataset_a_matcher_and_a_model(project):
    project.write(
        "conftest.py",
        """
def pytest_heartflow_engine():
    async def rules(question, choices):
        return "Paris, France" if "France" in question else None
    return rules

def pytest_heartflow_dataset(name):
    if name == "capitals":
        pairs = [("France", "Paris"), ("Peru", "Lima")]
        return [{"question": land, "answer": city, "matcher": "prefix"} for land, city in pairs]

def pytest_heartflow_matchers():
    return {"prefix": lambda given, expected, matcher: given.startswith(expected)}

def pytest_heartflow_model(name):
    return (lambda messages: "Lima") if name == "atlas" else None
""",
    )
    run = project.run("--heartflow-dataset=capitals", "--heartflow-model=atlas")
    assert run.counts("rule_only") == (2, 1, 0, 1, 0, 0)
    assert run.counts("llm_fallback") == (2, 2, 0, 0, 0, 0)
    assert run.counts("bare_model") == (2, 1, 1, 0, 0, 0)


def test_it_loads_by_its_entry_point(pytester):
    result = pytester.run(sys.executable, "-m", "pytest", "--heartflow-dataset=self-made", "--co")
    assert result.ret == 0
