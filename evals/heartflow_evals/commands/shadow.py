"""`heartflow-eval shadow`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from heartflow.cascade import Tier
from heartflow_evals.errors import InputError
from heartflow_evals.extensions import Extensions
from heartflow_evals.reports.figures import money
from heartflow_evals.reports.sections import Section
from heartflow_evals.reports.terminal import render_text
from heartflow_evals.settings import Settings
from heartflow_evals.systems.loading import with_systems

_AS_IN_PYTEST = (
    *("thresholds", "max-cost", "max-calls", "limit", "base-url", "concurrency", "timeout"),
    *("retries", "engine-timeout", "cache-dir", "encoding", "column"),
)
_FLAGS = ("dry-run", "offline", "no-cache", "skip-bad-rows")


def _run_options(command: Callable[..., None]) -> Callable[..., None]:
    """Each also has pytest's spelling, which is the one that messages name."""
    for name in reversed((*_AS_IN_PYTEST, *_FLAGS)):
        how = {"is_flag": name in _FLAGS, "multiple": name == "column", "help": "As in pytest."}
        command = click.option(f"--{name}", f"--heartflow-{name}", **how)(command)  # type: ignore[arg-type]
    return command


@click.command()
@click.argument("log", type=click.Path(path_type=Path))
@click.option("--cascade", "--heartflow-cascade", required=True, metavar="MODULE:ATTR")
@click.option(
    "--against", metavar="TIER", help="The model tier to compare with. Default: the last."
)
@click.option("--out", "-o", type=click.Path(path_type=Path), help="The .csv or .xlsx to label.")
@_run_options
def shadow(log: Path, against: str | None, out: Path | None, **options: Any) -> None:
    """Run a cascade over LOG, a decision log or an unlabelled file, and compare with its model."""
    from heartflow_evals.shadowing.running import Shadow
    from heartflow_evals.shadowing.shares import share_grid
    from heartflow_evals.shadowing.sheet import check_replaceable, write_sheet
    from heartflow_evals.shadowing.traffic import read_traffic

    settings = Settings.of(**{name: value for name, value in options.items() if value})
    if out:
        check_replaceable(out)
    traffic = read_traffic(log, settings)
    (cascade,) = with_systems(Extensions(), settings).cascades
    # A model that the thresholds leave out is still one to compare with.
    as_written = settings.model_copy(update={"thresholds": None})
    (untuned,) = with_systems(Extensions(), as_written).cascades
    model = _model([*untuned.tiers, *cascade.tiers], against)
    run = Shadow(traffic.cases[: settings.limit], cascade, model, settings)
    tried = run.run()
    if run.replies.dry_run:
        click.echo(render_text([Section(log.name, lines=[*run.replies.dry_run.lines()][1:])]))
        return

    done, errors = [each for each in tried if not each.error], [e.error for e in tried if e.error]
    lines = [
        f"Agreement is the % of a tier's answers that {model.name!r} gave too. Both can be wrong."
        if model
        else "This cascade has no model tier to compare the others with.",
        "A cost is what the tier would cost in production, where each repeat is paid for.",
        f"This run sent {run.replies.spending.calls:,} requests, at a known cost of "
        f"{money(run.replies.spending.cost)}.",
        *traffic.notes,
    ]
    if errors:
        lines.append(f"{len(errors):,} inputs are left out for errors, such as: {errors[0]}")
    if run.stopped:
        lines.append(f"The run stopped early: {run.stopped}")
    disagreements = [each for each in done if each.agrees is False]
    if out and disagreements:
        write_sheet(out, disagreements, traffic.times)
        lines.append(f"Wrote {len(disagreements):,} disagreements to {out}. Fill in their answers.")
    elif disagreements:
        lines.append(f"To label the {len(disagreements):,} disagreements, add --out queue.csv.")
    else:
        lines.append("There is no disagreement to label, so nothing was written.")
    title = (
        f"{cascade.name} on {len(done):,} of the {len(traffic.cases):,} different inputs in "
        f"{log.name}, which came {sum(traffic.times[each.case.id] for each in done):,} times"
    )
    click.echo(render_text([Section(title, [share_grid(cascade, done, traffic.times)], lines)]))
    raise SystemExit(1 if errors or run.stopped else 0)


def _model(tiers: list[Tier], name: str | None) -> Tier | None:
    models = {tier.name: tier for tier in tiers if tier.by_model}
    if name is None:
        return next(reversed(models.values()), None)
    if name not in models:
        raise InputError(f"--against {name}: the model tiers are {', '.join(models) or 'none'}")
    return models[name]
