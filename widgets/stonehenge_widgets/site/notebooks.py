"""A JupyterLite that holds our notebooks, with our package loaded in every kernel."""

import json
import shutil
import sys
import tempfile
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

import click
import nbformat
from packaging.specifiers import SpecifierSet

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_widgets.site import lite_pyodide, lite_wheels, supplies
from stonehenge_widgets.site.zips import write

ENTRY = "lab/index.html?path=index.ipynb"

_TOOLS = ("jupyterlite-core", "jupyterlite-pyodide-kernel")
_RELEASES = ">=0.8.8,<0.9"  # as in the `lite` extra
_WITH_EXTENSIONS = ("anywidget", "ipycanvas", "jupyterlab-widgets", "jupyterlite-pyodide-kernel")
_LOADED_LATER = ("micropip", "jedi", "matplotlib")  # by the kernel, and by building.ipynb
_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
_KERNEL_PLUGIN = "@jupyterlite/pyodide-kernel-extension:kernel"
# Pyodide reads a wheel's address from the kernel's worker, which is in
# extensions/@jupyterlite/pyodide-kernel-extension/static/. So the site needs no fixed path.
_WHEELS_FROM_WORKER = "../../../../pypi/"


def add_notebooks(folder: Path, pyodide: Path | None) -> None:
    """Write the JupyterLite into `folder`. It holds Pyodide if `pyodide` is a full distribution."""
    _check_tools()
    needed = lite_wheels.dependencies()
    from_pyodide = needed & lite_wheels.IN_PYODIDE
    runtime = lite_pyodide.select(pyodide, [*from_pyodide, *_LOADED_LATER]) if pyodide else None
    if runtime is None:
        click.echo(
            "The notebooks will load Pyodide from JupyterLite's CDN. To serve it yourself, "
            "give --pyodide the folder of its full distribution."
        )
    fetched = supplies.wheels({name: metadata.version(name) for name in needed - from_pyodide})

    click.echo("Building JupyterLite…")
    # JupyterLite leaves its caches where it runs, and empties the folder that it writes to.
    with tempfile.TemporaryDirectory() as scratch:
        source, built = Path(scratch, "source"), Path(scratch, "built")
        (source / "pypi").mkdir(parents=True)
        wheels = [Path(shutil.copy(wheel, source / "pypi")) for wheel in fetched.values()]
        wheels.append(lite_wheels.pack_ours(source / "pypi"))
        write(runtime or {}, source / "static" / "pyodide")
        _copy_notebooks(source / "files")
        _configure(source, from_pyodide, wheels)
        command = [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir", str(built)]
        supplies.run(command, source, "JupyterLite could not be built. It said:")
        shutil.copytree(built, folder, dirs_exist_ok=True)


def _check_tools() -> None:
    try:
        are_ready = all(metadata.version(tool) in SpecifierSet(_RELEASES) for tool in _TOOLS)
    except metadata.PackageNotFoundError:
        are_ready = False
    if not are_ready:
        wanted = " ".join(f'"{tool}{_RELEASES}"' for tool in _TOOLS)
        raise StonehengeError(f"The notebooks need JupyterLite's tools. Run: pip install {wanted}")


def _copy_notebooks(folder: Path) -> None:
    from stonehenge_widgets.serving.notebooks import shipped_folder

    for file in shipped_folder().rglob("*.ipynb"):
        relative = file.relative_to(shipped_folder())
        if any(part.startswith(".") for part in relative.parts):
            continue
        notebook = nbformat.read(file, as_version=4)  # which joins lines, as Lab needs
        notebook["metadata"]["kernelspec"] = _KERNEL
        for cell in notebook["cells"]:
            if cell["cell_type"] == "code":
                cell["metadata"]["trusted"] = True  # or Lab hides the pictures saved in it
        write({str(relative): json.dumps(notebook).encode()}, folder)


def _configure(source: Path, from_pyodide: Iterable[str], wheels: Iterable[Path]) -> None:
    # Preloading, unlike an install cell, also serves a new notebook or one from the teacher's kit.
    preloaded = sorted(from_pyodide) + [_WHEELS_FROM_WORKER + wheel.name for wheel in wheels]
    kernel = {"disablePyPIFallback": True, "loadPyodideOptions": {"packages": preloaded}}
    page = {
        "appName": "Stonehenge notebooks",
        "exposeAppInBrowser": True,  # for the tests and benchmarks, which drive what is shipped
        "litePluginSettings": {_KERNEL_PLUGIN: kernel},
    }
    build = {
        "apps": ["lab"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        # Whatever else is installed here, such as Voilà's preview, would need a server.
        "ignore_sys_prefix": True,
        "federated_extensions": [str(_extension(name)) for name in _WITH_EXTENSIONS],
    }
    site = {"jupyter-lite-schema-version": 0, "jupyter-config-data": page}
    settings = {"jupyter-lite.json": site, "jupyter_lite_config.json": {"LiteBuildConfig": build}}
    write({name: json.dumps(values).encode() for name, values in settings.items()}, source)


def _extension(name: str) -> Path:
    """The folder of the Lab extension that a package installed."""
    for file in metadata.files(name) or ():
        if file.name == "package.json" and "labextensions" in file.parts:
            return Path(file.locate()).resolve().parent
    raise StonehengeError(f"{name} has no JupyterLab extension here. Install it again, with pip.")
