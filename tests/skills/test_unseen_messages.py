from pathlib import Path
from statistics import fmean

import pytest
import yaml

from heartflow.skills import SkillPlanner, load_skills

MESSAGES = yaml.safe_load(Path(__file__).with_name("unseen_messages.yaml").read_bytes())


@pytest.mark.parametrize("catalog", ["bundled", "public"])
def test_talk_gets_no_skill_and_work_gets_one(request, planner, catalog):
    if catalog == "public":
        folder = request.getfixturevalue("shared_data") / "skills"
        planner = SkillPlanner(
            *map(load_skills, (folder / "installed.json", folder / "library.jsonl"))
        )
    needed = {
        kind: fmean(planner.plan(text).skill_needed for text in lines.splitlines())
        for kind, lines in MESSAGES.items()
    }
    assert needed["no_skill"] <= 0.10
    assert needed["work"] >= 0.90
