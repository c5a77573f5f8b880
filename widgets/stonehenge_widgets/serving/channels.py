"""The websocket between a page and its kernel. It carries widget messages and nothing else."""

from __future__ import annotations

import json
from typing import Any

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado import web

from stonehenge_widgets.page.logs import log

_PROTOCOL = "v1.kernel.websocket.jupyter.org"
_MOST_CONNECTIONS = 4  # to one kernel: its page's, and those that dropped unnoticed
_FROM_PAGE = {"comm_msg", "comm_close", "comm_info_request", "kernel_info_request"}
_TO_PAGE = {"comm_open", "comm_msg", "comm_close", "comm_info_reply", "kernel_info_reply", "status"}

_Socket: Any = KernelWebsocketHandler  # Its methods have no annotations.


def _is_for_a_widget(message: str | bytes) -> bool:
    """Whether it talks to the widgets that exist. It may neither run code nor make a new one."""
    if not isinstance(message, bytes) or int.from_bytes(message[:8], "little") > 64:
        return False  # The first number counts the parts, and Jupyter would believe any count.
    try:
        channel, parts = deserialize_msg_from_ws_v1(message)
        kind = json.loads(parts[0])["msg_type"]
        if kind == "comm_open":
            allowed = json.loads(parts[3])["target_name"] == "jupyter.widget.control"
        else:
            allowed = kind in _FROM_PAGE
    except (ValueError, LookupError, TypeError, RecursionError):
        return False
    return bool(allowed and channel == "shell")


class WidgetsOnly(ZMQChannelsWebsocketConnection):
    """Sends what a kernel prints, and its tracebacks, to the server's window and not the page."""

    def handle_outgoing_message(self, stream: str, outgoing_msg: list[Any]) -> None:
        parts: list[Any] = self.session.feed_identities(outgoing_msg)[1]
        header, content = parts[1], parts[4]
        kind = json.loads(header)["msg_type"]
        if kind in _TO_PAGE:
            super().handle_outgoing_message(stream, outgoing_msg)
        elif kind == "error":
            error = json.loads(content)  # Its message, the last line, may quote a visitor.
            log.error("%s", "\n".join([*error["traceback"][:-1], error["ename"]]))
        elif kind == "stream":
            log.warning("%s", json.loads(content)["text"].rstrip())


class Channels(_Socket):  # type: ignore[misc]
    async def get(self, kernel_id: str) -> None:
        self.tab = self.settings["kernels"].tabs.get(kernel_id)
        if self.tab is None:
            raise web.HTTPError(404)
        if len(self.tab.hang_ups) >= _MOST_CONNECTIONS:
            raise web.HTTPError(429)
        if _PROTOCOL not in self.request.headers.get("Sec-WebSocket-Protocol", ""):
            raise web.HTTPError(400)
        await super().get(kernel_id)

    def check_origin(self, origin: str) -> bool:
        return bool(self.settings["guests"].is_own(self.request, origin))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish()

    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)  # A click's answer is several small messages in a row.
        self.tab.hang_ups.append(self.close)
        self.tab.keep()
        await super().open(kernel_id)

    def on_message(self, message: str | bytes) -> None:
        if self.selected_subprotocol == _PROTOCOL and _is_for_a_widget(message):
            self.tab.keep()
            super().on_message(message)

    def on_close(self) -> None:
        if self.close in self.tab.hang_ups:
            self.tab.hang_ups.remove(self.close)
            self.tab.keep()
        super().on_close()
