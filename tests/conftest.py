import asyncio
import inspect
import os
import sys
import sysconfig
import venv
from pathlib import Path

import absl.logging
import pytest
from hypothesis import HealthCheck, settings

from stonehenge_nb.engine import registry
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.games import INCLUDED

# OpenSpiel's logger would keep pytest's capture file, and close it when Jupyter sets up logging.
absl.logging.get_absl_handler().python_handler.stream = sys.__stderr__

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    max_examples=25,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def registry_left_as_found():
    """No test sees a game that another has registered."""
    yield
    if os.environ.pop("STONEHENGE_GAMES", None):
        registry.installed.cache_clear()
    for name in set(GAMES._games) - set(INCLUDED):
        del GAMES._games[name]
    GAMES._reported.clear()


@pytest.fixture
def private_server(tmp_path, request):
    """`private_server(*options, env=, notebook=)` starts a `stonehenge serve` for this test."""
    from tests.browser.harness import Server

    servers = []
    pages = request.getfixturevalue("pages") if "pages" in request.fixturenames else None

    def start(*options, **settings):
        servers.append(Server(tmp_path / f"server-{len(servers)}", *options, **settings))
        return servers[-1].start()

    yield start
    if pages:
        pages.close()  # First, or they would report the server's end as an error.
    for server in servers:
        server.stop()


def pytest_pyfunc_call(pyfuncitem):
    """Pages need a running event loop, so tests may be coroutines."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    asyncio.run(test(*(pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters)))
    return True


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """A server's `python` and `env` for a wheel, built from the source archive and installed."""
    from tests.serving.test_install import ROOT, run

    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    [wheel] = folder.glob("*-py3-none-any.whl")
    venv.create(prefix := folder / "École d'été", symlinks=True)
    python = prefix / "bin" / "python"
    pip = [sys.executable, "-m", "pip", "--python", python]
    run(*pip, "install", "--no-deps", "--no-index", wheel)
    # Borrow the dependencies. The checkout stays out of sight, as its own .pth file is not read.
    [site] = prefix.glob("lib/*/site-packages")
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    (prefix / "etc").symlink_to(Path(sys.prefix, "etc"))
    shared = Path(sys.prefix, "share", "jupyter")
    env = {"JUPYTER_PATH": str(shared), "JUPYTERLAB_DIR": str(shared / "lab"), "PYTHONPATH": ""}
    return {"python": python, "env": env}


@pytest.fixture(scope="session")
def site(tmp_path_factory, installed):
    """The folder of a static site that the installed wheel has written."""
    from tests.serving.test_install import run

    folder = tmp_path_factory.mktemp("site")
    run(
        installed["python"].with_name("stonehenge"),
        "site",
        "made",
        cwd=folder,
        env=os.environ | installed["env"],
    )
    return folder / "made"
