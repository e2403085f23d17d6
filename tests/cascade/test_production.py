"""A cascade as production calls it."""

import asyncio
import enum
import json
import math
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from types import SimpleNamespace

import numpy
import pytest

from heartflow import Cascade, ModelTier, Tier, TierError
from heartflow.models import FatalModelError
from tests.support.fake_server import USAGE, FakeServer, json_response

TEAMS = ["billing", "access"]


def saying(value):
    return lambda text: value


def with_tokens(*tokens):
    content = [{"token": token, "logprob": math.log(share)} for token, share in tokens]
    message = {"content": "".join(token for token, _ in tokens)}
    choice = {"message": message, "finish_reason": "stop", "logprobs": {"content": content}}
    return json_response({"choices": [choice], "usage": USAGE})


def test_the_first_accepted_attempt_wins_and_later_tiers_are_not_called():
    cascade = Cascade(
        Tier("silent", saying(None), threshold=0.9),
        Tier("unsure", saying({"answer": "a", "confidence": 0.59}), threshold=0.6),
        Tier("sure", saying({"answer": "b", "confidence": 0.6, "solver": "r1"}), threshold=0.6),
        Tier("late", lambda text: pytest.fail("called")),
    )
    decision = cascade("?")
    assert (decision.answer, decision.tier, decision.cost) == ("b", "sure", 0)
    assert [(each.answer, each.rule) for each in decision.attempts] == [
        (None, None),
        ("a", None),
        ("b", "r1"),
    ]
    assert asyncio.run(cascade.run_async("?")).answer == "b"
    abstained = cascade.with_thresholds({"sure": 0.7, "late": None})("?")
    assert (abstained.answer, abstained.tier, len(abstained.attempts)) == (None, None, 3)


class Team(enum.Enum):
    BILLING = "billing"


@pytest.mark.parametrize(
    ("returned", "answer"),
    [
        (Team.BILLING, "billing"),
        (SimpleNamespace(answer=Team.BILLING, choice=numpy.int64(0)), "billing"),
        ({"answer": "A", "choice": 0}, "A"),
        (numpy.bool_(False), False),
        (0, 0),
        ({"order": "A-1"}, {"order": "A-1"}),
        ([], []),
    ],
)
def test_what_counts_as_an_answer(returned, answer):
    decision = Cascade(Tier("t", saying(returned)))("?", TEAMS)
    assert (decision.answer, type(decision.answer), decision.tier) == (answer, type(answer), "t")


@pytest.mark.parametrize(
    ("returned", "cause"),
    [
        ("billing", "has a threshold and gave no confidence"),
        ({"answer": "billing", "confidence": math.nan}, "confidence is nan"),
        ({"answer": "billing", "confidence": "high"}, "not a finite number"),
        ({"answer": "access", "choice": 0, "confidence": 1}, "disagree"),
        ({"answer": "delivery", "choice": 0, "confidence": 1}, "disagree"),
        ({"answer": "billing", "choice": 2, "confidence": 1}, "there are 2 choices"),
        ({"answer": "billing", "confidence": 1, "usage": {"tokens": 3}}, "needs prompt_tokens"),
        (("billing", 0.9), "For a confidence, return"),
    ],
)
def test_what_is_neither_an_answer_nor_an_abstention(returned, cause):
    with pytest.raises(TierError, match=cause):
        Cascade(Tier("t", saying(returned), threshold=0.5))("?", TEAMS)


@pytest.mark.parametrize(
    ("function", "seen"),
    [
        (lambda text: [text], ["?"]),
        (lambda q, c: [q, c], ["?", TEAMS]),
        (lambda text, db: [db], ["rows"]),
        (lambda text, choices, db: [choices, db], [TEAMS, "rows"]),
        (lambda text, limit=3, *, choices: [limit, choices], [3, TEAMS]),
        (lambda *given: list(given), ["?", TEAMS]),
    ],
)
def test_a_function_gets_what_it_names(function, seen):
    assert Cascade(Tier("t", function))("?", TEAMS, db="rows").answer == seen


def test_a_failure_raises_unless_the_tier_says_to_go_on(caplog):
    def broken(text):
        raise KeyError("no such row")

    with pytest.raises(KeyError) as raised:
        Cascade(Tier("db", broken), Tier("next", saying("a")), name="desk")("?")
    assert raised.value.__notes__ == ["in tier 'db' of cascade 'desk'"]
    decision = Cascade(Tier("db", broken, on_error="next"), Tier("next", saying("a")))("?")
    assert (decision.answer, decision.attempts[0].error) == ("a", "KeyError: 'no such row'")
    assert "tier 'db'" in caplog.text


def test_a_model_function_gets_the_input_untouched_and_its_cost_is_what_it_reports():
    def priced(usage):
        def app(ticket):
            return {"answer": ticket["body"], "usage": usage}

        return Cascade(ModelTier("app", app, prices=(1000, 2000)))({"body": "Hi. It broke."})

    assert (priced(USAGE).answer, priced(USAGE).cost) == ("Hi. It broke.", 0.017)
    assert priced(SimpleNamespace(input_tokens=11, output_tokens=3)).cost == 0.017
    cached = {"input_tokens": 1, "cache_read_input_tokens": Decimal(10), "output_tokens": 3}
    assert priced(cached).cost == 0.017
    assert priced(None).cost is None


def test_an_unparsed_reply_goes_on_to_the_next_tier():
    with FakeServer("Hard to say.", "So the answer is (B).") as server:
        small, large = (
            ModelTier(name, name, base_url=server.url, system="Be brief") for name in "ab"
        )
        decision = Cascade(small, large)("Which team?", TEAMS)
    assert (decision.answer, decision.tier) == ("access", "b")
    assert decision.attempts[0].reply == "Hard to say."
    assert server.requests[0].body["messages"][0] == {"role": "system", "content": "Be brief"}
    assert "logprobs" not in server.requests[0].body


def test_confidence_is_the_probability_of_the_answers_tokens():
    tokens = [
        ("The answer", 0.1),
        (" is", 0.2),
        (" B", 0.7),
        (". Yes,", 0.3),
        (" B", 1),
        (".", 0.5),
    ]
    with FakeServer(with_tokens(*tokens)) as server:
        cascade = Cascade(ModelTier("m", "m", base_url=server.url, threshold=0.8))
        decision = cascade("Which team?", TEAMS)
    assert (decision.answer, decision.attempts[0].answer) == (None, "access")
    assert decision.attempts[0].confidence == pytest.approx(0.7)


def test_a_server_with_no_log_probabilities_is_an_error_and_samples_need_none():
    with FakeServer("B", "A", "B", "no idea", "(B)") as server:
        with pytest.raises(FatalModelError, match="gives no log-probabilities"):
            Cascade(ModelTier("m", "m", base_url=server.url, threshold=0))("?", TEAMS)
        voting = ModelTier("m", "m", base_url=server.url, threshold=0.5, samples=4)
        (attempt,) = Cascade(voting)("?", TEAMS).attempts
    assert (attempt.answer, attempt.confidence, len(attempt.calls)) == ("access", 0.5, 4)
    assert server.requests[-1].body["temperature"] > 0


def test_confidence_from_a_real_server(llama_server):
    tier = ModelTier("m", "m", base_url=llama_server, threshold=0, read="whole", max_tokens=40)
    decision = Cascade(tier)([{"role": "user", "content": "What is the capital of France?"}])
    assert "Paris" in decision.answer
    assert 0 < decision.attempts[0].confidence < 1


def test_calls_overlap_from_threads_and_from_asyncio():
    def serve(request):
        server.wait_for_requests(12 if len(server.requests) <= 12 else 24)
        return "B"

    async def together():
        return await asyncio.gather(*(cascade.run_async(f"{n}?", TEAMS) for n in range(12)))

    with FakeServer(serve) as server, ThreadPoolExecutor(12) as pool:
        cascade = Cascade(ModelTier("m", "m", base_url=server.url))
        decisions = [*pool.map(cascade, "?" * 12, [TEAMS] * 12), *asyncio.run(together())]
    assert [decision.answer for decision in decisions] == ["access"] * 24


def test_a_blocking_tier_that_runs_out_of_items_does_not_hang_its_awaiter():
    cascade = Cascade(ModelTier("t", lambda text: next(iter([])), on_error="next"))
    decision = asyncio.run(asyncio.wait_for(cascade.run_async("?"), 30))
    assert "StopIteration" in decision.attempts[0].error


def test_an_async_tier_keeps_one_loop_for_plain_callers_even_inside_a_loop():
    async def loop_of(text):
        return id(asyncio.get_running_loop())

    async def inside():
        return cascade("?").answer

    cascade, found = Cascade(Tier("t", loop_of)), []
    thread = threading.Thread(target=lambda: found.append(cascade("?").answer))
    thread.start()
    thread.join()
    assert found[0] == cascade("?").answer == asyncio.run(inside())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"format": 2, "thresholds": {}}', "not format 1"),
        ('{"format": 1, "thresholds": {"clasifier": 0.5}}', "name a tier 'clasifier'"),
        ('{"format": 1, "thresholds": {"classifier": "0.5"}}', "not a number or null"),
        ('{"format": 1, "thresholds": {"classifier": null}}', "leave out every tier"),
        ('{\n"format" 1}', r"t\.json:2: not JSON"),
    ],
)
def test_a_thresholds_file_that_does_not_fit_is_refused(tmp_path, content, cause):
    (tmp_path / "t.json").write_text(content, "utf-8-sig")
    with pytest.raises(ValueError, match=cause):
        Cascade(Tier("classifier", saying("a"))).with_thresholds(tmp_path / "t.json")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Cascade(Tier("a", len), Tier("a", len)), "two tiers are named"),
        (lambda: Cascade(len), "wrap it"),
        (lambda: Tier("a", len, threshold=math.nan), "not a number"),
        (lambda: ModelTier("a", "m", max_token=3), "unknown option 'max_token'"),
        (lambda: ModelTier("a", len, system="x"), "for a named model"),
        (lambda: ModelTier("a", "m", prices=1), "per million tokens"),
        (lambda: ModelTier("a", "m", template="Say it"), "needs {question}"),
    ],
)
def test_a_cascade_that_cannot_work_is_refused_when_it_is_made(make, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        make()


def test_production_imports_neither_pytest_nor_the_harness():
    program = (
        "import json, sys; from heartflow import Cascade, ModelTier, Tier\n"
        "Cascade(Tier('a', lambda text: None), ModelTier('b', 'm', base_url=sys.argv[1]))('?')\n"
        "print(json.dumps(list(sys.modules)))"
    )
    with FakeServer("B") as server:
        loaded = json.loads(subprocess.check_output([sys.executable, "-c", program, server.url]))
    assert not {"pytest", "pandas", "heartflow_evals", "sympy"} & set(loaded)


def test_a_cascade_inside_a_tier_keeps_its_cost():
    verdict = {"answer": "billing", "confidence": 0.9, "usage": {"cost": 0.25}}
    inner = Cascade(ModelTier("app", lambda text: verdict))
    decision = Cascade(Tier("desk", inner, threshold=0.5))("refund")
    assert (decision.answer, decision.tier, decision.cost) == ("billing", "desk", 0.25)
