"""Model runs through real pytest processes, against a server that misbehaves."""

import json
import re
import signal
import socket
import subprocess
import sys
from collections import Counter

import pytest
import yaml

from tests.support.fake_server import (
    FakeServer,
    completion,
    delta,
    echoed,
    error,
    events,
    hang_up,
    json_response,
)

CASES = 24
RIDDLES = [
    {"id": f"p{n}", "question": f"Which colour is parcel {n}?", "choices": ["red", "blue"]}
    for n in range(CASES)
]
BARE = "--heartflow-mode=bare_model"


def number(request):
    return int(re.search(r"parcel (\d+)", request.prompt)[1])


def two_in_three_right(request):
    return "B" if number(request) % 3 else "A"


class Parcels:
    """Cases that the rules can't answer. They are scored, so only an error fails a run."""

    def __init__(self, pytester):
        self.pytester = pytester
        cases = [{**case, "answer": "blue"} for case in RIDDLES]
        pytester.makefile(".yaml", parcels=yaml.safe_dump({"benchmark": True, "cases": cases}))

    def arguments(self, url, *more):
        model = ["--heartflow-model=small", f"--heartflow-base-url={url}"]
        return ["--heartflow-dataset=parcels.yaml", *model, *more]

    def run(self, url, *more):
        return self.pytester.runpytest_subprocess(*self.arguments(url, *more), timeout=120)

    def report(self, name):
        return (self.pytester.path / "reports" / "latest" / name).read_text(encoding="utf-8")

    def results(self):
        return [json.loads(line) for line in self.report("cases.jsonl").splitlines()]

    def outcomes(self, mode="bare_model"):
        return Counter(row["outcome"] for row in self.results() if row["mode"] == mode)

    def metrics(self):
        return json.loads(self.report("summary.json"))["tables"][-1]["metrics"]


@pytest.fixture
def parcels(project):
    return Parcels(project.pytester)


def test_no_fault_turns_into_a_wrong_answer_or_is_cached(parcels):
    # Whatever text gets through a fault names the wrong option.
    passing = [
        error(429, headers={"Retry-After": "0"}),
        error(503),
        hang_up(),
        completion("A", delay=60),
        events(delta(content="A"), broken=True),
        events(delta(content="A"), "[DONE]"),
        json_response({"error": {"message": "The answer is A."}}),
    ]
    lasting = {
        10: error(500, "The answer is A."),
        11: error(400, "The prompt is too long."),
        12: completion(""),
        13: completion("The answer is A", "length"),
        14: completion("A", "content_filter"),
    }
    first_attempts = dict(enumerate(passing))

    def serve(request):
        return first_attempts.pop(number(request), None) or lasting.get(number(request), "B")

    options = [BARE, "--heartflow-timeout=2", "--heartflow-retries=2"]
    with FakeServer(serve) as server:
        assert parcels.run(server.url, *options).ret == 1
        assert parcels.outcomes() == {"correct": CASES - 5, "error": 2, "unparsed": 3}

        server.requests.clear()
        server.steps = ["B"]
        assert parcels.run(server.url, *options).ret == 0
    assert sorted(map(number, server.requests)) == [10, 11, 12]


@pytest.mark.parametrize(
    ("response", "message", "options"),
    [
        (error(401, "Bad key"), "Check HEARTFLOW_API_KEY", []),
        (error(404, "The model `small` does not exist"), "Check the model's name", ["-n2"]),
        (
            json_response({"choices": [{"text": "x"}] * 3}),
            "doesn't return the log-probabilities",
            ["--heartflow-scoring=loglikelihood"],
        ),
    ],
)
def test_a_fatal_error_stops_the_run_with_one_message(parcels, response, message, options):
    with FakeServer(response) as server:
        result = parcels.run(server.url, BARE, "--heartflow-concurrency=2", *options)
    assert result.ret == 1
    assert len(server.requests) <= 2
    assert set(parcels.outcomes()) == {"error"}
    assert result.parseoutcomes()["failed"] <= (2 if "-n2" in options else 1)
    assert message in " ".join(result.stdout.str().split())
    assert "Traceback" not in result.stdout.str() + result.stderr.str()


def test_a_server_that_is_down_leaves_the_rules_table_whole(parcels):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        result = parcels.run(f"http://127.0.0.1:{unused.getsockname()[1]}/v1")
    assert result.ret == 1
    assert "can't connect to" in result.stdout.str()
    assert parcels.outcomes("rule_only") == {"abstained": CASES}
    assert set(parcels.outcomes() + parcels.outcomes("llm_fallback")) == {"error"}


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT])
def test_a_killed_run_goes_on_where_it_stopped(parcels, how):
    answered, in_flight = 10, 4
    options = [BARE, f"--heartflow-concurrency={in_flight}"]
    with FakeServer(*[two_in_three_right] * answered, completion("A", delay=60)) as server:
        command = [sys.executable, "-mpytest", *parcels.arguments(server.url, *options)]
        with subprocess.Popen(
            command,
            stdout=subprocess.DEVNULL,
            # A shell that starts a job in the background makes it ignore Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as first:
            server.wait_for_requests(answered + in_flight)
            first.send_signal(how)
            assert first.wait(timeout=30) != 0
        server.steps = [two_in_three_right]
        assert parcels.run(server.url, *options).ret == 0
    assert len(server.requests) == CASES + in_flight
    assert {row["id"]: row["outcome"] for row in parcels.results()} == {
        f"p{n}": "correct" if n % 3 else "wrong" for n in range(CASES)
    }
    assert parcels.metrics()["cache_hits"] == answered


def test_offline_replays_the_cache_of_the_same_model_and_nothing_else(parcels):
    with FakeServer("B") as server:
        parcels.run(server.url, BARE, "--heartflow-limit=5")
        assert parcels.run(server.url, BARE, "--heartflow-offline").ret == 1
        assert parcels.outcomes() == {"correct": 5, "error": CASES - 5}
        parcels.run(server.url, BARE, "--heartflow-offline", "--heartflow-model=large")
        assert parcels.outcomes() == {"error": CASES}
    assert len(server.requests) == 5


@pytest.mark.parametrize("options", [[], ["-n2"], ["-n2", "--heartflow-no-cache"]])
def test_three_modes_send_each_request_once_within_the_cap(parcels, options):
    def serve(request):
        server.wait_for_requests(3)
        return two_in_three_right(request)

    with FakeServer(serve, latency=0.02) as server:
        assert parcels.run(server.url, "--heartflow-concurrency=3", *options).ret == 0
    assert sorted(map(number, server.requests)) == list(range(CASES))
    assert server.peak == 3
    assert parcels.outcomes() == parcels.outcomes("llm_fallback") == {"correct": 16, "wrong": 8}


def test_only_selected_cases_are_sent(parcels):
    with FakeServer("B") as server:
        parcels.run(server.url, "--collect-only")
        parcels.run(server.url, "-k", "p17")
    assert list(map(number, server.requests)) == [17]


def test_likelihood_scoring_through_a_server(parcels):
    scores = {" red": -3.0, " blue": -3.5}
    with FakeServer(lambda request: echoed(request, lambda word: scores.get(word, -1))) as server:
        assert parcels.run(server.url, BARE, "--heartflow-scoring=loglikelihood").ret == 0
    assert (parcels.metrics()["acc"], parcels.metrics()["acc_norm"]) == (0, 1)


def test_secrets_reach_no_file_and_no_output(parcels, monkeypatch):
    key, password = "sk-made-up-0123456789", "made-up-password"
    monkeypatch.setenv("HEARTFLOW_API_KEY", key)

    def echo(request):
        said = f"You sent {request.headers['authorization']}"
        return error(400, said) if number(request) % 2 else f"{said}. The answer is B."

    with FakeServer(echo) as server:
        url = server.url.replace("//", f"//kim:{password}@")
        arguments = parcels.arguments(url, "--junitxml=junit.xml", "--showlocals")
        # Not through pytester, which would itself write the command line to a file.
        done = subprocess.run([sys.executable, "-mpytest", *arguments], capture_output=True)
    assert parcels.outcomes() == {"correct": CASES // 2, "error": CASES // 2}
    files = [path for path in parcels.pytester.path.rglob("*") if path.is_file()]
    assert {"replies.sqlite", "summary.json", "junit.xml"} <= {path.name for path in files}
    for content in (done.stdout, done.stderr, *(path.read_bytes() for path in files)):
        assert key.encode() not in content
        assert password.encode() not in content
