"""The public data, through real runs. These are the project's own gates."""

import json

import httpx
import pytest

from tests.support.replay import replay

LOGIC = "bigbench:logical_deduction_*,sports_understanding"


@pytest.fixture
def data(shared_data, monkeypatch):
    monkeypatch.setenv("HEARTFLOW_DATA_DIR", str(shared_data))
    return shared_data


def model(url, style):
    return [
        "--heartflow-model=replay",
        f"--heartflow-base-url={url}",
        f"--heartflow-prompt={style}",
    ]


def gates(*texts):
    return [f"--heartflow-gate={text}" for text in texts]


def assert_matches_the_paper(run, data, style):
    published = json.loads((data / "bbh-codex" / "published-correct.json").read_text())
    ours = {row["group"]: row["correct"] for row in run.table("bare_model")["groups"]}
    assert ours == pytest.approx({task: row[style] for task, row in published.items()}, abs=2)


def test_bbh_in_three_modes(project, data):
    thresholds = gates(
        "bigbench:rule_only:accuracy>=0.72",
        "bigbench:rule_only:precision>=0.999",
        "bigbench/logical_deduction_*:rule_only:accuracy>=1",
        "bigbench:llm_fallback:accuracy>=0.91",
    )
    with replay(data, "cot") as url:
        shots = f"--heartflow-few-shot={data / 'bbh-cot-prompts'}"
        run = project.run(
            "-q", "--heartflow-dataset=bigbench", shots, *model(url, "cot"), *thresholds
        )
    assert run.ret == 0, run.summary["gates"]
    assert [table["total"] for table in run.summary["tables"]] == [6511] * 3
    assert_matches_the_paper(run, data, "cot")
    assert run.table("bare_model")["unparsed"] == pytest.approx(357, abs=25)
    tables = run.text.partition("= heartflow =")[2]
    assert max(map(len, tables.splitlines())) <= 100
    assert "tracking_shuffled_objects_seven_objects" not in tables  # Only -v lists every group.
    assert "tracking_shuffled_objects_seven_objects" in (run.folder / "summary.md").read_text()


def test_direct_replies_give_the_papers_table(project, data):
    with replay(data, "direct") as url:
        run = project.run(
            "-q",
            "--heartflow-dataset=bigbench",
            "--heartflow-mode=bare_model",
            *model(url, "direct"),
        )
    assert_matches_the_paper(run, data, "direct")


def test_the_model_is_asked_only_where_the_rules_abstain(project, data):
    seen = []
    with replay(data, "cot") as url:
        for mode in ("rule_only", "llm_fallback", "bare_model"):
            run = project.run("-q", f"--heartflow-dataset={LOGIC}", "-m", mode, *model(url, "cot"))
            requests = httpx.get(f"{url}/stats", trust_env=False).json()["requests"]
            seen.append((run.table(mode)["correct"], requests))
    assert seen == [(750, 0), (994, 248), (697, 998)]


def test_hellaswag_is_left_to_the_model(project, data):
    run = project.run("-q", "--heartflow-dataset=hellaswag")
    assert (run.ret, run.counts()) == (0, (3243, 0, 0, 3243, 0, 0))
