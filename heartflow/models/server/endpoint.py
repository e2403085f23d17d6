"""The headers of a request, and the secrets that must go nowhere else."""

import base64
import os
import re
from collections.abc import Mapping

from heartflow.models.base import KEY_VARIABLE, FatalModelError, ModelSettings
from heartflow.models.headers import HEADER_VALUE, checked_headers, parse_headers
from heartflow.models.secrets import HIDDEN, secrets_in
from heartflow.models.server.address import parse_address
from heartflow.text import printable

HEADERS_VARIABLE = "HEARTFLOW_HEADERS"

_VARIABLE_NAME = re.compile("[A-Za-z_][A-Za-z0-9_]*")
_USUAL_HEADERS = {
    "accept": "*/*",
    "accept-encoding": "gzip",
    "content-type": "application/json",
    "user-agent": "pytest-heartflow",
}
# Local servers take placeholder keys such as `EMPTY`, which are also words of honest replies.
_SHORTEST_SECRET_IN_REPLY = 12
_SHORTEST_SECRET_IN_ERROR = 4
_LONGEST_QUOTE = 300


class Endpoint:
    def __init__(self, settings: ModelSettings) -> None:
        self.address = address = parse_address(settings.base_url)
        self.public_url = address.public
        self.key_variable = settings.api_key_env
        if not _VARIABLE_NAME.fullmatch(self.key_variable):
            # It is not quoted, as it may be the key itself.
            raise ValueError("api_key_env must be the name of a variable, such as OPENAI_API_KEY")
        self._key()
        self._basic = (
            base64.b64encode(":".join(address.login).encode()).decode() if address.login else ""
        )
        self._extra_headers = {**self._environment_headers(), **checked_headers(settings.headers)}
        values = [*self._extra_headers.values(), *secrets_in(settings.extra_body)]
        tokens = [value.partition(" ")[2] for value in values]  # Of `Bearer TOKEN` and its like.
        secrets = {self._basic, *address.secrets, *values, *tokens}
        self._secrets = sorted(secrets, key=len, reverse=True)

    def headers(self) -> dict[str, str]:
        return _USUAL_HEADERS | self.credentials()

    def credentials(self) -> dict[str, str]:
        ours = {"authorization": f"Basic {self._basic}"} if self._basic else {}
        if key := self._key():
            ours = {"authorization": f"Bearer {key}"}
            # Azure takes a key here, and only an Entra ID token, which is a JWT, as a bearer.
            if "/openai/deployments/" in self.address.path and not key.startswith("eyJ"):
                ours["api-key"] = key
        elif self.key_variable != KEY_VARIABLE:
            # Not before a request is made: a run from the cache needs no key.
            raise FatalModelError(
                f"the variable {self.key_variable} is not set, "
                f"and it should hold the key for {self.public_url}"
            )
        return ours | self._extra_headers

    def scrub(self, text: str, shortest: int = _SHORTEST_SECRET_IN_REPLY) -> str:
        for secret in (self._key(), *self._secrets):
            if len(secret) >= shortest:
                text = text.replace(secret, HIDDEN)
        return text

    def quote(self, text: str) -> str:
        """A server's own words, as one short line that is safe to print and to store."""
        line = " ".join(self.scrub(text, _SHORTEST_SECRET_IN_ERROR).split())
        return printable(line[:_LONGEST_QUOTE]) + ("..." if len(line) > _LONGEST_QUOTE else "")

    def _key(self) -> str:
        key = os.environ.get(self.key_variable, "").strip()
        if not HEADER_VALUE.fullmatch(key):
            raise ValueError(
                f"{self.key_variable} holds a line break or a character that is not ASCII: "
                "copy it again"
            )
        return key

    def _environment_headers(self) -> Mapping[str, str]:
        # They go where the default key goes: a model with its own key is at another provider.
        text = os.environ.get(HEADERS_VARIABLE, "") if self.key_variable == KEY_VARIABLE else ""
        try:
            return parse_headers(text)
        except ValueError as error:
            raise ValueError(f"{HEADERS_VARIABLE}: {error}") from None
