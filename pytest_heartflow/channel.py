"""The controller's end of a channel to one xdist worker.

Workers never call a named model or open the cache: they ask the controller for those attempts. So
the caps hold for the whole run, and a remote worker needs no key and no shared folder.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

INPUT_KEY = "heartflow"


class WorkerChannel:
    def __init__(self, channel: Any) -> None:
        self.channel = channel
        # A worker with cases sends this before xdist reports its collection. Then come requests.
        self.greeting: dict[str, Any] | None = None
        self.on_request: Callable[[Any], None] | None = None
        channel.setcallback(self._receive)

    def send(self, message: object) -> None:
        with suppress(OSError):  # The worker died, which xdist reports.
            self.channel.send(message)

    def _receive(self, message: Any) -> None:
        if self.on_request is None:
            self.greeting = message
        else:
            self.on_request(message)
