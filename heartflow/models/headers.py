"""Extra headers as users write them. No message here quotes a value, which may be a key."""

import json
import re
from collections.abc import Mapping

HEADER_VALUE = re.compile("[ -~]*")

_NAME = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+")
_OURS = ("accept-encoding", "content-length", "transfer-encoding")


def parse_headers(text: str) -> dict[str, str]:
    """From a line of `Name: value` for each, or from a JSON object. Raises ValueError."""
    if text.lstrip().startswith("{"):
        return checked_headers(json.loads(text))
    lines = [line.partition(":") for line in text.splitlines() if line.strip()]
    if not all(colon for _, colon, _ in lines):
        raise ValueError("write a header as 'Name: value'")
    return checked_headers({name.strip(): value for name, _, value in lines})


def checked_headers(headers: Mapping[str, str]) -> dict[str, str]:
    for name, value in headers.items():
        if not isinstance(name, str) or not _NAME.fullmatch(name):
            raise ValueError("a header's name must be one word, such as X-Team")
        if name.lower() in _OURS:
            raise ValueError(f"the header {name} can't be set")
        if not isinstance(value, str) or not HEADER_VALUE.fullmatch(value.strip()):
            raise ValueError(f"the value of the header {name} must be one line of ASCII text")
    return {name.lower(): value.strip() for name, value in headers.items()}
