"""Which skills to use for a task, in what order, and what is missing."""

from heartflow.skills.catalog import CatalogError, CatalogWarning, Skill, load_skills
from heartflow.skills.decompose import Decomposition, decompose_task
from heartflow.skills.planner import SkillPlanner, compose_skill_plan
from heartflow.skills.plans import Plan

__all__ = [
    "CatalogError",
    "CatalogWarning",
    "Decomposition",
    "Plan",
    "Skill",
    "SkillPlanner",
    "compose_skill_plan",
    "decompose_task",
    "load_skills",
]
