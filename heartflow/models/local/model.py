"""The in-process model as the harness sees it: loaded on first use, and safe to share."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from heartflow.models.base import (
    LOCAL_PREFIX,
    FatalModelError,
    Likelihoods,
    Message,
    ModelError,
    ModelSettings,
    Reply,
)
from heartflow.models.local.batching import Batcher
from heartflow.text import printable

if TYPE_CHECKING:
    from heartflow.models.local.network import Network

DEFAULT_MAX_TOKENS = 512


class LocalModel:
    def __init__(self, settings: ModelSettings) -> None:
        if not all(map(find_spec, ("torch", "transformers"))):
            raise ValueError(
                f"{settings.name} runs in this process, which needs torch and transformers: "
                "install pytest-heartflow with its `local` extra"
            )
        if settings.extra_body:
            raise ValueError(f"extra request fields are for servers, not for {settings.name}")
        self._name = settings.name.removeprefix(LOCAL_PREFIX)
        self._max_tokens = settings.max_tokens or DEFAULT_MAX_TOKENS
        self._temperature = settings.temperature or 0.0
        self._logprobs = settings.logprobs
        self._files = _fingerprint(Path(self._name))
        self._network: Network | None = None
        self._load_failure = ""
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._chats = Batcher(self._generate)
        self._scorings = Batcher(self._score)

    @property
    def identity(self) -> Mapping[str, Any]:
        return {
            "model": LOCAL_PREFIX + self._name,
            "max_tokens": self._max_tokens,
            "temperature": self._temperature,
            **({"files": self._files} if self._files else {}),
            **({"logprobs": True} if self._logprobs else {}),
        }

    def chat(self, messages: Sequence[Message]) -> Reply:
        self._load()
        result = self._chats.submit(messages)
        if isinstance(result, ModelError):
            raise result
        return result

    def likelihoods(self, context: str, continuations: Sequence[str]) -> Likelihoods:
        self._load()
        result = self._scorings.submit((context, continuations))
        if isinstance(result, ModelError):
            raise result
        return result

    def close(self) -> None:
        self._closed.set()

    def _generate(self, chats: Sequence[Sequence[Message]]) -> Sequence[Reply | ModelError]:
        from heartflow.models.local.generation import generate

        with self._running() as network:
            return generate(
                network, chats, self._max_tokens, self._temperature, self._logprobs, self._closed
            )

    def _score(
        self, requests: Sequence[tuple[str, Sequence[str]]]
    ) -> Sequence[Likelihoods | ModelError]:
        from heartflow.models.local.likelihood import score

        with self._running() as network:
            return score(network, requests)

    @contextmanager
    def _running(self) -> Iterator["Network"]:
        network = self._load()
        with self._lock:
            self._raise_if_closed()
            try:
                yield network
            except (RuntimeError, MemoryError, ValueError, IndexError) as error:
                raise ModelError(f"{self._name} failed: {_first_line(error)}") from error
            # Closing cuts generation short, and what it leaves is no reply.
            self._raise_if_closed()

    def _load(self) -> "Network":
        if self._network is not None:
            return self._network
        with self._lock:
            self._raise_if_closed()
            if self._network is None and not self._load_failure:
                try:
                    from heartflow.models.local.network import load_network

                    self._network = load_network(self._name)
                except Exception as error:  # The hub, the files and torch each have their own.
                    self._load_failure = f"can't load {self._name}: {_first_line(error)}"
            if self._network is None:
                raise FatalModelError(self._load_failure)
            return self._network

    def _raise_if_closed(self) -> None:
        if self._closed.is_set():
            raise FatalModelError("the model was closed")


def _fingerprint(folder: Path) -> dict[str, list[int]]:
    """A checkpoint that is trained further keeps its name, but must not keep its cached replies."""
    files = {path.name: path.stat() for path in sorted(folder.glob("*")) if path.is_file()}
    return {name: [stat.st_size, stat.st_mtime_ns] for name, stat in files.items()}


def _first_line(error: BaseException) -> str:
    return printable(str(error).strip().partition("\n")[0]) or type(error).__name__
