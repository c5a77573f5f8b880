"""All that a guest can ask of the server."""

from __future__ import annotations

from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado import web

from stonehenge_widgets.guests.admission import Guests
from stonehenge_widgets.guests.document import document
from stonehenge_widgets.guests.host import GuestSocket


class Handler(web.RequestHandler):
    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("Vary", "Accept-Encoding")

    @property
    def takes_gzip(self) -> bool:
        return "gzip" in self.request.headers.get("Accept-Encoding", "")


class _Document(Handler):
    def compute_etag(self) -> str:
        return f'W/"{document().version}"'

    @allow_unauthenticated
    def get(self) -> None:
        if not self.request.path.endswith("/"):
            self.redirect("join/")  # Every address is relative, so any prefix will do.
            return
        self.set_header("Cache-Control", "no-cache")
        self.set_header("Content-Security-Policy", document().policy)
        if self.takes_gzip:
            self.set_header("Content-Encoding", "gzip")
        self.finish(document().compressed if self.takes_gzip else document().html)

    head = get


class Health(Handler):
    """Also tells a page why its socket was refused, which a browser keeps from it."""

    def initialize(self, guests: Guests) -> None:
        self.guests = guests

    @allow_unauthenticated
    def get(self) -> None:
        refusal = self.guests.refusal(self.request, self.get_argument("origin", None))
        self.finish({"guests": len(self.guests), "limit": self.guests.most, "refusal": refusal})

    head = get


def routes(prefix: str, guests: Guests) -> list[Any]:
    """`prefix` is a pattern for the server's base, with both its slashes."""
    return [
        (f"{prefix}join/?", _Document),
        (f"{prefix}join/socket", GuestSocket, {"guests": guests}),
        (f"{prefix}join/health", Health, {"guests": guests}),
    ]
