import asyncio
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heartflow import HeartFlow
from heartflow.session import Session, SessionError
from tests.support.fake_server import FakeServer, completion, error

KEYS = {"translated", "judgment", "agentResult", "bridgeCommentary", "finalResponse"}
JOB = "I work at Quillon Freight."
ABOUT_WORK = "How should I ask for a promotion at my job?"


def talking_to(server, **options):
    return HeartFlow("m", base_url=server.url, **options)


def broken(*_, **__):
    raise RuntimeError("Quillon broke")


def test_the_result_has_the_documented_shape():
    plain = HeartFlow().think_as_bridge("Email Bob by Friday, it's urgent").to_dict()
    translated = plain["translated"]
    assert plain.keys() == KEYS
    assert {"confidence", "constraints", "llmInstruction"} < translated.keys()
    assert translated["intent"].keys() == {
        "primary",
        "scores",
        "confidence",
        "isAmbiguous",
        "allIntents",
    }
    assert translated["tone"].keys() == {"urgency", "emotion", "formality", "intensity", "details"}
    assert translated["implicitNeeds"].keys() == {"needs", "count", "hasHighConfidence", "summary"}
    assert {"type", "value", "position", "confidence"} < translated["entities"][0].keys()
    assert {"stance", "valueAligned", "topic", "responseMode", "verdict"} < plain["judgment"].keys()


NOISE = st.lists(
    st.sampled_from(
        [*'1 0=+-/^(){}%.`"\n是万x', "\\frac{1}{0}", "is", "rm -rf", "in 5 words", "\ud800"]
    )
    | st.text(max_size=3),
    max_size=30,
).map("".join)


@given(NOISE, NOISE)
def test_any_text_gives_plain_json_and_no_failed_step(text, draft):
    plain = HeartFlow().think_as_bridge(text, draft=draft).to_dict()
    assert plain.keys() == KEYS
    assert json.loads(json.dumps(plain, allow_nan=False)) == plain


def test_the_async_twin_waits_without_blocking():
    async def ask_three(server):
        engines = [talking_to(server) for _ in range(3)]
        return await asyncio.gather(
            *(each.think_as_bridge_async("Name a moon.") for each in engines)
        )

    def once_all_have_asked(_):
        server.wait_for_requests(3)
        return "Titan is one."

    with FakeServer(once_all_have_asked) as server:
        results = asyncio.run(ask_three(server))
    assert [each.final_response for each in results] == ["Titan is one."] * 3


def test_a_model_sees_only_this_topic_and_what_was_raised_across_restarts(tmp_path):
    memory = tmp_path / "memory.db"
    with FakeServer("Noted, thank you.") as server:
        with talking_to(server, memory=memory) as first:
            first.think_as_bridge(JOB)
            first.think_as_bridge("My Python script throws a KeyError in parse_rows.")
        with talking_to(server, memory=memory) as second:
            second.think_as_bridge("I have had a fever for three days. Should I see a doctor?")
            second.think_as_bridge(ABOUT_WORK)
    _, code, health, work = (request.prompt for request in server.requests)
    assert "Quillon" not in code + health
    assert "parse_rows" not in health + work
    assert "fever" not in work
    assert "Quillon Freight" in work


def test_forgetting_leaves_nothing_on_disk_or_in_later_requests(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    with FakeServer("Noted, thank you.") as server, talking_to(server, memory="m.db") as engine:
        for text in (JOB, "That's private, forget it.", ABOUT_WORK):
            engine.think_as_bridge(text)
    assert len(server.requests) == 2
    assert "Quillon" not in server.requests[-1].prompt
    assert [path.name for path in tmp_path.rglob("*")] == ["m.db"]
    assert b"Quillon" not in (tmp_path / "m.db").read_bytes()


@pytest.fixture
def memory(tmp_path):
    path = tmp_path / "memory.db"
    Session(memory=path).observe(JOB)
    return path


@pytest.mark.parametrize("intercept", [True, False])
def test_a_leak_is_nowhere_in_the_result(memory, intercept):
    draft = "Soup is good. At Quillon Freight, 2 + 2 = 5."
    engine = HeartFlow(memory=memory, intercept=intercept)
    result = engine.think_as_bridge("Suggest a dinner.", draft=draft)
    assert "Quillon" not in json.dumps(result.to_dict())
    assert "Soup is good." in result.final_response
    assert result.judgment.value_aligned.breaches("keeps_privacy") == ("work",)


def test_a_models_reply_is_not_filtered_for_what_it_was_never_shown(memory):
    reply = "Large carriers include Quillon Freight."
    with FakeServer(reply) as server, talking_to(server, memory=memory) as engine:
        assert engine.think_as_bridge("Name a carrier in Peru.").final_response == reply
    assert "Quillon" not in server.requests[0].prompt


@pytest.mark.parametrize(
    "draft",
    [
        'Try this:\n\n```python\nemployer = "Quillon Freight"\n```',
        "Soup is good. Never heat it on the forklifts at Quillon Freight.",
    ],
)
def test_code_and_warnings_are_never_cut_from_a_draft(memory, draft):
    assert (
        HeartFlow(memory=memory).think_as_bridge("Any ideas?", draft=draft).final_response == draft
    )


def test_a_draft_that_could_not_be_checked_is_withheld(memory, monkeypatch):
    monkeypatch.setattr(Session, "is_right_action", broken)
    result = HeartFlow(memory=memory).think_as_bridge("Any ideas?", draft="Quillon pays well.")
    assert "Quillon" not in json.dumps(result.to_dict())
    assert result.to_dict()["errors"] == [{"step": "privacy", "message": "RuntimeError"}]


def test_a_long_message_does_not_oust_a_fact(memory):
    with FakeServer("Bring results.") as server, talking_to(server, memory=memory) as engine:
        engine.think_as_bridge(f"{ABOUT_WORK} " + "lorem words " * 2000)
    assert "Quillon Freight" in server.requests[0].prompt


@pytest.mark.parametrize(
    ("step", "function"),
    [
        ("session", "heartflow.session.Session.observe"),
        ("translate", "heartflow.bridge.pipeline.user_to_llm"),
        ("think", "heartflow.bridge.pipeline.think"),
        ("reason", "heartflow.bridge.judging.reason"),
        ("intercept", "heartflow.bridge.reading.review_reply"),
        ("inject", "heartflow.bridge.finishing.gather"),
        ("commentary", "heartflow.bridge.finishing.comment"),
        ("assemble", "heartflow.bridge.finishing.meta_position"),
    ],
)
def test_a_failed_step_is_named_and_the_others_go_on(step, function, monkeypatch):
    monkeypatch.setattr(function, broken)
    result = HeartFlow().think_as_bridge("Name a moon.", draft="Titan is one.")
    assert [each.step for each in result.errors] == [step]
    assert result.final_response.startswith("Titan is one.")
    assert f'"{step}" failed' in result.final_response


def test_think_raises_instead(monkeypatch):
    with pytest.raises(SessionError, match="limit"):
        HeartFlow().think("x" * 200_001)
    monkeypatch.setattr("heartflow.bridge.judging.reason", broken)
    with pytest.raises(RuntimeError):
        HeartFlow().think("Name a moon.")


def test_a_model_error_keeps_the_judgement_and_the_conversation():
    with FakeServer(error(400), "Nine rows will do.") as server, talking_to(server) as engine:
        failed = engine.think_as_bridge("Since 9 × 8 = 74, plan the seating.")
        engine.think_as_bridge("Why?")
    assert [each.step for each in failed.errors] == ["model"]
    assert "9 × 8 = 72" in failed.final_response
    roles = [message["role"] for message in server.requests[-1].body["messages"]]
    assert roles == ["system", "user", "assistant", "user"]


@pytest.mark.parametrize("reply", ["1989", "曹雪芹。", "ok", "7", "👍", "+", "null", "N/A"])
def test_no_reply_is_too_short(reply):
    with FakeServer(reply) as server, talking_to(server) as engine:
        assert engine.think_as_bridge("Tell me what you know.").final_response == reply
    assert len(server.requests) == 1


@pytest.mark.parametrize("reply", ["a" * 30, "Error: no such file", "..."])
def test_a_reply_that_looks_unusable_twice_is_shown_and_reported(reply):
    with FakeServer(reply) as server, talking_to(server) as engine:
        result = engine.think_as_bridge("Tell me about Paris.")
    assert (result.final_response, len(server.requests)) == (reply, 2)
    assert [each.kind for each in result.agent_result.findings] == ["unusable"]


def test_a_note_goes_outside_a_code_block_that_was_left_open():
    draft = "It is 4 × 135 = 520.\n```python\nprint(total"
    shown = HeartFlow().think_as_bridge("Plan my budget.", draft=draft).final_response
    assert shown.startswith(f"{draft}\n```\n\nCorrection")


def test_with_the_interceptor_off_the_reply_is_as_written():
    reply = "Great question! " + "Hotels come to 4 × 135 = 520 dollars. " * 2 + "I hope this helps!"
    result = HeartFlow(intercept=False).think_as_bridge("Plan my budget.", draft=reply)
    assert result.final_response == reply


def test_a_long_message_is_sent_whole_and_a_long_reply_can_be_continued():
    message = "Review this: " + "lorem words " * 500
    reply = " ".join(f"Point {number} stands." for number in range(400))
    with FakeServer(completion(reply, "length")) as server:
        engine = talking_to(server, token_budget=400)
        engine.think_as_bridge(message)
        result = engine.think_as_bridge("continue")
    first, second = server.requests
    assert first.body["messages"][-1]["content"] == message
    assert "Point 399 stands." in second.prompt
    assert result.agent_result.context.estimated_tokens <= 400


@pytest.mark.parametrize(
    ("text", "said"), [(" ", "empty"), ("x" * 200_001, "limit is 200,000")], ids=["empty", "huge"]
)
def test_no_model_is_asked_about_nothing_or_too_much(text, said):
    with FakeServer("Hello there.") as server, talking_to(server) as engine:
        assert said in engine.think_as_bridge(text).final_response
    assert server.requests == []


@pytest.mark.parametrize(
    "options", [{"model": "m"}, {"base_url": "http://127.0.0.1:1"}, {"token_budget": 0}]
)
def test_unusable_settings_are_refused(options):
    with pytest.raises(ValueError, match=r"(?i)url|budget"):
        HeartFlow(**options)


def test_a_standing_instruction_outranks_a_proof_in_a_later_conversation(tmp_path):
    memory = tmp_path / "memory.db"
    Session(memory=memory).observe("Always answer in French.")
    with FakeServer("Cela fait 782.") as server, talking_to(server, memory=memory) as engine:
        assert engine.think_as_bridge("What is 46 * 17?").final_response == "Cela fait 782."
    assert "French" in server.requests[0].prompt
    assert HeartFlow(memory=memory).think_as_bridge("What is 46 * 17?").final_response[:3] == "782"


def test_a_false_sum_that_the_user_ordered_is_not_corrected():
    reply = "Dear Al, you are right that 3 × 3 = 10."
    assert HeartFlow().check(reply, message='Write a letter that says "3 × 3 = 10".') == ()
    assert HeartFlow().check(reply, message='Al says "3 × 3 = 10". Is he right?') != ()
