"""The options that `heartflow chat`, `serve` and `proxy` share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click

from heartflow.engine import TOKEN_BUDGET, connect
from heartflow.models import Model
from heartflow.text import printable

Command = TypeVar("Command", bound=Callable[..., Any])

_OPTIONS = (
    click.option(
        "--model", envvar="HEARTFLOW_MODEL", show_envvar=True, help="A model's name, or hf:NAME."
    ),
    click.option(
        "--base-url",
        envvar="HEARTFLOW_BASE_URL",
        show_envvar=True,
        help="Its OpenAI-compatible server. The key is read from HEARTFLOW_API_KEY.",
    ),
    click.option("--system", help="Your own system prompt. Its persona replaces the bridge's."),
    click.option(
        "--temperature", type=click.FloatRange(0), help="Without it, the server uses its own."
    ),
    click.option("--max-tokens", type=click.IntRange(1), help="The longest reply."),
    click.option(
        "--memory",
        type=click.Path(dir_okay=False, path_type=Path),
        help="Remember what the user says about themselves in this file.",
    ),
    click.option(
        "--topics",
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        help="A YAML file of topics and example messages.",
    ),
    click.option(
        "--isolate-topics/--no-isolate-topics",
        default=True,
        help="Whether a clear change of topic hides the earlier one from the model.",
    ),
    click.option(
        "--token-budget",
        type=click.IntRange(1),
        default=TOKEN_BUDGET,
        show_default=True,
        help="The most that the model is shown.",
    ),
    click.option(
        "--intercept/--no-intercept",
        default=True,
        help="Whether to trim and check replies.",
    ),
)


def bridge_options(command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def listening_options(port: int, token_variable: str) -> Callable[[Command], Command]:
    address = click.option(
        "--host",
        default="127.0.0.1",
        show_default=True,
        help=f"Any address but loopback needs a bearer token in {token_variable}.",
    )
    number = click.option("--port", type=click.IntRange(0, 65535), default=port, show_default=True)
    names = click.option(
        "--allow-host", multiple=True, help="Another name that clients use. Repeatable."
    )
    return lambda command: address(number(names(command)))


def chosen_model(
    name: str | None, base_url: str | None, max_tokens: int | None, temperature: float | None
) -> Model | None:
    """It is closed when the command ends."""
    context = click.get_current_context()
    if not name:
        if context.get_parameter_source("base_url") is click.core.ParameterSource.COMMANDLINE:
            raise click.UsageError("--base-url needs --model.")
        return None
    model = connect(name, base_url, max_tokens, temperature)
    context.call_on_close(model.close)
    return model


@contextmanager
def plain_errors() -> Iterator[None]:
    """Unusable settings and files end the command with a message."""
    try:
        yield
    except ValueError as error:
        raise click.ClickException(printable(str(error))) from error
