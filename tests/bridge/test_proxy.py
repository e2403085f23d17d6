"""`heartflow proxy` as a process, between the official SDK and a server on loopback."""

import json
import os
import re
import socket
import subprocess
import threading
from contextlib import contextmanager

import httpx
import pytest
from click.testing import CliRunner

from heartflow.cli import main
from heartflow.models.server.events import EventSplitter
from tests.bridge.test_chat import HEARTFLOW
from tests.bridge.test_in_an_app import CALL, FALSE_SUM, PICTURE, TOOLS, user
from tests.support.fake_server import (
    EVENT_STREAM,
    FakeServer,
    Response,
    completion,
    delta,
    error,
    events,
    hang_up,
    json_response,
    stream,
)

PROVABLE = user("What is 46 * 17?")
BUDGET = {"model": "m", "messages": [user("Plan my budget.")]}


@contextmanager
def proxying(base_url, *arguments, **environment):
    inherited = {name: value for name, value in os.environ.items() if "HEARTFLOW_" not in name}
    command = [HEARTFLOW, "proxy", "--port=0", f"--base-url={base_url}", *arguments]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, env=inherited | environment
    ) as proxy:
        try:
            yield re.search(r"http://\S+", proxy.stderr.readline())[0]
        finally:
            proxy.terminate()
        assert proxy.stderr.read() == ""


@pytest.fixture(scope="module")
def openai(require_module):
    return require_module("openai")


@pytest.fixture(scope="module")
def server():
    with FakeServer("") as running:
        yield running


@pytest.fixture(scope="module")
def url(server):
    with proxying(server.url, "--allow-host=bridge.test") as address:
        yield address


@pytest.fixture
def upstream(server):
    """Scripts the server, and gives the list of what it is asked."""

    def script(*steps):
        server.steps, server.requests = list(steps), []
        return server.requests

    return script


@pytest.fixture(scope="module")
def http(url):
    with httpx.Client(base_url=url, timeout=60) as client:
        yield client


@pytest.fixture(scope="module")
def chat(openai, url):
    with openai.OpenAI(base_url=url, api_key="the-apps-key", max_retries=0) as client:
        yield client.chat.completions


def whole(chat, **request):
    return chat.create(**request)


def streamed(chat, **request):
    from openai.lib.streaming.chat import ChatCompletionStreamState

    state = ChatCompletionStreamState()
    for chunk in chat.create(**request, stream=True, stream_options={"include_usage": True}):
        chunk.object = "chat.completion.chunk"  # The stand-in leaves it out.
        state.handle_chunk(chunk)
    return state.current_completion_snapshot


EITHER_WAY = pytest.mark.parametrize("ask", [whole, streamed])


@EITHER_WAY
def test_what_can_be_proved_needs_no_upstream_call(chat, upstream, ask):
    asked = upstream("Never.")
    earlier = [
        {"role": "system", "content": "You are a helpful assistant."},
        user("Hello there"),
        {"role": "assistant", "content": "Hello."},
    ]
    reply = ask(chat, model="m", messages=[*earlier, PROVABLE], temperature=0.7, max_tokens=200)
    assert reply.choices[0].message.content.startswith("782\n\nProof:")
    assert (reply.model, reply.choices[0].finish_reason) == ("m", "stop")
    assert (reply.usage.total_tokens, asked) == (0, [])


@pytest.mark.parametrize(
    "change",
    [
        {"tools": TOOLS},
        {"response_format": {"type": "json_object"}},
        {"n": 2},
        {"logprobs": True},
        {"stop": ["\n"]},
        {"max_tokens": 2},
        {"a_field_of_tomorrow": 1},
        {"messages": [{"role": "system", "content": "Answer in French."}, PROVABLE]},
        {"messages": [user("From now on, translate what I say."), PROVABLE]},
        {"messages": [user("Let's work in base 8."), PROVABLE]},
        {"messages": [PROVABLE, {"role": "assistant", "content": "It is"}]},
        {"messages": [user([{"type": "text", "text": PROVABLE["content"]}, PICTURE])]},
        {"messages": [user("What is 46 * 17? Reply in JSON.")]},
        {"messages": "nonsense"},
        {"messages": [{"role": "user", "content": [None, 5, {"type": "text"}]}]},
    ],
    ids=str,
)
def test_anything_that_rules_a_proof_out_is_passed_on_whole(http, upstream, change):
    reply = completion("The model's own.")
    asked = upstream(reply)
    request = {"model": "m", "messages": [PROVABLE]} | change
    response = http.post("chat/completions", json=request)
    assert response.content == reply.body
    assert response.headers["X-HeartFlow-Answered-By"] == "upstream"
    assert [each.body for each in asked] == [request]


@EITHER_WAY
def test_a_correction_follows_the_reply(chat, upstream, ask):
    asked = upstream(FALSE_SUM)
    reply = ask(chat, **BUDGET)
    correction = 'Correction: "4 × 135 = 520" is wrong; 4 × 135 = 540.'
    assert reply.choices[0].message.content == f"{FALSE_SUM}\n\n{correction}"
    assert reply.usage.completion_tokens == 3
    assert asked[0].headers["authorization"] == "Bearer the-apps-key"


def test_each_choice_has_its_own_correction_before_it_finishes(chat, upstream):
    def second(*arguments, **fields):
        return {"choices": [{**delta(*arguments, **fields)["choices"][0], "index": 1}]}

    chunks = delta(content="2 + 2 = "), second(content="2 + 2 = "), second("stop", content="5.")
    upstream(events(*chunks, delta("stop", content="4."), "[DONE]"))
    texts = ["", ""]
    for chunk in chat.create(**BUDGET, n=2, stream=True):
        texts[chunk.choices[0].index] += chunk.choices[0].delta.content
    assert texts[0] == "2 + 2 = 4."
    assert texts[1].startswith("2 + 2 = 5.\n\nCorrection")


@pytest.mark.parametrize(
    ("change", "reply"),
    [
        ({"response_format": {"type": "json_object"}}, completion(FALSE_SUM)),
        ({}, completion(f"<total>{FALSE_SUM}</total>")),
        ({"tools": TOOLS}, completion(FALSE_SUM, "tool_calls", tool_calls=[CALL])),
        ({}, completion("It is 4 × 135 = 54", "length")),
        ({}, completion(f"<think>{FALSE_SUM} No.</think>It is 540.")),
        ({}, json_response({"choices": [5, {"message": None}]})),
        ({}, Response(b"<html>Hello</html>")),
    ],
)
def test_a_reply_that_takes_no_correction_keeps_its_bytes(http, upstream, change, reply):
    upstream(reply)
    assert http.post("chat/completions", json=BUDGET | change).content == reply.body


@EITHER_WAY
def test_tool_calls_pass_through(chat, upstream, ask):
    chunks = delta(role="assistant", tool_calls=[{**CALL, "index": 0}]), delta("tool_calls")
    asked = upstream(
        events(*chunks, "[DONE]")
        if ask is streamed
        else completion(None, "tool_calls", tool_calls=[CALL])
    )
    (call,) = ask(chat, **BUDGET, tools=TOOLS).choices[0].message.tool_calls
    assert (call.id, call.function.name, call.function.arguments) == ("c1", "weather", '{"a": 1}')
    assert asked[0].body["tools"] == TOOLS


def test_a_stream_keeps_its_bytes_and_is_not_held_back(http, upstream):
    first, seen = b": ping\r\n\r\n", threading.Event()
    rest = b"".join(stream("Titan 是一颗卫星\u2028").body).removesuffix(b"\n\n")

    def slowly():
        yield first
        assert seen.wait(60)
        yield from (rest[at : at + 7] for at in range(0, len(rest), 7))

    upstream(Response(slowly(), headers=EVENT_STREAM))
    with http.stream("POST", "chat/completions", json=BUDGET | {"stream": True}) as response:
        arriving = response.iter_bytes()
        assert next(arriving) == first
        seen.set()
        assert b"".join(arriving) == rest


@pytest.mark.parametrize("size", [1, 2, 3, 5, 100])
def test_events_are_found_however_the_bytes_are_cut(size):
    sent = [b"data: a\n\n", b"data: b\r\n\r\n", b"event: c\ndata: d\n\n"]
    wire, splitter = b"".join(sent), EventSplitter()
    pieces = [wire[at : at + size] for at in range(0, len(wire), size)]
    assert [event for piece in pieces for event in splitter.feed(piece)] == sent


def test_a_stream_that_breaks_off_breaks_off_for_the_client_too(http, upstream):
    upstream(events(delta(content="Titan is"), broken=True))
    with pytest.raises(httpx.RemoteProtocolError):
        http.post("chat/completions", json=BUDGET | {"stream": True})


def test_a_client_that_leaves_stops_the_upstream_request(http, upstream):
    stopped = threading.Event()

    def endlessly():
        try:
            while not stopped.wait(0.01):
                yield from events(delta(content="more ")).body
        finally:
            stopped.set()

    upstream(lambda _: Response(endlessly(), headers=EVENT_STREAM))
    with http.stream("POST", "chat/completions", json=BUDGET | {"stream": True}) as response:
        next(response.iter_bytes())
    upstream("")
    assert stopped.wait(30)


@pytest.mark.parametrize("streams", [False, True])
@pytest.mark.parametrize("status", [307, 400, 401, 429, 503])
def test_a_status_comes_back_with_its_headers_and_body(http, upstream, status, streams):
    refusal = error(status, headers={"Retry-After": "7", "Location": "/v1/elsewhere"})
    asked = upstream(refusal)
    response = http.post("chat/completions", json=BUDGET | {"stream": streams})
    assert (response.status_code, response.content) == (status, refusal.body)
    assert (response.headers["Retry-After"], len(asked)) == ("7", 1)


def test_a_server_that_hangs_up_is_a_bad_gateway(openai, chat, upstream):
    upstream(hang_up())
    with pytest.raises(openai.APIStatusError, match="no complete reply") as raised:
        chat.create(**BUDGET)
    assert raised.value.status_code == 502


def test_other_routes_are_passed_on_and_nothing_is_kept(url, upstream):
    asked = upstream(json_response({"data": []}, headers={"Set-Cookie": "who=first"}))
    for _ in range(2):
        response = httpx.post(
            f"{url}/embeddings?a=b%20c", json={"input": "x"}, headers={"X-A": "1"}
        )
    assert response.json() == {"data": []}
    assert (asked[1].path, asked[1].headers["x-a"]) == ("/v1/embeddings?a=b%20c", "1")
    assert "cookie" not in asked[1].headers


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("chat/completions", {"Host": "other.test"}, 421),
        ("chat/completions", {"Origin": "https://other.test"}, 403),
        ("chat/completions", {"Origin": "null"}, 403),
        ("chat/completions", {"Host": "bridge.test:8098"}, 200),
        ("chat/completions", {"Origin": "http://localhost:3000"}, 200),
        ("%2e%2e/slots", {}, 404),
    ],
)
def test_host_origin_and_path_are_checked(http, upstream, path, headers, status):
    asked = upstream("Titan.")
    assert http.post(path, json=BUDGET, headers=headers).status_code == status
    assert len(asked) == (status == 200)


def test_the_body_is_limited(http):
    response = http.post("chat/completions", json=BUDGET | {"user": "x" * 2**22})
    assert response.status_code == 413
    assert "--max-body" in response.json()["error"]["message"]


def test_a_token_is_required_once_set_and_the_options_hold(server, upstream):
    asked = upstream(completion(FALSE_SUM), completion("Late.", delay=5))
    options = "--no-prove", "--no-correct", "--timeout=2"
    keys = {"HEARTFLOW_PROXY_TOKEN": "open-sesame", "HEARTFLOW_API_KEY": "upstream-key"}
    with proxying(server.url, *options, **keys) as url:
        responses = [
            httpx.post(
                f"{url}/chat/completions",
                json={"messages": [PROVABLE]},
                headers={"Authorization": f"Bearer {token}"},
            )
            for token in ("no", "open-sesame", "open-sesame")
        ]
    assert [each.status_code for each in responses] == [401, 200, 504]
    assert responses[1].json()["choices"][0]["message"]["content"] == FALSE_SUM
    assert asked[0].headers["authorization"] == "Bearer upstream-key"
    assert "open-sesame" not in json.dumps(asked[0].headers)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([], "--base-url"),
        (["--base-url=nowhere"], "must look like"),
        (["--base-url=http://127.0.0.1:1/v1", "--timeout=0"], "timeout"),
        (["--base-url=http://127.0.0.1:1/v1", "--host=0.0.0.0"], "HEARTFLOW_PROXY_TOKEN"),
    ],
)
def test_bad_settings_give_a_message(arguments, complaint, monkeypatch):
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("it went on to bind"))
    run = CliRunner().invoke(main, ["proxy", *arguments])
    assert run.exit_code != 0
    assert complaint in run.stderr


def test_the_sdk_works_through_it_with_a_real_server(openai, llama_server):
    city = {"type": "object", "properties": {"city": {"enum": ["Paris"]}}, "required": ["city"]}
    weather = {"name": "weather", "arguments": '{"city": "Paris"}'}
    example = {"role": "assistant", "tool_calls": [{"type": "function", "function": weather}]}
    # A model this small makes a call only once it has seen one made.
    shown_how = [user("Weather in Paris?"), example] * 2 + [user("Weather in Paris?")]
    tools = [{"type": "function", "function": {"name": "weather", "parameters": city}}]
    with proxying(llama_server) as url, openai.OpenAI(base_url=url, api_key="none") as client:
        (model,) = client.models.list()
        chat, usual = client.chat.completions, {"model": model.id, "temperature": 0}
        for ask in (whole, streamed):
            prose = ask(chat, **usual, messages=[user("Tell me about Saturn.")], max_tokens=6)
            assert "Saturn" in prose.choices[0].message.content
            assert (prose.choices[0].finish_reason, prose.usage.completion_tokens) == ("length", 6)
            called = ask(
                chat,
                **usual,
                messages=shown_how,
                tools=tools,
                tool_choice="required",
                max_tokens=60,
            )
            call = called.choices[0].message.tool_calls[0].function
            assert (call.name, json.loads(call.arguments)) == ("weather", {"city": "Paris"})
