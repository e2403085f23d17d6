"""What a failed request means: try again, give up on this request, or stop the run.

The status and the headers decide where they can. Words only stop a run sooner or explain it
better: whatever they miss is stopped by `retries.py` once it has happened several times running.
"""

import re

from heartflow.models.base import FatalModelError, ModelError
from heartflow.models.server.complaint import read_complaint, requested_wait
from heartflow.models.server.endpoint import Endpoint
from heartflow.models.server.exchange import Response


class Transient(ModelError):
    """The same request may succeed later."""

    def __init__(self, message: str, retry_after: float = 0.0, if_lasting: str = "") -> None:
        super().__init__(message)
        self.retry_after = retry_after
        self.if_lasting = if_lasting  # Why the run stops, if nothing succeeds while this waits.


class RateLimited(Transient):
    pass


class Loading(Transient):
    """The server is up, and its model is not yet."""


class Unreachable(Transient):
    """No connection could be made."""


class Rejected(ModelError):
    """The server refused this request, and may or may not refuse every other."""

    def __init__(self, message: str, status: int, own_words: str, remedy: str) -> None:
        super().__init__(message)
        self.status = status
        self.own_words = own_words
        self.remedy = remedy

    @property
    def kind(self) -> str:
        """The same for two rejections that differ only in counts, ids or quotes."""
        return " ".join([str(self.status), *re.sub(r"\S*\d\S*", "", self.own_words).split()])

    @property
    def blames_the_prompt(self) -> bool:
        return self.status == 413 or bool(_THE_PROMPT.search(self.own_words))

    @property
    def blames_a_field(self) -> bool:
        """Every request has the same fields, so every request would be rejected."""
        return self.status in (400, 406, 422) and bool(_UNKNOWN_FIELD.search(self.own_words))


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_ABSENT = r"not.(?:be )?found|not exist|n't exist"
_UNKNOWN_MODEL = _words(
    r"(?:unknown|invalid|no such|not a valid) model"
    rf"|(?:model|deployment).?not.?found|\bmodels?\b.{{0,200}}(?:{_ABSENT})"
)
_UNKNOWN_ROUTE = _words(
    rf"{_ABSENT}|no such|unknown|invalid|not a valid|\b(?:route|url|path|endpoints?|model)\b"
)
_WRONG_KEY = _words(r"(?:valid|incorrect).api.key|api.key.(?:is )?(?:not.valid|invalid|expired)")
# Not "billing" or "quota": limits that last a minute speak of those too.
_NO_CREDIT = _words(
    "credit.balance|insufficient.(?:balance|credit|fund)|spend.limit|billing.hard.limit|arrearage"
)
_A_PASSING_QUOTA = _words(r"minute|second|\b[tr]pm\b|\brate\b|allocated")
_UNKNOWN_FIELD = _words(
    r"(?:unknown|unrecognized|unsupported)[ _](?:request )?(?:parameter|argument|field|value|name)"
    "|extra_forbidden|extra inputs are not permitted"
)
# A dataset may well have a run of prompts that are too long, or that a filter objects to.
_THE_PROMPT = _words(
    r"context.(?:length|size|window)|too.long|(?:input|prompt).(?:length|token)|moderat|flagged"
    r"|content.(?:filter|policy|management|exists.risk)|inappropriate|safety|sensitive|敏感"
)
_RATE_LIMITS = (429, 498)  # The second is Groq's, for a tier that is full.
_PASSING = (408, 409, 425)


def refusal(response: Response, prompt: str, endpoint: Endpoint, has_worked: bool) -> ModelError:
    """The error for a status other than 2xx. `has_worked`: another request has had a reply."""
    status, headers = response.status, response.headers
    complaint = read_complaint(response.body, prompt)
    words, quoted = complaint.own_words, endpoint.quote(complaint.text)
    said = f"HTTP {status}: {quoted}" if quoted else f"HTTP {status}"

    def fatal(problem: str, remedy: str) -> FatalModelError:
        return FatalModelError(f"{endpoint.public_url} {problem} ({said}). {remedy}")

    no_credit = fatal("says that the account has no credit", "Add credit and run again")
    check_key = f"Check {endpoint.key_variable}"
    should_retry, wait = headers.get("x-should-retry"), requested_wait(headers)
    may_retry = should_retry != "false"

    if status < 400:
        target = endpoint.quote(headers.get("location", "another address").partition("?")[0])
        return fatal(f"redirects to {target}", "Redirects are not followed: correct the base URL")
    if may_retry and status == 503 and "loading" in words.lower():
        still = fatal("is still loading its model", "Run again when it is ready")
        return Loading(said, wait or 0.0, str(still))
    if may_retry and (should_retry == "true" or wait is not None):
        return (RateLimited if status in (402, *_RATE_LIMITS) else Transient)(said, wait or 0.0)
    if status == 401 or _WRONG_KEY.search(words):
        return fatal("refused the key", check_key)
    if status == 402 or _NO_CREDIT.search(words):
        return no_credit
    if "insufficient_quota" in words:
        # OpenAI's code for an empty account is DashScope's for the tokens of one minute.
        is_dashscope = endpoint.address.host.endswith(".aliyuncs.com")
        may_pass = has_worked or is_dashscope or _A_PASSING_QUOTA.search(words)
        return RateLimited(said, 0.0, str(no_credit)) if may_retry and may_pass else no_credit
    if may_retry and status in _RATE_LIMITS:
        return RateLimited(said)
    if status < 500 and _UNKNOWN_MODEL.search(words):
        return fatal("doesn't know the model", "Check the model's name")
    no_route = status == 404 and (not complaint.is_json or _UNKNOWN_ROUTE.search(words))
    if not has_worked and (no_route or status in (405, 501)):
        return fatal("has no such API", "Check the base URL, which usually ends in /v1")
    if may_retry and (status >= 500 or status in _PASSING):
        return Transient(said)
    remedy = f"{check_key} and what it may use" if status == 403 else "Check the model's options"
    return Rejected(said, status, words, remedy)
