"""A JupyterLite that needs no other host, for the tests and the benchmarks.

Pyodide's full distribution is on no package registry, so one is assembled from its parts.
"""

import contextlib
import functools
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib import metadata
from pathlib import Path

from stonehenge_widgets.site import lite_wheels, supplies
from stonehenge_widgets.site.lite_pyodide import LOCK, with_dependencies
from stonehenge_widgets.site.notebooks import ENTRY
from stonehenge_widgets.site.zips import package_files
from tests.browser.harness import run_all_cells, wait_for_app

SUB_PATH = "a/school/notebooks/"
# These are compiled, and cannot be had. ipycanvas imports Pillow, but our boards never call it.
_STAND_INS = {"pillow": {"PIL/__init__.py": b"", "PIL/Image.py": b""}, "matplotlib": {}}
_BUILD = """
import pathlib, sys
from stonehenge_widgets.site.notebooks import add_notebooks
add_notebooks(*map(pathlib.Path, sys.argv[1:]))
"""


def assemble_distribution(folder):
    """npm's core, NumPy, the pure wheels in the releases that Pyodide lists, and stand-ins."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in supplies.pyodide().items():
        (folder / name).write_bytes(data)
    with tarfile.open(supplies.cache() / f"pyodide-{supplies.PYODIDE}.tgz") as archive:
        lock = json.load(archive.extractfile(f"package/{LOCK}"))
    packages = lock["packages"]

    def put(name, wheel):
        digest, version = hashlib.sha256(wheel.read_bytes()).hexdigest(), wheel.name.split("-")[1]
        packages[name] |= {"file_name": wheel.name, "sha256": digest, "version": version}

    # MarkupSafe does without its compiled part.
    markupsafe = package_files("markupsafe")
    for name, files in {**_STAND_INS, "markupsafe": markupsafe}.items():
        version = metadata.version(name) if files is markupsafe else packages[name]["version"]
        about = {"METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"}
        put(name, lite_wheels.write_wheel(folder, name, version, files, about))
        packages[name]["depends"] = []
    put("numpy", Path(shutil.copy(supplies.numpy(), folder)))

    pure = with_dependencies(packages, ["ipython", "jedi", "micropip"])
    releases = {name: each["version"] for name, each in pure.items()}
    for name, wheel in supplies.wheels(releases).items():
        put(name, Path(shutil.copy(wheel, folder)))
    (folder / LOCK).write_text(json.dumps(lock))
    return folder


def build_site(folder, python=sys.executable, env=None):
    """Build the JupyterLite in `folder`, from the package as that Python has it installed."""
    with tempfile.TemporaryDirectory() as scratch:
        distribution = assemble_distribution(Path(scratch, "pyodide"))
        command = [python, "-c", _BUILD, Path(folder).absolute(), distribution]
        subprocess.run(command, cwd=scratch, env={**os.environ, **(env or {})}, check=True)
        assert list(Path(scratch).iterdir()) == [distribution], "It left files where it ran"
    return folder


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/favicon.ico":  # the browser asks, before the page names its own
            self.send_response(204)
            self.end_headers()
        else:
            with contextlib.suppress(ConnectionError):  # a page may close in mid-download
                super().do_GET()

    def translate_path(self, path):
        """Nothing is found outside the sub-path."""
        is_inside = path.startswith(f"/{SUB_PATH}")
        return super().translate_path(path.removeprefix(f"/{SUB_PATH}")) if is_inside else ""

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serve(folder):
    """Plain files on loopback, under a sub-path. It gives their address."""
    handler = functools.partial(_Handler, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{SUB_PATH}"
        finally:
            server.shutdown()


def open_notebook(pages, url, notebook, **options):
    """That notebook, not yet run, in the JupyterLite at `url`. `pages` is the harness's `Pages`."""
    address = url + ENTRY.replace("index.ipynb", notebook)
    return pages.open(address, ready=".jp-Notebook", **options)


def first_board(pages, url, **options):
    """Open play/sun_moon.ipynb, run it, and return the page once its board is ready."""
    page = open_notebook(pages, url, "play/sun_moon.ipynb", **options)
    run_all_cells(page)
    wait_for_app(page)
    return page


def execute(page, code):
    """What `code` prints in the open notebook's kernel. It fails if the code raises."""
    kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
    page.wait_for_function(f"{kernel}?.status === 'idle'")
    printed, reply = page.evaluate(
        f"""async (code) => {{
            const request = {kernel}.requestExecute({{ code }});
            let printed = "";
            request.onIOPub = ({{ content }}) => (printed += content.text ?? "");
            const reply = await request.done;
            return [printed, reply.content];
        }}""",
        code,
    )
    assert reply["status"] == "ok", "\n".join([printed, *reply.get("traceback", [])])
    return printed
