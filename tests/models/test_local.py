import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from dataclasses import replace

import pytest

from heartflow.models import FatalModelError, ModelError, ModelSettings, open_model
from heartflow.models.local.batching import Batcher

NAME = "HuggingFaceTB/SmolLM2-135M-Instruct"
REQUESTS = [
    ("The sun rises in the", [" east", " kitchen sink at noon"]),
    ("She poured the tea ", ["into a cup.", "quickly"]),
    ("", ["Hello there"]),
]


def ask(text):
    return [{"role": "user", "content": text}]


@pytest.fixture(scope="module")
def torch(require_module):
    require_module("transformers")
    return require_module("torch")


@pytest.fixture(scope="module")
def model(torch, unavailable):
    model = open_model(ModelSettings(f"hf:{NAME}", max_tokens=10, logprobs=True))
    try:
        model._load()
    except FatalModelError as error:
        unavailable(str(error))
    return model


def by_definition(torch, network, context, continuation):
    encode = network.tokenizer.encode
    head = encode(context.rstrip()) or [network.tokenizer.bos_token_id]
    tail = encode(context + continuation)[len(head) if context else 0 :]
    with torch.no_grad():
        table = network.model(torch.tensor([head + tail])).logits[0].log_softmax(-1)
    return sum(table[at, token].item() for at, token in enumerate(tail, len(head) - 1))


def assert_as_defined(torch, network, results):
    for (context, continuations), result in zip(REQUESTS, results, strict=True):
        expected = [by_definition(torch, network, context, text) for text in continuations]
        assert result.values == pytest.approx(expected, abs=1e-3)


def test_likelihoods_from_many_threads_equal_one_pass_for_each(torch, model):
    from heartflow.models.local.likelihood import _deepest_packable

    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda request: model.likelihoods(*request), REQUESTS))
    assert_as_defined(torch, model._load(), results)
    assert _deepest_packable(model._load()) > 0


@pytest.mark.parametrize(
    ("kind", "sizes"),
    [
        ("bloom", {}),
        ("gpt2", {}),
        ("mistral", {"sliding_window": 7, "intermediate_size": 16, "num_key_value_heads": 2}),
    ],
)
def test_likelihoods_of_other_architectures(torch, model, kind, sizes):
    from transformers import AutoConfig, AutoModelForCausalLM

    from heartflow.models.local.likelihood import score

    torch.manual_seed(0)
    tiny = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, **sizes}
    config = AutoConfig.for_model(kind, vocab_size=49152, initializer_range=0.5, **tiny)
    network = replace(model._load(), model=AutoModelForCausalLM.from_config(config).eval())
    assert_as_defined(torch, network, score(network, REQUESTS))


def test_a_batch_gives_each_chat_what_it_gets_alone(model):
    chats = [ask("What is the capital of France?"), ask("Tell a long story about a small fox.")]
    with ThreadPoolExecutor() as pool:
        too_long = pool.submit(model.chat, ask("word " * 9000))
        short, long = pool.map(model.chat, chats)
    assert "Paris" in short.text
    assert short.text == model.chat(chats[0]).text
    assert (short.finish_reason, long.finish_reason) == ("stop", "length")
    assert "".join(token for token, _ in short.logprobs) == short.text
    network = model._load()
    prompt = network.tokenizer.apply_chat_template(
        chats[0], add_generation_prompt=True, tokenize=False
    )
    expected = model.likelihoods(prompt + short.text[:3], [short.text[3:]]).values[0]
    assert short.logprobs[0][0] == short.text[:3]
    assert sum(value for _, value in short.logprobs[1:]) == pytest.approx(expected, abs=1e-3)
    assert long.usage.completion_tokens == 10
    assert type(too_long.exception()) is ModelError


def test_a_model_that_cannot_be_loaded_fails_only_when_asked(torch, tmp_path):
    model = open_model(ModelSettings(f"hf:{tmp_path}"))
    with pytest.raises(FatalModelError, match="can't load"):
        model.chat(ask("Hello"))


def test_a_changed_checkpoint_is_another_model(torch, tmp_path):
    before = open_model(ModelSettings(f"hf:{tmp_path}")).identity
    (tmp_path / "model.safetensors").write_bytes(b"new")
    assert open_model(ModelSettings(f"hf:{tmp_path}")).identity != before


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(ValueError, match="`local` extra"):
        open_model(ModelSettings(f"hf:{NAME}"))


def test_calls_that_arrive_while_the_model_is_busy_share_a_batch():
    sizes, all_submitted = [], threading.Event()

    def double(jobs):
        sizes.append(len(jobs))
        all_submitted.wait()
        return [job * 2 for job in jobs]

    batcher = Batcher(double)
    with ThreadPoolExecutor(8) as pool:
        results = pool.map(batcher.submit, range(8))
        while sum(sizes) + len(batcher._waiting) < 8:
            all_submitted.wait(0.001)
        all_submitted.set()
        assert list(results) == [job * 2 for job in range(8)]
    assert len(sizes) <= 2


def test_a_failed_batch_does_not_block_the_next():
    batcher = Batcher(lambda jobs: [1 / job for job in jobs])
    with pytest.raises(ZeroDivisionError):
        batcher.submit(0)
    assert batcher.submit(2) == 0.5


def test_special_tokens_are_kept_only_where_they_mark_thinking(model):
    from heartflow.models.local.generation import _decoder

    tokenizer = deepcopy(model._load().tokenizer)
    tokenizer.add_tokens(["<|channel|>", "<|message|>"], special_tokens=True)
    thinking = "<|channel|>analysis<|message|>maybe A<|channel|>final<|message|>B"
    for generated, text in [(thinking, thinking), ("<|im_start|>B", "B")]:
        tokens = tokenizer.encode(generated)
        assert _decoder(tokenizer, tokens)(tokens) == text
