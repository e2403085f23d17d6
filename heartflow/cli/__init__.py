"""The `heartflow` command. Each subcommand is the `command` of the module with its name."""

import sys
from importlib import import_module
from io import TextIOWrapper

import click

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
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            # A pipe on Windows is cp1252, which has no Chinese. Its console is UTF-8 already.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
