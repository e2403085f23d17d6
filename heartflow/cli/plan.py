"""`heartflow plan`."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path

import click

from heartflow.embeddings import EmbeddingError
from heartflow.skills import Skill, SkillPlanner, load_skills
from heartflow.skills.plans import MAX_NAMES
from heartflow.text import printable

_CATALOG = click.Path(exists=True, path_type=Path)


@click.command()
@click.argument("task")
@click.option("--skills", type=_CATALOG, multiple=True, help="The installed skills. Repeatable.")
@click.option("--library", type=_CATALOG, multiple=True, help="Skills to suggest. Repeatable.")
@click.option(
    "--max-skills",
    type=click.IntRange(1, MAX_NAMES),
    default=5,
    show_default=True,
    help="The most skills that the stages may hold.",
)
@click.option("--semantic", is_flag=True, help="Also search by meaning (the `semantic` extra).")
@click.option("--json", "as_json", is_flag=True, help="Print the plan as JSON.")
def command(
    task: str,
    skills: tuple[Path, ...],
    library: tuple[Path, ...],
    max_skills: int,
    semantic: bool,
    as_json: bool,
) -> None:
    """Print which skills to use for TASK, in what order, and what is missing.

    Skills come from a folder of SKILL.md files, or a JSON or JSONL file. Nothing is installed or
    run. With - as the TASK, it is read from standard input.
    """
    if not skills and not library:
        raise click.UsageError("Give --skills, --library or both.")
    if task == "-":
        task = sys.stdin.buffer.read().decode("utf-8-sig", errors="replace")
    if not task.strip():
        raise click.UsageError("The task is empty.")
    try:
        planner = SkillPlanner(_load(skills), _load(library), semantic=semantic)
        plan = planner.plan(task, max_skills)
    except (ValueError, EmbeddingError) as error:
        raise click.ClickException(printable(str(error))) from error
    click.echo(json.dumps(plan.to_dict()) if as_json else str(plan))


def _load(paths: Iterable[Path]) -> list[Skill]:
    def warn(problem: str) -> None:
        click.echo(f"Warning: {problem}", err=True)

    return [skill for path in paths for skill in load_skills(path, warn)]
