"""Runs notebooks and stores their outputs, with nothing that differs from run to run.

python -m tools.notebooks [NOTEBOOK ...]
"""

import re
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
UNFINISHED = "lesson-2.ipynb"  # pupils complete its cells, so it ships without outputs
WIDGET = "application/vnd.jupyter.widget-view+json"
UNCOMPARED = "nbval-ignore-output"  # nbval has no Output widget, so it sees what those capture
ONE_DEAL = "import stonehenge_nb.engine.match as _match; _match._FRESH_SEEDS = [1985]"


def refresh(path):
    notebook = nbformat.read(path, as_version=4)
    resources = {"metadata": {"path": path.parent}}
    NotebookClient(
        notebook,
        record_timing=False,
        coalesce_streams=True,
        resources=resources,
        extra_arguments=[f"--IPKernelApp.exec_lines={ONE_DEAL}"],
    ).execute()
    for key in ("language_info", "widgets"):
        notebook.metadata.pop(key, None)
    notebook.metadata.kernelspec = KERNEL
    for cell in notebook.cells:
        if UNCOMPARED in cell.metadata.get("tags", ()):
            cell.outputs = [each for each in cell.outputs if WIDGET not in each.get("data", {})]
        for output in cell.get("outputs", ()):
            # Without its kernel a widget shows an error, where its text says what it was.
            output.get("data", {}).pop(WIDGET, None)
    text = re.sub(r"sh-still-\w+", "sh-still-stored", nbformat.writes(notebook))
    path.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    for each in map(Path, sys.argv[1:] or sorted(Path("notebooks").rglob("[!.]*.ipynb"))):
        if ".ipynb_checkpoints" not in each.parts and each.name != UNFINISHED:
            refresh(each)
            print(each)
