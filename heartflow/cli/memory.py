"""`heartflow memory`."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path

import click

from heartflow.session import Fact, Memory, SessionError
from heartflow.session.facts import CATEGORIES
from heartflow.session.words import fold
from heartflow.text import printable

_memory_option = click.option(
    "--memory",
    "path",
    required=True,
    envvar="HEARTFLOW_MEMORY",
    show_envvar=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The memory file, as given to `heartflow chat`.",
)


@click.group()
def command() -> None:
    """See and erase what is remembered about you."""


@command.command("list")
@_memory_option
@click.option("--json", "as_json", is_flag=True, help="Print the facts as JSON.")
def list_facts(path: Path, as_json: bool) -> None:
    """Print each fact with its id and category."""
    with _opened(path) as memory:
        facts = memory.facts()
    if as_json:
        click.echo(json.dumps([{"id": number, **asdict(fact)} for number, fact in facts.items()]))
    elif not facts:
        click.echo("Nothing is remembered.")
    else:
        for number, fact in facts.items():
            click.echo(f"{number:>4}  {_line(fact)}")


@command.command()
@_memory_option
@click.argument("texts", metavar="[TEXT]...", nargs=-1)
@click.option("--id", "ids", type=int, multiple=True, help="The fact that `list` shows under it.")
@click.option("--category", type=click.Choice(CATEGORIES, case_sensitive=False))
@click.option("--all", "everything", is_flag=True, help="Every fact.")
def forget(
    path: Path, texts: tuple[str, ...], ids: tuple[int, ...], category: str | None, everything: bool
) -> None:
    """Erase the facts that contain TEXT, and any that share a distinctive part with them."""
    wanted = [fold(text) for text in texts if fold(text)]
    if not (wanted or ids or category or everything):
        raise click.UsageError("Say what to forget: TEXT, --id, --category or --all.")
    with _opened(path) as memory:
        erased = memory.forget(
            fact
            for number, fact in memory.facts().items()
            if everything
            or number in ids
            or fact.category == category
            or any(text in fold(fact.text) for text in wanted)
        )
    if not erased and not everything:
        raise click.ClickException("No fact matches. `heartflow memory list` shows them.")
    click.echo(f"Erased {len(erased)} {'fact' if len(erased) == 1 else 'facts'}.")
    for fact in erased:
        click.echo(f"  {_line(fact)}")


@contextmanager
def _opened(path: Path) -> Iterator[Memory]:
    try:
        with closing(Memory(path)) as memory:
            yield memory
    except SessionError as error:
        raise click.ClickException(printable(str(error))) from error


def _line(fact: Fact) -> str:
    return printable(f"{fact.category:<10}  {fact.text}")
