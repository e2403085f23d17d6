"""The `heartflow` command. Each subcommand is the `command` of the module with its name."""

import sys
from importlib import import_module

import click

from heartflow.text import write_utf8

_COMMANDS = ("ask", "chat", "memory", "plan", "proxy", "serve")


class _LazyGroup(click.Group):
    """Imports only the subcommand that runs, which keeps start-up short."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command


@click.group(cls=_LazyGroup)
@click.version_option(package_name="pytest-heartflow")
def main() -> None:
    """Prove answers, plan skills and talk to a model, in Chinese and English."""
    write_utf8(sys.stdout, sys.stderr)
