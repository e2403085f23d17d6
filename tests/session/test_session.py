import json
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heartflow.session import (
    Intent,
    ResponseMode,
    Session,
    SessionError,
    classify_intent,
    get_response_mode,
)


def test_the_context_leaves_out_the_message_that_awaits_a_reply():
    session = Session()
    session.observe("What did Plato say about justice?")
    assert session.context().turns == ()
    session.record_reply("Each part does its own work.")
    session.observe("why?")
    assert [turn["role"] for turn in session.context().turns] == ["user", "assistant"]


def test_a_cut_off_reply_holds_the_topic_only_until_it_is_finished():
    session = Session()
    session.observe("How do I bake bread?")
    session.observe("Write a Python script")
    session.record_reply("import", cut_off=True)
    assert session.observe("continue").topic == "programming"
    session.record_reply("sys")
    assert session.observe("continue").topic == "cooking"


def test_the_classification_is_consistent():
    found = classify_intent("The app crashes, can you rewrite the loader?")
    assert set(found.all_intents) == {Intent.TROUBLESHOOTING, Intent.TASK_EXECUTION}
    assert found.confidence == found.scores[found.primary] == max(found.scores.values())
    assert sum(found.scores.values()) == pytest.approx(1, abs=0.001)


def test_a_message_with_no_evidence_is_ambiguous():
    assert classify_intent("zxq vvk").is_ambiguous
    assert not classify_intent("Translate this into Dutch").is_ambiguous


@pytest.mark.parametrize(
    ("text", "mode"),
    [
        ("什么是空", ResponseMode.DIRECT),
        ("I work for a shipping firm", ResponseMode.DIRECT),
        ("我好难过", ResponseMode.ACKNOWLEDGE_FIRST),
        ("我很迷茫，帮我思考一下", ResponseMode.ASK_BACK),
        ("Don't help me think, just answer", ResponseMode.DIRECT),
    ],
)
def test_response_mode(text, mode):
    assert get_response_mode(text) == mode


def test_guidance_follows_mode_and_language():
    assert "without asking" in Session().observe("Write a limerick").guidance
    assert "Ask only for what" in Session().observe("What is the best route?").guidance
    assert "不要反问" in Session().observe("什么是空").guidance


def test_an_oversized_message_is_refused():
    with pytest.raises(SessionError, match="the limit is 200,000"):
        Session().observe("a" * 200_001)


FRAGMENTS = [
    "我在",
    "my wife ",
    "password is ",
    "forget ",
    "that's private",
    "回到",
    "9万",
    "\ud800",
]


@given(
    st.lists(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=8)).map("".join), max_size=4)
)
def test_any_text_gives_plain_data(messages):
    session = Session()
    for text in messages:
        decision = session.observe(text)
        session.is_right_action(text)
        session.record_reply(text)
        assert json.loads(json.dumps(asdict(decision)))["topic"] == session.scope.current
        assert json.loads(json.dumps(asdict(session.context())))["topic"] == decision.topic
