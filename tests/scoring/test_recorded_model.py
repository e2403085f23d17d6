"""What code-davinci-002 replied to BIG-Bench Hard must give the published table."""

import gzip
import json
from collections import Counter

import pytest

from heartflow.models import Reply
from heartflow_evals.scoring import MATCHERS, score_reply
from heartflow_evals.settings import Settings
from heartflow_evals.sources.catalog import load_dataset


@pytest.mark.parametrize(("style", "unparsed"), [("direct", 3), ("cot", 357)])
def test_every_task_has_the_published_count(shared_data, style, unparsed):
    folder = shared_data / "bbh-codex"
    published = json.loads((folder / "published-correct.json").read_bytes())
    with gzip.open(folder / f"{style}.jsonl.gz") as lines:
        replies = {row["question"]: Reply(row["reply"]) for row in map(json.loads, lines)}
    cases = load_dataset("bigbench", Settings(data_dir=shared_data)).cases

    outcomes = [score_reply(case, replies[case.question], MATCHERS).outcome for case in cases]

    by_task = Counter(zip((case.group for case in cases), outcomes, strict=True))
    correct = {task: by_task[task, "correct"] for task in published}
    assert correct == {task: counts[style] for task, counts in published.items()}
    assert outcomes.count("unparsed") == unparsed
