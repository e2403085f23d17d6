"""`heartflow ask`."""

import json
import sys
from dataclasses import asdict

import click

from heartflow.reasoning import reason
from heartflow.text import printable


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("question")
@click.option("--choice", "choices", multiple=True, help="An option. Repeat it for each.")
@click.option("--json", "as_json", is_flag=True, help="Print the verdict as JSON.")
def command(question: str, choices: tuple[str, ...], as_json: bool) -> None:
    """Print the answer to QUESTION and its proof, or why there is none.

    With - as the QUESTION, it is read from standard input.
    """
    if question == "-":
        question = sys.stdin.buffer.read().decode("utf-8-sig", errors="replace")
    verdict = reason(question, choices)
    if as_json:
        click.echo(json.dumps(asdict(verdict)))
    elif verdict.answer is None:
        click.echo(printable(f"Abstained: {verdict.reason}"))
    else:
        steps = "\n".join(f"  {step}" for step in verdict.proof.splitlines())
        click.echo(printable(f"{verdict.answer}\n\nProof ({verdict.solver}):\n{steps}"))
