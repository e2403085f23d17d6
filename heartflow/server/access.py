"""Where a server listens, and who may reach it. The MCP server and the proxy share these rules."""

import hmac
import os
import socket
from collections.abc import Sequence
from ipaddress import ip_address

MAX_BODY = 4 * 2**20  # Bytes: room for the longest message and draft, even as \u escapes.
_LOOPBACK = ("127.0.0.1", "localhost", "::1")
BACKLOG = 1024  # Connections that wait to be accepted.


class Listener:
    """Binds at once, so that a port in use is reported before anything slow is loaded."""

    def __init__(
        self, host: str, port: int, token_variable: str, other_names: Sequence[str] = ()
    ) -> None:
        self._token = os.environ.get(token_variable, "").strip()
        if not self._token and not _is_loopback(host):
            raise ValueError(
                f"Other machines can reach {host!r}. Set a bearer token in {token_variable}."
            )
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            self.socket = socket.create_server((host, port), family=family, backlog=BACKLOG)
        except OSError as error:
            raise ValueError(f"Can't listen on {host}:{port}: {error.strerror}") from error
        self.has_token = bool(self._token)
        self.names = [_in_url(name) for name in (*_LOOPBACK, host, *other_names)]
        self.url = f"http://{_in_url(host)}:{self.socket.getsockname()[1]}"

    def admits(self, authorization: str) -> bool:
        scheme, _, given = authorization.partition(" ")
        matches = hmac.compare_digest(given.strip().encode(errors="replace"), self._token.encode())
        return not self._token or (scheme.lower() == "bearer" and matches)

    def goes_by(self, authority: str) -> bool:
        """Whether `name:port` is one of this server's names. A web page could give it any other."""
        name, colon, port = authority.lower().rpartition(":")
        names = {each.lower() for each in self.names}
        return authority.lower() in names or bool(colon and port.isdigit() and name in names)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _in_url(name: str) -> str:
    return f"[{name}]" if name.count(":") > 1 else name
