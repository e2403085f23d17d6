"""Every table of a report, whole, with each count a link to its cases."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from heartflow_evals.gates.baseline import Change
from heartflow_evals.reports.breakdowns import judge_and_mark_lines
from heartflow_evals.reports.figures import figure, money, p_value, points, share
from heartflow_evals.reports.findings import label_of
from heartflow_evals.reports.page.links import NO_LABEL, cases_link, paired_link, table_name
from heartflow_evals.reports.page.sheet import Cell, Link, Sheet, counted
from heartflow_evals.reports.sections import paired_title, table_lines, table_title
from heartflow_evals.reports.summary import Report
from heartflow_evals.results import Mode, Outcome, Result
from heartflow_evals.tables.comparisons import Comparison
from heartflow_evals.tables.labels import LABEL_METRICS
from heartflow_evals.tables.metrics import is_share, kind_metrics
from heartflow_evals.tables.outline import Outline
from heartflow_evals.tables.table import Table, by_table
from heartflow_evals.tables.tiers import RuleRow, TierRow

_MATRIX_LABELS = 25
_MOST_REASONS = 30
_LONGEST_REASON = 100
_INTERVAL = "95% interval"
_ANSWERS = ("answered", "right", "wrong", "precision", _INTERVAL)

To = Callable[..., str]


@dataclass(frozen=True, slots=True)
class Fold:
    name: str
    title: str
    sheets: Sequence[Sheet]
    lines: Sequence[Cell] = ()


def folds(report: Report) -> Iterator[Fold]:
    outlines, results = {each.key: each for each in report.outlines}, by_table(report.results)
    for table in report.tables:
        outline = outlines[table.key]
        sheets = _sheets(table, outline, results.get(table.key, []), report)
        lines = [*judge_and_mark_lines(table), *table_lines(table, outline)]
        title = table_title(table, outline, report)
        yield Fold(table_name(table.key), title, [each for each in sheets if each.rows], lines)
    for paired in (*report.comparisons, *report.robustness):
        title = paired_title(paired, report)
        yield Fold(title, title, [_paired(paired, paired_link)])
    for change in report.changes:
        yield _change_fold(change, report)


def _sheets(
    table: Table, outline: Outline, results: Sequence[Result], report: Report
) -> Iterator[Sheet]:
    to = partial(cases_link, table.key)
    yield _outcomes(table, to)
    if len(table.tiers) > 1:
        yield _tiers(table, report, to)
    if table.mode is Mode.LLM_FALLBACK and len(table.groups) > 1:
        yield _split(table, to)
    yield _rules(table, to)
    yield _reasons(results, to)
    yield from _labels(table, to)
    yield from _breakdowns(table, to)
    yield from _metrics(table, outline, to)


def _interval(low: float | None, high: float | None) -> str:
    return "-" if low is None else f"{share(low)} to {share(high)}"


def _by_group(
    title: str, header: Sequence[str], table: Table, cells: Callable[[Table], list[Cell]]
) -> Sheet:
    rows = [[row.group or "all", *cells(row)] for row in table.groups]
    totals = [["all", *cells(table)]] if len(rows) > 1 else []
    return Sheet(title, ["group", *header], rows, totals)


def _outcomes(table: Table, to: To) -> Sheet:
    def cells(row: Table) -> list[Cell]:
        counts = {"": row.total, "correct": row.correct, "not correct": row.total - row.correct}
        counts |= {"wrong": row.wrong, "abstained": row.abstained, "unparsed": row.unparsed}
        counts["error"] = row.errors
        figures = row.metrics if row.total > row.errors else {}
        return [
            share(figures.get("accuracy")),
            *(
                counted(number, to(group=row.group, outcome=name))
                for name, number in counts.items()
            ),
            _interval(figures.get("accuracy_low"), figures.get("accuracy_high")),
            *(share(figures.get(name)) for name in ("coverage", "precision", "chance")),
        ]

    counts = "cases", "right", "not correct", "wrong", "abstained", "unparsed", "errors"
    header = "accuracy", *counts, _INTERVAL, "coverage", "precision", "chance"
    return _by_group("Outcomes", header, table, cells)


def _split(table: Table, to: To) -> Sheet:
    def cells(row: Table) -> list[Cell]:
        return [
            cell
            for who in ("rules", "model")
            for cell in (
                counted(int(row.metrics[f"{who}_answered"] or 0), to(group=row.group, by=who)),
                share(row.metrics[f"{who}_accuracy"]),
            )
        ]

    header = "by the rules", "their accuracy", "by the model", "its accuracy"
    return _by_group("Who answered each group", header, table, cells)


def _answers(row: TierRow | RuleRow, to: To) -> list[Cell]:
    return [
        counted(row.answered, to(outcome="answered")),
        counted(row.correct, to(outcome="correct")),
        counted(row.answered - row.correct, to(outcome="wrong")),
        share(row.precision),
        _interval(row.precision_low, row.precision_high),
    ]


def _tiers(table: Table, report: Report, to: To) -> Sheet:
    times = {
        row.tier: [figure(each and each * 1000) for each in (row.p50, row.p95)]
        for row in report.latencies
        if (row.dataset, row.mode, row.system) == table.key
    }
    rows = [
        [
            *(row.name, counted(row.reached, to(reached=row.name))),
            *_answers(row, partial(to, tier=row.name)),
            *(money(row.cost), *times.get(row.name, "--")),
        ]
        for row in table.tiers
    ]
    return Sheet("Tiers", ["tier", "reached", *_ANSWERS, "cost", "median ms", "p95 ms"], rows)


def _rules(table: Table, to: To) -> Sheet:
    models = list(dict.fromkeys(model for row in table.rules for model in row.models))
    rows = []
    for row in table.rules:
        own, same = partial(to, tier=row.tier, rule=row.rule), map(row.models.get, models)
        name = Link(row.rule, own()) if row.answered else f"{row.rule} (never fired)"
        alone = [share(each.correct / each.cases) if each else "-" for each in same]
        rows.append([name, row.tier, *_answers(row, own), *alone])
    header = ["rule", "tier", *_ANSWERS, *(f"{model} alone" for model in models)]
    note = "Beside each rule is the accuracy of each model alone on the same cases." * bool(models)
    return Sheet("Rules, worst first", header, rows, note=note)


def _reasons(results: Sequence[Result], to: To) -> Sheet:
    counts = Counter(
        (result.outcome, result.reason[:_LONGEST_REASON].partition("\n")[0])
        for result in results
        if result.reason and result.outcome not in (Outcome.CORRECT, Outcome.WRONG)
    )
    # The rarer outcomes first, which abstentions would crowd out.
    common = sorted(counts.most_common(), key=lambda pair: pair[0][0] is Outcome.ABSTAINED)
    rows: list[list[Cell]] = [
        [reason, outcome, counted(number, to(outcome=outcome, reason=reason))]
        for (outcome, reason), number in common[:_MOST_REASONS]
    ]
    every = Link("all cases with no answer", to(outcome="unanswered"))
    totals: list[list[Cell]] = [[every, "", ""]] if len(common) > _MOST_REASONS else []
    return Sheet("Why there was no answer", ["reason", "outcome", "cases"], rows, totals)


def _labels(table: Table, to: To) -> Iterator[Sheet]:
    right = {
        row.label: counted(row.correct, to(label=row.label, given=row.label))
        for row in table.labels
    }
    rows = [
        [
            *(row.label, counted(row.support, to(label=row.label))),
            *(counted(row.predicted, to(given=row.label)), right[row.label]),
            *map(share, (row.precision, row.recall, row.f1)),
        ]
        for row in table.labels
    ]
    shares = "precision", "recall", "f1"
    averages = [
        [f"{kind} average", "", "", "", *(share(table.metrics.get(f"{kind}_{s}")) for s in shares)]
        for kind in ("macro", "micro")
    ]
    header = "label", "cases", "given", "right", "precision", "recall", "F1"
    yield Sheet("Labels", header, rows, averages)

    cells = {}
    for row in table.confusions:
        missed, instead = row.expected or NO_LABEL, row.given or NO_LABEL
        cells[missed, instead] = counted(row.count, to(missed=missed, instead=instead))
    if len(right) > _MATRIX_LABELS:
        listed = [[*pair, cell] for pair, cell in cells.items()]
        yield Sheet("Confusions, commonest first", ["expected", "taken for", "cases"], listed)
    elif right:
        cells |= {(label, label): cell for label, cell in right.items()}
        down, across = (dict.fromkeys([*right, *(pair[at] for pair in cells)]) for at in (0, 1))
        matrix = [[one, *(cells.get((one, other), "0") for other in across)] for one in down]
        note = "A row is the label that was expected, and a column is the one that was given."
        yield Sheet("Confusion matrix", ["expected", *across], matrix, note=note)


def _breakdowns(table: Table, to: To) -> Iterator[Sheet]:
    kinds = (
        ("field", table.fields, "state", ("wrong", "missing", "extra")),
        ("check", table.checks, "state", ("wrong", "unchecked", "errors")),
        ("tag", table.tags, "outcome", ("wrong", "errors")),
    )
    for kind, found, by, states in kinds:
        rows = []
        for row in found:
            own = partial(to, **{kind: getattr(row, kind)})
            counts = (
                counted(getattr(row, state), own(**{by: state.replace("errors", "error")}))
                for state in ("correct", *states)
            )
            rows.append(
                [
                    getattr(row, kind) + " (judged)" * bool(getattr(row, "judge", None)),
                    *(counted(row.total, own()), *counts, share(row.accuracy)),
                    _interval(row.accuracy_low, row.accuracy_high),
                ]
            )
        header = kind, "cases", "right", *states, "accuracy", _INTERVAL
        yield Sheet(f"{kind.capitalize()}s", header, rows)


def _metrics(table: Table, outline: Outline, to: To) -> Iterator[Sheet]:
    def shown(name: str, row: Table) -> Cell:
        value = row.metrics.get(name)
        if name in outline.scores and value is not None:
            return Link(share(value), to(group=row.group, score=name))
        return share(value) if is_share(name) else figure(value)

    if names := list(kind_metrics([], outline.scores, outline.measures)):
        yield _by_group("Scores", names, table, lambda row: [shown(name, row) for name in names])
    own = [name for name in outline.metrics if name not in LABEL_METRICS]
    if outline.repeats > 1:
        own += ["accuracy_mean", "accuracy_worst", "accuracy_majority"]
        own += [f"pass@{outline.repeats}", "flipped"]
    rows = [
        [
            name,
            shown(name, table),
            _interval(*map(table.metrics.get, (f"{name}_low", f"{name}_high"))),
        ]
        for name in own
    ]
    yield Sheet("Other metrics", ["metric", "value", _INTERVAL], rows)


def _paired(whole: Comparison, to: Callable[[Comparison, str], str]) -> Sheet:
    def cells(row: Comparison) -> list[Cell]:
        counts = {"compared": row.pairs, "fixed": row.fixed, "broken": row.broken}
        counts["changed"] = row.answers_changed
        return [
            row.group or "all",
            *(counted(number, to(row, change)) for change, number in counts.items()),
            points(row.difference),
            f"{points(row.difference_low)} to {points(row.difference_high)}",
            *(p_value(row.p_value), f"{row.calls_saved:,}"),
        ]

    # The rows of groups don't name their systems.
    named = partial(replace, before_system=whole.before_system, after_system=whole.after_system)
    rows = [cells(named(row)) for row in whole.groups]
    header = "group", "pairs", "fixed", "broken", "answer changed", "points", _INTERVAL, "p"
    return Sheet("Case by case", [*header, "calls saved"], rows, [cells(whole)] * (len(rows) > 1))


def _change_fold(change: Change, report: Report) -> Fold:
    key = change.dataset, change.mode, change.system

    def to(row: Comparison, how: str) -> str:
        return cases_link(key, group=row.group, change=how)

    lists = {
        "worse": ("Got worse", [flip for flip in change.flips if flip.is_worse]),
        "flipped": ("Changed outcome", change.flips),
        "added": ("Added, so not compared", change.added),
        "edited": ("Edited, so not compared", change.edited),
    }
    lines: list[Cell] = [
        Link(f"{words}: {len(cases):,}", cases_link(key, change=how))
        for how, (words, cases) in lists.items()
        if cases
    ]
    if change.removed:
        lines.append(f"Only in the baseline ({len(change.removed):,}): {', '.join(change.removed)}")
    title = f"{change.dataset}: {label_of(report, *key)} against the baseline"
    return Fold(title, title, [_paired(change.comparison, to)] if change.comparison else [], lines)
