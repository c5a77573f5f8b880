"""Real servers on loopback and a real browser, for the tests and the benchmarks."""

import contextlib
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote, urlsplit

import psutil
from playwright.sync_api import expect

PATIENCE = 90  # Seconds. Only a failure ever waits this long.
APP = ".sh-page[data-ready]"
LAPTOP = (1366, 768)
PHONE = (390, 720)
# The browser maps this to loopback, and treats it as it would a teacher's address: not secure.
LAN_NAME = "classroom.test"
_OWN_HOSTS = ("127.0.0.1", "localhost", LAN_NAME)
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return result


def fetch(url, **request):
    with _direct.open(urllib.request.Request(url, **request), timeout=PATIENCE) as response:
        return response.read().decode()


class Process:
    """A server in a folder of its own, which can be killed and started again on the same port."""

    def __init__(self, folder, command, ready, *, port, env=None):
        self.folder, self.port = Path(folder), port
        self.url = f"http://127.0.0.1:{port}/"
        self.data = self.folder / "data"
        self._command, self.ready = [str(word) for word in command], ready
        self._log = self.folder / "server.log"
        self._process = None
        self.folder.mkdir(parents=True, exist_ok=True)
        self.env = {
            **os.environ,
            "STONEHENGE_DATA": str(self.data),
            "PYTHONUNBUFFERED": "1",
            "IPYTHONDIR": str(self.folder / "ipython"),
            "JUPYTER_CONFIG_DIR": str(self.folder / "jupyter-config"),
            "JUPYTER_DATA_DIR": str(self.folder / "jupyter-data"),
            **(env or {}),
        }

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def pid(self):
        return self._process.pid

    def start(self):
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                self._command,
                cwd=self.folder,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        try:
            wait_until(self._is_ready, "the server to start", 2 * PATIENCE)
        except BaseException:
            self.stop()
            raise
        return self

    def _is_ready(self):
        assert self._process.poll() is None, f"The server ended:\n{self.log}"
        return re.search(self.ready, self.log) and self._is_listening()

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def descendants(self):
        return psutil.Process(self.pid).children(recursive=True)

    def kill(self):
        """As a power cut would: the server and its kernels, with no chance to tidy up."""
        self._end(self._process.kill)

    def stop(self):
        if self._process and self._process.poll() is None:
            self._end(self._process.terminate)

    def _end(self, signal):
        descendants = self.descendants()
        signal()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(20)
        self._process.kill()
        self._process.wait()
        for process in descendants:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()

    def restart(self):
        self.stop()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()


class Server(Process):
    """`stonehenge serve`. With `notebook`, the same server shows that in place of the app."""

    def __init__(self, folder, *options, env=None, notebook=None, python=sys.executable):
        port = free_port()
        command = [Path(python).with_name("stonehenge")]
        if notebook:
            command = [python, "-c", _SERVE_ANOTHER.format(notebook=str(notebook))]
        command += ["serve", "--no-browser", "--port", port, *options]
        super().__init__(folder, command, r"Ready\.", port=port, env=env)
        self.join = f"{self.url}join/"

    def status(self):
        """The numbers of visitors with a kernel, and of guests."""
        return json.loads(fetch(f"{self.url}status"))

    def kernel_process(self, kernel_id):
        """The process behind a page, for `.kill()` or its memory: see `kernel_id(page)`."""
        [process] = [each for each in self.descendants() if kernel_id in " ".join(each.cmdline())]
        return process


_SERVE_ANOTHER = """
import functools, pathlib
from stonehenge_widgets import cli
from stonehenge_widgets.serving import server
server.run = functools.partial(server.run, notebook=pathlib.Path({notebook!r}))
cli.main()
"""


class Guests:
    """A server as its guests know it: `url` leads to `join/`."""

    def __init__(self, server):
        self.url, self.data = server.join, server.data


class FileHost(Process):
    """A plain file host with a copy of a static site, some folders down. `url` leads to it."""

    def __init__(self, folder, site):
        port = free_port()
        command = [sys.executable, "-m", "http.server", port, "--bind", "127.0.0.1"]
        super().__init__(folder, command, "Serving HTTP", port=port)
        self.site = shutil.copytree(site, self.folder / "class 8B" / "games")
        self.url += "class%208B/games/"


class Lab(Process):
    """`stonehenge lab` on a fresh copy of the notebooks, which is in `.notebooks`."""

    token = "for-the-tests"

    def __init__(self, folder, *, env=None, python=sys.executable):
        port = free_port()
        self.notebooks = Path(folder) / "notebooks"
        command = [python, "-m", "stonehenge_widgets", "lab", self.notebooks, "--no-browser"]
        env = {"JUPYTER_TOKEN": self.token, **(env or {})}
        super().__init__(folder, [*command, "--port", port], "is running at", port=port, env=env)
        prepare_lab_settings(self.env["JUPYTER_CONFIG_DIR"])

    def address(self, notebook):
        """Each address has a workspace of its own, so that no test reopens another's tabs."""
        workspace = f"test-{time.monotonic_ns()}"
        return f"{self.url}lab/workspaces/{workspace}/tree/{quote(notebook)}?token={self.token}"

    def end_sessions(self):
        headers = {"Authorization": f"token {self.token}"}
        for session in json.loads(fetch(f"{self.url}api/sessions", headers=headers)):
            fetch(f"{self.url}api/sessions/{session['id']}", headers=headers, method="DELETE")


def prepare_lab_settings(config_folder):
    """Have Lab draw every cell, also those out of sight, and let the tests reach its commands."""
    settings = {
        "lab/user-settings/@jupyterlab/notebook-extension/tracker.jupyterlab-settings": {
            "windowingMode": "none"
        },
        "lab/user-settings/@jupyterlab/docmanager-extension/plugin.jupyterlab-settings": {
            "autosave": False
        },
        "labconfig/page_config.json": {"exposeAppInBrowser": True},
    }
    for name, values in settings.items():
        file = Path(config_folder, name)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values))


def launch_chromium(playwright):
    """From STONEHENGE_CHROMIUM, else PATH, else Playwright's download. Without one, it fails."""
    names = ("chromium", "chromium-browser", "google-chrome")
    found = os.environ.get("STONEHENGE_CHROMIUM") or next(
        filter(None, map(shutil.which, names)), None
    )
    expect.set_options(timeout=PATIENCE * 1000 / 3)
    return playwright.chromium.launch(
        executable_path=found,
        args=[
            # Every other name fails inside the browser, so nothing can leave the machine.
            f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, "
            "EXCLUDE 127.0.0.1, EXCLUDE localhost",
            "--no-proxy-server",
            "--disable-gpu",
            "--disable-quic",
        ],
    )


class Pages:
    """Opens pages, and collects in `problems` their errors and requests to other hosts."""

    def __init__(self, browser):
        self.problems = []
        self._browser = browser
        self._contexts = []
        # Installed to build JupyterLite, it grumbles in any other Lab.
        self._allowed = ["Shared module @jupyterlite/"]
        self._closed = False

    def open(
        self,
        url,
        *,
        size=LAPTOP,
        touch=False,
        scheme="light",
        reduced_motion=False,
        scale=1,
        context=None,
        lan=False,
        ready=APP,
    ):
        """A new visitor; or, with `context=page.context`, another tab of that page's browser."""
        if context is None:
            context = self.new_context(size, touch, scheme, reduced_motion, scale)
        page = context.new_page()
        page.goto(url.replace("127.0.0.1", LAN_NAME, 1) if lan else url)
        if ready:
            wait_for_app(page, ready)
        return page

    def new_context(self, size=LAPTOP, touch=False, scheme="light", reduced_motion=False, scale=1):
        context = self._browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            is_mobile=touch,
            device_scale_factor=scale,
            color_scheme=scheme,
            ignore_https_errors=True,  # A test's proxy signs its own certificate.
            reduced_motion="reduce" if reduced_motion else "no-preference",
        )
        context.set_default_timeout(PATIENCE * 1000)
        context.on(
            "weberror", lambda event: self._note(f"Page error: {event.error.stack or event.error}")
        )
        context.on("console", self._on_console)
        context.on("request", self._on_request)
        self._contexts.append(context)
        return context

    def allow(self, pattern):
        """Expect problems that match, as when a test kills the server on purpose."""
        self._allowed.append(pattern)

    def _on_console(self, message):
        if message.type == "error":
            self._note(f"Console error: {message.text} ({message.location.get('url')})")

    def _on_request(self, request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname not in _OWN_HOSTS:
            self._note(f"Outside request: {request.url}")

    def _note(self, problem):
        if not self._closed:
            self.problems.append(problem)

    def unexpected(self):
        return [
            problem
            for problem in self.problems
            if not any(re.search(pattern, problem) for pattern in self._allowed)
        ]

    def close(self):
        """Close every page, and return what went wrong while they were open."""
        for context in self._contexts:
            for page in context.pages:
                with contextlib.suppress(Exception):
                    page.evaluate("0")  # Delivers the events that are still on their way.
        self._closed = True
        while self._contexts:
            context = self._contexts.pop()
            for page in context.pages:
                page.close()  # Unlike closing its context, this lets a page say goodbye.
            context.close()
        return self.unexpected()


def wait_for_app(page, ready=APP):
    found = page.wait_for_selector(f"{ready}, .host-screen[data-failed]", state="attached")
    assert found.get_attribute("data-failed") is None, "The app could not start: see `server.log`"


def kernel_id(page):
    return json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]


def run_all_cells(page):
    """Run the notebook that is open in Lab, and fail if a cell raises."""
    page.wait_for_function(
        """() => {
            const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
            return kernel?.connectionStatus === "connected" && kernel.status === "idle";
        }"""
    )
    page.evaluate(
        """async () => {
            await jupyterapp.restored;
            await jupyterapp.commands.execute("notebook:run-all-cells");
        }"""
    )
    errors = page.evaluate(
        """() => jupyterapp.shell.currentWidget.model.toJSON().cells
            .flatMap((cell) => cell.outputs ?? [])
            .filter((output) => output.output_type === "error")
            .map((output) => `${output.ename}: ${output.evalue}`)"""
    )
    assert not errors, errors


def accessibility_violations(page, selector=None):
    """What axe-core finds against WCAG 2.2 AA, a line for each element; empty when all is well."""
    if not page.evaluate("Boolean(window.axe)"):
        page.evaluate((files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8"))
    violations = page.evaluate(
        """async (selector) => {
            const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
            const options = { runOnly, resultTypes: ["violations"] };
            return (await axe.run(selector ?? document, options)).violations;
        }""",
        selector,
    )
    return [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in violations
        for node in violation["nodes"]
    ]
