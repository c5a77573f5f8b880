"""`stonehenge serve`: Voilà's renderer and page, behind a pool and guards of our own."""

from __future__ import annotations

import asyncio
import contextlib
import io
import logging
import os
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from pathlib import Path

import click

from stonehenge_nb import storage
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_widgets.serving import capacity, network, processes
from stonehenge_widgets.serving.notebooks import APP, shipped_folder
from stonehenge_widgets.serving.visitors import Full, Limits, Visitors

_LARGEST_REQUEST = 64 * 1024
_IDLE_SECONDS = 2  # A browser would hold the connections that loaded its page for minutes.


def run(
    host: str,
    port: int,
    limits: Limits,
    *,
    open_browser: bool,
    address: str | None = None,
    notebook: Path | None = None,
) -> None:
    limits = limits.within(capacity.raised())
    sockets = network.listen(host, port)
    bound, port = sockets[0].getsockname()[:2]
    own = network.url(network.own_host(bound), port)
    hosts = [address] if address else network.public_hosts(bound)
    public = [network.read_address(each, port) for each in hosts]
    click.echo(announcement(own, public, exposed=not network.is_loopback(bound)))

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(message)s")
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    if sys.platform == "win32":  # ZeroMQ cannot use the default loop there.
        asyncio.set_event_loop_policy(asyncio.WindowsSelectorEventLoopPolicy())
    notebook = (notebook or shipped_folder() / APP).resolve()
    with tempfile.TemporaryDirectory(prefix="stonehenge-") as scratch:
        _set_kernel_environment(public, scratch)
        # Kernels import from where they start, so a stray random.py there would break them.
        os.chdir(notebook.parent)
        with contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(_serve(sockets, notebook, scratch, limits, own if open_browser else None))
    click.echo("Stopped.")


def announcement(own: str, public: list[str], *, exposed: bool) -> str:
    lines = [f"On this computer: {own}"]
    if public:
        lines += [f"On other devices: {public[0]}", _qr_code(public[0])]
        if public[1:]:
            others = " or ".join(f"--address {each}" for each in public[1:])
            lines.append(f"If that does not answer, start again with {others}")
        lines.append("Anybody who can reach this computer can open the app.")
    elif exposed:
        lines.append("This computer is on no network, so other devices cannot reach it.")
    return "\n".join([*lines, "Getting ready..."])


def _qr_code(address: str) -> str:
    import segno

    out = io.StringIO()
    segno.make_qr(address).terminal(out=out, compact=True, border=2)
    try:
        out.getvalue().encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return "(This terminal cannot show a QR code.)"
    # The blocks are the code's light parts, whatever the terminal's own colours.
    rows = out.getvalue().splitlines()
    return "\n".join(click.style(row, fg="bright_white", bg="black") for row in rows)


def _set_kernel_environment(public: list[str], scratch: str) -> None:
    os.environ["STONEHENGE_SHARED"] = "1"
    os.environ["STONEHENGE_DATA"] = str(storage.data_folder())
    os.environ.pop("STONEHENGE_LAB_PATH", None)
    if public:
        os.environ["STONEHENGE_ADDRESS"] = public[0]
    os.environ["IPYTHONDIR"] = scratch  # The user's start-up scripts are not for visitors.
    for library in ("OMP", "OPENBLAS", "MKL"):  # The class already fills every core.
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")


async def _serve(
    sockets: list[socket.socket], notebook: Path, scratch: str, limits: Limits, browse: str | None
) -> None:
    stopping = asyncio.Event()
    if sys.platform != "win32":  # There, Ctrl+C cancels this task.
        processes.prepare()
        for signum in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(signum, stopping.set)

    from tornado.httpserver import HTTPServer

    from stonehenge_widgets.serving.handlers import application
    from stonehenge_widgets.serving.kernels import Kernels

    kernels = Kernels(notebook, scratch)
    visitors = Visitors(kernels, limits)
    server = HTTPServer(
        application(kernels, visitors),
        max_body_size=_LARGEST_REQUEST,
        idle_connection_timeout=_IDLE_SECONDS,
    )
    server.add_sockets(sockets)
    working = asyncio.create_task(_keep_ready(visitors, browse))
    working.add_done_callback(lambda _: stopping.set())
    try:
        await stopping.wait()
        if working.done():
            working.result()
    finally:
        server.stop()
        await visitors.close()
        working.cancel()
        await kernels.stop_all()


async def _keep_ready(visitors: Visitors, browse: str | None) -> None:
    try:
        await visitors.fill()
    except Full:
        return  # The server is stopping.
    except (RuntimeError, OSError, EOFError) as error:
        raise StonehengeError(
            f"A Python kernel could not start ({error}). If the computer is short of memory, "
            "try a smaller --class-size."
        ) from error
    click.echo(
        f"Ready. {visitors.ready} pages are waiting, and there is room for "
        f"{visitors.limits.visitors} visitors. Press Ctrl+C to stop."
    )
    if browse:
        threading.Thread(target=webbrowser.open, args=(browse,), daemon=True).start()
    await visitors.keep_tidy()
