import json
from dataclasses import dataclass
from pathlib import Path

import pytest

# An engine that says whatever follows "say", so that a case decides its own outcome.
PARROT = """
import os, re, time

def answer(question, choices):
    if question == "crash":
        raise KeyError("broken rule")
    if question == "hang":
        re.match("(a+)+$", "a" * 64 + "b")
    if question == "die":
        os._exit(1)
    return question[4:] if question.startswith("say ") else None
"""

MIXED = """
cases:
  - {id: right, group: easy, question: say yes, answer: yes}
  - {id: lettered, group: easy, question: say two, choices: [one, two], answer: B}
  - {id: slip, group: hard, question: say no, answer: yes}
  - {id: silent, group: hard, question: Which is a pet?, choices: [cat, oak], answer: cat}
  - {id: taste, group: hard, question: Which is nicer?, choices: [tea, jam], abstain: true}
"""


@dataclass
class Run:
    result: pytest.RunResult
    folder: Path

    @property
    def ret(self):
        return self.result.ret

    @property
    def text(self):
        return f"{self.result.stdout}\n{self.result.stderr}"

    @property
    def summary(self):
        return json.loads((self.folder / "summary.json").read_text("utf-8"))

    @property
    def cases(self):
        lines = (self.folder / "cases.jsonl").read_text("utf-8").splitlines()
        return [json.loads(line) for line in lines]

    def table(self, mode="rule_only", dataset=None):
        (table,) = (
            table
            for table in self.summary["tables"]
            if table["mode"] == mode and dataset in (None, table["dataset"])
        )
        return table

    def counts(self, mode="rule_only", dataset=None):
        names = ("total", "correct", "wrong", "abstained", "unparsed", "errors")
        return tuple(self.table(mode, dataset)[name] for name in names)


class Project:
    """An empty folder in which real pytest runs, in a process of its own."""

    def __init__(self, pytester):
        self.pytester, self.path = pytester, pytester.path

    def write(self, name, text):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_text(text, "utf-8")

    def run(self, *args, reports="reports/latest"):
        if reports != "reports/latest":
            args = (*args, f"--heartflow-report-dir={reports}")
        # An earlier run's report must not pass for this one's.
        (self.path / reports / "summary.json").unlink(missing_ok=True)
        return Run(self.pytester.runpytest_subprocess(*args, timeout=120), self.path / reports)

    def run_mixed(self, *args, **kwargs):
        return self.run(
            "--heartflow-dataset=mixed", "--heartflow-engine=parrot:answer", *args, **kwargs
        )


@pytest.fixture
def project(pytester, monkeypatch):
    # Only the plugins under test, which halves the time that each run takes to start.
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTEST_PLUGINS", "xdist.plugin,pytest_heartflow.plugin")
    folder = Project(pytester)
    folder.write("parrot.py", PARROT)
    folder.write("datasets/mixed.yaml", MIXED)
    return folder
