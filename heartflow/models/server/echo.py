"""Likelihoods from a completions endpoint that echoes the prompt's log-probabilities.

The context is sent as a prompt of its own, beside each context with its continuation. That gives
its length in tokens without a tokenizer, and without text offsets, which servers count differently.
"""

import math
import re
from collections.abc import Sequence
from typing import Any

from heartflow.models.base import ModelError

FIELDS = {"echo": True, "logprobs": 1, "max_tokens": 1, "temperature": 0}


class NoEcho(Exception):
    """The server didn't return the prompt's log-probabilities."""


def is_refusal(complaint: str) -> bool:
    """Whether an error is about echoing, or about several prompts in one request."""
    return bool(re.search(r"\becho\b|logprobs|\.prompt of type string", complaint))


def prompts_for(context: str, continuations: Sequence[str]) -> list[str]:
    if not context.strip():
        raise ModelError("a server can't score continuations of an empty context")
    # A space belongs to the token after it.
    return [context.rstrip(), *(context + continuation for continuation in continuations)]


def sum_continuations(payload: Any, prompts: Sequence[str]) -> tuple[float, ...]:
    if not isinstance(payload, dict) or len(payload["choices"]) != len(prompts):
        raise NoEcho
    choices = sorted(payload["choices"], key=lambda choice: choice.get("index", 0))
    context, *wholes = map(_of_prompt, choices, prompts)
    if not context or all(len(whole) <= len(context) for whole in wholes):
        raise NoEcho
    tails = [whole[len(context) :] for whole in wholes]
    # Some servers fill in zeros for what they didn't compute.
    if any(None in tail for tail in tails) or not any(map(any, tails)):
        raise NoEcho
    if not all(tails):
        raise ModelError("a continuation adds no token to its context, so it has no likelihood")
    sums = tuple(map(math.fsum, tails))
    if any(map(math.isnan, sums)):
        raise ModelError("the server gave a log-probability that is not a number")
    return sums


def _of_prompt(choice: Any, prompt: str) -> list[Any]:
    logprobs = choice.get("logprobs") or {}
    values, tokens = logprobs.get("token_logprobs"), logprobs.get("tokens") or [""]
    if not values:
        raise NoEcho
    generated_nothing = choice.get("text") == prompt and tokens[-1] and prompt.endswith(tokens[-1])
    return list(values if generated_nothing else values[:-1])
