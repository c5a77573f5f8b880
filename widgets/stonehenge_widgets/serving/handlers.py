"""All that a visitor can ask of the server. What is not routed here does not exist."""

from __future__ import annotations

import asyncio
import re
import secrets
from typing import Any

import jinja2
import jupyter_server
from jupyter_server.auth.authorizer import AllowAllAuthorizer
from jupyter_server.auth.identity import IdentityProvider, User
from tornado import web
from traitlets.config import Config

from stonehenge_widgets.guests import handlers as for_guests
from stonehenge_widgets.guests.admission import Guests, client_of
from stonehenge_widgets.page.logs import log
from stonehenge_widgets.serving import assets
from stonehenge_widgets.serving.channels import Channels, WidgetsOnly
from stonehenge_widgets.serving.kernels import TEMPLATE, Kernels

_KERNEL_ID = r"([0-9a-f-]{36})"
# Voilà and anywidget need inline and made-up scripts, but nothing from another host.
_POLICY = (
    "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; object-src 'none'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)
_templates = jinja2.Environment(loader=jinja2.FileSystemLoader(TEMPLATE), autoescape=True)


class _Handler(for_guests.Handler):
    @property
    def kernels(self) -> Kernels:
        kernels: Kernels = self.settings["kernels"]
        return kernels

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.set_header("Content-Security-Policy", _POLICY)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        page = _templates.get_template("404.html" if status_code < 500 else "error.html")
        base_url = self.settings["base_url"]
        self.finish(page.render(base_url=base_url, status_code=status_code))


class _FrontDoor(_Handler):
    def head(self) -> None:
        """Lets a script ask whether the server is up without taking a kernel."""

    async def get(self) -> None:
        if not self.request.path.endswith("/"):
            self.redirect(self.settings["base_url"])
        elif self.kernels.is_full:
            self.redirect("join/")  # The browser keeps the #fragment.
        else:
            own_hosts = self.settings["guests"].own_hosts(self.request)
            try:
                async for html in self.kernels.page(client_of(self.request), own_hosts):
                    self.write(html)
                    self.flush()
            except (RuntimeError, OSError):
                log.exception("A kernel could not start, so its visitor is a guest")
                self.write("<script>location.replace('join/' + location.hash)</script>")


class _Status(_Handler):
    def get(self) -> None:
        self.finish({"visitors": len(self.kernels.tabs), "guests": len(self.settings["guests"])})


class _Version(_Handler):
    """As on any Jupyter server. A page tells by it that it is not talking to a proxy."""

    def get(self) -> None:
        self.finish({"version": jupyter_server.__version__})


class _Kernel(_Handler):
    def get(self, kernel_id: str) -> None:
        if kernel_id not in self.kernels.tabs:
            raise web.HTTPError(404)
        self.finish(self.kernels.manager.kernel_model(kernel_id))


class _Goodbye(_Handler):
    """Needs no cross-site token: only the page itself knows its kernel's id."""

    async def post(self, kernel_id: str) -> None:
        await self.kernels.release(kernel_id)
        self.set_status(204)


class _Asset(_Handler):
    def compute_etag(self) -> None:
        return None

    async def get(self, path: str) -> None:
        file = assets.catalogue().get(path)
        if file is None:
            raise web.HTTPError(404)
        self.set_header("Content-Type", assets.content_type(file))
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        if self.takes_gzip:
            self.set_header("Content-Encoding", "gzip")
            self.finish(await asyncio.to_thread(assets.compressed, file))
        else:
            self.finish(file.read_bytes())


class _Missing(_Handler):
    def prepare(self) -> None:
        raise web.HTTPError(404)


class _Anybody(IdentityProvider):
    def get_user(self, handler: web.RequestHandler) -> User:
        return User("visitor")


def application(kernels: Kernels, guests: Guests, base_url: str) -> web.Application:
    anybody = _Anybody(token="", log=log)
    base = f"(?:{re.escape(base_url.rstrip('/'))})?/"  # Some proxies take the prefix off.
    return web.Application(
        [
            *for_guests.routes(base, guests),
            (f"{base}?", _FrontDoor),
            (f"{base}health", for_guests.Health, {"guests": guests}),
            (f"{base}status", _Status),
            (f"{base}api", _Version),
            (f"{base}api/kernels/{_KERNEL_ID}", _Kernel),
            (f"{base}api/kernels/{_KERNEL_ID}/channels", Channels),
            (f"{base}voila/api/shutdown/{_KERNEL_ID}", _Goodbye),
            (f"{base}(voila/(?:static|labextensions)/.*)", _Asset),
        ],
        default_handler_class=_Missing,
        log_function=lambda handler: None,
        base_url=base_url,
        kernels=kernels,
        guests=guests,
        # The rest is what Jupyter's own websocket handler reads.
        config=Config(WidgetsOnly={"limit_rate": False}),  # A dropped frame would never be redrawn.
        cookie_secret=secrets.token_bytes(32),
        kernel_manager=kernels.manager,
        kernel_websocket_connection_class=WidgetsOnly,
        identity_provider=anybody,
        authorizer=AllowAllAuthorizer(identity_provider=anybody),
        allow_remote_access=True,
    )
