"""Where requests go, and the secrets that must go nowhere else."""

import base64
import ipaddress
import os
import re
from urllib.request import getproxies, proxy_bypass

import httpx

from heartflow.text import printable

KEY_VARIABLE = "HEARTFLOW_API_KEY"

_SECRET_PARAMETER = re.compile("key|token|secret|password|auth|^sig|^code$", re.IGNORECASE)
_HEADER_VALUE = re.compile("[ -~]*")
# Local servers take placeholder keys such as `EMPTY`, which are also words of honest replies.
_SHORTEST_SECRET_IN_REPLY = 12
_SHORTEST_SECRET_IN_ERROR = 4
_LONGEST_QUOTE = 300


def api_key() -> str:
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not _HEADER_VALUE.fullmatch(key):
        raise ValueError(
            f"{KEY_VARIABLE} holds a line break or a character that is not ASCII: copy it again"
        )
    return key


class Endpoint:
    def __init__(self, base_url: str | None) -> None:
        url = _parse(base_url)
        secret = {name: url.params[name] for name in url.params if _SECRET_PARAMETER.search(name)}
        login = f"{url.username}:{url.password}".encode()
        self._basic = base64.b64encode(login).decode() if url.userinfo else ""
        self._secrets = (self._basic, url.password or url.username, *secret.values())
        self._path = url.path.rstrip("/").removesuffix("/chat/completions")
        self._url = url.copy_with(userinfo=b"", fragment=None, path=self._path)
        public = [pair for pair in url.params.multi_items() if pair[0] not in secret]
        self.public_url = str(self._url.copy_with(params=public or None))
        self.proxy = _proxy_for(url)
        self.uses_tls = url.scheme == "https"

    def url(self, route: str) -> httpx.URL:
        return self._url.copy_with(path=f"{self._path}/{route}")

    def authorization(self) -> dict[str, str]:
        if key := api_key():
            return {"Authorization": f"Bearer {key}"}
        return {"Authorization": f"Basic {self._basic}"} if self._basic else {}

    def scrub(self, text: str, shortest: int = _SHORTEST_SECRET_IN_REPLY) -> str:
        for secret in (api_key(), *self._secrets):
            if len(secret) >= shortest:
                text = text.replace(secret, "***")
        return text

    def quote(self, text: str) -> str:
        """A server's own words, as one short line that is safe to print and to store."""
        line = " ".join(self.scrub(text, _SHORTEST_SECRET_IN_ERROR).split())
        return printable(line[:_LONGEST_QUOTE]) + ("..." if len(line) > _LONGEST_QUOTE else "")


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
