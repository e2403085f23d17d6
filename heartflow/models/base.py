"""What every model looks like from outside. Quick to import: no HTTP client and no torch."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypedDict

LOCAL_PREFIX = "hf:"
MAX_TIMEOUT = 86_400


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


@dataclass(frozen=True, slots=True)
class Likelihoods:
    """The summed log-probability of each continuation, in order."""

    values: tuple[float, ...]
    usage: Usage = Usage()


@dataclass(frozen=True, slots=True)
class ModelSettings:
    """The key is absent on purpose: it is read from HEARTFLOW_API_KEY when a request is made."""

    name: str
    base_url: str | None = None
    max_tokens: int | None = None
    temperature: float | None = None
    stream: bool = False
    extra_body: Mapping[str, Any] = field(default_factory=dict)
    timeout: float = 120.0
    retries: int = 6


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
