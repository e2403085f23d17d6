"""The wheel, outside the checkout; and the example project, as the README walks through it."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_wheel_runs_its_cases_in_a_project_with_its_own_evals_package(pytester, tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    venv.create(tmp_path / "venv", symlinks=True)
    python = tmp_path / "venv" / "bin" / "python"
    install = [sys.executable, "-m", "pip", "--python", python, "install", "--no-deps"]
    subprocess.run([*install, *tmp_path.glob("*.whl")], check=True, capture_output=True)
    # The dependencies are borrowed. A .pth file's folder isn't searched for further .pth files,
    # so the editable checkout stays out of sight.
    (packages,) = (tmp_path / "venv").glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    pytester.mkpydir("evals")
    pytester.makeconftest(
        f"import heartflow_evals\nassert heartflow_evals.__file__.startswith({str(packages)!r})"
    )

    names = ["self-made", "generated", "intelligence-cases", "session-cases", "bridge-cases"]
    datasets = [f"--heartflow-dataset={name}" for name in names]
    result = pytester.run(python, "-m", "pytest", "-q", "--heartflow-smoke", *datasets)

    assert result.ret == 0
    result.stdout.fnmatch_lines([f"{name}: rule_only*" for name in names])


def test_the_example_project_catches_a_broken_engine(project, monkeypatch):
    shutil.copytree(ROOT / "examples" / "ticket-router", project.path, dirs_exist_ok=True)
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(project.path / "step.md"))
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    assert project.run(reports="baseline").ret == 0
    assert project.run("--heartflow-baseline=baseline").ret == 0

    rules = project.path / "rules.py"
    rules.write_text(rules.read_text().replace('"parcel", ', ""))
    run = project.run("--heartflow-baseline=baseline")

    assert run.ret == 1
    assert "lost-parcel (correct -> abstained)" in run.text
    assert "FAILED tickets:rule_only:baseline" in (project.path / "step.md").read_text()
