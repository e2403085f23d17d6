from pathlib import Path

import pytest

from heartflow.skills import SkillPlanner, load_skills

BUNDLED = Path(__file__).resolve().parents[2] / "datasets" / "intelligence-cases"


@pytest.fixture(scope="session")
def bundled():
    return BUNDLED


@pytest.fixture(scope="session")
def planner():
    return SkillPlanner(
        load_skills(BUNDLED / "_installed.jsonl"), load_skills(BUNDLED / "_library.jsonl")
    )
