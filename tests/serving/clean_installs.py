"""Install the last commit in clean environments, as users do, and try each in a browser.

    python -m tests.serving.clean_installs [--only 3.13-wheel binder]

Needs micromamba, for each Python from conda-forge. Too slow for every test run.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.harness import (
    FileHost,
    Lab,
    Pages,
    Server,
    launch_chromium,
    run_all_cells,
    wait_for_app,
)
from tests.browser.test_school import binder_server, check_binder_landing
from tests.serving.test_install import ROOT, run

CASES = [f"{version}-{kind}" for version in ("3.11", "3.13") for kind in ("wheel", "sdist", "git")]

RUN_NOTEBOOKS = """
import importlib.util, pathlib, nbclient, nbformat
assert not any(map(importlib.util.find_spec, ["pytest", "playwright", "pettingzoo"]))
for file in sorted(pathlib.Path().rglob("*.ipynb")):
    notebook = nbformat.read(file, as_version=4)
    nbclient.execute(notebook, cwd=str(file.parent), timeout=600)
    print(file)
"""


def environment(work, version, name):
    """A Python with nothing in it, in a folder whose name has spaces and accents."""
    base, folder = work / f"python-{version}", work / f"Jeux d'été {name}"
    if not base.exists():
        run("micromamba", "create", "-y", "-p", base, "-c", "conda-forge", f"python={version}")
    if not folder.exists():
        run(base / "bin" / "python", "-m", "venv", folder / "env")
    return folder, folder / "env" / "bin" / "python"


def check_install(work, browser, case):
    version, kind = case.split("-")
    source = {
        "wheel": next(work.glob("*.whl")),
        "sdist": next(work.glob("*.tar.gz")),
        "git": f"git+{(work / 'clone').as_uri()}",
    }[kind]
    # The cases of one Python share its dependencies, which take most of the time to install.
    folder, python = environment(work, version, version)
    run(python, "-m", "pip", "uninstall", "--yes", "stonehenge-nb")
    run(python, "-m", "pip", "install", "--no-compile", source, cwd=folder)
    run(python.with_name("stonehenge"), "--help", cwd=folder)

    with Server(folder / f"serve {kind}", python=python) as server:
        pages = Pages(browser)
        pages.open(f"{server.url}#play/stones").wait_for_selector("[data-move]")
        assert not pages.close(), pages.problems
    with Lab(folder / f"lab {kind}", python=python) as lab:
        pages = Pages(browser)
        page = pages.open(lab.address("play/sun_moon.ipynb"), ready=".jp-Notebook")
        run_all_cells(page)
        wait_for_app(page)
        assert not pages.close(), pages.problems
    run(python.with_name("stonehenge"), "site", f"site {kind}", cwd=folder)
    with FileHost(folder / f"host {kind}", folder / f"site {kind}") as host:
        pages = Pages(browser)
        pages.open(f"{host.url}#play/stones").wait_for_selector("[data-move]")
        assert not pages.close(), pages.problems
    if kind != "wheel":
        return "the app, the site and a notebook in Lab ran"
    ran = subprocess.check_output([python, "-c", RUN_NOTEBOOKS], cwd=lab.notebooks, env=lab.env)
    return f"the app, the site, Lab and {len(ran.splitlines())} notebooks ran"


def check_binder(work, browser, case):
    clone = work / "clone"
    version = (clone / "binder" / "runtime.txt").read_text().strip().removeprefix("python-")
    _, python = environment(work, version, case)
    server = binder_server(clone, python)
    path = os.pathsep.join([str(python.parent), os.environ["PATH"]])
    run("./binder/postBuild", cwd=clone, env={**server.env, "PATH": path})
    with server:
        check_binder_landing(server, Pages(browser))
    return f"postBuild ran on Python {version}, and the app opened under a prefix"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", nargs="+", choices=[*CASES, "binder"], default=[*CASES, "binder"])
    cases = parser.parse_args().only
    os.environ.pop("PYTHONPATH", None)
    failed = False
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        work, browser = Path(scratch), launch_chromium(playwright)
        run("git", "clone", ROOT, work / "clone")
        run(sys.executable, "-m", "build", "--outdir", work, work / "clone")
        for case in cases:
            try:
                outcome = (check_binder if case == "binder" else check_install)(work, browser, case)
            except Exception:
                outcome, failed = f"FAILED\n{traceback.format_exc()}", True
            print(f"{case}: {outcome}", flush=True)
    return failed


if __name__ == "__main__":
    sys.exit(main())
