"""Runs notebooks and stores their outputs, with nothing that differs from run to run.

python -m tools.notebooks [NOTEBOOK ...]
"""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
UNFINISHED = "lesson-2.ipynb"  # pupils complete its cells, so it ships without outputs
WIDGET = "application/vnd.jupyter.widget-view+json"


def refresh(path):
    notebook = nbformat.read(path, as_version=4)
    resources = {"metadata": {"path": path.parent}}
    NotebookClient(
        notebook,
        record_timing=False,
        coalesce_streams=True,
        store_widget_state=False,
        resources=resources,
    ).execute()
    notebook.metadata.pop("language_info", None)
    notebook.metadata.kernelspec = KERNEL
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            # Without its kernel a widget shows an error, where its text says what it was.
            output.get("data", {}).pop(WIDGET, None)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for each in map(Path, sys.argv[1:] or sorted(Path("notebooks").rglob("[!.]*.ipynb"))):
        if ".ipynb_checkpoints" not in each.parts and each.name != UNFINISHED:
            refresh(each)
            print(each)
