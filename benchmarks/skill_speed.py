"""Time to index a library and to make a plan, for 6,399 real skills and for ten times as many.

HEARTFLOW_DATA_DIR=../shared/data python benchmarks/skill_speed.py
"""

import os
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import quantiles
from typing import TypeVar

import bm25s

from heartflow.skills import SkillPlanner, load_skills
from heartflow_evals.settings import Settings
from heartflow_evals.sources.catalog import load_dataset

Result = TypeVar("Result")


def timed(work: Callable[..., Result], *args: object) -> tuple[Result, float]:
    start = time.perf_counter()
    return work(*args), time.perf_counter() - start


def p95_ms(work: Callable[[str], object], tasks: list[str]) -> float:
    """Each task runs once, so that none finds its own words in a cache."""
    return 1000 * quantiles([timed(work, task)[1] for task in tasks], n=20)[-1]


def plain_bm25(texts: list[str]) -> bm25s.BM25:
    index = bm25s.BM25()
    index.index(bm25s.tokenize(texts, show_progress=False), show_progress=False)
    return index


def main() -> None:
    folder = Path(os.environ["HEARTFLOW_DATA_DIR"], "skills")
    installed, library = (
        load_skills(folder / "installed.json"),
        load_skills(folder / "library.jsonl"),
    )
    planner, build = timed(SkillPlanner, installed, library)
    tasks = [case.question for case in load_dataset("intelligence-cases", Settings.of()).cases]
    plan = p95_ms(planner.plan, tasks)

    reference, reference_build = timed(plain_bm25, [f"{s.name} {s.description}" for s in library])
    reference_search = p95_ms(
        lambda task: reference.retrieve(
            bm25s.tokenize(task, show_progress=False), show_progress=False
        ),
        tasks,
    )
    print(
        f"Index of {len(library):,} skills, with the dictionary and glossary: {build:.2f} s "
        f"({build / reference_build:.1f} x bm25s); target under 2 s"
    )
    print(
        f"A plan: p95 {plan:.1f} ms ({plan / reference_search:.0f} x a bm25s search); "
        "target under 10 ms"
    )

    larger = [
        replace(skill, name=f"{skill.name}-v{copy}", description=f"{skill.description} v{copy}")
        for copy in range(10)
        for skill in library
    ]
    planner, larger_build = timed(SkillPlanner, installed, larger)
    larger_plan = p95_ms(planner.plan, tasks)
    print(
        f"Ten times the library: index {larger_build:.1f} s ({larger_build / build:.1f} x), "
        f"plan p95 {larger_plan:.1f} ms ({larger_plan / plan:.1f} x); target at most 10 x each"
    )


if __name__ == "__main__":
    main()
