"""All that a visitor can ask of the server. What is not routed here does not exist."""

from __future__ import annotations

import logging
import secrets
from typing import Any

import jinja2
import jupyter_server
from jupyter_server.auth.authorizer import AllowAllAuthorizer
from jupyter_server.auth.identity import IdentityProvider, User
from tornado import web
from traitlets.config import Config

from stonehenge_widgets.serving import assets
from stonehenge_widgets.serving.channels import Channels, WidgetsOnly
from stonehenge_widgets.serving.kernels import TEMPLATE, Kernels
from stonehenge_widgets.serving.visitors import TABS_EACH, Full, TooManyTabs, Visitors

log = logging.getLogger("stonehenge")

_KERNEL_ID = r"([0-9a-f-]{36})"
_COOKIE = "stonehenge-visitor"
_RETRY_SECONDS = 20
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
            self.finish(_templates.get_template("404.html").render())
        else:
            self.notice("Something went wrong", "The server's window says what it was.")


class _App(_Handler):
    def head(self) -> None:
        """Lets a script ask whether the server is up without taking a kernel."""

    async def get(self) -> None:
        known = self.get_signed_cookie(_COOKIE)
        visitor = known.decode() if known else secrets.token_urlsafe(16)
        try:
            page = await self.visitors.admit(visitor, is_browser=bool(known))
        except Full:
            self.set_status(503)
            self.set_header("Retry-After", _RETRY_SECONDS)
            self.notice(
                "Stonehenge is full",
                f"There is no place free just now: the limit is {self.visitors.limits.visitors}. "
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


class _Version(_Handler):
    """As on any Jupyter server. A page tells by it that it is not talking to a proxy."""

    def get(self) -> None:
        self.finish({"version": jupyter_server.__version__})


class _Kernel(_Handler):
    def get(self, kernel_id: str) -> None:
        if kernel_id not in self.visitors.tabs:
            raise web.HTTPError(404)
        self.visitors.claimed(kernel_id)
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
            ("/api", _Version),
            (f"/api/kernels/{_KERNEL_ID}", _Kernel),
            (f"/api/kernels/{_KERNEL_ID}/channels", Channels),
            (f"/voila/api/shutdown/{_KERNEL_ID}", _Goodbye),
            ("(/voila/(?:static|labextensions)/.*)", _Asset),
        ],
        default_handler_class=_Missing,
        log_function=lambda handler: None,
        cookie_secret=secrets.token_bytes(32),
        visitors=visitors,
        # The rest is what Jupyter's own websocket handler reads.
        config=Config(WidgetsOnly={"limit_rate": False}),  # A dropped frame would never be redrawn.
        kernel_manager=kernels.manager,
        kernel_websocket_connection_class=WidgetsOnly,
        identity_provider=anybody,
        authorizer=AllowAllAuthorizer(identity_provider=anybody),
        allow_remote_access=True,
    )
