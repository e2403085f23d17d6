import pytest

from benchmarks.session_follow_ups import SETS, TARGET, follow_ups
from heartflow.session import Session


@pytest.mark.parametrize("name", SETS)
def test_follow_ups_reach_the_model_with_the_previous_exchange(shared_data, name):
    lost = [was_lost for _, _, was_lost in follow_ups(shared_data, name, "held-out")]
    assert sum(lost) <= TARGET * len(lost) > 0


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Write a poem about the sea.", "Rewrite your previous response as a limerick."),
        ("Write a poem about the sea.", "Write one on a different topic, such as owls"),
        ("Hi, I'm Sam", "Write a Python function that parses JSON"),
        ("Give me a recipe for soup", "Turn that into a JSON array for my Python script"),
        ("Plan a trip to Kyoto", "What's the budget?"),
        ("Plan a trip to Kyoto", "Back to the philosophy walk, how long is it?"),
        ("How do I lose weight?", "Give me a recipe for dinner with chicken"),
        ("帮我规划去云南的旅游行程", "改成适合带小孩和宝宝的"),
    ],
)
def test_without_evidence_no_turn_is_left_behind(first, second):
    session = Session()
    session.observe(first)
    session.record_reply("Here it is.")
    session.observe(second)
    assert session.context().turns[0]["content"] == first


def test_own_topics_switch_with_the_exchange_that_a_message_leans_on():
    session = Session({"hotels": ["Find me a hotel room"], "taxis": ["Book a taxi to the station"]})
    session.observe("Find me a hotel")
    session.record_reply("The Aldwych has rooms.")
    assert session.observe("Also book a taxi to it").topic == "taxis"
    assert "Aldwych" in str(session.context().turns)
