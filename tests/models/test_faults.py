import itertools
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from email.utils import formatdate

import pytest

from heartflow.models import FatalModelError, ModelError, ModelSettings, open_model
from heartflow.models.server import exchange, retries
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

HELLO = [{"role": "user", "content": "Hello"}]

PASSING_FAULTS = {
    "408": error(408),
    "409": error(409),
    "429": error(429),
    "400 to retry": error(400, headers={"x-should-retry": "true"}),
    "403 to retry": error(403, headers={"retry-after-ms": "1"}),
    "200 with a status": json_response({"error": {"message": "upstream", "code": 502}}),
    "500": error(500),
    "502 page": Response(b"<html>Bad Gateway</html>", 502, {"Content-Type": "text/html"}),
    "503": error(503, "Loading model"),
    "hang-up": hang_up(),
    "half a body": replace(completion("half"), broken=True),
    "200 with an error": json_response({"error": {"message": "overloaded"}}),
    "200 with no choices": json_response({"choices": []}),
    "200 with no message": json_response({"choices": [{"finish_reason": "stop"}]}),
    "200 with nothing": Response(b""),
    "200 with a page": Response(b"<html>Sign in</html>"),
    "200 nested too deep": Response(b"[" * 100_000),
    "200 with bad gzip": Response(b"plain", headers={"Content-Encoding": "gzip"}),
    "aborted": completion("half", "abort"),
    "broken stream": events(delta(content="half"), broken=True),
    "stream with no finish reason": events(delta(content="half"), "[DONE]"),
    "stream with an error": events(delta(content="half"), {"error": "overloaded"}, delta("stop")),
    "stream that finishes in error": stream("half", "error"),
    "stream with bad JSON": events(delta(content="half"), '{"choi', delta("stop")),
}


@pytest.fixture
def waits(monkeypatch):
    """The waits between attempts, which are recorded and skipped."""
    recorded = []
    monkeypatch.setattr(retries.Retrier, "_sleep", lambda _, seconds: recorded.append(seconds))
    return recorded


def ask(prompt):
    return [{"role": "user", "content": str(prompt)}]


def failure(model, prompt="Hello"):
    with pytest.raises(ModelError) as raised:
        model.chat(ask(prompt))
    return raised.value


@pytest.mark.parametrize("fault", PASSING_FAULTS)
def test_a_passing_fault_is_retried(connect, fault):
    server, model = connect(PASSING_FAULTS[fault], "whole")
    assert model.chat(HELLO).text == "whole"
    assert len(server.requests) == 2


@pytest.mark.parametrize("fault", PASSING_FAULTS)
def test_without_retries_it_is_that_requests_error(connect, fault):
    _, model = connect(PASSING_FAULTS[fault], "whole", retries=0)
    assert type(failure(model)) is ModelError
    assert model.chat(HELLO).text == "whole"


def test_retries_back_off_and_are_bounded(connect, waits):
    server, model = connect(error(500, "out of memory"), retries=5)
    assert str(failure(model)) == "HTTP 500: out of memory (after 6 attempts)"
    assert len(server.requests) == 6
    assert waits == sorted(waits)
    assert waits[-1] > 4 * waits[0]


def trickle():
    while True:
        time.sleep(0.02)
        yield b": still here\n\n"


@pytest.mark.parametrize(
    "slow", [completion("late", delay=60), Response(trickle(), 200, EVENT_STREAM)]
)
def test_a_time_out_is_retried(connect, slow):
    assert connect(slow, "on time", timeout=0.2)[1].chat(HELLO).text == "on time"


def test_an_endless_reply_is_dropped(connect, monkeypatch):
    monkeypatch.setattr(exchange, "MAX_REPLY_BYTES", 2**20)
    server, model = connect(Response(itertools.repeat(b"x" * 65536)))
    assert "larger than 1 MiB" in str(failure(model))
    assert len(server.requests) == 1


def test_retry_after_in_seconds_or_as_a_date(connect, waits):
    values = ["90", formatdate(time.time() + 300, usegmt=True), "soon", "nan", "-5"]
    _, model = connect(*(error(429, headers={"Retry-After": value}) for value in values), "Hi")
    assert model.chat(HELLO).text == "Hi"
    assert waits[0] == 90
    assert 240 < waits[1] <= 300
    assert all(0 < wait < 1 for wait in waits[2:])


def test_a_long_rate_limit_outlasts_the_retries(connect, waits):
    _, model = connect(*[error(429, headers={"Retry-After": "1"})] * 12, "Hi")
    assert model.chat(HELLO).text == "Hi"
    assert len(waits) == 12


def test_a_rate_limit_that_never_ends_is_given_up(connect, waits):
    _, model = connect(error(429, headers={"Retry-After": "10"}))
    assert "HTTP 429" in str(failure(model))
    assert sum(waits) == 120


@pytest.mark.parametrize(
    "response",
    [
        error(400, "This model's maximum context length is 2048 tokens", "context_length_exceeded"),
        error(400, "max_tokens or max_completion_tokens is too large"),
        error(404, "no recorded reply to this prompt"),
        error(413),
        error(422),
    ],
)
def test_a_refused_prompt_is_not_retried_and_stops_nothing(connect, response):
    server, model = connect(response, "Hi")
    assert type(failure(model)) is ModelError
    assert len(server.requests) == 1
    assert model.chat(HELLO).text == "Hi"


def test_the_server_may_forbid_a_retry(connect):
    server, model = connect(error(500, headers={"x-should-retry": "false", "Retry-After": "1"}))
    assert type(failure(model)) is ModelError
    assert len(server.requests) == 1


def test_a_wait_in_milliseconds_comes_first(connect, waits):
    _, model = connect(error(429, headers={"retry-after-ms": "1500", "Retry-After": "2"}), "Hi")
    model.chat(HELLO)
    assert waits == [1.5]


@pytest.mark.parametrize(
    ("response", "message", "seconds"),
    [
        (error(503, "Loading model"), "still loading", 600),
        (error(429, "Quota exceeded", "insufficient_quota"), "no credit", 120),
    ],
)
def test_what_may_pass_stops_the_run_once_it_has_not(connect, waits, response, message, seconds):
    _, model = connect("Hi", response)
    model.chat(HELLO)
    found = failure(model)
    assert type(found) is FatalModelError
    assert message in str(found)
    assert seconds <= sum(waits) < seconds + 16


def test_waiting_for_a_model_to_load_uses_up_no_retries(connect, waits):
    _, model = connect(*[error(503, "Loading model")] * 9, error(500), "Hi", retries=1)
    assert model.chat(HELLO).text == "Hi"


@pytest.mark.parametrize(("status", "remedy"), [(400, "options"), (403, "HEARTFLOW_API_KEY")])
def test_the_same_rejection_of_several_prompts_stops_the_run(connect, status, remedy):
    server, model = connect(lambda request: error(status, f"Denied (id a{request.prompt}f)"))
    found = [failure(model, number) for number in range(20)]
    assert len(server.requests) == retries.REJECTIONS_IN_A_ROW
    assert type(found[-1]) is FatalModelError
    assert "Denied" in str(found[-1])
    assert remedy in str(found[-1])


def test_one_prompt_that_is_rejected_again_and_again_stops_nothing(connect):
    _, model = connect(error(400))
    assert {type(failure(model)) for _ in range(20)} == {ModelError}


@pytest.mark.parametrize(
    "response",
    [
        error(400, "Too many", "context_length_exceeded"),
        error(400, "The response was filtered", "content_filter"),
        error(403, "The input was flagged"),
        error(413),
    ],
)
def test_a_row_of_prompts_that_are_to_blame_stops_nothing(connect, response):
    _, model = connect(response)
    assert {type(failure(model, number)) for number in range(20)} == {ModelError}


def test_quick_rejections_wait_for_a_slow_success(connect):
    may_answer = threading.Event()

    def serve(request):
        return error(400) if request.prompt.isdigit() else may_answer.wait(20) and "Hi"

    server, model = connect(serve)
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(model.chat, HELLO)
        server.wait_for_requests(1)
        kinds = {type(failure(model, number)) for number in range(retries.REJECTIONS_IN_A_ROW)}
        later = pool.submit(model.chat, ask("Later"))
        may_answer.set()
        assert (kinds, slow.result().text, later.result().text) == ({ModelError}, "Hi", "Hi")


@pytest.mark.parametrize(
    "prompt",
    [
        "It says invalid API key when I log in",
        "My credit balance is wrong",
        "What is the temperature in Oslo?",
    ],
)
def test_a_rejection_is_not_judged_by_the_prompt_that_it_quotes(connect, prompt):
    server, model = connect(error(400, f"Can't take: '{prompt}'"), "Hi")
    assert type(failure(model, prompt)) is ModelError
    assert model.chat(HELLO).text == "Hi"
    assert server.requests[1].body["temperature"] == 0


@pytest.mark.parametrize(
    ("response", "message"),
    [
        (error(401), "HEARTFLOW_API_KEY"),
        (error(400, "API key not valid"), "HEARTFLOW_API_KEY"),
        (error(402), "no credit"),
        (json_response({"error": {"message": "Pay", "code": 402}}), "no credit"),
        (error(429, "Over", "project_spend_limit_exceeded"), "no credit"),
        (error(429, "Quota exceeded", "insufficient_quota"), "no credit"),
        (error(429, headers={"Retry-After": "7200"}), "120 minutes"),
        (error(404, "The model `small` does not exist."), "model's name"),
        (json_response({"error": "model 'small' not found"}, 404), "model's name"),
        (error(400, "Invalid model name passed in"), "model's name"),
        (json_response({"detail": "Not Found"}, 404), "ends in /v1"),
        (Response(b"404 page not found", 404), "ends in /v1"),
        (error(405), "ends in /v1"),
        (error(400, "Unrecognized request argument supplied: sead"), "extra fields"),
    ],
)
def test_a_fault_that_dooms_every_request_is_reported_once(connect, response, message):
    server, model = connect(response)
    first, second = failure(model), failure(model)
    assert type(first) is type(second) is FatalModelError
    assert message in str(first)
    assert str(first) == str(second)
    assert len(server.requests) == 1


def test_a_redirect_is_not_followed(connect):
    with FakeServer("Hi") as other:
        _, model = connect(error(307, headers={"Location": f"{other.url}/chat/completions"}))
        assert f"redirects to {other.url}" in str(failure(model))
        assert other.requests == []


def test_a_server_that_is_down():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unused.getsockname()[1]}/v1"
        with closing(open_model(ModelSettings("small", url))) as model:
            found = failure(model)
    assert type(found) is FatalModelError
    assert f"can't connect to {url}" in str(found)


def test_a_gateway_whose_server_is_down(connect):
    server, model = connect(error(502), retries=1)
    kinds = [type(failure(model, number)) for number in range(20)]
    assert kinds.count(ModelError) == retries.FAILURES_IN_A_ROW - 1
    assert kinds[-1] is FatalModelError
    assert len(server.requests) == 2 * retries.FAILURES_IN_A_ROW


def test_failures_among_successes_never_add_up_to_a_fatal_one(connect):
    _, model = connect(*[error(500), "Hi"] * 12, retries=0)
    for number in range(12):
        assert type(failure(model, number)) is ModelError
        assert model.chat(HELLO).text == "Hi"


@pytest.mark.parametrize(
    "response", [error(429, headers={"Retry-After": "40"}), completion("late", delay=40)]
)
def test_closing_ends_a_wait_and_a_request_in_flight(connect, response):
    server, model = connect(response)
    with ThreadPoolExecutor() as pool:
        call = pool.submit(model.chat, HELLO)
        server.wait_for_requests(1)
        model.close()
        assert "closed" in str(call.exception(timeout=20))
