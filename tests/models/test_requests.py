import gzip
import json
import socket
import ssl
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from heartflow.models import FatalModelError, ModelError, ModelSettings, open_model, without_secrets
from heartflow.models.server.address import parse_address
from tests.support.fake_server import (
    EVENT_STREAM,
    FakeServer,
    Response,
    completion,
    delta,
    echoed,
    error,
    events,
    json_response,
    stream,
)

HELLO = [{"role": "user", "content": "Hello"}]
KEY = "sk-made-up-0123456789"


def test_a_plain_request_and_its_reply(connect):
    server, model = connect("Hi")
    reply = model.chat(HELLO)
    (request,) = server.requests
    assert request.path == "/v1/chat/completions"
    assert request.body == {"model": "small", "temperature": 0, "messages": HELLO}
    assert "authorization" not in request.headers
    assert (reply.text, reply.finish_reason) == ("Hi", "stop")
    assert (reply.usage.prompt_tokens, reply.usage.completion_tokens) == (11, 3)
    assert reply.usage.seconds > 0
    assert not reply.usage.estimated


def test_extra_fields_add_replace_and_remove(connect):
    extras = {"seed": 7, "max_tokens": 5, "temperature": None}
    server, model = connect("Hi", max_tokens=99, extra_body=extras)
    model.chat(HELLO)
    assert server.requests[0].body == {
        "model": "small",
        "max_tokens": 5,
        "seed": 7,
        "messages": HELLO,
    }


@pytest.mark.parametrize("suffix", ["/", "/chat/completions", " "])
def test_the_base_url_as_people_paste_it(connect, suffix):
    server, model = connect("Hi", url=lambda url: url + suffix)
    model.chat(HELLO)
    assert server.requests[0].path == "/v1/chat/completions"
    assert model.identity["base_url"] == server.url


@pytest.mark.parametrize(
    ("response", "text", "reasoning", "finish_reason"),
    [
        (completion(""), "", "", "stop"),
        (completion("Hi", None), "Hi", "", "stop"),
        (completion(None, "length", reasoning_content="Hm"), "", "Hm", "length"),
        (completion("Hi", reasoning="Hm"), "Hi", "Hm", "stop"),
        (completion(None, refusal="I can't."), "I can't.", "", "stop"),
        (completion([{"type": "thinking"}, {"type": "text", "text": "Hi"}]), "Hi", "", "stop"),
        (completion("a\ud83d"), "a\ufffd", "", "stop"),
        (stream("Hello there", "length"), "Hello there", "", "length"),
        (events(delta(reasoning="Hm"), delta("stop", content="Hi")), "Hi", "Hm", "stop"),
        (events(delta(content="\ud83d"), delta("stop", content="\ude00")), "😀", "", "stop"),
        (events({"choices": []}, delta("stop", content="Hi"), "[DONE]"), "Hi", "", "stop"),
    ],
)
def test_shapes_of_replies(connect, response, text, reasoning, finish_reason):
    reply = connect(response)[1].chat(HELLO)
    assert (reply.text, reply.reasoning, reply.finish_reason) == (text, reasoning, finish_reason)


def test_a_stream_with_comments_that_is_split_inside_characters(connect):
    event = json.dumps(delta("stop", content="你好\u2028"), ensure_ascii=False)
    body = f": waiting\r\n\r\ndata: {event}".encode()
    _, model = connect(Response([bytes([byte]) for byte in body], headers=EVENT_STREAM))
    assert model.chat(HELLO).text == "你好\u2028"


def test_streaming_asks_for_usage(connect):
    server, model = connect("Hi", stream=True)
    assert model.chat(HELLO).usage.prompt_tokens == 11
    assert server.requests[0].body["stream_options"] == {"include_usage": True}


def with_logprobs(*entries, finish_reason="stop", key="message"):
    logprobs = {
        "content": [dict(zip(("token", "logprob", "bytes"), e, strict=False)) for e in entries]
    }
    choice = {key: {"content": "Hi 好"}, "finish_reason": finish_reason, "logprobs": logprobs}
    return {"choices": [choice]}


SPLIT = [("Hi ", -0.5), ("\\xe5\\xa5", -1, [229, 165]), ("\\xbd", 0, [189])]


@pytest.mark.parametrize(
    "response",
    [
        json_response(with_logprobs(*SPLIT)),
        events(*(with_logprobs(entry, key="delta") for entry in SPLIT), delta("stop")),
    ],
)
def test_log_probabilities_spell_the_reply(connect, response):
    server, model = connect(response, logprobs=True)
    assert model.chat(HELLO).logprobs == (("Hi ", -0.5), ("", -1), ("好", 0))
    assert server.requests[0].body["logprobs"] is model.identity["logprobs"] is True


@pytest.mark.parametrize("entries", [[], [("Hi", -1), ("!", None)], [("Hi", float("nan"))]])
def test_missing_log_probabilities_are_none(connect, entries):
    _, model = connect(json_response(with_logprobs(*entries)), logprobs=True)
    assert model.chat(HELLO).logprobs is None


def test_the_identity_that_stored_replies_have(connect):
    server, model = connect("Hi", api_key_env="OTHER_KEY", headers={"X-Team": "blue"})
    assert model.identity == {
        "base_url": server.url,
        "model": "small",
        "max_tokens": None,
        "temperature": None,
        "extra_body": {},
    }


def test_missing_usage_is_estimated(connect):
    usage = connect(completion("12345678", usage=None))[1].chat(HELLO).usage
    assert (usage.estimated, usage.prompt_tokens, usage.completion_tokens) == (True, 2, 2)


def test_a_server_that_only_streams_and_has_no_stream_options(connect):
    def serve(request):
        if not request.body.get("stream"):
            return error(400, "Stream must be set to true")
        return error(400, "unknown field stream_options") if len(request.body) > 4 else "Hi"

    server, model = connect(serve)
    assert [model.chat(HELLO).text for _ in range(2)] == ["Hi", "Hi"]
    assert len(server.requests) == 4


def reasoning_server(request):
    if "max_tokens" in request.body:
        return error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'.")
    if "temperature" in request.body:
        return error(400, "Unsupported value: 'temperature' can only be the default (1).")
    return str(request.body["max_completion_tokens"])


@pytest.mark.parametrize(("name", "refused"), [("o3-mini", 0), ("my-deployment", 2)])
def test_a_reasoning_model_is_known_by_its_name_or_its_complaints(connect, name, refused):
    server, model = connect(reasoning_server, name=name, max_tokens=50, retries=0)
    identity = model.identity
    assert [model.chat(HELLO).text for _ in range(2)] == ["50", "50"]
    assert len(server.requests) == 2 + refused
    assert model.identity == identity


def test_a_temperature_that_was_asked_for_is_never_dropped(connect):
    _, model = connect(reasoning_server, max_tokens=50, temperature=0.7)
    with pytest.raises(FatalModelError, match="temperature"):
        model.chat(HELLO)


def test_threads_overlap_and_each_gets_its_own_reply(connect):
    def serve(request):
        server.wait_for_requests(16)
        return request.prompt

    server, model = connect(serve)
    prompts = [str(number) for number in range(64)]
    with ThreadPoolExecutor(16) as pool:
        replies = pool.map(lambda text: model.chat([{"role": "user", "content": text}]), prompts)
        assert [reply.text for reply in replies] == prompts
    assert server.peak == 16


def test_the_key_is_sent_but_never_repeated(connect, monkeypatch):
    monkeypatch.setenv("HEARTFLOW_API_KEY", f" {KEY}\n")
    server, model = connect(f"You sent {KEY}", error(401, f"{'x' * 290} {KEY}\x1b[2J"))
    assert model.chat(HELLO).text == "You sent ***"
    with pytest.raises(FatalModelError) as raised:
        model.chat(HELLO)
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert "sk-" not in f"{raised.value} {model.identity}"
    assert "\x1b" not in str(raised.value)


def test_each_model_has_its_own_key(connect, monkeypatch):
    monkeypatch.setenv("HEARTFLOW_API_KEY", KEY)
    monkeypatch.setenv("OTHER_KEY", "another-made-up-key")
    for variable, key in [("HEARTFLOW_API_KEY", KEY), ("OTHER_KEY", "another-made-up-key")]:
        echo = json_response(with_logprobs((key[:9], -1), (key[9:], -1)))
        server, model = connect(echo, error(401, key), api_key_env=variable, logprobs=True)
        assert model.chat(HELLO).logprobs is None
        with pytest.raises(FatalModelError, match=rf"\*\*\*\). Check {variable}"):
            model.chat(HELLO)
        assert server.requests[0].headers["authorization"] == f"Bearer {key}"


def test_a_named_key_must_be_set_once_a_request_is_made(connect, monkeypatch):
    monkeypatch.setenv("HEARTFLOW_API_KEY", KEY)
    server, model = connect("Hi", api_key_env="UNSET_KEY")
    with pytest.raises(FatalModelError, match="UNSET_KEY is not set"):
        model.chat(HELLO)
    assert server.requests == []


def test_headers_and_keys_in_extra_fields_are_sent_but_never_repeated(connect):
    headers, extras = {"Authorization": "Token opensesame"}, {"auth": {"user": "hunter2"}}
    server, model = connect(error(401, "opensesame? hunter2?"), headers=headers, extra_body=extras)
    with pytest.raises(FatalModelError, match=r"\*\*\*\? \*\*\*\?"):
        model.chat(HELLO)
    assert server.requests[0].headers["authorization"] == "Token opensesame"
    assert "opensesame" not in repr(ModelSettings("small", headers=headers))


def test_an_identity_without_its_secrets():
    plain = {"max_tokens": 5, "stop_token_ids": [2], "keywords": "a", "return_token": True}
    plain |= {"prompt_cache_key": "a", "schema": {"type": "object", "properties": {"key": ["a"]}}}
    extras = {"apiKey": KEY, "to": [{"url": f"https://kim:{KEY}@x.invalid/?a=1&key={KEY}"}]}
    hidden = {"apiKey": "***", "to": [{"url": "https://***@x.invalid/?a=1&key=***"}]}
    assert without_secrets({"extra_body": plain | extras}) == {"extra_body": plain | hidden}


def test_a_placeholder_key_leaves_replies_alone(connect, monkeypatch):
    monkeypatch.setenv("HEARTFLOW_API_KEY", "none")
    assert connect("none of them")[1].chat(HELLO).text == "none of them"


def test_credentials_in_the_url_are_sent_but_never_repeated(connect):
    def with_credentials(url):
        return url.replace("//", "//kim:hunter2@") + "?api-version=1&api_key=opensesame"

    server, model = connect(error(401, "hunter2? opensesame?"), url=with_credentials)
    with pytest.raises(FatalModelError) as raised:
        model.chat(HELLO)
    assert server.requests[0].headers["authorization"] == "Basic a2ltOmh1bnRlcjI="
    assert server.requests[0].path == "/v1/chat/completions?api-version=1&api_key=opensesame"
    assert model.identity["base_url"] == f"{server.url}?api-version=1"
    assert not any(secret in str(raised.value) for secret in ("kim", "hunter2", "opensesame"))


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("HTTPS://API.Example.invalid:443/V1/", "https://api.example.invalid/V1"),
        ("http://[::1]:8080", "http://[::1]:8080"),
        ("http://模型.invalid/a b/%41#x", "http://xn--xgs754b.invalid/a%20b/A"),
        ("http://x.invalid/v1?a=1&b=c d&a=/&sig=s&e", "http://x.invalid/v1?a=1&a=%2F&b=c+d&e="),
    ],
)
def test_a_base_url_is_spelt_as_in_the_cache_keys_of_format_1(typed, stored):
    assert open_model(ModelSettings("small", typed)).identity["base_url"] == stored


@pytest.mark.parametrize(("key", "sent"), [(KEY, KEY), ("eyJhbGci.made.up", None)])
def test_an_azure_deployment_takes_a_key_as_api_key(connect, monkeypatch, key, sent):
    monkeypatch.setenv("HEARTFLOW_API_KEY", key)
    path = "/openai/deployments/mine/chat/completions?api-version=2024-10-21"
    server, model = connect("Hi", url=lambda url: url.removesuffix("/v1") + path)
    model.chat(HELLO)
    (request,) = server.requests
    assert (request.path, request.headers.get("api-key")) == (path, sent)
    assert request.headers["authorization"] == f"Bearer {key}"


@pytest.mark.parametrize("text", ["X-Team: a:b\r\n\nX-Own: no", '{"X-Team": "a:b", "x-own": "no"}'])
def test_headers_from_the_environment_go_where_the_default_key_goes(connect, monkeypatch, text):
    monkeypatch.setenv("HEARTFLOW_HEADERS", text)
    monkeypatch.setenv("OTHER_KEY", KEY)
    for variable, team in [("HEARTFLOW_API_KEY", "a:b"), ("OTHER_KEY", None)]:
        server, model = connect("Hi", api_key_env=variable, headers={"X-OWN": "yes"})
        model.chat(HELLO)
        headers = server.requests[0].headers
        assert (headers.get("x-team"), headers["x-own"]) == (team, "yes")


@pytest.mark.parametrize("text", ["hunter2", '{"X-Key": hunter2}', '{"X-Key": ["hunter2"]}'])
def test_malformed_headers_are_not_quoted(connect, monkeypatch, text):
    monkeypatch.setenv("HEARTFLOW_HEADERS", text)
    with pytest.raises(ValueError, match="HEARTFLOW_HEADERS") as raised:
        connect("Hi")
    assert "hunter2" not in str(raised.value)


def test_a_compressed_reply(connect):
    packed = Response(gzip.compress(completion("Hi").body), headers={"Content-Encoding": "gzip"})
    assert connect(packed)[1].chat(HELLO).text == "Hi"


def test_a_connection_is_kept_until_the_server_drops_it(connect):
    server, model = connect("Hi", retries=0)
    for _ in range(3):
        model.chat(HELLO)
    (connection,) = server.connections
    connection.shutdown(socket.SHUT_RDWR)
    assert model.chat(HELLO).text == "Hi"
    assert len(server.connections) == 2


def test_closing_ends_a_request_through_a_proxy(monkeypatch):
    with FakeServer(completion("late", delay=40)) as proxy, ThreadPoolExecutor() as pool:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "")
        model = open_model(ModelSettings("small", "http://models.invalid/v1"))
        call = pool.submit(model.chat, HELLO)
        proxy.wait_for_requests(1)
        model.close()
        assert "closed" in str(call.exception(timeout=20))


def test_a_proxy_serves_other_hosts_but_not_this_one(connect, monkeypatch):
    with FakeServer("from the proxy") as proxy:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "inside.invalid")
        assert connect("direct")[1].chat(HELLO).text == "direct"
        assert parse_address("http://localhost:1/v1").proxy is None
        assert parse_address("http://inside.invalid/v1").proxy is None
        with closing(open_model(ModelSettings("small", "http://models.invalid/v1"))) as model:
            assert model.chat(HELLO).text == "from the proxy"


def test_https_needs_a_trusted_certificate(require_module, monkeypatch, tmp_path):
    authority = require_module("trustme").CA()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    with FakeServer("Hi", tls=context) as server:
        settings = ModelSettings("small", server.url, retries=0)
        with closing(open_model(settings)) as model, pytest.raises(FatalModelError, match="CERT"):
            model.chat(HELLO)
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
        with closing(open_model(settings)) as model:
            assert model.chat(HELLO).text == "Hi"


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"base_url": None}, "needs a base URL"),
        ({"base_url": "localhost:8080/v1"}, "must look like"),
        ({"base_url": "ftp://127.0.0.1/v1"}, "must look like"),
        ({"base_url": "http://"}, "must look like"),
        ({"base_url": "http://a..b/v1"}, "must look like"),
        ({"base_url": "http://kim:hunter2/@127.0.0.1"}, "must look like"),
        ({"base_url": "http://127.0.0.1:99999"}, "must look like"),
        ({"name": "hf:"}, "name is empty"),
        ({"max_tokens": 0}, "at least 1"),
        ({"temperature": float("nan")}, "temperature"),
        ({"timeout": 0}, "timeout"),
        ({"api_key_env": "sk-hunter2"}, "name of a variable"),
        ({"headers": {"X-Key hunter2": ""}}, "one word"),
        ({"headers": {"X-Key": "hunter2\r\nHost: x"}}, "one line"),
        ({"retries": -1}, "retries"),
        ({"extra_body": {"messages": []}}, "`messages` can't be set"),
        ({"extra_body": {"seed": {1}}}, "JSON values"),
    ],
)
def test_unusable_settings(settings, message):
    with pytest.raises(ValueError, match=message) as raised:
        open_model(ModelSettings(**{"name": "small", "base_url": "http://127.0.0.1", **settings}))
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("key", ["sk-abc\ndef", "sk-abc…"])
def test_a_key_that_cannot_go_in_a_header(monkeypatch, key):
    monkeypatch.setenv("HEARTFLOW_API_KEY", key)
    with pytest.raises(ValueError, match="HEARTFLOW_API_KEY") as raised:
        open_model(ModelSettings("small", "http://127.0.0.1"))
    assert "sk-abc" not in str(raised.value)


def test_importing_the_interface_loads_no_heavy_library():
    check = "import sys, heartflow.models.local, heartflow.models.server\n"
    check += "assert not {'httpx', 'torch'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_likelihoods_sum_the_continuation_alone(connect):
    server, model = connect(lambda request: echoed(request, lambda token: -len(token)))
    assert model.likelihoods("The cat ", ["sat", "ran away"]).values == (-4, -9)
    assert server.requests[0].path == "/v1/completions"
    assert server.requests[0].body["echo"] is True


def test_likelihoods_when_the_model_generates_no_token(connect):
    def serve(request):
        payload = json.loads(echoed(request).body)
        last = payload["choices"][-1]
        last["text"] = request.body["prompt"][-1]
        for values in last["logprobs"].values():
            values.pop()
        return json_response(payload)

    assert connect(serve)[1].likelihoods("The cat", [" sat", " ran away"]).values == (-1, -2)


@pytest.mark.parametrize(
    "response",
    [
        json_response({"choices": [{"text": "x", "logprobs": None}] * 3}),
        json_response({"choices": [{"logprobs": {"content": [{"logprob": -1}]}}] * 3}),
        json_response({"choices": [{"logprobs": {"tokens": ["x"], "token_logprobs": [-1]}}] * 3}),
        json_response([{"choices": []}] * 3),
        lambda request: echoed(request, lambda token: 0.0),
        error(400, "Setting echo and logprobs together is not supported"),
    ],
)
def test_a_server_without_the_prompts_log_probabilities_is_refused(connect, response):
    server, model = connect(response)
    with pytest.raises(FatalModelError, match="log-probabilities of the prompt"):
        model.likelihoods("The cat", [" sat", " ran"])
    assert len(server.requests) == 1


def test_a_log_probability_that_is_not_a_number(connect):
    _, model = connect(lambda request: echoed(request, lambda token: float("nan")))
    with pytest.raises(ModelError, match="not a number"):
        model.likelihoods("The cat", [" sat"])
