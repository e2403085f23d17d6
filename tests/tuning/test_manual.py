"""The manual's walk through the loop, typed as it is written."""

import csv
import os
import re
import subprocess
import sys
from pathlib import Path

from heartflow_evals.reports.store import load_report

PAGE = Path(__file__).parents[2] / "docs" / "tuning.md"
LABELS = {"refund": "billing", "invoice": "billing", "password": "access", "parcel": "delivery"}


def fill_in(sheet):
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        row["answer"] = next(LABELS[word] for word in LABELS if word in row["question"])
    with sheet.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])


def test_the_whole_loop(tmp_path):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    how = {
        "cwd": tmp_path,
        "env": os.environ | {"PATH": path},
        "capture_output": True,
        "text": True,
    }
    for language, text in re.findall(r"^```(py|sh)\n(.*?)^```", PAGE.read_text(), re.M | re.S):
        if language == "py":
            (tmp_path / text.split()[1]).write_text(text)
            continue
        done = subprocess.run(["sh", "-ec", text], check=False, **how)
        assert done.returncode == 0, text + done.stdout + done.stderr
        if "--out queue.csv" in text:
            fill_in(tmp_path / "queue.csv")
    assert "ann@" not in (tmp_path / "decisions.jsonl").read_text()
    report = load_report(tmp_path / "reports" / "latest")
    for dataset in ("tickets", "queue"):
        table = report.table(dataset, "llm_fallback")
        assert table.tiers[0].correct == table.total > 10
