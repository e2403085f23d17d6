"""What every model looks like from outside. Quick to import: no HTTP client and no torch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypedDict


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
