import json
import math
from contextlib import closing

import httpx
import pytest

from heartflow.models import FatalModelError, ModelError, ModelSettings, open_model

QUESTION = [{"role": "user", "content": "What is the capital of France?"}]


def opened(url, **settings):
    return closing(open_model(ModelSettings("smollm2", url, **settings)))


@pytest.mark.parametrize("stream", [False, True])
def test_log_probabilities_come_back(llama_server, stream):
    with opened(llama_server, max_tokens=16, logprobs=True, stream=stream) as model:
        reply = model.chat(QUESTION)
    assert "Paris" in reply.text
    assert reply.finished
    assert not reply.usage.estimated
    assert "".join(token for token, _ in reply.logprobs) == reply.text
    assert 0.5 < math.exp(dict(reply.logprobs)[" Paris"]) < 1


def test_a_reply_at_the_token_limit_is_not_finished(llama_server):
    with opened(llama_server, max_tokens=2) as model:
        reply = model.chat(QUESTION)
    assert (reply.finished, reply.logprobs, reply.usage.completion_tokens) == (False, None, 2)


def test_a_prompt_that_is_too_long_stops_nothing(llama_server):
    with opened(llama_server, max_tokens=1) as model:
        with pytest.raises(ModelError, match="context") as raised:
            model.chat([{"role": "user", "content": "word " * 9000}])
        assert type(raised.value) is ModelError
        assert model.chat(QUESTION).text


def test_likelihood_scoring_is_refused(llama_server):
    with opened(llama_server) as model, pytest.raises(FatalModelError, match="of the prompt"):
        model.likelihoods("The cat", [" sat", " ran"])


def test_the_fixture_takes_tools(llama_server):
    city = {"type": "object", "properties": {"city": {"enum": ["Paris"]}}, "required": ["city"]}
    ask = {"role": "user", "content": "Weather in Paris?"}
    weather = {"name": "weather", "arguments": '{"city": "Paris"}'}
    example = {"role": "assistant", "tool_calls": [{"type": "function", "function": weather}]}
    fields = {
        # A model this small makes a call only once it has seen one made.
        "messages": [ask, example, ask, example, ask],
        "tools": [{"type": "function", "function": {"name": "weather", "parameters": city}}],
        "tool_choice": "required",
        "temperature": 0,
        "max_tokens": 60,
    }
    url = f"{llama_server}/chat/completions"
    message = httpx.post(url, json=fields, timeout=120, trust_env=False).json()["choices"][0]
    call = message["message"]["tool_calls"][0]["function"]
    assert (call["name"], json.loads(call["arguments"])) == ("weather", {"city": "Paris"})
