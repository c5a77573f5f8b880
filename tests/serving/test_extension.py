"""The guests' host as a Jupyter Server extension: it opens the app, and nothing else."""

import itertools
import json
import re
import shutil
import subprocess
import sys

from hypothesis import Phase, find, settings
from hypothesis import strategies as st

from tests.browser.harness import Process, fetch, free_port
from tests.serving.client import Visitor
from tests.serving.probe import write_notebook
from tests.serving.test_install import ROOT

TOKEN = "the-owners-token"
SECRET = "not for guests"
LIST_ROUTES = """
import json, sys
from jupyter_server.serverapp import ServerApp
server = ServerApp()
server.initialize(sys.argv[1:], new_httpserver=False)
def patterns(router):
    for rule in router.rules:
        yield from patterns(rule.target) if hasattr(rule.target, "rules") else [rule.matcher.regex]
print(json.dumps([each.pattern for each in patterns(server.web_app.default_router)]))
"""
# What answers without the token: the app, the sign-in page, and what is the same on any Jupyter.
PUBLIC = re.compile(r"join/?(health)?|login|logout|api")


def jupyter(folder, name):
    """With our configuration for Binder, and the arguments that BinderHub gives."""
    shutil.copytree(ROOT / "notebooks", folder / "notebooks")
    (folder / "jupyter-config").mkdir()
    shutil.copy(ROOT / "binder" / "jupyter_server_config.py", folder / "jupyter-config")
    port = free_port()
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", f"--port={port}"]
    # BinderHub listens on every network, which allows any host name. A test keeps to loopback.
    command += ["--ip=127.0.0.1", "--ServerApp.allow_remote_access=True"]
    given = f"base_url=/user/{name}/", f"token={TOKEN}", "trust_xheaders=True", "allow_origin=*"
    command += [f"--{app}.{each}" for app in ("NotebookApp", "ServerApp") for each in given]
    return Process(folder, command, "is running at", port=port)


def routes_of(server, *arguments):
    command = [sys.executable, "-c", LIST_ROUTES, *arguments]
    listed = subprocess.run(command, env=server.env, capture_output=True, check=True, text=True)
    return json.loads(listed.stdout.splitlines()[-1])


async def test_every_other_route_is_closed_to_a_guest(tmp_path):
    server = jupyter(tmp_path, "a")
    (tmp_path / "secret.png").write_text(SECRET)
    write_notebook(tmp_path / "secret.ipynb", repr(SECRET))
    quickly = settings(phases=[Phase.generate], database=None)
    simplest = {
        find(st.from_regex(pattern, fullmatch=True), str.isascii, settings=quickly).lstrip("/")
        for pattern in routes_of(server)
    }
    assert {"api/kernels", "voila/files/", "terminals/websocket/0", "join/socket"} <= simplest
    endings = "", "secret.png", "/secret.png", "/secret.ipynb", str(tmp_path / "secret.png")
    paths = sorted(path + ending for path in simplest for ending in endings)

    # So that it is the token that stops a request, and not the check against other sites.
    usual = {"Cookie": "_xsrf=abcd", "X-XSRFToken": "abcd"}
    upgrade = {"Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Version": "13"}
    ways = [{"method": each, "headers": usual} for each in ("GET", "DELETE")]
    ways += [{"method": each, "headers": usual, "body": "{}"} for each in ("POST", "PUT", "PATCH")]
    ways.append({"headers": usual | upgrade | {"Sec-WebSocket-Key": "c3RvbmVoZW5nZS10ZXN0cw=="}})
    # The first is open by design. Jupyter's handler for the others fails, for anybody.
    paths = [path for path in paths if path not in ("join/socket", "favicon.ico", "robots.txt")]
    guest, answered = Visitor(f"{server.url}user/a/"), []
    with server:
        for path, way in itertools.product(paths, ways):
            response = await guest.request(path, **way)
            assert SECRET.encode() not in response.body and TOKEN.encode() not in response.body
            refusals = 302, 400, 403, 404, 405, *[500] * path.startswith("voila/templates/")
            if response.code not in refusals and not PUBLIC.fullmatch(path):
                answered.append((response.request.method, path, response.code))
        assert answered == []
        assert SECRET in fetch(f"{guest.url}files/secret.png?token={TOKEN}")
        assert fetch(f"{guest.url}api/kernels?token={TOKEN}") == "[]"


def test_elsewhere_there_are_no_guests_until_the_owner_enables_them(tmp_path):
    server, manual = Process(tmp_path, [], "", port=0), (ROOT / "docs" / "hosting.md").read_bytes()
    enabling = re.search(r"`(--ServerApp.jpserver_extensions\S*)`", manual.decode())[1]
    usual, enabled = routes_of(server), routes_of(server, enabling)
    assert "join" not in str(usual)
    assert set(enabled) - set(usual) == {"/join/?$", "/join/socket$", "/join/health$"}
    assert set(usual) <= set(enabled)
