"""Use each dependency as a user would. `make test-lowest` runs this on their oldest versions."""

import importlib
import pkgutil
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from heartflow_evals import evaluate
from tests.support.fake_server import FakeServer

ROOT = Path(__file__).resolve().parent.parent
LEFT_OUT = ("torch", "transformers", "sentence_transformers")  # Gigabytes each.


def run(program, *arguments, folder):
    command = [Path(sys.executable).with_name(program), *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("package", ["heartflow", "heartflow_evals", "pytest_heartflow"])
def test_every_module_imports(package):
    for module in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
        try:
            if not module.name.endswith("__main__"):
                importlib.import_module(module.name)
        except ModuleNotFoundError as error:
            if error.name not in LEFT_OUT:
                raise


def test_the_example_with_a_model_and_xdist_to_a_workbook(tmp_path):
    project = shutil.copytree(ROOT / "examples" / "ticket-router", tmp_path / "project")
    run("pytest", "-n2", folder=project)
    (tmp_path / "sums.csv").write_text("question,answer\nSay five,5\n说五,5\n", encoding="utf-8")
    with FakeServer("The answer is 5.") as server:
        options = ["--heartflow-model=small", f"--heartflow-base-url={server.url}"]
        options += ["--heartflow-dataset=sums.csv", "--heartflow-stream", "--heartflow-strict"]
        run("pytest", *options, "--heartflow-mode=bare_model", folder=tmp_path)
    run("heartflow-eval", "export", "reports/latest", "cases.xlsx", folder=tmp_path)
    assert zipfile.is_zipfile(tmp_path / "cases.xlsx")


def test_a_parquet_file(tmp_path):
    import pandas

    pandas.DataFrame({"question": ["Say five"], "answer": ["5"]}).to_parquet(tmp_path / "a.parquet")
    report = evaluate(tmp_path / "a.parquet", engine=lambda *_: "5", strict=True, root=tmp_path)
    assert report.passed


def test_the_engine_on_its_own_cases(tmp_path):
    names = ["self-made", "intelligence-cases", "session-cases", "bridge-cases"]
    said = run("pytest", "-q", *(f"--heartflow-dataset={name}" for name in names), folder=tmp_path)
    assert " passed" in said


def test_a_formula(tmp_path):
    (tmp_path / "a.csv").write_text("question,answer\nHalve root two,\\frac{\\sqrt{2}}{2}\n")
    report = evaluate(tmp_path / "a.csv", engine=lambda *_: r"\frac{1}{\sqrt{2}}", root=tmp_path)
    assert [result.correct for result in report.results] == [True]
