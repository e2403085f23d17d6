"""The engine with an app's own system prompt, messages, tools, streams and event loop."""

import asyncio
import threading

import pytest

from heartflow import HeartFlow
from heartflow.models import Reply
from tests.support.fake_server import (
    EVENT_STREAM,
    FakeServer,
    Response,
    completion,
    delta,
    error,
    events,
)

FALSE_SUM = "Hotels come to 4 × 135 = 520 dollars."
WEATHER = {"name": "weather", "parameters": {"type": "object", "properties": {}}}
TOOLS = [{"type": "function", "function": WEATHER}]
CALL = {"id": "c1", "type": "function", "function": {"name": "weather", "arguments": '{"a": 1}'}}
PICTURE = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}


def user(content):
    return {"role": "user", "content": content}


def talking_to(server, **options):
    return HeartFlow("m", base_url=server.url, **options)


def read(pieces, how):
    async def collect():
        return [piece async for piece in pieces]

    return list(pieces) if how == "sync" else asyncio.run(collect())


EITHER_WAY = pytest.mark.parametrize("how", ["sync", "async"])


def test_the_callers_persona_wins():
    reply = "Great question! " + "I'm Ada, and I look after your parcels. " * 3
    with FakeServer(reply) as server:
        result = talking_to(server, system="You are Ada.").think_as_bridge("Who are you?")
    assert result.final_response == reply
    assert server.requests[0].body["messages"][0] == {"role": "system", "content": "You are Ada."}


@pytest.mark.parametrize(
    ("system", "proved"),
    [
        ("You are a helpful assistant.", True),
        ("You are Ada, the support assistant of Acme. Be concise.", True),
        ("你是一个乐于助人的助手。", True),
        ("Translate the user's text into French.", False),
        ("You are a helpful assistant. Reply only in JSON.", False),
        ("You are a tutor, and give no answers away.", False),
        ("You are a pirate.", False),
    ],
)
def test_a_proof_gives_way_to_a_system_prompt_that_may_want_something_else(system, proved):
    with FakeServer("The model's own.") as server:
        result = talking_to(server, system=system).think_as_bridge("What is 46 * 17?")
    assert result.final_response.startswith("782" if proved else "The model's own.")
    assert len(server.requests) == (not proved)


def test_topics_are_not_isolated_when_that_is_switched_off():
    with FakeServer("Noted.") as server, talking_to(server, isolate_topics=False) as engine:
        engine.think_as_bridge("My Python script throws a KeyError in parse_rows.")
        engine.think_as_bridge("New topic: I have had a fever for days. Should I see a doctor?")
    assert "parse_rows" in server.requests[-1].prompt


def test_the_temperature_is_the_callers_or_else_the_servers():
    with FakeServer("Titan.") as server:
        talking_to(server).think_as_bridge("Name a moon.")
        warm = talking_to(server, temperature=0.7)
        warm.think_as_bridge("Name a moon.")
        warm.think_as_bridge("Name a moon.", temperature=1.2, seed=5)
    assert [each.body.get("temperature") for each in server.requests] == [None, 0.7, 1.2]
    assert server.requests[-1].body["seed"] == 5


def test_a_list_is_sent_as_it_is_and_nothing_of_it_is_kept():
    messages = [
        {"role": "system", "content": "You are Ada."},
        user("Call me Wren."),
        {"role": "assistant", "content": "Hello, Wren.", "name": "ada"},
        user([{"type": "text", "text": "What is 46 * 17?"}, PICTURE]),
    ]
    with FakeServer(FALSE_SUM) as server, talking_to(server) as engine:
        result = engine.think_as_bridge(messages)
        engine.think_as_bridge("Why?")
    assert server.requests[0].body["messages"] == messages
    assert "4 × 135 = 540" in result.final_response
    assert "Wren" not in server.requests[1].prompt


def test_a_list_shares_the_memory(tmp_path):
    job = user("I work at Quillon Freight.")
    question = [user("How should I ask for a promotion at my job?")]
    with FakeServer("Noted.") as server, talking_to(server, memory=tmp_path / "m") as engine:
        engine.think_as_bridge([job])
        engine.think_as_bridge(question)
        noted = {"role": "assistant", "content": "Noted."}
        engine.think_as_bridge([job, noted, user("That's private, forget it.")])
        engine.think_as_bridge(question)
    assert ["Quillon" in each.prompt for each in server.requests] == [True, True, False]


def test_a_tool_call_goes_there_and_back():
    asked = [user("What is 46 * 17?")]
    steps = completion(None, "tool_calls", tool_calls=[CALL]), "It is 782."
    with FakeServer(*steps) as server, talking_to(server) as engine:
        first = engine.think_as_bridge(asked, tools=TOOLS)
        asked += [first.to_message(), {"role": "tool", "tool_call_id": "c1", "content": "782"}]
        second = engine.think_as_bridge(asked, tools=TOOLS)
    assert (first.agent_result.tool_calls, first.final_response) == ((CALL,), "")
    assert first.to_dict()["agentResult"]["toolCalls"] == [CALL]
    assert server.requests[1].body == {"model": "m", "messages": asked, "tools": TOOLS}
    assert second.final_response == "It is 782."


@EITHER_WAY
def test_a_streamed_tool_call_is_put_together(how):
    opening = {**CALL, "index": 0, "function": {"name": "weather", "arguments": '{"a"'}}
    rest = {"index": 0, "function": {"arguments": ": 1}"}}
    reply = events(delta(tool_calls=[opening]), delta(tool_calls=[rest]), delta("tool_calls"))
    with FakeServer(reply) as server:
        pieces = talking_to(server).stream("Is it raining?", tools=TOOLS)
        assert read(pieces, how) == []
    assert pieces.result.agent_result.tool_calls == (CALL,)


@EITHER_WAY
def test_a_stream_gives_the_models_words_and_then_the_notes(how):
    with FakeServer(FALSE_SUM) as server, talking_to(server) as engine:
        pieces = engine.stream("Plan my budget.")
        *words, notes = read(pieces, how)
        engine.think_as_bridge("Why?")
    assert (words[0], "".join(words)) == ("Hote", FALSE_SUM)
    assert "4 × 135 = 540" in notes
    assert pieces.result.final_response == FALSE_SUM + notes
    assert FALSE_SUM in server.requests[-1].prompt


def test_a_piece_arrives_before_the_reply_ends_and_a_stream_may_be_left():
    left = threading.Event()

    def slowly():
        yield from events(delta(content="Titan is")).body
        left.wait(60)

    with FakeServer(Response(slowly(), headers=EVENT_STREAM), "Large.") as server:
        engine = talking_to(server)
        for piece in engine.stream("Name a moon."):
            assert piece == "Titan is"
            break
        left.set()
        engine.think_as_bridge("continue")
    assert "Titan is" in server.requests[-1].prompt


@EITHER_WAY
def test_a_stream_that_breaks_off_says_so_and_is_not_repeated(how):
    with FakeServer(events(delta(content="Titan is"), broken=True)) as server:
        pieces = talking_to(server).stream("Name a moon.")
        shown = "".join(read(pieces, how))
    assert shown == pieces.result.final_response
    assert shown.startswith("Titan is\n\n")
    assert [each.step for each in pieces.result.errors] == ["model"]
    assert len(server.requests) == 1


@EITHER_WAY
def test_a_passing_fault_is_retried_and_a_lasting_one_does_not_end_the_conversation(how):
    with FakeServer(error(503), error(401), "Titan.") as server, talking_to(server) as engine:
        assert "refused the key" in "".join(read(engine.stream("Name a moon."), how))
        assert "".join(read(engine.stream("Name a moon."), how)) == "Titan."


def test_more_calls_wait_at_once_than_there_are_threads_to_wait_in():
    async def ask_all(engine):
        calls = (engine.think_as_bridge_async([user("Name a moon.")]) for _ in range(40))
        return await asyncio.gather(*calls)

    def once_all_have_asked(_):
        server.wait_for_requests(40)
        return "Titan."

    with FakeServer(once_all_have_asked) as server:
        results = asyncio.run(ask_all(talking_to(server)))
    assert [each.final_response for each in results] == ["Titan."] * 40


def test_one_conversation_takes_its_messages_in_order_and_survives_a_cancellation():
    async def converse(engine):
        texts = "Name a moon.", "Another one?", "Why that one?", "And its size?"
        calls = [asyncio.create_task(engine.think_as_bridge_async(text)) for text in texts]
        await asyncio.to_thread(server.wait_for_requests, 1)
        calls[1].cancel()
        calls[0].cancel()
        await asyncio.gather(*calls[2:])

    with FakeServer(completion("Never.", delay=60), "It is large.") as server:
        asyncio.run(converse(talking_to(server)))
    last = [each["content"] for each in server.requests[-1].body["messages"]]
    assert last[-3:] == ["Why that one?", "It is large.", "And its size?"]
    assert len(server.requests) == 3


def test_a_blocking_call_inside_an_async_stream_never_hangs():
    async def meanwhile(engine):
        async for _ in engine.stream("Name a moon."):
            assert engine.check("Titan is a moon.") == ()
            with pytest.raises(RuntimeError, match="event loop"):
                engine.think("Another one?")
        return engine.think("Another one?")

    with FakeServer("Titan.") as server:
        assert asyncio.run(meanwhile(talking_to(server))).stance == "neutral"


def test_nothing_is_added_to_a_reply_that_a_program_will_read():
    with FakeServer(FALSE_SUM) as server:
        result = talking_to(server).think_as_bridge(
            "What is 46 * 17?", response_format={"type": "json_object"}
        )
    assert result.final_response == FALSE_SUM
    assert [each.kind for each in result.agent_result.findings] == ["false_statement"]


class Plain:
    def chat(self, messages):
        return Reply(messages[-1]["content"].upper())


@EITHER_WAY
def test_any_model_takes_a_list_and_streams_in_one_piece(how):
    pieces = HeartFlow(Plain()).stream([user([{"type": "text", "text": "Name a moon."}])])
    assert read(pieces, how) == ["NAME A MOON."]


@pytest.mark.parametrize(
    ("message", "fields", "complaint"),
    [
        ([], {}, "one or more"),
        (["Hello"], {}, "message 1"),
        ([user(5)], {}, "content of message 1"),
        ("Hello", {"tools": TOOLS}, "only a model on a server"),
        ("Hello", {"stream": True}, r"call stream\(\)"),
    ],
)
def test_what_could_not_be_sent_is_refused(message, fields, complaint):
    with pytest.raises(ValueError, match=complaint):
        HeartFlow(Plain()).think_as_bridge(message, **fields)


def test_a_check_gives_findings_and_keeps_nothing():
    engine = HeartFlow()
    reply = f"{FALSE_SUM} Studies show that this is cheap."
    findings = engine.check(reply, message="Plan my budget in at most 5 words.")
    assert [(each.kind, each.sure) for each in findings] == [
        ("false_statement", True),
        ("unsourced", False),
        ("missed_requirement", True),
    ]
    assert "4 × 135 = 540" in findings[0].to_dict()["note"]
    assert engine.check("Titan is a moon.") == ()
    assert engine.session.context().turns == ()
