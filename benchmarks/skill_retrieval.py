"""How often the right skill is named, out of 6,399 real ones.

HEARTFLOW_DATA_DIR=../shared/data python benchmarks/skill_retrieval.py [--semantic]
"""

import argparse
import json
import os
from collections.abc import Callable
from pathlib import Path
from statistics import fmean
from typing import Any

import bm25s

from heartflow.skills import SkillPlanner, load_skills
from heartflow_evals import evaluate


def plans(data: Path, semantic: bool) -> None:
    targets = {
        "hint_recall": 0.70 if semantic else 0.55,
        "composition_validity": 1.0,
        "gap_detection": 0.95,
        "domain_match": 0.93,
        "hint_stage_recall": None,
        "plan_coverage": None,
        "install_load": None,
        "false_gap_rate": 0.25,
    }
    folder = data / "skills"
    library = {"library": folder / "library.jsonl"}
    runs: dict[str, tuple[Path | str, dict[str, Any]]] = {
        "The original benchmark's cases": (
            folder / "intelligence-cases.json",
            {"skills": folder / "installed.json", **library},
        ),
        "The bundled cases, which were tuned on": ("intelligence-cases", library),
        "The same with their own library": ("intelligence-cases", {}),
    }
    for title, (cases, catalogs) in runs.items():
        report = evaluate(cases, semantic=semantic, **catalogs)
        tables = {table.dataset.partition("@")[2]: table for table in report.tables}
        print(f"{title} ({tables[''].total}):")
        for name, target in targets.items():
            keyword = tables["keyword"].metrics[name]
            reference = "" if keyword is None else f"; keyword baseline {keyword:.2f}"
            goal = f"; target {target:.2f}" if target else ""
            print(f"  {name}: {tables[''].metrics[name]:.2f}{goal}{reference}")


def skillsbench(data: Path, semantic: bool) -> None:
    skills = load_skills(data / "skills" / "library.jsonl")
    skills += load_skills(data / "skillsbench" / "skills.jsonl")
    library = list({skill.name: skill for skill in skills}.values())
    lines = (data / "skillsbench" / "tasks.jsonl").read_text("utf-8").splitlines()

    def recall(search: Callable[[str], list[str]]) -> float:
        found = ((set(search(row["task"])), row["skills"]) for row in map(json.loads, lines))
        return fmean(fmean(name in names for name in wanted) for names, wanted in found)

    planner = SkillPlanner(library=library, semantic=semantic)
    ours = recall(lambda task: [skill.name for skill in planner.search(task, k=5)])
    quiet = {"show_progress": False}
    index = bm25s.BM25(corpus=[skill.name for skill in library])
    index.index(bm25s.tokenize([f"{s.name} {s.description}" for s in library], **quiet), **quiet)
    plain = recall(lambda task: index.retrieve(bm25s.tokenize(task, **quiet), k=5, **quiet)[0][0])
    print(
        f"SkillsBench recall@5: {ours:.2f}; target 0.45; bm25s {plain:.2f} ({ours / plain:.2f} x)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--semantic", action="store_true", help="The first run takes minutes.")
    semantic = parser.parse_args().semantic
    data = Path(os.environ["HEARTFLOW_DATA_DIR"])
    plans(data, semantic)
    skillsbench(data, semantic)


if __name__ == "__main__":
    main()
