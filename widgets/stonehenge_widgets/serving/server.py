"""`stonehenge serve`: Voilà's renderer and page, behind guards of our own, and `join/`."""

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
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import click

from stonehenge_nb import storage
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_widgets.guests.admission import USUAL_CLASS_SIZE, Guests, room_for
from stonehenge_widgets.page import logs
from stonehenge_widgets.serving import network
from stonehenge_widgets.serving.notebooks import APP, shipped_folder

_LARGEST_REQUEST = 64 * 1024
_IDLE_SECONDS = 2  # A browser would hold the connections that loaded its page for minutes.
_OWN_CONNECTIONS, _EACH_KERNEL = 100, 20  # with room for pages that are loading


@dataclass(frozen=True)
class Options:
    host: str
    port: int
    base_url: str
    address: str | None
    class_size: int | None
    max_visitors: int
    class_key: str | None
    no_browser: bool


def run(options: Options, notebook: Path | None = None) -> None:
    most, base_url = _most_guests(options), network.read_base_url(options.base_url)
    sockets = network.listen(options.host, options.port)
    bound, port = sockets[0].getsockname()[:2]
    own = network.url(network.own_host(bound), port, base_url)
    hosts = [options.address] if options.address else network.public_hosts(bound)
    public = [network.read_address(each, port, base_url) for each in hosts]
    click.echo(announcement(own, public, exposed=not network.is_loopback(bound)))

    logging.basicConfig(level=logging.WARNING, handlers=[logs.handler])
    logs.log.propagate = False
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    if sys.platform == "win32":  # ZeroMQ cannot use the default loop there.
        asyncio.set_event_loop_policy(asyncio.WindowsSelectorEventLoopPolicy())
    notebook = (notebook or shipped_folder() / APP).resolve()
    guests = Guests(most, *public[:1])
    with tempfile.TemporaryDirectory(prefix="stonehenge-") as scratch:
        _set_environment(public, options.class_key, scratch)
        # Kernels import from where they start, so a stray random.py there would break them.
        os.chdir(notebook.parent)
        with contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(_serve(sockets, guests, notebook, scratch, options, own))
    click.echo("Stopped.")


def _most_guests(options: Options) -> int:
    free = network.most_connections() - _OWN_CONNECTIONS - _EACH_KERNEL * options.max_visitors
    if free <= (options.class_size or 0):
        raise StonehengeError(
            f"This computer's connections leave room for {max(0, free):,} guests. "
            "Lower --class-size or --max-visitors."
        )
    return min(free, room_for(options.class_size or USUAL_CLASS_SIZE))


def announcement(own: str, public: list[str], *, exposed: bool) -> str:
    lines = [f"On this computer: {own}"]
    if public:
        lines += [f"On other devices: {public[0]}join/", _qr_code(f"{public[0]}join/")]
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


def _set_environment(public: list[str], class_key: str | None, scratch: str) -> None:
    """For the guests' pages in this process, and for the kernels."""
    os.environ["STONEHENGE_SHARED"] = "1"
    os.environ["STONEHENGE_DATA"] = str(storage.data_folder())
    os.environ["STONEHENGE_CLASS_KEY"] = class_key or ""
    os.environ.pop("STONEHENGE_LAB_PATH", None)
    if public:
        os.environ["STONEHENGE_ADDRESS"] = public[0]
    os.environ["IPYTHONDIR"] = scratch  # The user's start-up scripts are not for visitors.
    os.environ["PYDEVD_DISABLE_FILE_VALIDATION"] = "1"  # An older ipykernel warns at each start.
    for library in ("OMP", "OPENBLAS", "MKL"):  # Nobody's work may fill every core.
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")


async def _serve(
    sockets: list[socket.socket],
    guests: Guests,
    notebook: Path,
    scratch: str,
    options: Options,
    own: str,
) -> None:
    stopping = asyncio.Event()
    if sys.platform != "win32":  # There, Ctrl+C cancels this task.
        for signum in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(signum, stopping.set)

    from tornado.httpserver import HTTPServer
    from tornado.ioloop import PeriodicCallback

    from stonehenge_widgets.guests import upkeep
    from stonehenge_widgets.serving.handlers import application
    from stonehenge_widgets.serving.kernels import Kernels

    base_url = urlsplit(own).path
    kernels = Kernels(notebook, scratch, base_url, options.max_visitors)
    server = HTTPServer(
        application(kernels, guests, base_url),
        max_body_size=_LARGEST_REQUEST,
        idle_connection_timeout=_IDLE_SECONDS,
        body_timeout=_IDLE_SECONDS,
    )
    upkeep.start()
    server.add_sockets(sockets)
    PeriodicCallback(kernels.tidy, 1000).start()
    click.echo(f"Ready. There is room for {guests.most:,} guests. Press Ctrl+C to stop.")
    if not options.no_browser:
        threading.Thread(target=webbrowser.open, args=(own,), daemon=True).start()
    try:
        await stopping.wait()
    finally:
        server.stop()
        await kernels.close()
        logging.getLogger("asyncio").disabled = True  # It would report each open connection.
