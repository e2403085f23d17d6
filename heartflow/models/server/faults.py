"""What a failed request means: try again, give up on this request, or stop the run."""

import json
import math
import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from typing import Any

from heartflow.models.base import FatalModelError, ModelError
from heartflow.models.server.endpoint import Endpoint


class Transient(ModelError):
    """The same request may succeed later."""

    def __init__(self, message: str, retry_after: float = 0.0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class RateLimited(Transient):
    pass


class Unreachable(Transient):
    """No connection could be made."""


class Rejected(ModelError):
    """The server found fault with the request, perhaps with a field that can be sent otherwise."""


_ABSENT = r"not (?:be )?found|not exist|n't exist|not_found|no such|unknown|invalid|not a valid"
_UNKNOWN_MODEL = re.compile(
    r"model_not_found|(?:unknown|invalid|no such|not a valid) model|deployment ?not ?found"
    r"|\bmodel\b.{0,200}(?:not found|not exist|n't exist)",
    re.IGNORECASE,
)
_UNKNOWN_ROUTE = re.compile(rf"{_ABSENT}|\b(?:route|url|path|endpoints?|model)\b", re.IGNORECASE)
_WRONG_KEY = re.compile(r"(?:invalid|incorrect).api.key|api.key.not.valid", re.IGNORECASE)
_NO_CREDIT = re.compile("insufficient_quota|billing_hard_limit", re.IGNORECASE)
_UNKNOWN_FIELD = re.compile(
    r"(?:unknown|unrecognized|unsupported)[ _](?:request )?(?:parameter|argument|field|value)"
    "|extra_forbidden|extra inputs are not permitted",
    re.IGNORECASE,
)


def refusal(
    status: int, headers: Mapping[str, str], body: bytes, endpoint: Endpoint, has_worked: bool
) -> ModelError:
    """The error for a status other than 2xx. `has_worked`: another request has had a reply."""
    explained = _explanation(body)
    words = endpoint.quote(explained or body.decode(errors="replace"))
    said = f"HTTP {status}: {words}" if words else f"HTTP {status}"

    def fatal(problem: str, remedy: str) -> FatalModelError:
        return FatalModelError(f"{endpoint.public_url} {problem} ({said}). {remedy}")

    if status < 400:
        target = endpoint.quote(headers.get("location", "another address").partition("?")[0])
        return fatal(f"redirects to {target}", "Redirects are not followed: correct the base URL")
    if status == 401 or (status == 403 and not has_worked) or _WRONG_KEY.search(words):
        return fatal("refused the key", f"Check {endpoint.key_variable}")
    if status == 402 or _NO_CREDIT.search(words):
        return fatal("says that the account has no credit", "Add credit and run again")
    if status == 429:
        return RateLimited(said, _retry_after(headers))
    if status < 500 and _UNKNOWN_MODEL.search(words):
        return fatal("doesn't know the model", "Check the model's name")
    no_route = status == 404 and (not explained or _UNKNOWN_ROUTE.search(words))
    if not has_worked and (no_route or status in (405, 501)):
        return fatal("has no such API", "Check the base URL, which usually ends in /v1")
    if status >= 500 or status == 408:
        return Transient(said, _retry_after(headers))
    return Rejected(said) if status in (400, 406, 422) else ModelError(said)


def blames_a_field(error: Rejected) -> bool:
    """Every request has the same fields, so every request would be rejected."""
    return bool(_UNKNOWN_FIELD.search(str(error)))


def describe(error: Any) -> str:
    """The text of an `error` member, which servers give as an object or as a string."""
    if not isinstance(error, dict) or not error.get("message"):
        return error if isinstance(error, str) else json.dumps(error, ensure_ascii=False)
    code = error.get("code")
    return f"[{code}] {error['message']}" if isinstance(code, str) else str(error["message"])


def _explanation(body: bytes) -> str | None:
    try:
        payload = json.loads(body)
    except (ValueError, RecursionError):
        return None
    if not isinstance(payload, dict) or not payload:
        return None
    return describe(payload.get("error") or payload.get("detail") or payload)


def _retry_after(headers: Mapping[str, str]) -> float:
    value = headers.get("retry-after", "0")
    try:
        seconds = float(value)
    except ValueError:
        try:
            seconds = parsedate_to_datetime(value).timestamp() - time.time()
        except (ValueError, OverflowError):
            return 0.0
    return max(seconds, 0.0) if math.isfinite(seconds) else 0.0
