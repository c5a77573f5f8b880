"""All that a visitor can ask of the server. What is not routed here does not exist."""

from __future__ import annotations

import json
import logging
import secrets
from typing import Any

import jinja2
from jupyter_server.auth.authorizer import AllowAllAuthorizer
from jupyter_server.auth.identity import IdentityProvider, User
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from tornado import web
from traitlets.config import Config
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from stonehenge_nb.serving import assets
from stonehenge_nb.serving.kernels import TEMPLATE, Kernels
from stonehenge_nb.serving.visitors import TABS_EACH, Full, TooManyTabs, Visitors

log = logging.getLogger("stonehenge")

_KERNEL_ID = r"([0-9a-f-]{36})"
_COOKIE = "stonehenge-visitor"
_RETRY_SECONDS = 20
_CLOSED_BY_BROWSER = (1000, 1001)
_WIDGET_MESSAGES = ("comm_msg", "comm_close", "comm_info_request", "kernel_info_request")
_templates = jinja2.Environment(loader=jinja2.FileSystemLoader(TEMPLATE), autoescape=True)


class _Handler(web.RequestHandler):
    @property
    def visitors(self) -> Visitors:
        visitors: Visitors = self.settings["visitors"]
        return visitors

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Content-Type-Options", "nosniff")

    def notice(self, heading: str, text: str, retry: int | None = None) -> None:
        page = _templates.get_template("notice.html.j2")
        self.finish(page.render(heading=heading, text=text, retry=retry))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        if status_code < 500:
            self.notice("There is no such page", "The games are all on the home page.")
        else:
            self.notice("Something went wrong", "The server's window says what it was.")


class _App(_Handler):
    def head(self) -> None:
        """Lets a script ask whether the server is up without taking a kernel."""

    async def get(self) -> None:
        known = self.get_signed_cookie(_COOKIE)
        visitor = known.decode() if known else secrets.token_urlsafe(16)
        try:
            page = await self.visitors.admit(visitor)
        except Full:
            self.set_status(503)
            self.set_header("Retry-After", _RETRY_SECONDS)
            self.notice(
                "Stonehenge is full",
                f"All {self.visitors.limits.visitors} places are taken. "
                "This page will try again by itself.",
                retry=_RETRY_SECONDS,
            )
        except TooManyTabs:
            self.set_status(429)
            self.notice(
                "Too many tabs",
                f"Stonehenge is open in {TABS_EACH} tabs of this browser. Close one, then reload.",
            )
        else:
            self.set_signed_cookie(_COOKIE, visitor, None, httponly=True, samesite="Lax")
            self.finish(page.html)


class _Status(_Handler):
    def get(self) -> None:
        visitors = self.visitors
        self.finish(
            {
                "visitors": len(visitors.present()),
                "limit": visitors.limits.visitors,
                "tabs": len(visitors.tabs),
                "ready": visitors.ready,
            }
        )


class _Kernel(_Handler):
    def get(self, kernel_id: str) -> None:
        if kernel_id not in self.visitors.tabs:
            raise web.HTTPError(404)
        self.finish(self.settings["kernel_manager"].kernel_model(kernel_id))


class _Goodbye(_Handler):
    """Needs no cross-site token: only the page itself knows its kernel's id."""

    async def post(self, kernel_id: str) -> None:
        await self.visitors.release(kernel_id)
        self.set_status(204)


class _Asset(_Handler):
    def compute_etag(self) -> None:
        return None

    def get(self, path: str) -> None:
        file = assets.catalogue().get(path)
        if file is None:
            raise web.HTTPError(404)
        self.set_header("Content-Type", assets.content_type(file))
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.finish(assets.compressed(file))
        else:
            self.finish(file.read_bytes())


def is_widget_message(message: str | bytes) -> bool:
    """Whether it talks to the widgets that exist. It may neither run code nor make a new one."""
    try:
        if isinstance(message, bytes):
            channel, parts = deserialize_msg_from_ws_v1(message)  # type: ignore[no-untyped-call]
            header, content = json.loads(parts[0]), json.loads(parts[3])
        else:
            whole = json.loads(message)
            channel, header, content = whole["channel"], whole["header"], whole["content"]
        if header["msg_type"] == "comm_open":
            return bool(channel == "shell" and content["target_name"] == "jupyter.widget.control")
        return channel == "shell" and header["msg_type"] in _WIDGET_MESSAGES
    except (ValueError, LookupError, TypeError, RecursionError):
        return False


class _Channels(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def get(self, kernel_id: str) -> None:
        if kernel_id not in self.settings["visitors"].tabs:
            raise web.HTTPError(404)
        await super().get(kernel_id)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish()

    async def open(self, kernel_id: str) -> None:
        self.settings["visitors"].connected(kernel_id, self.close)
        await super().open(kernel_id)

    def on_message(self, message: str | bytes) -> None:
        # Binary frames mean something else in the older protocol, so each gets only its own kind.
        readable = isinstance(message, bytes) == bool(self.selected_subprotocol)
        if readable and is_widget_message(message):
            self.settings["visitors"].active(self.kernel_id)
            super().on_message(message)

    def on_close(self) -> None:
        closed = self.close_code in _CLOSED_BY_BROWSER
        self.settings["visitors"].disconnected(self.kernel_id, self.close, closed=closed)
        super().on_close()


class _Missing(_Handler):
    def prepare(self) -> None:
        raise web.HTTPError(404)


class _Anybody(IdentityProvider):
    def get_user(self, handler: web.RequestHandler) -> User:
        return User("visitor")


def application(kernels: Kernels, visitors: Visitors) -> web.Application:
    anybody = _Anybody(token="", log=log)
    return web.Application(
        [
            ("/", _App),
            ("/status", _Status),
            (f"/api/kernels/{_KERNEL_ID}", _Kernel),
            (f"/api/kernels/{_KERNEL_ID}/channels", _Channels),
            (f"/voila/api/shutdown/{_KERNEL_ID}", _Goodbye),
            ("(/voila/(?:static|labextensions)/.*)", _Asset),
        ],
        default_handler_class=_Missing,
        log_function=lambda handler: None,
        cookie_secret=secrets.token_bytes(32),
        visitors=visitors,
        # The rest is what Jupyter's own websocket handler reads.
        config=Config(),
        kernel_manager=kernels.manager,
        kernel_websocket_connection_class=ZMQChannelsWebsocketConnection,
        identity_provider=anybody,
        authorizer=AllowAllAuthorizer(identity_provider=anybody),
        allow_remote_access=True,
    )
