"""Remake the reference summaries in this folder, and docs/results.md from them.

python -m reports.remake DATA_DIR    run everything, then write the page
python -m reports.remake             only write the page
"""

import json
import sys
from pathlib import Path

from heartflow_evals import Report, evaluate
from heartflow_evals.reports.figures import percent
from heartflow_evals.reports.folder import SUMMARY
from heartflow_evals.reports.markdown import render_sections
from heartflow_evals.reports.sections import LEGEND, Section, sections
from heartflow_evals.reports.store import load_summary, summary_of
from tests.support.replay import replay

HERE = Path(__file__).parent
PAGE = HERE.parent / "docs" / "results.md"
OWN = ("self-made", "everyday", "generated", "intelligence-cases", "session-cases", "bridge-cases")

TEXT = """\
# Results

<!-- Generated from reports/*/summary.json by `make results`. Edit reports/remake.py instead. -->

This page shows how HeartFlow's own engine does on public datasets and on the project's.
{legend}
`make results DATA=DIR` remakes the page and the summaries in [`reports/`](../reports), which hold
figures and no benchmark text.

**The engine was developed against every dataset on this page** except `self-made` and `everyday`,
so the other figures show what it can read, not how it generalises. [The reasoner's
page](reasoner.md#on-questions-it-has-never-seen) has figures on questions that it had never seen.
`self-made` and `everyday` include traps, which count as right when the engine declines them.

{overview}
`bigbench-tasks` has the original BIG-bench wording. It holds all of logical_deduction and 20
samples of each other task, and five of those tasks are left to the model. A name with `@` is a
baseline for the skill planner to beat.

## BIG-Bench Hard in three modes

The model is a recording of code-davinci-002's chain-of-thought replies, as published with the
benchmark. Its token counts are the replay's estimate, and its latency is only that of the replay.

{bbh}"""


def store(name: str, report: Report) -> None:
    # Notes may quote a benchmark's rows, and the command to rerun a case is this machine's.
    summary = summary_of(report) | {"notes": []}
    summary["run"].pop("rerun", None)
    for comparison in summary["comparisons"]:
        del comparison["fixed_ids"]  # Over a thousand, and no figure.
    (HERE / name).mkdir(exist_ok=True)
    (HERE / name / SUMMARY).write_text(json.dumps(summary) + "\n", "utf-8")


def remake(data: Path) -> None:
    with replay(data, "cot") as url:
        model = {"model": "code-davinci-002", "base_url": url, "no_cache": True}
        shots = {"prompt": "cot", "few_shot": data / "bbh-cot-prompts"}
        bbh = evaluate("bigbench", data_dir=data, report_dir=HERE / "latest", **model, **shots)
    public = ("hellaswag", data / "bigbench-tasks", data / "proofwriter")
    rules = evaluate(*public, *OWN, data_dir=data, mode="rule_only")
    store("bigbench", bbh)
    store("rules", rules)


def page() -> str:
    bbh, rules = load_summary(HERE / "bigbench"), load_summary(HERE / "rules")
    grid = [["dataset", "n", "right", "wrong", "abstained", "acc", "CI", "prec"]]
    for table in (bbh.tables[0], *rules.tables):
        counts = map(str, (table.total, table.correct, table.wrong, table.abstained))
        names = ("accuracy", "accuracy_low", "accuracy_high", "precision")
        accuracy, low, high, precision = (percent(table.metrics[name]) for name in names)
        grid.append([table.dataset, *counts, accuracy, f"{low}-{high}", precision])
    return TEXT.format(
        legend=LEGEND,
        overview=render_sections([Section("The rules alone", [grid])]),
        bbh=render_sections(sections(bbh), level=3),
    )


if __name__ == "__main__":
    if len(sys.argv) > 1:
        remake(Path(sys.argv[1]).resolve())
    PAGE.write_text(page(), "utf-8")
