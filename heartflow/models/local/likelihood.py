"""Log-likelihoods of continuations, tokenized and summed as lm-evaluation-harness does.

That harness runs the context again for each continuation. Here contexts and continuations are
packed into one sequence, with a mask that lets a continuation see only itself and its context.
Each token is computed once, and nothing is padded.
"""

import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import torch

from heartflow.models.base import Likelihoods, ModelError, Usage
from heartflow.models.local.network import Network

# Past this, attention between tokens that can't see each other costs more than packing saves.
_TOKENS_PER_PACK = 512


@dataclass(frozen=True, slots=True)
class Tree:
    """A context and its continuations, as tokens."""

    context: list[int]
    branches: list[list[int]]

    @property
    def size(self) -> int:
        # The last token of a continuation is predicted but never fed in.
        return len(self.context) + sum(len(branch) - 1 for branch in self.branches)

    @property
    def depth(self) -> int:
        return len(self.context) + max(map(len, self.branches)) - 1


def score(
    network: Network, requests: Sequence[tuple[str, Sequence[str]]]
) -> list[Likelihoods | ModelError]:
    started = time.perf_counter()
    results: dict[int, Likelihoods | ModelError] = {}
    trees = {}
    for index, (context, continuations) in enumerate(requests):
        try:
            trees[index] = encode(network, context, continuations)
        except ModelError as error:
            results[index] = error
    deepest = _deepest_packable(network)
    packable = {index: tree for index, tree in trees.items() if tree.depth <= deepest}
    sums = {index: one_by_one(network, trees[index]) for index in trees.keys() - packable.keys()}
    for pack in _packs(packable):
        sums.update(zip(pack, packed(network, [trees[index] for index in pack]), strict=True))
    seconds = time.perf_counter() - started
    for index, values in sums.items():
        if any(map(math.isnan, values)):
            results[index] = ModelError("the model gave a log-probability that is not a number")
        else:
            results[index] = Likelihoods(tuple(values), Usage(trees[index].size, seconds=seconds))
    return [results[index] for index in range(len(requests))]


def encode(network: Network, context: str, continuations: Sequence[str]) -> Tree:
    tokenizer = network.tokenizer
    if stem := context.rstrip():  # A space belongs to the token after it.
        texts = [stem, *(context + continuation for continuation in continuations)]
        head, *wholes = tokenizer(texts, verbose=False)["input_ids"]
        branches = [whole[len(head) :] for whole in wholes]
    else:
        start = tokenizer.bos_token_id
        head = [tokenizer.eos_token_id if start is None else start]
        branches = [tokenizer.encode(context + c, add_special_tokens=False) for c in continuations]
    if not branches or not all(0 < len(branch) <= network.window for branch in branches):
        raise ModelError(f"each continuation must add 1 to {network.window} tokens to its context")
    return Tree(head, branches)


@torch.inference_mode()  # type: ignore[untyped-decorator]
def one_by_one(network: Network, tree: Tree) -> list[float]:
    """Works with any model. A context that is too long loses its beginning."""
    sums = []
    for branch in tree.branches:
        tokens = (tree.context + branch)[-network.window - 1 : -1]
        places = list(range(len(tokens) - len(branch), len(tokens)))
        sums.append(math.fsum(_log_probabilities(network, tokens, places, branch)))
    return sums


@torch.inference_mode()  # type: ignore[untyped-decorator]
def packed(network: Network, trees: Sequence[Tree]) -> list[list[float]]:
    size = sum(tree.size for tree in trees)
    visible = torch.zeros(size, size, dtype=torch.bool)
    tokens: list[int] = []
    positions: list[int] = []
    places: list[int] = []
    for tree in trees:
        context = slice(len(tokens), len(tokens) + len(tree.context))
        visible[context, context] = True
        tokens += tree.context
        positions += range(len(tree.context))
        for branch in tree.branches:
            own = slice(len(tokens), len(tokens) + len(branch) - 1)
            visible[own, context] = visible[own, own] = True
            tokens += branch[:-1]
            positions += range(len(tree.context), len(tree.context) + len(branch) - 1)
            places += [context.stop - 1, *range(own.start, own.stop)]
    model = network.model
    mask = torch.zeros(size, size, dtype=model.dtype)
    mask.masked_fill_(~visible.tril(), torch.finfo(model.dtype).min)
    values = iter(
        _log_probabilities(
            network,
            tokens,
            places,
            [token for tree in trees for branch in tree.branches for token in branch],
            attention_mask=mask[None, None].to(model.device),
            position_ids=torch.tensor([positions], device=model.device),
        )
    )
    return [[math.fsum(next(values) for _ in branch) for branch in tree.branches] for tree in trees]


def _log_probabilities(
    network: Network, tokens: list[int], places: list[int], targets: list[int], **inputs: Any
) -> list[float]:
    """Of each target, as the token that follows its place."""
    device = network.model.device
    kept = torch.tensor(places, device=device)
    if network.selects_logits:
        inputs["logits_to_keep"] = kept
    output = network.model(torch.tensor([tokens], device=device), use_cache=False, **inputs)
    logits = output.logits[0] if network.selects_logits else output.logits[0, kept]
    losses = torch.nn.functional.cross_entropy(
        logits.float(), torch.tensor(targets, device=device), reduction="none"
    )
    return [-loss for loss in losses.tolist()]


def _packs(trees: dict[int, Tree]) -> Iterator[list[int]]:
    pack: list[int] = []
    size = 0
    for index, tree in trees.items():
        if pack and size + tree.size > _TOKENS_PER_PACK:
            yield pack
            pack, size = [], 0
        pack.append(index)
        size += tree.size
    if pack:
        yield pack


@lru_cache(maxsize=1)
def _deepest_packable(network: Network) -> int:
    """0 for a model that ignores the mask or the positions, as recurrent and ALiBi models do."""
    probe = encode(network, "Water boils when it is", [" left out in the snow", " heated enough"])
    try:
        together = packed(network, [probe, probe])[1]
    except (RuntimeError, TypeError, ValueError, IndexError):
        return 0
    tolerance = 1e-3 if network.model.dtype == torch.float32 else 0.1
    alone = one_by_one(network, probe)
    if not all(abs(a - b) <= tolerance for a, b in zip(together, alone, strict=True)):
        return 0
    # The mask replaces the model's own, so it must not reach past a local attention window.
    config = network.model.config.get_text_config()
    local = ("sliding_window", "attention_chunk_size", "window_size")
    return min(network.window, *(getattr(config, name, None) or network.window for name in local))
