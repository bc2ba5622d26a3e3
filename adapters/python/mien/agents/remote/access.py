"""Who may connect: the address, the tokens, and the names and origins that a browser may give."""

from __future__ import annotations

import hmac
import ipaddress
import re
import socket
from collections.abc import Iterable

from ...errors import MienError, quoted

_TOKEN = re.compile(r"[\w.~-]{16,200}", re.ASCII)
_ORIGIN = re.compile(r"(?P<scheme>https?)://(?P<name>[a-z0-9.-]+|\[[0-9a-f:]+\])(?::(?P<port>\d{1,5}))?/?")
_USUAL_PORTS = {"http": "80", "https": "443"}


class Access:
    def __init__(self, address: str = "127.0.0.1", token: str = "", origins: Iterable[str] = ()) -> None:
        self.address, self.token = "127.0.0.1" if address == "localhost" else address, token
        if token and not _TOKEN.fullmatch(token):
            raise MienError("a token is 16 to 200 letters, digits and . _ ~ -")
        if not token and not _is_loopback(self.address):
            raise MienError(f"to listen on {quoted(address)} the server needs a token: set MIEN_TOKEN, or give --token")
        self.watching_token = token and hmac.new(token.encode(), b"watch", "sha256").hexdigest()[:32]
        """Safe to put in a page: it lets its holder see and hear, and not command."""
        self._origins = set(map(self._origin, [origins] if isinstance(origins, str) else origins))
        self._names = {"localhost"}
        if token:
            machine = socket.gethostname().lower()
            self._names |= {address.lower(), machine, f"{machine}.local", *map(_name_in, self._origins)}

    def may_command(self, token: str) -> bool:
        return not self.token or hmac.compare_digest(token.encode(errors="replace"), self.token.encode())

    def may_watch(self, token: str) -> bool:
        is_watching = hmac.compare_digest(token.encode(errors="replace"), self.watching_token.encode())
        return is_watching or self.may_command(token)

    def knows_host(self, host: str) -> bool:
        """A site can point its own name at this machine, but it cannot be served from an address that is not its."""
        name = _name_in(f"http://{host}")
        return name in self._names or _is_loopback(name) or (bool(self.token) and _as_address(name) is not None)

    def allows_origin(self, origin: str, host: str) -> bool:
        return origin in self._origins or origin in (f"http://{host.lower()}", f"https://{host.lower()}")

    def _origin(self, given: str) -> str:
        if given == "null" and self.token:
            return given
        if given == "null":
            raise MienError('any site can take the origin "null", so allowing it needs a token')
        if not (found := _ORIGIN.fullmatch(given.lower())):
            raise MienError(f"an origin is like https://example.com or http://localhost:8000, not {quoted(given)}")
        port = "" if found["port"] in (None, _USUAL_PORTS[found["scheme"]]) else f":{found['port']}"
        return f"{found['scheme']}://{found['name']}{port}"


def _name_in(origin: str) -> str:
    found = _ORIGIN.fullmatch(origin.lower())
    return found["name"].strip("[]") if found else "localhost" if origin == "null" else ""


def _as_address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def _is_loopback(name: str) -> bool:
    address = _as_address(name)
    return address is not None and address.is_loopback
