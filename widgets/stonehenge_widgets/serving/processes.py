"""A kernel's process: on Linux, a fork of one that has already imported the app.

A fork starts several times sooner than a new Python, and shares most of its memory.
"""

from __future__ import annotations

import importlib
import logging
import multiprocessing
import os
import signal
import sys
import threading
from typing import Any

# Named, not imported, as it is for the kernels' processes alone.
_PRELOAD = "stonehenge_widgets.jupyter.preload"


def _context() -> Any:
    # Windows cannot fork, and macOS's system libraries do not survive it.
    if sys.platform != "linux" or os.environ.get("STONEHENGE_FORK") == "0":
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([_PRELOAD])
    return context


def prepare() -> None:
    """Start the process that kernels are forked from, deaf to Ctrl+C while it imports."""
    if _context().get_start_method() == "forkserver":
        from multiprocessing import forkserver

        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        forkserver.ensure_running()
        signal.signal(signal.SIGINT, usual)


class KernelProcess:
    """Has the part of `subprocess.Popen` that Jupyter uses."""

    stdin = stdout = stderr = None

    def __init__(self, arguments: list[str]) -> None:
        self._process = _context().Process(target=_run_kernel, args=(arguments,), daemon=True)
        self._process.start()
        self.pid: int = self._process.pid

    def poll(self) -> int | None:
        code: int | None = self._process.exitcode
        return code

    def wait(self) -> int | None:
        self._process.join()
        return self.poll()

    def kill(self) -> None:
        self._process.kill()


def _run_kernel(arguments: list[str]) -> None:
    if sys.platform != "win32":
        os.setsid()  # Ctrl+C in the terminal is for the server.
    threading.Thread(target=_end_with_server, daemon=True).start()
    importlib.import_module(_PRELOAD)

    from ipykernel.kernelapp import IPKernelApp

    app: Any = IPKernelApp.instance()
    app.log_connection_info = lambda: None  # A banner for someone who starts a kernel by hand.
    app.initialize(arguments)
    # ipywidgets and ipycanvas do these two things on import, but there was no kernel then.
    importlib.import_module("ipywidgets").register_comm_target()
    for channel in app.kernel.comm_manager.comms.values():
        channel.kernel = app.kernel
    # ipykernel looks for a channel before it has handled its opening, and warns of every visitor.
    logging.getLogger("Comm").setLevel(logging.ERROR)
    app.start()


def _end_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(1)
