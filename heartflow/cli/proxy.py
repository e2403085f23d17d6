"""`heartflow proxy`."""

import click

from heartflow.cli.options import listening_options, plain_errors
from heartflow.server.access import MAX_BODY, Listener

_TOKEN_VARIABLE = "HEARTFLOW_PROXY_TOKEN"
_MIB = 2**20


@click.command()
@click.option(
    "--base-url",
    envvar="HEARTFLOW_BASE_URL",
    show_envvar=True,
    required=True,
    help="The OpenAI-compatible server to pass requests on to.",
)
@listening_options(8098, _TOKEN_VARIABLE)
@click.option("--prove/--no-prove", default=True, help="Whether to answer what can be proved.")
@click.option("--correct/--no-correct", default=True, help="Whether to correct false sums.")
@click.option(
    "--max-body",
    type=click.IntRange(1),
    default=MAX_BODY // _MIB,
    show_default=True,
    help="The largest request, in MiB.",
)
@click.option(
    "--timeout",
    type=float,
    default=600,
    show_default=True,
    help="The longest that the server may be silent, in seconds.",
)
def command(
    base_url: str,
    host: str,
    port: int,
    allow_host: tuple[str, ...],
    prove: bool,
    correct: bool,
    max_body: int,
    timeout: float,
) -> None:
    """Stand between any OpenAI client and its model, at /v1.

    The client's API key is passed on, unless HEARTFLOW_API_KEY holds another.
    """
    from heartflow.proxy.app import Proxy
    from heartflow.proxy.chats import warm_up
    from heartflow.proxy.upstream import Upstream

    with plain_errors():
        upstream = Upstream(base_url, timeout)
        listener = Listener(host, port, _TOKEN_VARIABLE, allow_host)
    if upstream.endpoint.public_url.startswith(listener.url + "/"):
        raise click.UsageError("--base-url is the proxy's own address. Give the model's server.")
    warm_up()
    click.echo(f"Serving {listener.url}/v1 in front of {upstream.endpoint.public_url}", err=True)
    Proxy(listener, upstream, max_body * _MIB, prove, correct).serve()
