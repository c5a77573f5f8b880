"""`stonehenge lab`: JupyterLab on the user's own copy of the notebooks."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from stonehenge_widgets.serving import network
from stonehenge_widgets.serving.notebooks import APP, copy_notebooks, withdraw_solutions

_HOST = "127.0.0.1"
_ANNOUNCEMENTS = "@jupyterlab/apputils-extension:announcements"


def update_copy(folder: Path) -> None:
    edited = copy_notebooks(folder)
    click.echo(f"Your notebooks are in {folder}")
    if kept := withdraw_solutions(folder):
        click.echo(f"Your edited copy of lesson 2's solutions is now out of pupils' sight: {kept}")
    if edited:
        click.echo(f"Kept as you left them (delete one for a fresh copy): {', '.join(edited)}")


def _without_news(handler: object, page_config: dict[str, Any]) -> dict[str, Any]:
    """Lab's offer of news would cover the board's buttons."""
    disabled = [*page_config.get("disabledExtensions", ()), _ANNOUNCEMENTS]
    return page_config | {"disabledExtensions": disabled}


def run(folder: Path, port: int, *, open_browser: bool) -> None:
    with network.listen(_HOST, port)[0] as trial:
        port = trial.getsockname()[1]
    update_copy(folder)

    from jupyterlab.labapp import LabApp

    LabApp.serverapp_config = {"tornado_settings": {"page_config_hook": _without_news}}
    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        [
            f"--ServerApp.root_dir={folder}",
            f"--ServerApp.ip={_HOST}",
            f"--ServerApp.port={port}",
            "--ServerApp.port_retries=0",
            "--ServerApp.allow_root=True",  # In a container there is often no other user.
            "--ServerApp.kernel_spec_manager_class=stonehenge_widgets.serving.kernelspecs.ThisPython",
            f"--ServerApp.open_browser={open_browser}",
            f"--LabApp.open_browser={open_browser}",
            f"--LabApp.default_url=/lab/tree/{APP}",
            "--VoilaConfiguration.template=stonehenge",
            # The next three would each ask the internet for something.
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
        ]
    )
