"""Start kernels as forks of one process that has already imported the libraries.

A forked kernel starts several times sooner than a new Python, and shares most of its memory.
"""

from __future__ import annotations

import importlib
import multiprocessing
import os
import sys
import threading
from typing import Any

# Not ipycanvas, nor our widgets: importing them opens a channel, which needs a running kernel.
SHARED_MODULES = (
    "ipykernel.kernelapp",
    "ipywidgets",
    "anywidget",
    "numpy",
    "numpy.random",
    "PIL.Image",
    "stonehenge_nb",
)


def can_fork() -> bool:
    """Windows cannot, and macOS's system libraries do not survive it."""
    return sys.platform == "linux" and os.environ.get("STONEHENGE_FORK") != "0"


class ForkedKernel:
    """The part of `subprocess.Popen` that Jupyter uses, for a kernel from the fork server."""

    stdin = stdout = stderr = None

    def __init__(self, arguments: list[str]) -> None:
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["stonehenge_nb.serving.preload"])
        self._process = context.Process(target=_run_kernel, args=(arguments,), daemon=True)
        self._process.start()
        self.pid = self._process.pid

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self) -> int | None:
        self._process.join()
        return self._process.exitcode

    def send_signal(self, signum: int) -> None:
        if self.pid is not None and self.poll() is None:
            os.kill(self.pid, signum)

    def terminate(self) -> None:
        self._process.terminate()

    def kill(self) -> None:
        self._process.kill()


def _run_kernel(arguments: list[str]) -> None:
    from ipykernel.kernelapp import IPKernelApp

    os.setsid()  # Ctrl+C in the terminal is for the server.
    threading.Thread(target=_end_with_server, daemon=True).start()
    app: Any = IPKernelApp.instance()
    app.log_connection_info = lambda: None  # A banner for someone who starts a kernel by hand.
    app.initialize(arguments)
    # ipywidgets does this on import, but there was no kernel then.
    importlib.import_module("ipywidgets").register_comm_target()
    app.start()


def _end_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(1)
