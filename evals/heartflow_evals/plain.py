"""Answers and attempts as JSON values, which can be compared, stored and sent to a worker."""

import json
from collections.abc import Mapping
from typing import Any

from heartflow.cascade import Attempt, Call
from heartflow.cascade.plain import as_plain as as_plain


def as_text(answer: Any) -> str:
    plain = as_plain(answer)
    return json.dumps(plain, ensure_ascii=False) if isinstance(plain, dict | list) else str(plain)


def fields_of(record: Any) -> dict[str, Any]:
    """For a JSON encoder's `default`: one of our own records, without `asdict`'s deep copy."""
    return {name: getattr(record, name) for name in record.__slots__}


def attempt_from_dict(plain: Mapping[str, Any]) -> Attempt:
    """The inverse of `as_plain`."""
    return Attempt(**{**plain, "calls": tuple(Call(**call) for call in plain["calls"])})
