"""Kernels that have run the app's notebook, each with the page that connects to it."""

from __future__ import annotations

import asyncio
import logging
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
import zmq
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import (
    AsyncMappingKernelManager,
    ServerKernelManager,
)
from jupyter_server.utils import ApiPath, ensure_async
from traitlets.config import Config
from voila.configuration import VoilaConfiguration
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from stonehenge_widgets.serving import assets
from stonehenge_widgets.serving.kernelspecs import ThisPython
from stonehenge_widgets.serving.processes import KernelProcess

TEMPLATE = Path(__file__).with_name("template")
log = logging.getLogger("stonehenge")

_KERNEL_ARGUMENTS = [
    "--HistoryManager.enabled=False",  # A class would queue for IPython's one history file.
    "--InteractiveShellApp.exec_PYTHONSTARTUP=False",
    "--IPKernelApp.log_level=ERROR",
    "--IPKernelApp.capture_fd_output=False",
]


@dataclass(frozen=True)
class Page:
    kernel_id: str
    html: str


class _Provisioner(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        process: Any = await asyncio.to_thread(KernelProcess, cmd[cmd.index("-f") :])
        self.process, self.pid = process, process.pid
        return self.connection_info

    async def send_signal(self, signum: int) -> None:
        """Jupyter interrupts a kernel before it kills it, which is of no use here."""

    async def kill(self, restart: bool = False) -> None:
        if self.process:
            self.process.kill()


class AppKernel(ServerKernelManager):
    async def _async_pre_start_kernel(self, **kw: Any) -> tuple[list[str], dict[str, Any]]:
        self.autorestart = False  # A restarted kernel would be empty; the page offers a reload.
        self.kernel_id = kw.pop("kernel_id")
        self.provisioner = _Provisioner(
            kernel_id=self.kernel_id, kernel_spec=self.kernel_spec, parent=self
        )
        return await super()._async_pre_start_kernel(**kw)


class _Renderer(NotebookRenderer):  # type: ignore[misc]
    async def load_notebook(self, path: str) -> Any:
        notebook = nbformat.read(path, as_version=4)
        notebook.metadata.kernelspec = {"name": "python3", "language": "python", "display_name": ""}
        return notebook


class Kernels:
    def __init__(self, notebook: Path, connection_dir: str) -> None:
        self._notebook = notebook
        self.manager = AsyncMappingKernelManager(
            kernel_manager_class=f"{__name__}.AppKernel",
            kernel_spec_manager=ThisPython(),
            connection_dir=connection_dir,
            root_dir=str(notebook.parent),
            log=log,
        )
        # Each tab takes six, and the usual limit is 1,023.
        context = self.manager.context
        context.set(zmq.MAX_SOCKETS, int(context.get(zmq.SOCKET_LIMIT)))
        self._voila = VoilaConfiguration(
            allow_template_override="NO", allow_theme_override="NO", show_tracebacks=False
        )
        self._page_config = get_page_config("/", {}, log, self._voila)
        self._page_config |= {"fullStaticUrl": assets.STATIC_URL, "claimsKernel": True}

    async def start(self) -> Page:
        renderer = _Renderer(
            voila_configuration=self._voila,
            traitlet_config=Config(VoilaExporter={"template_file": "app.html.j2"}),
            notebook_path=str(self._notebook),
            template_paths=[str(TEMPLATE)],
            base_url="/",
            page_config=self._page_config,
        )
        await renderer.initialize()
        kernel_id = await self.manager.start_kernel(
            path=ApiPath(""), extra_arguments=_KERNEL_ARGUMENTS
        )
        try:
            html = await renderer.generate_content_str(
                kernel_id, self.manager.get_kernel(kernel_id)
            )
        except Exception:
            await self.stop(kernel_id)
            raise
        return Page(kernel_id, html)

    async def is_alive(self, kernel_id: str) -> bool:
        if kernel_id not in self.manager:
            return False
        return bool(await ensure_async(self.manager.get_kernel(kernel_id).is_alive()))

    async def stop(self, kernel_id: str) -> None:
        """At once: all that matters is already in the browser or committed to a store."""
        if kernel_id in self.manager:
            await self.manager.shutdown_kernel(kernel_id, now=True)

    async def stop_all(self) -> None:
        await self.manager.shutdown_all(now=True)
