"""A bounded set of conversations, by name."""

import threading
from collections import OrderedDict
from collections.abc import Callable

from heartflow.engine import HeartFlow


class Conversations:
    def __init__(self, start: Callable[[], HeartFlow], limit: int) -> None:
        self.limit = limit
        self._start = start
        self._open: OrderedDict[str, HeartFlow] = OrderedDict()  # The longest idle comes first.
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._open)

    def get(self, name: str | None) -> HeartFlow:
        """Without a name, a conversation that no later call can reach."""
        if not name:
            return self._start()
        with self._lock:
            if name not in self._open:
                self._open[name] = self._start()
            self._open.move_to_end(name)
            if len(self._open) > self.limit:
                self._open.popitem(last=False)
            return self._open[name]
