"""The example with keywords, a classifier and its own model function, on real messages."""

import csv
import shutil
from pathlib import Path

from tests.support.fake_server import FakeServer

EXAMPLE = Path(__file__).parents[2] / "examples" / "bank-support"


def test_each_tier_of_the_bank_example_is_accounted_for(project, shared_data, monkeypatch):
    shutil.copytree(EXAMPLE, project.path, dirs_exist_ok=True)
    (project.path / "data").symlink_to(shared_data / "banking77")
    with (project.path / "data/test.csv").open(encoding="utf-8", newline="") as file:
        intents = {row["text"].strip(): row["category"] for row in csv.DictReader(file)}

    def knowing(request):
        system, user = request.body["messages"]
        assert system["content"].startswith("You route")
        return intents[user["content"]]  # A KeyError, had anything been added to the message.

    with FakeServer(knowing) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", "sk-made-up")
        run = project.run(
            "-q", "--heartflow-limit=1000", "--heartflow-seed=1", "-oheartflow_require_gates=false"
        )

    assert run.ret == 0
    table = run.table("llm_fallback")
    assert [tier["name"] for tier in table["tiers"]] == ["keywords", "classifier", "app"]
    assert sum(tier["answered"] for tier in table["tiers"]) == 1000
    assert 990 < len(server.requests) <= 1000  # Both modes share replies, and some rows repeat.
    worst, *_, unfired = table["rules"]
    assert (worst["rule"], unfired["rule"], unfired["answered"]) == ("stolen", "chargeback", 0)
    assert worst["precision"] < 0.8 < table["tiers"][0]["precision"]
