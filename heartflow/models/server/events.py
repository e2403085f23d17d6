"""Server-sent events as they arrive, each with its bytes as they were sent."""

import json
import re
from typing import Any

_END_OF_EVENT = re.compile(rb"\n\r?\n")
_DATA = re.compile(rb"\ndata:(.*)")
_LONGEST_END = 3


class EventSplitter:
    def __init__(self) -> None:
        self.rest = bytearray()  # The start of an event that hasn't ended.

    def feed(self, data: bytes) -> list[bytes]:
        """The events that `data` completes."""
        searched = max(0, len(self.rest) - _LONGEST_END)
        self.rest += data
        ends = [end.end() for end in _END_OF_EVENT.finditer(self.rest, searched)]
        events = [bytes(self.rest[start:end]) for start, end in zip([0, *ends], ends, strict=False)]
        del self.rest[: ends[-1] if ends else 0]
        return events


def data_of(event: bytes) -> bytes:
    return b"\n".join(_DATA.findall(b"\n" + event))


def payload_of(body: bytes) -> Any:
    """None unless it is JSON."""
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        return None
