"""summary.md, the terminal's tables, and the GitHub Actions recipe."""

import json
import re
import shutil
import subprocess
from pathlib import Path

from heartflow_evals import evaluate
from heartflow_evals.reports.sections import sections
from heartflow_evals.reports.terminal import render_text
from tests.support import help_desk

MANUAL = Path(__file__).parents[2] / "docs" / "reports.md"


def test_it_opens_with_the_verdict_and_what_got_worse_and_folds_the_tables(tmp_path):
    help_desk.regression(tmp_path)
    top, _, folded = Path("after/summary.md").read_text("utf-8").partition("<details>")
    assert top.startswith("# HeartFlow evaluation: FAILED\n\n- 3 of 6 gates failed.")
    assert "accuracy is 57.1%, missed by 22.9 points (2 cases)" in top
    assert "| 71.4% → 57.1% | -14.3 | 1 | 0.0094 → 0.0070 |" in top
    assert "classifier 14.3% → 28.6%; app 57.1% → 42.9% |" in top
    assert "| Locked out again | access | correct: access | wrong: billing |" in top
    assert "accuracy is 57.1%, 47.1 points (3 cases) to spare" in folded
    assert "octocat" in folded
    assert not re.search(r"<img|@octocat|#12|\[a\]\(", top + folded)


def test_a_large_run_stays_within_githubs_limits(save, monkeypatch):
    rows = [
        {"id": f"n{n}", "group": f"第{n}组" * 9, "question": f"{n}" + "长" * 500, "answer": "yes"}
        for n in range(600)
    ]
    cases, step = save("many.json", json.dumps(rows)), Path(save("step.md", "x" * (2**20 - 5000)))
    evaluate(cases, engine=lambda *_: "yes", report_dir="before")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(step))
    gate = "many/*:rule_only:accuracy>=1"
    evaluate(cases, engine=lambda *_: "no", baseline="before", gate=gate, report_dir="after")

    summary = Path("after/summary.md").read_text("utf-8")
    assert len(summary.encode()) < 65_536
    assert summary.count("report.html lists the other") == 2
    assert summary.count("<details>") == summary.count("</details>")
    assert step.stat().st_size <= 2**20
    assert step.read_text("utf-8").endswith("FAILED\n")


def test_a_brief_table_shows_its_worst_groups_and_failed_gates_first(save):
    rows = [{"group": f"g{n}", "question": f"{n}", "answer": "yes"} for n in range(20)]
    report = evaluate(
        save("many.json", json.dumps(rows)),
        engine=lambda question, _: "no" if question == "17" else "yes",
        gate="many/*:rule_only:accuracy>=1",
    )
    brief, whole = (render_text(sections(report, brief=flag)) for flag in (True, False))
    assert re.findall(r"^g\d+", brief, re.MULTILINE) == ["g17", *(f"g{n}" for n in range(9))]
    assert len(re.findall(r"^g\d+", whole, re.MULTILINE)) == 20
    assert "\nPASSED 19 gates; -v lists them." in brief
    assert "Gates\nFAILED many/g17:rule_only:accuracy>=1: accuracy is 0, missed by" in whole


def test_the_actions_recipe_passes_actionlint(save, unavailable):
    if not shutil.which("actionlint"):
        unavailable("needs actionlint on PATH; `make setup-actionlint` installs it")
    (recipe,) = re.findall(r"```yaml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    linted = subprocess.run(
        ["actionlint", save("evaluate.yml", recipe)], capture_output=True, text=True, check=False
    )
    assert (linted.returncode, linted.stdout) == (0, "")
