"""What every model looks like from outside. Quick to import: no HTTP client and no torch."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypedDict

LOCAL_PREFIX = "hf:"
KEY_VARIABLE = "HEARTFLOW_API_KEY"
MAX_TIMEOUT = 86_400

# Servers keep inventing reasons to stop early, so only these few mean that the model was done.
_FINISHED = frozenset(
    {"stop", "stop_sequence", "end_turn", "eos", "eos_token", "complete", "completed"}
    | {"tool_calls", "tool_call", "tool_use", "function_call"}
)


class Message(TypedDict):
    role: str
    content: str


@dataclass(frozen=True, slots=True)
class Usage:
    prompt_tokens: int = 0
    completion_tokens: int = 0
    estimated: bool = False  # The server didn't report token counts.
    seconds: float = 0.0  # Of the attempt that succeeded.


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    finish_reason: str = "stop"
    reasoning: str = ""
    usage: Usage = Usage()
    # Each token with its log-probability, if they were asked for and the model gave them.
    logprobs: tuple[tuple[str, float], ...] | None = None
    tool_calls: tuple[dict[str, Any], ...] = ()  # In OpenAI's format, from a live chat.

    @property
    def finished(self) -> bool:
        """The model ended the reply itself: no limit, filter or fault cut it short."""
        return self.finish_reason.lower() in _FINISHED


@dataclass(frozen=True, slots=True)
class Likelihoods:
    """The summed log-probability of each continuation, in order."""

    values: tuple[float, ...]
    usage: Usage = Usage()


@dataclass(frozen=True, slots=True)
class ModelSettings:
    """The key is absent on purpose: it is read from the variable that `api_key_env` names."""

    name: str
    base_url: str | None = None
    max_tokens: int | None = None
    temperature: float | None = None
    stream: bool = False
    extra_body: Mapping[str, Any] = field(default_factory=dict)
    timeout: float = 120.0
    retries: int = 6
    logprobs: bool = False
    api_key_env: str = KEY_VARIABLE
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)


def check_settings(settings: ModelSettings) -> None:
    if not settings.name.removeprefix(LOCAL_PREFIX).strip():
        raise ValueError("the model's name is empty")
    if settings.max_tokens is not None and settings.max_tokens < 1:
        raise ValueError(f"the token limit must be at least 1, not {settings.max_tokens}")
    if settings.temperature is not None and not 0 <= settings.temperature < math.inf:
        raise ValueError(f"the temperature must be 0 or more, not {settings.temperature}")
    if not 0 < settings.timeout <= MAX_TIMEOUT:
        raise ValueError(f"the timeout must be above 0 and at most {MAX_TIMEOUT} seconds")
    if settings.retries < 0:
        raise ValueError(f"the number of retries must be 0 or more, not {settings.retries}")


class ModelError(Exception):
    """No reply could be had for this request."""


class FatalModelError(ModelError):
    """No request can succeed (a wrong key, an unknown model, a server that is down)."""


class Model(Protocol):
    """Calls block, and many threads may make them at once."""

    @property
    def identity(self) -> Mapping[str, Any]:
        """All that changes a reply apart from the request, as JSON values. Never a key."""

    def chat(self, messages: Sequence[Message]) -> Reply: ...

    def likelihoods(self, context: str, continuations: Sequence[str]) -> Likelihoods: ...

    def close(self) -> None:
        """Release connections and end any wait between retries."""
