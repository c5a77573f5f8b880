"""Runs notebooks and stores their outputs, with nothing that differs from run to run.

python -m tools.notebooks [NOTEBOOK ...]

A board's still picture is stored as WebP, which is a quarter of the size of its two SVG copies.
"""

import re
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from playwright.sync_api import sync_playwright

from tests.browser.harness import launch_chromium

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
UNFINISHED = "lesson-2.ipynb"  # pupils complete its cells, so it ships without outputs
WIDGET = "application/vnd.jupyter.widget-view+json"
UNCOMPARED = "nbval-ignore-output"  # nbval has no Output widget, so it sees what those capture
ONE_DEAL = "import stonehenge_nb.engine.match as _match; _match._FRESH_SEEDS = [1985]"
SVG = re.compile(r'<img src="(data:image/svg[^"]*)"')
AS_WEBP = """async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const size = { width: 1.2 * image.width, height: 1.2 * image.height };
    const canvas = Object.assign(document.createElement("canvas"), size);
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    return `<img width="${image.width}" src="${canvas.toDataURL("image/webp", 0.4)}"`;
}"""


def run(path):
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(
        notebook,
        record_timing=False,
        coalesce_streams=True,
        resources={"metadata": {"path": path.parent}},
        extra_arguments=[f"--IPKernelApp.exec_lines={ONE_DEAL}"],
    ).execute()
    for key in ("language_info", "widgets"):
        notebook.metadata.pop(key, None)
    notebook.metadata.kernelspec = KERNEL
    return notebook


def store(notebook, path, page):
    for cell in notebook.cells:
        if UNCOMPARED in cell.metadata.get("tags", ()):
            cell.outputs = [each for each in cell.outputs if WIDGET not in each.get("data", {})]
        for output in cell.get("outputs", ()):
            data = output.get("data", {})
            data.pop(WIDGET, None)  # without its kernel, it would show an error
            if data.get("text/html", "").startswith('<div class="sh-still '):
                data["text/html"] = SVG.sub(
                    lambda svg: page.evaluate(AS_WEBP, svg[1]), data["text/html"]
                )
                del data["image/svg+xml"]
    text = re.sub(r"sh-still-\w+", "sh-still-stored", nbformat.writes(notebook))
    path.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    paths = map(Path, sys.argv[1:] or sorted(Path("notebooks").rglob("[!.]*.ipynb")))
    notebooks = {
        path: run(path)
        for path in paths
        if ".ipynb_checkpoints" not in path.parts and path.name != UNFINISHED
    }
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page()
        for path, notebook in notebooks.items():
            store(notebook, path, page)
            print(f"{path}: {path.stat().st_size // 1000} kB")
