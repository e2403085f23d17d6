"""Over any history of runs, interruptions, selections and baselines, a run that exits 0 has
judged every gate on results of its own, or says that it is partial.
"""

import io
import json
import os
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from heartflow_evals import load_report

IDS = ["a1", "a2", "b1", "b2"]
CASES = [{"id": name, "group": name[0], "question": name, "answer": "yes"} for name in IDS]
INI = "[pytest]\nheartflow_dataset = set\nheartflow_gate = set:rule_only:accuracy>=0.75"
SELECTIONS = [
    [],
    [],
    ["."],
    ["-m", "not slow"],
    ["-x"],
    ["-k", "a1"],
    ["-k", "own"],
    ["test_own.py"],
]
SELECTIONS += [["--heartflow-limit=1"], ["--heartflow-shard=1/2"], ["--heartflow-dataset=set:a"]]
FOLDERS = st.sampled_from(["one", "two"])
ONLY_OURS = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_PLUGINS": "pytest_heartflow.plugin"}


class Engine:
    def __init__(self, wrong, mishap):
        self.wrong, self.mishap, self.asked = wrong, mishap, set()

    def pytest_heartflow_engine(self):
        return self.answer

    def answer(self, question, choices):
        if question == "b1" and self.mishap in ("ctrl-c", "raise"):
            raise KeyboardInterrupt if self.mishap == "ctrl-c" else ValueError
        self.asked.add(question)
        return "no" if question in self.wrong else "yes"

    def pytest_runtest_setup(self, item):
        if "b1" in item.name and self.mishap == "skip":
            pytest.skip()
        if "b1" in item.name and self.mishap == "exit":
            pytest.exit("done", returncode=0)


class Project(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch = TemporaryDirectory()
        self.root = Path(self.scratch.name)
        (self.root / "datasets").mkdir()
        (self.root / "datasets/set.json").write_text(json.dumps(CASES))
        (self.root / "pytest.ini").write_text(INI)
        (self.root / "test_own.py").write_text("def test_own(): pass")
        # By folder, what the last finished run got right, and which cases it had.
        self.kept = {}

    def teardown(self):
        self.scratch.cleanup()

    @initialize()
    def store_a_baseline(self):
        self.run(set(), None, [], "one", None, False)

    @rule(
        wrong=st.sets(st.sampled_from(IDS), max_size=2),
        mishap=st.sampled_from([None, None, None, "ctrl-c", "raise", "skip", "exit"]),
        selection=st.sampled_from(SELECTIONS),
        folder=FOLDERS,
        baseline=st.none() | FOLDERS,
        required=st.booleans(),
    )
    def run(self, wrong, mishap, selection, folder, baseline, required):
        engine, output = Engine(wrong, mishap), io.StringIO()
        args = [*selection, f"--heartflow-report-dir={folder}", "--import-mode=importlib", "-s"]
        args += [f"-oheartflow_baseline={baseline or ''}", f"-oheartflow_require_gates={required}"]
        with (
            chdir(self.root),
            patch.dict(os.environ, ONLY_OURS),
            redirect_stdout(output),
            redirect_stderr(output),
        ):
            status = pytest.main([*args, "-p", "no:faulthandler"], plugins=[engine])
        ending = output.getvalue().rpartition("\nheartflow: ")[2]
        assert status != pytest.ExitCode.INTERNAL_ERROR
        if status == 0 and ending.startswith("PASSED\n"):
            assert engine.asked == set(IDS)
            assert len(wrong) <= 1
            if baseline:
                right_before, had = self.kept[baseline]
                assert (had, right_before & wrong) == (set(IDS), set())
        elif status == 0:
            assert ending.startswith(("PASSED (partial)", "PARTIAL"))
            assert not required or "--heartflow-shard=1/2" in selection
        else:
            assert not ending.startswith("PASSED")
        if (
            f"Reports: {folder}\n" in output.getvalue()
            and load_report(self.root / folder).is_finished
        ):
            self.kept[folder] = (engine.asked - wrong, engine.asked)

    @invariant()
    def a_finished_run_stays_whole_until_another_finishes(self):
        for folder, (right, _) in self.kept.items():
            report = load_report(self.root / folder)
            assert report.is_finished
            assert {result.id for result in report.results if result.correct} == right


TestProject = Project.TestCase
TestProject.settings = settings(max_examples=settings().max_examples // 5, stateful_step_count=6)
