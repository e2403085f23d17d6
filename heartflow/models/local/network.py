"""Load the weights and the tokenizer."""

import inspect
from dataclasses import dataclass
from typing import Any

import torch
import transformers

# What lm-evaluation-harness assumes of a model that doesn't say.
_DEFAULT_WINDOW = 2048


@dataclass(frozen=True, eq=False)
class Network:
    model: Any
    tokenizer: Any
    window: int  # The most tokens that it can attend to.
    selects_logits: bool  # It can skip the output layer at positions that aren't needed.


def load_network(name: str) -> Network:
    transformers.logging.disable_progress_bar()
    device = torch.accelerator.current_accelerator(check_available=True)
    tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
    # On most CPUs half precision is slower, and makes a reply depend on the rest of its batch.
    model = transformers.AutoModelForCausalLM.from_pretrained(
        name, dtype="auto" if device else torch.float32, trust_remote_code=False
    )
    return Network(
        model.to(device or "cpu").eval(),
        tokenizer,
        getattr(model.config.get_text_config(), "max_position_embeddings", None) or _DEFAULT_WINDOW,
        "logits_to_keep" in inspect.signature(model.forward).parameters,
    )
