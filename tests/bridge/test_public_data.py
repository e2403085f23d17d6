from statistics import mean

import pytest

from benchmarks.bridge_quality import (
    EKMAN,
    calculation_flags,
    emotion_f1,
    recorded_replies,
    refinement,
)


@pytest.fixture(scope="module")
def replies(shared_data):
    return recorded_replies(shared_data)


def test_refining_changes_no_answer(replies):
    changed, answers_changed = refinement(replies)
    assert len(replies) == 6511
    assert changed > 0
    assert answers_changed == 0


def test_false_calculations_are_flagged_and_sound_ones_are_not(replies):
    false, sound = calculation_flags(replies)
    assert len(false) > 100
    assert mean(false) >= 0.8
    assert mean(sound) < 0.01


def test_emotion_on_the_half_that_was_not_tuned_on(shared_data):
    scores = emotion_f1(shared_data, "held-out")
    assert mean(scores[name] for name in EKMAN) >= 0.4
    assert mean(scores.values()) >= 0.4
