"""Tell, by its name, which field of a request holds a secret."""

import re
from collections.abc import Callable, Mapping
from typing import Any

HIDDEN = "***"

# `max_tokens`, `stop_token_ids` and `keywords` hold none, so a name counts by how it ends.
_SECRET_NAME = re.compile(
    r"(?:(?<!cache_)keys?|token|secrets?|passw(?:or)?d|passphrase|credentials?|auth|authorization|bearer"
    r"|signature|^sig|cookies?|jwt|headers|key.?id)$",
    re.IGNORECASE,
)
_LOGIN = re.compile(r"(?<=://)[^/@\s]+(?=@)")
_PARAMETER = re.compile(r"([?&]([\w.-]+)=)([^&\s]+)")


def without_secrets(value: Any) -> Any:
    """A copy of a JSON value, such as a model's identity, with `***` in place of each secret.

    A secret is text under a name such as `api_key`, at any depth, or the login or key in a URL.
    """
    return _replaced(value, lambda _: HIDDEN)


def secrets_in(value: Any) -> list[str]:
    found: list[str] = []

    def note(secret: str) -> str:
        found.append(secret)
        return secret

    _replaced(value, note)
    return found


def _replaced(value: Any, replace: Callable[[str], str], is_secret: bool = False) -> Any:
    if isinstance(value, Mapping):
        return {
            name: _replaced(item, replace, is_secret or bool(_SECRET_NAME.search(str(name))))
            if name != "properties" or value.get("type") != "object"
            else item  # The names in a JSON Schema are those of the reply's fields.
            for name, item in value.items()
        }
    if isinstance(value, list | tuple):
        return [_replaced(item, replace, is_secret) for item in value]
    if not isinstance(value, str):
        return value
    if is_secret:
        return replace(value)
    return _PARAMETER.sub(
        lambda found: found[1] + replace(found[3]) if _SECRET_NAME.search(found[2]) else found[0],
        _LOGIN.sub(lambda login: replace(login[0]), value),
    )
