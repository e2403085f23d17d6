"""The targets, against 6,399 real skills."""

import json
from statistics import fmean

import pytest

from heartflow.skills import SkillPlanner, load_skills
from heartflow_evals import evaluate


@pytest.mark.parametrize("cases", ["original", "bundled"])
def test_plans(shared_data, cases):
    folder = shared_data / "skills"
    report = evaluate(
        folder / "intelligence-cases.json" if cases == "original" else "intelligence-cases",
        skills=folder / "installed.json",
        library=folder / "library.jsonl",
    )
    planner, *baselines = sorted(report.tables, key=lambda table: table.dataset)
    assert report.passed
    assert planner.metrics["hint_recall"] >= (0.75 if cases == "original" else 0.90)
    # The bundled cases meet the target with their own library, in test_benchmark.py.
    assert planner.metrics["false_gap_rate"] < (0.25 if cases == "original" else 0.40)
    assert planner.metrics["composition_validity"] == 1
    assert planner.metrics["gap_detection"] >= 0.95
    assert planner.metrics["domain_match"] >= 0.93
    assert planner.metrics["hint_recall"] > max(table.metrics["hint_recall"] for table in baselines)


def test_skillsbench(shared_data):
    curated = load_skills(shared_data / "skillsbench" / "skills.jsonl")
    planner = SkillPlanner(library=curated + load_skills(shared_data / "skills" / "library.jsonl"))
    recalls = []
    for line in (shared_data / "skillsbench" / "tasks.jsonl").read_text("utf-8").splitlines():
        row = json.loads(line)
        found = {skill.name for skill in planner.search(row["task"], k=5)}
        recalls.append(fmean(name in found for name in row["skills"]))
    assert fmean(recalls) >= 0.45
