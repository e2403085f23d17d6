"""Responses shaped as providers describe them, each in a whole run of 40 cases."""

import itertools
import json
import time
from collections import Counter
from pathlib import Path

import pytest

from heartflow.models.server import retries
from heartflow_evals import evaluate
from tests.support.fake_server import FakeServer, json_response

LINES = Path(__file__).with_name("provider-replies.jsonl").read_text("utf-8").splitlines()
ROWS = [json.loads(line) for line in LINES]
CASES = 40
CONCURRENCY = 4
SPEED_UP = 100


def serving(row):
    response = json_response(row["body"], row["status"], row["headers"])
    numbers, times = itertools.count(), []

    def serve(request):
        number = next(numbers)
        times.append(time.monotonic())
        applies = {
            "all": True,
            "once": number == 0,
            "after": number >= 11,
            "first_case": "Case 0:" in request.prompt,
            "seconds:40": times[-1] - times[0] < 40 / SPEED_UP,
        }
        return response if applies[row["when"]] else "125"

    return serve


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setattr(retries.Retrier, "_sleep", lambda _, wait: time.sleep(wait / SPEED_UP))
    cases = tmp_path / "cases.jsonl"
    rows = [{"question": f"Case {n}: name the number.", "answer": "125"} for n in range(CASES)]
    cases.write_text("\n".join(map(json.dumps, rows)))

    def run(row, **options):
        with FakeServer(serving(row)) as server:
            options |= {"model": "m", "base_url": server.url, "concurrency": CONCURRENCY}
            evaluate(
                cases, mode="bare_model", root=tmp_path, report_dir=tmp_path / "out", **options
            )
        lines = (tmp_path / "out" / "cases.jsonl").read_text("utf-8").splitlines()
        return [json.loads(line) for line in lines], server.requests

    return run


def expecting(*starts):
    rows = [row for row in ROWS if row["expect"].startswith(starts)]
    return pytest.mark.parametrize("row", rows, ids=[row["name"] for row in rows])


def outcomes(results):
    return Counter(result["outcome"] for result in results)


def test_every_expectation_has_a_test():
    kinds = {row["expect"].split()[0].strip(",") for row in ROWS}
    assert kinds == {"stop", "retry", "wait", "unparsed", "error", "count"}


@expecting("stop")
def test_the_run_stops(run, row, tmp_path):
    results, requests = run(row)
    answered = 11 if row["when"] == "after" else 0
    assert outcomes(results) == Counter(correct=answered, error=CASES - answered)
    assert len(requests) <= answered + retries.REJECTIONS_IN_A_ROW + 3 * CONCURRENCY
    summary = (tmp_path / "out" / "summary.json").read_text("utf-8")
    error = (row["body"][0] if isinstance(row["body"], list) else row["body"])["error"]
    assert json.dumps(error["message"])[1:-1] in summary
    assert error.get("metadata", {}).get("raw", "") in summary
    assert ("know the model" in summary) == ("naming the model" in row["expect"])


@expecting("retry", "wait")
def test_the_request_is_sent_again(run, row):
    results, requests = run(row)
    assert outcomes(results) == {"error" if row["when"] == "all" else "correct": CASES}
    assert max(Counter(request.prompt for request in requests).values()) > 1


@expecting("unparsed", "error")
def test_only_those_cases_go_unanswered(run, row):
    results, requests = run(row)
    affected = CASES if row["when"] == "all" else 1
    expected = {row["expect"].split()[0]: affected, "correct": CASES - affected}
    assert outcomes(results) == Counter(expected)
    assert len(requests) == CASES


@expecting("count")
def test_thinking_is_paid_for(run, row, tmp_path):
    run(row)
    (table,) = json.loads((tmp_path / "out" / "summary.json").read_text("utf-8"))["tables"]
    assert table["metrics"]["completion_tokens"] == 903 * CASES


def test_a_header_is_sent_and_kept_out_of_every_file(run, tmp_path):
    secret = "made-up-gateway-key-1"
    row = {"when": "first_case", "status": 400, "headers": {}, "body": {"error": f"Bad {secret}"}}
    results, requests = run(row, header=[f"X-Gateway-Key: {secret}"])
    assert outcomes(results) == {"error": 1, "correct": CASES - 1}
    assert {request.headers["x-gateway-key"] for request in requests} == {secret}
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert not [path for path in files if secret.encode() in path.read_bytes()]
