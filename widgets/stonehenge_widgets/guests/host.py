"""A page's host on a WebSocket. A message is a line of JSON, and then the bytes of any file."""

from __future__ import annotations

import asyncio
import json
import time
from datetime import UTC, datetime
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado import websocket
from tornado.iostream import StreamBufferFullError

from stonehenge_widgets.guests.admission import FULL, MOST_BYTES, Guests, Pace, client_of
from stonehenge_widgets.guests.document import document
from stonehenge_widgets.page.frames import Frame, as_json
from stonehenge_widgets.page.logs import log
from stonehenge_widgets.page.page import Page

OUT_OF_DATE = 4000  # tells a page from before an upgrade to load again
_MOST_UNREAD = 4_000_000  # bytes waiting for a browser that has stopped reading
_LEAST_WORK = 0.001  # seconds that a message counts for, since reading it is work too


class GuestSocket(websocket.WebSocketHandler):
    # In place of a Jupyter server's own settings. A greeting holds all that the browser keeps.
    max_message_size = 10_000_000
    ping_interval = ping_timeout = 30

    def initialize(self, guests: Guests) -> None:
        self._guests, self._name = guests, client_of(self.request)
        self._page: Page | None = None
        self._work = Pace(0.25, 2)  # in seconds
        self._bytes_sent = 0

    @allow_unauthenticated
    async def get(self) -> None:
        if refusal := self._guests.refusal(self.request, self.request.headers.get("Origin")):
            self.set_status(503 if refusal == FULL else 403)
            self.finish(refusal)
            return
        self._client = self._guests.enter(self._name)
        try:
            await super().get()  # which lasts as long as the connection
        finally:
            self._client.pages -= 1
            self._client.bytes_sent -= self._bytes_sent
            page, self._page = self._page, None
            if page:
                page.close()

    def check_origin(self, origin: str) -> bool:
        return self._guests.is_own(self.request, origin)

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 1, "mem_level": 5}

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        connection: Any = self.ws_connection
        connection.stream.max_write_buffer_size = _MOST_UNREAD
        if self.get_argument("version", document().version) != document().version:
            self.close(OUT_OF_DATE)

    async def on_message(self, message: str | bytes) -> None:
        """While this waits, nothing more is read from this page."""
        data = message if isinstance(message, bytes) else message.encode()
        line, _, file = data.partition(b"\n")
        client = self._client
        paces = [self._work, client.work] + [client.uploads] * bool(file)
        self._bytes_sent += len(data)
        client.bytes_sent += len(data)
        if client.bytes_sent > MOST_BYTES and self._bytes_sent > MOST_BYTES / self._guests.most:
            self.close()
        while wait := max(pace.wait for pace in paces):
            await asyncio.sleep(wait)
        began = time.thread_time()
        if self.ws_connection and line:  # An empty message only tests the connection.
            self._receive(line, file)
        for pace in paces:
            pace.use(max(_LEAST_WORK, time.thread_time() - began))
        await asyncio.sleep(0)  # Others' messages come between this page's.

    def _receive(self, line: bytes, file: bytes) -> None:
        try:
            message = dict(json.loads(line))
        except (ValueError, TypeError, RecursionError):
            self.close()
            return
        if message.get("type") in ("act", "go"):  # A Jupyter server stops when nobody uses it.
            self.settings["stonehenge_last_activity"] = datetime.now(UTC)
        try:
            self._page = self._page or Page(self, is_app=True, client=self._name)
            self._page.receive(message, file)
        except Exception:
            log.exception("A guest's page failed, and will start again")
            self.close()

    def show(self, frame: Frame) -> None:
        try:
            sending = self.write_message(json.dumps(as_json(frame), separators=(",", ":")))
        except (websocket.WebSocketClosedError, StreamBufferFullError):
            self.close()
        else:  # A connection that drops meanwhile is no error.
            sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())
