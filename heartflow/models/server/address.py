"""A base URL in its parts, and the proxy that serves it."""

import ipaddress
import re
from dataclasses import dataclass
from urllib.parse import parse_qs, quote, unquote, urlencode, urlsplit
from urllib.request import getproxies, proxy_bypass

_DEFAULT_PORTS = {"http": 80, "https": 443}
_SECRET_PARAMETER = re.compile("key|token|secret|password|auth|^sig|^code$", re.IGNORECASE)
_UNESCAPED = "!$%&'()*+,/:;=@[\\]^|"


@dataclass(frozen=True, slots=True, repr=False)
class Address:
    scheme: str
    host: str
    port: int
    path: str
    query: str
    login: tuple[str, str] | None

    @property
    def origin(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        port = "" if self.port == _DEFAULT_PORTS[self.scheme] else f":{self.port}"
        return f"{self.scheme}://{host}{port}"

    @property
    def public(self) -> str:
        """The URL without its secrets. Cache keys hold it, so its spelling must not change."""
        query = urlencode(self._parameters(secret=False), doseq=True)
        return self.origin + self.path + (query and f"?{query}")

    @property
    def secrets(self) -> list[str]:
        found = [value for values in self._parameters(secret=True).values() for value in values]
        return [*found, self.login[1] or self.login[0]] if self.login else found

    @property
    def proxy(self) -> str | None:
        if _is_this_machine(self.host) or proxy_bypass(self.origin.partition("://")[2]):
            return None
        proxies = getproxies()
        proxy = proxies.get(self.scheme) or proxies.get("all")
        return proxy if not proxy or "://" in proxy else f"http://{proxy}"

    def target(self, route: str) -> str:
        return f"{self.path}/{route}" + (self.query and f"?{self.query}")

    def _parameters(self, secret: bool) -> dict[str, list[str]]:
        pairs = parse_qs(self.query, keep_blank_values=True).items()
        return {name: values for name, values in pairs if secret == _is_secret(name)}


def parse_address(base_url: str | None) -> Address:
    text = (base_url or "").strip()
    if not text:
        raise ValueError(
            "the model needs a base URL, such as http://127.0.0.1:8080/v1 (HEARTFLOW_BASE_URL); "
            "or name it hf:NAME to run it in this process"
        )
    # The URL is not quoted: in a malformed one there is no telling which part is a password.
    malformed = ValueError("the base URL must look like http://HOST:PORT/v1 or https://HOST/v1")
    try:
        url = urlsplit(text)
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        raise malformed from None
    if url.scheme not in _DEFAULT_PORTS or not re.fullmatch(r"[\w.:%-]+", host):
        raise malformed
    if port == 0 or not text.isprintable():
        raise malformed
    login = unquote(url.username or ""), unquote(url.password or "")
    return Address(
        url.scheme,
        host,
        port or _DEFAULT_PORTS[url.scheme],
        quote(unquote(url.path).rstrip("/").removesuffix("/chat/completions"), _UNESCAPED),
        quote(url.query, _UNESCAPED + "?"),
        login if any(login) else None,
    )


def _is_secret(name: str) -> bool:
    return bool(_SECRET_PARAMETER.search(name))


def _is_this_machine(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
