"""Visitors without a browser: a guest, and one who speaks a kernel's websocket protocol."""

import asyncio
import json
import re

from jupyter_client.session import Session
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

from tests.browser.harness import PATIENCE


class Guest:
    def __init__(self, url, **headers):
        self.url = url
        self._headers = {name.replace("_", "-"): value for name, value in headers.items()}

    async def arrive(self):
        address = f"ws{self.url.removeprefix('http')}join/socket"
        request = HTTPRequest(address, headers=self._headers, request_timeout=PATIENCE)
        self.socket = await websocket_connect(request, compression_options={})
        return self

    def tell(self, message, file=b""):
        self.socket.write_message(json.dumps(message).encode() + b"\n" + file, binary=True)

    async def frame(self):
        if (text := await self.socket.read_message()) is None:
            raise ConnectionError("The server hung up")
        return json.loads(text)

    async def leave(self):
        self.socket.close()


class Visitor:
    def __init__(self, url):
        self.url = url
        self.received = []  # (type, content) of each message from the kernel.
        self._session = Session()

    async def request(self, path="", **options):
        client = AsyncHTTPClient(force_instance=True)
        try:
            return await client.fetch(
                self.url + path,
                follow_redirects=False,
                raise_error=False,
                request_timeout=PATIENCE,
                **options,
            )
        finally:
            client.close()

    async def load(self, path=""):
        """Ask for the page, as opening or reloading a tab does."""
        response = await self.request(path)
        if response.code == 200:
            html = response.body.decode()
            self.kernel_id = re.search(r'"kernelId": "([\w-]+)"', html)[1]
            self.widget_id = re.search(r'"model_id": "(\w+)"', html)[1]
        return response

    async def connect(self):
        self.socket = await websocket_connect(
            f"ws{self.url.removeprefix('http')}api/kernels/{self.kernel_id}/channels"
            f"?session_id={self._session.session}",
            subprotocols=["v1.kernel.websocket.jupyter.org"],
        )

    async def arrive(self):
        """All that a browser asks of the server before it can draw."""
        assert (await self.load()).code == 200
        assert (await self.request(f"api/kernels/{self.kernel_id}")).code == 200
        await self.connect()
        control = {"comm_id": self._session.msg_id, "target_name": "jupyter.widget.control"}
        self.send("comm_open", {**control, "data": {}}, metadata={"version": "1.0.0"})
        self.send("comm_msg", {"comm_id": control["comm_id"], "data": {"method": "request_states"}})
        reply = await self.expect(lambda data: data.get("method") == "update_states")
        self.widgets = reply["states"]
        return self

    async def leave(self):
        await self.request(f"voila/api/shutdown/{self.kernel_id}", method="POST", body="")

    def send(self, kind, content, channel="shell", metadata=None):
        message = self._session.msg(kind, content, metadata=metadata)
        self.socket.write_message(
            serialize_msg_to_ws_v1(message, channel, self._session.pack), binary=True
        )
        return message["msg_id"]

    def tell_widget(self, content, widget_id=None):
        data = {"method": "custom", "content": content}
        return self.send("comm_msg", {"comm_id": widget_id or self.widget_id, "data": data})

    tell = tell_widget

    async def frame(self):
        while True:
            kind, content, _ = await self.read()
            is_ours = kind == "comm_msg" and content["comm_id"] == self.widget_id
            if is_ours and content["data"]["method"] == "custom":
                return content["data"]["content"]

    async def expect(self, wanted):
        """The data of the next widget message that is `wanted`."""
        async with asyncio.timeout(PATIENCE):
            while True:
                kind, content, _ = await self.read()
                self.received.append((kind, content))
                if kind == "comm_msg" and wanted(content["data"]):
                    return content["data"]

    async def read(self):
        """The next message's type and content, and the id of the message that it answers."""
        frame = await self.socket.read_message()
        if frame is None:
            raise ConnectionError("The server hung up")
        header, parent, _, content = map(json.loads, deserialize_msg_from_ws_v1(frame)[1][:4])
        return header["msg_type"], content, parent.get("msg_id")

    async def ask_widget(self, content):
        self.tell_widget(content)
        return (await self.expect(lambda data: data.get("method") == "custom"))["content"]
