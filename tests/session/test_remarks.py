"""What no pattern understands outlasts its topic, unless something shows that it belongs there."""

import pytest

from heartflow import HeartFlow

SWITCH = "New topic: explain Plato's ethics"


def sent(*messages, **options):
    engine = HeartFlow(**options)
    for text in messages[:-1]:
        engine.think_as_bridge(text, draft="Noted. " * 20)
    return str(engine.think_as_bridge(messages[-1]).agent_result.context.messages)


@pytest.mark.parametrize(
    "text",
    ["Lychees and I have history", "just started Humira", "Use metric units", "荔枝跟我八字不合"],
)
def test_it_is_sent_once_whether_or_not_its_turn_is(text):
    assert sent(text, SWITCH).count(text) == 1
    assert sent(text, *["Why?"] * 3).count(text) == 1
    assert sent(text, *["Why?"] * 12, token_budget=300).count(text) == 1


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("We make brake pads", "brake"),
        ("My Python script raises a KeyError", "KeyError"),
        ("I'm writing a novel about dragons", "dragons"),
        ("I keep dragons. Name one for me.", "dragons"),
        ("I binged Severance", "Severance"),
        ("The roses have black spot", "roses"),
        ("Photosynthesis", "Photosynthesis"),
    ],
)
def test_what_belongs_to_its_topic_stays_there(text, part):
    assert part not in sent(text, SWITCH)


@pytest.mark.parametrize("request_", ["delete that", "That's private", "Forget everything"])
def test_it_is_never_stored_and_can_be_forgotten(tmp_path, request_):
    text, memory = "I got arrested last night", tmp_path / "memory"
    assert "arrested" in sent(text, SWITCH, memory=memory)
    assert b"arrested" not in memory.read_bytes()
    assert "arrested" not in sent(text, request_, SWITCH)


@pytest.mark.parametrize(
    ("earlier", "answered_by"),
    [("Spanish only please", "draft"), ("把我当小学生", "draft"), ("Who wrote Dracula?", "rules")],
)
def test_a_proof_waits_for_what_may_be_an_instruction(earlier, answered_by):
    messages = [{"role": "user", "content": text} for text in (earlier, "What is 46 * 17?")]
    result = HeartFlow().think_as_bridge(messages, draft="782")
    assert result.agent_result.answered_by == answered_by


@pytest.mark.parametrize(
    "text",
    [
        "Explain like I'm a toddler having a tantrum",
        "Draft an email to my manager with the results",
    ],
)
def test_an_order_that_leaves_out_its_object_keeps_the_exchange(text):
    assert "revenue" in sent("Write a SQL query for monthly revenue", text)
