"""`heartflow ask`."""

import json
import sys
from dataclasses import asdict

import click

from heartflow.reasoning import reason
from heartflow.reasoning.explaining import explain
from heartflow.text import printable


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("question")
@click.option("--choice", "choices", multiple=True, help="An option. Repeat it for each.")
@click.option("--json", "as_json", is_flag=True, help="Print the verdict as JSON.")
@click.option("--explain", "explains", is_flag=True, help="Show how the question was read.")
def command(question: str, choices: tuple[str, ...], as_json: bool, explains: bool) -> None:
    """Print the answer to QUESTION and its proof, or why there is none.

    With - as the QUESTION, it is read from standard input.
    """
    if question == "-":
        question = sys.stdin.buffer.read().decode("utf-8-sig", errors="replace")
    verdict, reading = explain(question, choices) if explains else (reason(question, choices), [])
    if as_json:
        click.echo(json.dumps(asdict(verdict) | ({"reading": reading} if explains else {})))
        return
    if reading:
        click.echo(printable("\n".join([*reading, ""])))
    if verdict.answer is None:
        click.echo(printable(f"Abstained: {verdict.reason}"))
    else:
        steps = "\n".join(f"  {step}" for step in verdict.proof.splitlines())
        click.echo(printable(f"{verdict.answer}\n\nProof ({verdict.solver}):\n{steps}"))
