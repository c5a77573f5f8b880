"""A file host on a link that can be slow or faulty, for the site's tests and its benchmark.

The browser's own throttle and routes miss what workers fetch, and switch its cache off.
"""

import contextlib
import gzip
import mimetypes
import threading
import time
import zlib
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

FOLDER = "/class/games/"
IS_KEPT = "document.querySelector('.sh-offline[data-kept=true]')"
_PIECE = 8192
_packed = cache(gzip.compress)


class Link(ThreadingHTTPServer):
    """Serves `files` as GitHub Pages does: text compressed, and any answer cached ten minutes."""

    def __init__(self, site, megabits=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        found = (file for file in site.rglob("*") if file.is_file())
        self.files = {file.relative_to(site).as_posix(): file.read_bytes() for file in found}
        self.url = f"http://127.0.0.1:{self.server_port}{FOLDER}"
        self.megabits, self.is_down = megabits, False
        self.slowed = self.stalled = "nothing"  # a file whose name has this crawls, or stops
        self.asked = []  # each request's file, and its size on the wire
        self._free_at, self._turn = 0, threading.Lock()

    def named(self, start):
        [name] = [name for name in self.files if name.startswith(f"parts/{start}-")]
        return name

    def carry(self, size):
        """All connections share the link. A round trip takes 40 ms."""
        if self.megabits:
            with self._turn:
                done = max(self._free_at, time.monotonic() - 0.02) + size * 8e-6 / self.megabits
                self._free_at = done
            time.sleep(max(0, done - time.monotonic()) if size else 0.04)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.slowed = self.stalled = "nothing"
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        with contextlib.suppress(ConnectionError):
            if not self.server.is_down:
                self._answer(self.path.partition("?")[0].removeprefix(FOLDER) or "index.html")

    def _answer(self, name):
        link, data = self.server, self.server.files.get(name, b"")
        kind, tag = mimetypes.guess_type(name)[0] or "application/json", f'"{zlib.crc32(data)}"'
        status = 404 if not data else 304 if self.headers["If-None-Match"] == tag else 200
        headers = {"Content-Type": kind, "Cache-Control": "max-age=600", "ETag": tag}
        if status != 200:
            data = b""
        elif kind.startswith("text/"):
            data, headers["Content-Encoding"] = _packed(data), "gzip"
        link.asked.append((name, len(data)))
        link.carry(0)
        self.send_response(status)
        for header in (headers | {"Content-Length": len(data)}).items():
            self.send_header(*header)
        self.end_headers()
        for start in range(0, len(data), _PIECE):
            while start + _PIECE > len(data) / 2 and link.stalled in name:
                time.sleep(0.02)
            time.sleep(0.4 * (link.slowed in name))
            link.carry(len(piece := data[start : start + _PIECE]))
            if link.is_down:
                return
            self.wfile.write(piece)

    def log_message(self, *_):
        pass
