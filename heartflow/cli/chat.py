"""`heartflow chat`."""

import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from io import TextIOWrapper
from typing import Any

import click

from heartflow.bridge import BridgeResult
from heartflow.cli.options import bridge_options, chosen_model, plain_errors
from heartflow.engine import HeartFlow
from heartflow.text import printable

_FAREWELLS = ("/quit", "/exit")
_BLOCK = '"""'


@click.command()
@bridge_options
@click.option("--json", "as_json", is_flag=True, help="Print each result as a line of JSON.")
def command(
    model: str | None,
    base_url: str | None,
    max_tokens: int | None,
    temperature: float | None,
    as_json: bool,
    **settings: Any,
) -> None:
    """Talk to a model through the bridge. In a pipe, each line is a message.

    The exit status in a pipe is 1 if any step failed.
    """
    with plain_errors():
        engine = HeartFlow(chosen_model(model, base_url, max_tokens, temperature), **settings)
    with engine:
        if sys.stdin.isatty() and not as_json:
            _converse(engine, model)
            return
        failed = False
        for line in TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace"):
            if line.strip():
                result = engine.think_as_bridge(line.rstrip("\r\n"))
                click.echo(
                    json.dumps(result.to_dict()) if as_json else printable(result.final_response)
                )
                failed = failed or bool(result.errors)
    sys.exit(int(failed))


def _converse(engine: HeartFlow, model: str | None) -> None:
    with suppress(ImportError):
        import_module("readline")  # Gives `input` editing and a history, which is never saved.
    partner = printable(model or "no model (set --model and --base-url)")
    click.secho(f"HeartFlow, with {partner}.", bold=True)
    click.secho(f"Put {_BLOCK} around several lines. Ctrl-D or /quit leaves.", dim=True)
    for message in _typed_messages():
        try:
            _show(engine.think_as_bridge(message))
        except KeyboardInterrupt:
            click.secho("\nStopped.", dim=True)


def _typed_messages() -> Iterator[str]:
    while True:
        try:
            message = input("\n> ")
            if message.startswith(_BLOCK):
                message = message.removeprefix(_BLOCK)
                while not message.rstrip().endswith(_BLOCK):
                    message += "\n" + input("… ")
                message = message.rstrip().removesuffix(_BLOCK).strip("\n")
        except KeyboardInterrupt:
            continue
        except EOFError:
            click.echo()
            return
        if message.strip() in _FAREWELLS:
            return
        if message.strip():
            yield message


def _show(result: BridgeResult) -> None:
    if result.judgment and result.judgment.topic:
        click.secho(printable(f"[{result.judgment.topic}]"), dim=True)
    click.secho(printable(result.final_response), fg="red" if result.errors else None)
    for followup in result.agent_result.followups if result.agent_result else ():
        if followup not in result.final_response:
            click.secho(f"  → {followup}", dim=True)
