"""Stops a move that runs away.

A second thread raises an exception in the bot's. That cannot end a sleep or a long step in
compiled code, so a tournament's own worker also keeps a journal and ends itself.
"""

import faulthandler
import math
import re
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from traceback import FrameSummary
from typing import Self, TypeVar

from stonehenge_nb.bots.faults import own_line

_POLL_SECONDS = 0.05
_SLOWEST = 2  # times the longest allowance, by the clock on the wall
_NO_LIMIT = 1e6  # seconds
_NAME_BYTES = 128
_Result = TypeVar("_Result")


class Overrun(BaseException):
    """Not an Exception, so that a bot's own `except Exception` lets it through."""


class Journal:
    """Files in which a worker leaves whose code it was running, and where, when it dies."""

    def __init__(self, path: Path) -> None:
        import mmap

        path.write_bytes(bytes(_NAME_BYTES))
        with path.open("r+b") as file:
            self._name = mmap.mmap(file.fileno(), _NAME_BYTES)
        self.stack = path.with_suffix(".stack").open("w")
        faulthandler.enable(self.stack)

    def note(self, name: str) -> None:
        self._name[:] = name.encode().ljust(_NAME_BYTES, b"\0")

    @staticmethod
    def read(path: Path) -> tuple[str, str]:
        """The bot's name, or "" if none is to blame, and what it did."""
        if not path.with_suffix(".stack").exists():
            return "", ""
        stack = path.with_suffix(".stack").read_text(errors="replace")
        frames = [
            FrameSummary(file, int(line), name, lookup_line=False)
            for file, line, name in re.findall(r'File "(.*)", line (\d+) in (.*)', stack)
        ]
        did = "never answered" if stack.startswith("Timeout") else "ended Python, or crashed it"
        return path.read_bytes().rstrip(b"\0").decode(), did + own_line(frames[::-1])


class Timer:
    """Times the calls that one thread makes. A browser has no second thread, and so no limit."""

    def __init__(self, longest: float, journal: Journal | None) -> None:
        self._longest, self.journal = longest, journal
        self._call: list[float] | None = None  # its seconds, in a new list for each call
        self._late: list[float] | None = None
        self._lock, self._done = threading.Lock(), threading.Event()
        self._watcher = threading.Thread(target=self._watch, args=[threading.get_ident()])

    def __enter__(self) -> Self:
        if sys.platform != "emscripten":
            self._put_off_the_end()
            self._watcher.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        if self._watcher.is_alive():
            self._watcher.join()
        if self.journal:
            faulthandler.cancel_dump_traceback_later()

    def call(
        self, name: str, seconds: float, function: Callable[..., _Result], *given: object
    ) -> _Result:
        """Raises Overrun after that much processor time, so that a busy machine fails no bot."""
        if self.journal:
            self.journal.note(name)
        call = [seconds]
        try:
            self._call = call
            result = function(*given)
        finally:
            self._call = None
            with self._lock:
                if self._late is call:
                    _raise_in(threading.get_ident(), None)
            if self.journal:
                self.journal.note("")
        if self._late is call:  # the bot caught it
            raise Overrun
        return result

    def _watch(self, thread: int) -> None:
        """It reads the clocks, so that a quick move pays for none of that."""
        seen, began = None, (0.0, 0.0)
        while not self._done.wait(_POLL_SECONDS):
            with self._lock:
                call, now = self._call, (time.monotonic(), time.process_time())
                if call is None or call is not seen or call[0] == math.inf:
                    seen, began = call, now
                    self._put_off_the_end()
                elif min(now[0] - began[0], now[1] - began[1]) > call[0]:
                    self._late = call
                    _raise_in(thread, Overrun)

    def _put_off_the_end(self) -> None:
        """Unless this is called again in time, the process ends, whatever holds the interpreter."""
        if self.journal and self._longest < _NO_LIMIT:
            wait = _SLOWEST * self._longest
            faulthandler.dump_traceback_later(wait, exit=True, file=self.journal.stack)


def _raise_in(thread: int, error: type[BaseException] | None) -> None:
    """None takes back one that has yet to arrive."""
    import ctypes

    ctypes.pythonapi.PyThreadState_SetAsyncExc(
        ctypes.c_ulong(thread), error and ctypes.py_object(error)
    )
