"""`heartflow-eval suggest`."""

import math
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from heartflow.text import printable
from heartflow_evals.errors import InputError
from heartflow_evals.reports.figures import money
from heartflow_evals.settings import Settings

if TYPE_CHECKING:
    from heartflow_evals.suggesting.proposal import Proposal

_LABELS = {
    "people": "The labels are the cases' own answers, taken to be people's.",
    "model": "The labels are a model's answers, so precision here is agreement with that model.",
}
_SHOWN = 10


@click.command()
@click.argument("source")
@click.option(
    "--min-precision",
    type=click.FloatRange(0.5, 1),
    default=0.97,
    show_default=True,
    help="The share of the rules' answers that should be right on new messages.",
)
@click.option(
    "--out", "-o", type=click.Path(path_type=Path), default="rules.yaml", show_default=True
)
@click.option("--max-rules", type=click.IntRange(1), default=1000, show_default=True)
@click.option(
    "--cost-per-call", type=click.FloatRange(0, 1e6), help="Where the source records no cost."
)
@click.option(
    "--labelled-by", type=click.Choice(list(_LABELS)), help="Who wrote the cases' answers."
)
@click.option("--column", "--heartflow-column", multiple=True, help="As in pytest.")
@click.option("--encoding", "--heartflow-encoding", help="As in pytest.")
@click.option("--answer-format", "--heartflow-answer-format", help="As in pytest.")
def suggest(
    source: str,
    min_precision: float,
    out: Path,
    max_rules: int,
    cost_per_call: float | None,
    labelled_by: str | None,
    **reading: Any,
) -> None:
    """Propose rules on words from SOURCE: labelled cases, a report folder or a decision log."""
    # Imported here, so that the other commands don't wait for NumPy.
    from heartflow_evals.suggesting.material import read_material
    from heartflow_evals.suggesting.proposal import propose
    from heartflow_evals.suggesting.rules_file import check_replaceable, write_rules

    if math.isnan(min_precision + (cost_per_call or 0)):
        raise InputError("--min-precision and --cost-per-call must be numbers")
    check_replaceable(out)
    material = read_material(source, Settings.of(**{k: v for k, v in reading.items() if v}))
    if not material.examples:
        raise InputError(f"{source}: holds no labelled message to learn from", *material.notes)
    examples = [
        replace(each, cost=cost_per_call) if each.cost is None else each
        for each in material.examples
    ]
    proposal = propose(examples, min_precision, max_rules)
    labelled_by = labelled_by or material.labelled_by
    lines = [*material.notes, _LABELS[labelled_by]]
    if not proposal.rules:
        lines.append(
            f"No rules reach a precision of {min_precision:.1%} on these {proposal.messages:,} "
            "different messages, so nothing was written. Add messages, or lower --min-precision."
        )
        click.echo(printable("\n".join(lines)))
        raise SystemExit(1)
    origin = {
        "source": printable(Path(source).name),
        "labelled_by": labelled_by,
        "min_precision": min_precision,
        "messages": proposal.messages,
        "held_out": {
            "messages": proposal.held_out_messages,
            "answered": proposal.held_out.answered,
            "right": proposal.held_out.right,
        },
    }
    write_rules(out, proposal, origin)
    lines += ["", *_best(proposal), "", *_summary(proposal, min_precision)]
    lines.append(f"Wrote {len(proposal.rules):,} rules to {out}. Read them before you ship them.")
    click.echo(printable("\n".join(lines)))


def _best(proposal: "Proposal") -> list[str]:
    ranked = sorted(proposal.rules.items(), key=lambda pair: (-pair[1].saves, -pair[1].calls_saved))
    lines = ["calls saved  right when held out  rule"]
    for rule, evidence in ranked[:_SHOWN]:
        held_out = f"{evidence.held_out.right} of {evidence.held_out.answered}"
        condition = " + ".join(f'"{phrase}"' for phrase in rule.when)
        answer = " ".join(str(rule.answer).split())[:60]
        lines.append(f"{evidence.calls_saved:11,}  {held_out:>19}  {condition} -> {answer}")
    return lines


def _summary(proposal: "Proposal", min_precision: float) -> list[str]:
    tally, kept = proposal.held_out, proposal.held_out_messages
    lines = [f"A sample of {proposal.messages:,} messages was used."] if proposal.is_sample else []
    if tally.answered:
        precision = tally.right / tally.answered
        lines.append(
            f"Of {kept:,} messages that were held out, the rules answer {tally.answered:,} "
            f"({tally.answered / kept:.1%}), and {tally.right:,} of those are right "
            f"({precision:.1%})."
        )
        if precision < min_precision:
            lines.append(f"That is under the {min_precision:.1%} that was aimed for.")
    else:
        lines.append(f"The rules answer none of the {kept:,} held-out messages: they are untested.")
    calls = sum(evidence.calls_saved for evidence in proposal.rules.values())
    saved = f"On the source itself they would save {calls:,} of {proposal.calls:,} calls"
    if proposal.cost is None:
        return [*lines, f"{saved}. For the money, give --cost-per-call."]
    saving = sum(evidence.saves for evidence in proposal.rules.values())
    return [*lines, f"{saved}, and {money(saving)} of their cost of {money(proposal.cost)}."]
