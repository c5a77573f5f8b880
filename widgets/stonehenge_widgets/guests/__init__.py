"""The app for guests: pages in the server's own process, with no kernel, at `join/`.

`stonehenge serve` has it. It is also a Jupyter Server extension, which is off until enabled.
"""

from __future__ import annotations

import os
import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jupyter_server.serverapp import ServerApp


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _link_jupyter_server_extension(server: ServerApp) -> None:
    """Guests know the server's address, and these two would answer them without its token."""
    server.allow_unauthenticated_access = False
    server.config.VoilaConfiguration.file_allowlist = []


def _load_jupyter_server_extension(server: ServerApp) -> None:
    from stonehenge_widgets.guests import upkeep
    from stonehenge_widgets.guests.admission import Guests
    from stonehenge_widgets.guests.handlers import routes

    os.environ["STONEHENGE_SHARED"] = "1"  # for the server's kernels too
    guests = Guests(address=os.environ.get("STONEHENGE_ADDRESS", ""))
    server.web_app.add_handlers(".*$", routes(re.escape(server.base_url), guests))
    upkeep.start()
