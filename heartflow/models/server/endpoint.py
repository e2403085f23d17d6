"""Where requests go, and the secrets that must go nowhere else."""

import base64
import ipaddress
import os
import re
from collections.abc import Mapping
from urllib.request import getproxies, proxy_bypass

import httpx

from heartflow.models.base import KEY_VARIABLE, FatalModelError, ModelSettings
from heartflow.models.secrets import HIDDEN, secrets_in
from heartflow.text import printable

_SECRET_PARAMETER = re.compile("key|token|secret|password|auth|^sig|^code$", re.IGNORECASE)
_VARIABLE_NAME = re.compile("[A-Za-z_][A-Za-z0-9_]*")
_HEADER_NAME = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+")
_OUR_HEADERS = ("content-length", "transfer-encoding")
_HEADER_VALUE = re.compile("[ -~]*")
# Local servers take placeholder keys such as `EMPTY`, which are also words of honest replies.
_SHORTEST_SECRET_IN_REPLY = 12
_SHORTEST_SECRET_IN_ERROR = 4
_LONGEST_QUOTE = 300


class Endpoint:
    def __init__(self, settings: ModelSettings) -> None:
        url = _parse(settings.base_url)
        self.key_variable = settings.api_key_env
        if not _VARIABLE_NAME.fullmatch(self.key_variable):
            # It is not quoted, as it may be the key itself.
            raise ValueError("api_key_env must be the name of a variable, such as OPENAI_API_KEY")
        self._key()
        self._extra_headers = _checked(settings.headers)
        secret = {name: url.params[name] for name in url.params if _SECRET_PARAMETER.search(name)}
        login = f"{url.username}:{url.password}".encode()
        self._basic = base64.b64encode(login).decode() if url.userinfo else ""
        values = [*self._extra_headers.values(), *secrets_in(settings.extra_body)]
        self._secrets = (
            *(self._basic, url.password or url.username, *secret.values(), *values),
            *(value.rpartition(" ")[2] for value in values),  # The token of `Bearer TOKEN`.
        )
        self._path = url.path.rstrip("/").removesuffix("/chat/completions")
        self._url = url.copy_with(userinfo=b"", fragment=None, path=self._path)
        public = [pair for pair in url.params.multi_items() if pair[0] not in secret]
        self.public_url = str(self._url.copy_with(params=public or None))
        self.proxy = _proxy_for(url)
        self.uses_tls = url.scheme == "https"

    def url(self, route: str) -> httpx.URL:
        return self._url.copy_with(path=f"{self._path}/{route}")

    def headers(self) -> dict[str, str]:
        ours = {"authorization": f"Basic {self._basic}"} if self._basic else {}
        if key := self._key():
            ours = {"authorization": f"Bearer {key}"}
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
        if not _HEADER_VALUE.fullmatch(key):
            raise ValueError(
                f"{self.key_variable} holds a line break or a character that is not ASCII: "
                "copy it again"
            )
        return key


def _checked(headers: Mapping[str, str]) -> dict[str, str]:
    for name, value in headers.items():
        if not isinstance(name, str) or not _HEADER_NAME.fullmatch(name):
            raise ValueError("a header's name must be one word, such as X-Team")
        if name.lower() in _OUR_HEADERS:
            raise ValueError(f"the header {name} can't be set")
        if not isinstance(value, str) or not _HEADER_VALUE.fullmatch(value.strip()):
            raise ValueError(f"the value of the header {name} must be one line of ASCII text")
    return {name.lower(): value.strip() for name, value in headers.items()}


def _parse(base_url: str | None) -> httpx.URL:
    if not base_url or not base_url.strip():
        raise ValueError(
            "the model needs a base URL, such as http://127.0.0.1:8080/v1 (HEARTFLOW_BASE_URL); "
            "or name it hf:NAME to run it in this process"
        )
    # The URL is not quoted: in a malformed one there is no telling which part is a password.
    malformed = ValueError("the base URL must look like http://HOST:PORT/v1 or https://HOST/v1")
    try:
        url = httpx.URL(base_url.strip())
        url.raw_host.decode().encode("idna")
    except (httpx.InvalidURL, UnicodeError):
        raise malformed from None
    if url.scheme not in ("http", "https") or not url.host or not 0 < (url.port or 80) < 65536:
        raise malformed
    return url


def _proxy_for(url: httpx.URL) -> str | None:
    if _is_this_machine(url.host) or proxy_bypass(url.netloc.decode()):
        return None
    proxies = getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    return proxy if not proxy or "://" in proxy else f"http://{proxy}"


def _is_this_machine(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
