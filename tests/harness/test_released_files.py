"""What the first release stored still opens, and today's reports still hold all that it wrote."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from heartflow_evals import load_report
from heartflow_evals.cli import main
from tests.support import golden


@pytest.fixture(autouse=True)
def _stored(tmp_path):
    shutil.copytree(Path(__file__).parent / "format-1" / "golden", tmp_path, dirs_exist_ok=True)


def kept(now, then):
    """`now`, cut down to the fields that `then` has."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: kept(now.get(key, "absent"), then[key]) for key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [kept(*pair) for pair in zip(now, then, strict=True)]
    return then if isinstance(then, float) and now == pytest.approx(then) else now


def files(folder):
    summary = json.loads(Path(folder, "summary.json").read_text("utf-8"))
    for key in ("started", "versions", "commit"):
        del summary["run"][key]
    return summary, [
        json.loads(line) for line in Path(folder, "cases.jsonl").read_bytes().splitlines()
    ]


def test_its_cache_gives_todays_run_every_field_of_its_report():
    golden.run(cache_dir="cache", offline=True, report_dir="today")
    for now, then in zip(files("today"), files("report"), strict=True):
        assert kept(now, then) == then


def test_its_report_is_a_baseline_in_every_mode_and_may_be_replaced():
    report = golden.run(cache_dir="cache", offline=True, baseline="report")
    assert [(change.flips, change.edited, change.added) for change in report.changes] == [
        ((), (), ())
    ] * 6
    assert not [note for note in report.notes if "earlier run" in note]
    golden.run(cache_dir="cache", offline=True, report_dir="report")
    assert load_report("report").results[0].attempts


def test_its_shards_merge():
    merged = CliRunner().invoke(main, ["merge", "shard-1", "shard-2", "-o", "whole"])
    assert merged.exit_code == 1  # As in the stored run, one gate fails.
    for part in ("tables", "gates"):
        assert kept(files("whole")[0][part], files("report")[0][part]) == files("report")[0][part]
