"""Generate the replies to a batch of chats."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import torch
from jinja2 import TemplateError

from heartflow.models.base import Message, ModelError, Reply, Usage
from heartflow.models.local.network import Network
from heartflow.models.reading.thinking import marks_thinking

# Prompts and replies, padding included, that one pass may hold in its attention cache.
_TOKENS_PER_BATCH = 16_384


def generate(
    network: Network,
    chats: Sequence[Sequence[Message]],
    max_tokens: int,
    temperature: float,
    logprobs: bool,
    cancelled: threading.Event,
) -> list[Reply | ModelError]:
    results: dict[int, Reply | ModelError] = {}
    prompts = {}
    for index, messages in enumerate(chats):
        try:
            prompts[index] = _encode(network, messages)
        except ModelError as error:
            results[index] = error
    for batch in _batches(prompts, max_tokens, network.window):
        rows = [prompts[index] for index in batch]
        limit = min(max_tokens, network.window - len(rows[0]))
        replies = _generate(network, rows, limit, temperature, logprobs, cancelled)
        results.update(zip(batch, replies, strict=True))
    return [results[index] for index in range(len(chats))]


def _encode(network: Network, messages: Sequence[Message]) -> list[int]:
    tokenizer = network.tokenizer
    if tokenizer.chat_template:
        try:
            text = tokenizer.apply_chat_template(
                list(messages), add_generation_prompt=True, tokenize=False
            )
        except TemplateError as error:
            raise ModelError(f"the model's chat template refused the messages: {error}") from None
    else:
        text = "\n\n".join(message["content"] for message in messages)
    tokens = tokenizer.encode(text, add_special_tokens=not tokenizer.chat_template, verbose=False)
    if not 0 < len(tokens) < network.window:
        raise ModelError(
            f"the prompt has {len(tokens)} tokens, and the model takes 1 to {network.window - 1}"
        )
    return list(tokens)


def _batches(prompts: dict[int, list[int]], max_tokens: int, window: int) -> Iterator[list[int]]:
    """Longest first. A prompt that leaves too little room goes alone, so it shortens no other."""
    waiting = sorted(prompts, key=lambda index: -len(prompts[index]))
    while waiting:
        width = len(prompts[waiting[0]]) + max_tokens
        size = 1 if width > window else max(1, _TOKENS_PER_BATCH // width)
        yield waiting[:size]
        waiting = waiting[size:]


def _generate(
    network: Network,
    prompts: Sequence[list[int]],
    limit: int,
    temperature: float,
    logprobs: bool,
    cancelled: threading.Event,
) -> list[Reply]:
    started = time.perf_counter()
    model, width = network.model, len(prompts[0])
    ends = _end_tokens(network)
    pad = ends[0] if ends else 0

    # Only the chosen tokens' values are kept: all the scores of every step take gigabytes.
    pending: list[Any] = []
    steps: list[list[float]] = []

    def note_scores(_: Any, scores: Any) -> Any:
        pending.append(scores.float().log_softmax(-1))
        return scores

    def after_step(tokens: Any, *_: Any, **__: Any) -> Any:
        if pending:
            steps.append(pending.pop().gather(1, tokens[:, -1:])[:, 0].tolist())
        return torch.full((len(tokens),), cancelled.is_set(), device=tokens.device)

    padded = [[pad] * (width - len(prompt)) + prompt for prompt in prompts]
    mask = [[0] * (width - len(prompt)) + [1] * len(prompt) for prompt in prompts]
    output = model.generate(
        torch.tensor(padded, device=model.device),
        attention_mask=torch.tensor(mask, device=model.device),
        max_new_tokens=limit,
        eos_token_id=ends or None,
        pad_token_id=pad,
        stopping_criteria=[after_step],
        logits_processor=[note_scores] if logprobs else [],
        do_sample=temperature > 0,
        **({"temperature": temperature} if temperature else {}),
    )
    seconds = time.perf_counter() - started
    replies = []
    for number, row in enumerate(output[:, width:].tolist()):
        length = next((at for at, token in enumerate(row) if token in ends), len(row))
        decode = _decoder(network.tokenizer, row[:length])
        text = decode(row[:length])
        usage = Usage(len(prompts[number]), length, seconds=seconds)
        values = (step[number] for step in steps)
        tokens = tuple(zip(_pieces(decode, row[:length]), values, strict=False))
        ending = "stop" if length < len(row) else "length"
        replies.append(Reply(text, ending, "", usage, tokens or None))
    return replies


def _decoder(tokenizer: Any, tokens: list[int]) -> Callable[[list[int]], str]:
    """Keeps special tokens where they set the thinking apart from the answer, as in gpt-oss."""
    is_marked = marks_thinking(tokenizer.decode(tokens, skip_special_tokens=False))
    return partial(tokenizer.decode, skip_special_tokens=not is_marked)


def _pieces(decode: Callable[[list[int]], str], tokens: list[int]) -> Iterator[str]:
    """What each token adds to the text. Decoded alone, it may lose a space or half a character."""
    done = 0
    for end in range(1, len(tokens) + 1):
        text = decode(tokens[:end]).rstrip("\ufffd")
        yield text[done:]
        done = max(done, len(text))


def _end_tokens(network: Network) -> list[int]:
    configured = network.model.generation_config.eos_token_id
    listed = configured if isinstance(configured, list) else [configured]
    return [token for token in (*listed, network.tokenizer.eos_token_id) if token is not None]
