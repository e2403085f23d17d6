"""A fact may word an event otherwise than its rule does, but only some changes keep the event."""

from pathlib import Path

import pytest
import yaml

from heartflow import reason

CASES = yaml.safe_load(Path(__file__).with_name("logic_wording.yaml").read_bytes())["cases"]


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_reworded_event(case):
    verdict = reason(case["question"], case.get("choices"))
    assert verdict.answer == case.get("answer"), verdict
