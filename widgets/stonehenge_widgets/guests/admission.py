"""Who is let in, and how much of the server each page and each address may use."""

from __future__ import annotations

import ipaddress
import time
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from tornado.httputil import HTTPServerRequest

USUAL_CLASS_SIZE = 500
MOST_BYTES = 200_000_000  # that one address's open pages have sent, and so may be holding

FULL = "Stonehenge is full just now."
_WRONG_HOST = (
    "This page's address is not the one that the server was asked for. Its proxy must pass on the "
    "Host header, or it must be started with --address."
)


def room_for(pupils: int) -> int:
    """Pages, with room for their teachers and for the last classes' sleeping tabs."""
    return 2 * pupils + 40


class Pace:
    """Allows `rate` units a second on average, and `burst` of them at once."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._paid_at = 0.0  # when all that has been used will have been earned

    def use(self, units: float) -> None:
        self._paid_at = max(self._paid_at, time.monotonic()) + units / self._rate

    @property
    def is_rested(self) -> bool:
        return self._paid_at <= time.monotonic()

    @property
    def wait(self) -> float:
        """Seconds until more may be used."""
        return max(0, self._paid_at - self._burst / self._rate - time.monotonic())


@dataclass
class Client:
    """One address. It may be a whole school, so it may have most of the server, but not all."""

    pages: int = 0
    bytes_sent: int = 0
    work: Pace = field(default_factory=lambda: Pace(0.8, 10))  # in seconds
    uploads: Pace = field(default_factory=lambda: Pace(0.1, 2))  # each is read in one go

    @property
    def is_remembered(self) -> bool:
        """Hanging up and coming back earns it no more time."""
        return self.pages > 0 or not (self.work.is_rested and self.uploads.is_rested)


def client_of(request: HTTPServerRequest) -> str:
    """Its address. Only a proxy on this computer is believed about who is behind it."""
    try:
        address = ipaddress.ip_address(request.remote_ip or "")
        if address.is_loopback and (forwarded := request.headers.get("X-Forwarded-For")):
            address = ipaddress.ip_address(forwarded.rpartition(",")[2].strip())
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):  # A household has a whole /64.
        return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
    return str(address)


class Guests:
    def __init__(self, most: int = room_for(USUAL_CLASS_SIZE), address: str = "") -> None:
        """`address` is the one that the host has given for links."""
        self.most, self._address = most, address
        self.clients: dict[str, Client] = {}

    def __len__(self) -> int:
        return sum(client.pages for client in self.clients.values())

    def own_hosts(self, request: HTTPServerRequest) -> list[str]:
        """What a page of ours may have in its address bar."""
        named = request.headers.get("X-Forwarded-Host", ""), urlsplit(self._address).netloc
        return [host.lower() for host in (request.host, *named) if host]

    def is_own(self, request: HTTPServerRequest, origin: str) -> bool:
        return origin.lower().partition("://")[2] in self.own_hosts(request)

    def refusal(self, request: HTTPServerRequest, origin: str | None) -> str:
        """Why a page from that origin cannot come in, or nothing. Only browsers name one."""
        if origin and not self.is_own(request, origin):
            return _WRONG_HOST
        client = self.clients.get(client_of(request), Client())
        return FULL if len(self) >= self.most or client.pages >= 0.75 * self.most else ""

    def enter(self, name: str) -> Client:
        self.clients = {key: each for key, each in self.clients.items() if each.is_remembered}
        client = self.clients.setdefault(name, Client())
        client.pages += 1
        return client
