"""The few kernels of the server's main address. Each runs the app's notebook for one tab."""

from __future__ import annotations

import asyncio
import os
import time
import uuid
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import nbformat
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from jupyter_server.utils import ApiPath, ensure_async
from traitlets.config import Config
from voila.configuration import VoilaConfiguration
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from stonehenge_widgets.guests.admission import Pace
from stonehenge_widgets.page.logs import log
from stonehenge_widgets.serving import assets
from stonehenge_widgets.serving.kernelspecs import ThisPython

TEMPLATE = Path(__file__).with_name("template")

# Seconds for which a kernel is kept. After that its page starts again from the browser's saves.
OPEN_BUT_IDLE = 2 * 60 * 60
UNCONNECTED = 60

_STARTING_AT_ONCE = 2
_KERNEL_ARGUMENTS = [
    "--HistoryManager.enabled=False",
    "--InteractiveShellApp.exec_PYTHONSTARTUP=False",
    "--IPKernelApp.log_level=ERROR",
    "--IPKernelApp.capture_fd_output=False",
    # ipykernel looks for a channel before it has handled its opening, and warns of every visitor.
    "--InteractiveShellApp.exec_lines=import logging; logging.getLogger('Comm').disabled = True",
]


@dataclass
class Tab:
    expires: float | None = None  # None while its kernel starts
    hang_ups: list[Callable[[], None]] = field(default_factory=list)  # one for each connection

    def keep(self) -> None:
        self.expires = time.monotonic() + (OPEN_BUT_IDLE if self.hang_ups else UNCONNECTED)


class _Renderer(NotebookRenderer):  # type: ignore[misc]
    async def load_notebook(self, path: str) -> Any:
        notebook = nbformat.read(path, as_version=4)
        notebook.metadata.kernelspec = {"name": "python3", "language": "python", "display_name": ""}
        return notebook


class Kernels:
    def __init__(self, notebook: Path, connection_dir: str, base_url: str, most: int) -> None:
        self.tabs: dict[str, Tab] = {}  # by kernel id
        self.manager = AsyncMappingKernelManager(
            config=Config(KernelManager={"autorestart": False}),  # A new one would be empty.
            kernel_spec_manager=ThisPython(),
            connection_dir=connection_dir,
            root_dir=str(notebook.parent),
            log=log,
        )
        self._notebook, self._base_url, self._most = notebook, base_url, most
        self._starts = Pace(0.1, 2 * most)  # Each costs a second or two of a core.
        self._voila = VoilaConfiguration(
            allow_template_override="NO", allow_theme_override="NO", show_tracebacks=False
        )
        self._page_config = get_page_config(base_url, {}, log, self._voila)
        self._page_config["fullStaticUrl"] = base_url + assets.STATIC_PATH

    @property
    def is_full(self) -> bool:
        starting = sum(tab.expires is None for tab in self.tabs.values())
        return (
            len(self.tabs) >= self._most or starting >= _STARTING_AT_ONCE or self._starts.wait > 0
        )

    async def page(self, client: str, own_hosts: list[str]) -> AsyncIterator[str]:
        """A new kernel's page, in pieces, so that the browser loads its scripts meanwhile."""
        kernel_id = str(uuid.uuid4())
        self.tabs[kernel_id] = tab = Tab()
        self._starts.use(1)
        try:
            await self.manager.start_kernel(
                kernel_id=kernel_id,
                path=ApiPath(""),
                extra_arguments=_KERNEL_ARGUMENTS,
                env=os.environ | {"STONEHENGE_CLIENT": client},
            )
            renderer = _Renderer(
                voila_configuration=self._voila,
                traitlet_config=Config(VoilaExporter={"template_file": "app.html.j2"}),
                notebook_path=str(self._notebook),
                template_paths=[str(TEMPLATE)],
                base_url=self._base_url,
                page_config=self._page_config | {"ownHosts": own_hosts},
            )
            await renderer.initialize()
            kernel = self.manager.get_kernel(kernel_id)
            async for html, _ in renderer.generate_content_generator(kernel_id, kernel):
                yield html
        finally:
            tab.keep()

    async def release(self, kernel_id: str) -> None:
        """At once: all that matters is already in the browser or committed to a store."""
        if tab := self.tabs.pop(kernel_id, None):
            for hang_up in tab.hang_ups:
                hang_up()
            if kernel_id in self.manager:
                await self.manager.shutdown_kernel(kernel_id, now=True)

    async def tidy(self) -> None:
        """Take back the kernels that are dead or abandoned."""
        for kernel_id, tab in list(self.tabs.items()):
            if tab.expires and (tab.expires <= time.monotonic() or await self._is_dead(kernel_id)):
                await self.release(kernel_id)

    async def _is_dead(self, kernel_id: str) -> bool:
        if kernel_id not in self.manager:
            return True
        return not await ensure_async(self.manager.get_kernel(kernel_id).is_alive())

    async def close(self) -> None:
        """Those that are starting are let finish, since half a kernel cannot be stopped."""
        self._most = 0
        while any(tab.expires is None for tab in self.tabs.values()):
            await asyncio.sleep(0.05)
        await self.manager.shutdown_all(now=True)
