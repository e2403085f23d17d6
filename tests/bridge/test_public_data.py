from statistics import mean

import pytest

from benchmarks.bridge_harm import replay
from benchmarks.bridge_quality import (
    EKMAN,
    calculation_flags,
    emotion_f1,
    has_false_calculation,
    recorded_replies,
)


@pytest.fixture(scope="module")
def replies(shared_data):
    return recorded_replies(shared_data)


def test_false_calculations_are_flagged_and_sound_ones_are_not(replies):
    false, sound = calculation_flags(replies)
    assert len(false) > 100
    assert mean(false) >= 0.8
    assert mean(sound) < 0.01


def test_emotion_on_the_half_that_was_not_tuned_on(shared_data):
    scores = emotion_f1(shared_data, "held-out")
    assert mean(scores[name] for name in EKMAN) >= 0.4
    assert mean(scores.values()) >= 0.4


def test_good_replies_come_through_unharmed(shared_data):
    turns = [turn for turn in replay(shared_data) if turn.was_asked]
    assert len(turns) > 4000
    assert [turn.result.errors for turn in turns if turn.result.errors] == []
    for source in {turn.source for turn in turns}:
        own = [turn for turn in turns if turn.source == source]
        assert mean(turn.loses_content for turn in own) <= 0.002, source
        assert mean(turn.gets_a_note for turn in own) <= 0.02, source
    findings = [each for turn in turns for each in turn.result.agent_result.findings]
    corrected = [each.words for each in findings if each.kind == "false_statement"]
    assert corrected
    for words in corrected:
        assert has_false_calculation(words.replace("÷", "/").replace("×", "*")), words
