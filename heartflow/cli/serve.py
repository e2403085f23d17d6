"""`heartflow serve`."""

from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from heartflow.cli.options import bridge_options, chosen_model, listening_options, plain_errors
from heartflow.engine import HeartFlow
from heartflow.server.access import Listener
from heartflow.session import Memory, load_topics
from heartflow.skills import SkillPlanner, load_skills

_TOKEN_VARIABLE = "HEARTFLOW_MCP_TOKEN"
_CATALOG = click.Path(exists=True, path_type=Path)


@click.command()
@click.option("--stdio", is_flag=True, help="Serve over standard input and output, not HTTP.")
@listening_options(8099, _TOKEN_VARIABLE)
@click.option(
    "--max-sessions",
    type=click.IntRange(1),
    default=256,
    show_default=True,
    help="Past this many conversations, the longest idle is dropped.",
)
@click.option("--skills", type=_CATALOG, multiple=True, help="The installed skills. Repeatable.")
@click.option("--library", type=_CATALOG, multiple=True, help="Skills to suggest. Repeatable.")
@bridge_options
def command(
    stdio: bool,
    host: str,
    port: int,
    allow_host: tuple[str, ...],
    max_sessions: int,
    skills: tuple[Path, ...],
    library: tuple[Path, ...],
    model: str | None,
    base_url: str | None,
    max_tokens: int | None,
    temperature: float | None,
    memory: Path | None,
    topics: Path | None,
    **settings: Any,
) -> None:
    """Serve the bridge, the reasoner and the planner over MCP, at /mcp or on stdio."""
    if not find_spec("mcp"):
        raise click.ClickException("This needs the mcp extra: pip install 'pytest-heartflow[mcp]'")
    from heartflow.server.conversations import Conversations
    from heartflow.server.tools import build_server
    from heartflow.server.web import serve

    with plain_errors():
        listener = None if stdio else Listener(host, port, _TOKEN_VARIABLE, allow_host)
        start = partial(
            HeartFlow,
            chosen_model(model, base_url, max_tokens, temperature),
            memory=Memory(memory) if memory else None,
            topics=load_topics(topics),
            **settings,
        )
        installed, suggested = (
            [skill for path in paths for skill in load_skills(path)] for paths in (skills, library)
        )
        planner = SkillPlanner(installed, suggested) if skills or library else None
        about = {"model": model or None, "memory": bool(memory), "intercept": settings["intercept"]}
        server = build_server(Conversations(start, max_sessions), planner, about)
    if listener:
        click.echo(f"Serving MCP at {listener.url}/mcp", err=True)
        serve(server, listener)
    else:
        server.run("stdio")
