"""The app under a URL prefix: on a real JupyterHub with the example settings, and as on Binder."""

import os
import shutil
import sys
import sysconfig
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    Process,
    fetch,
    free_port,
    kernel_id,
    prepare_lab_settings,
    run_all_cells,
    wait_for_app,
    wait_until,
)

ROOT = Path(__file__).parents[2]
PATH = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])

# The example as it is shipped, but with a pretend sign-in and a home in the test's own folder.
HUB_CONFIG = """
load_subconfig({example!r})
c.JupyterHub.bind_url = "http://127.0.0.1:{port}/school/"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{hub_port}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy_port}"
c.JupyterHub.authenticator_class = "dummy"
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {home!r}
c.Spawner.args.append("--allow-root")
c.Spawner.env_keep = ["PATH"]
"""


@pytest.fixture
def hub(tmp_path, pages):
    assert shutil.which("configurable-http-proxy", path=PATH), "Run `make tools` to install it."
    port, home = free_port(), tmp_path / "home"
    (tmp_path / "jupyterhub_config.py").write_text(
        HUB_CONFIG.format(
            example=str(ROOT / "docs" / "jupyterhub_config.py"),
            port=port,
            hub_port=free_port(),
            proxy_port=free_port(),
            home=str(home),
        )
    )
    prepare_lab_settings(home / ".jupyter")
    command = [sys.executable, "-m", "jupyterhub"]
    with Process(tmp_path, command, "is now running", port=port, env={"PATH": PATH}) as server:
        yield server
        pages.close()


def follow_every_link(page):
    """Visit each of the app's own addresses, and return the links that lead out of it."""
    app, home = page.url.partition("#")[0], page.locator(".sh-body[data-key='#']")
    seen, waiting, others = {""}, [], set()

    def note_links():
        for link in page.eval_on_selector_all("a[href]", "(links) => links.map((a) => a.href)"):
            address, _, route = link.partition("#")
            if address != app:
                others.add(link)
            elif route not in seen:
                seen.add(route)
                waiting.append(route)

    note_links()
    while waiting:
        page.evaluate("(route) => { location.hash = route; }", route := waiting.pop())
        expect(home, f"#{route} should open").to_have_count(0)
        note_links()
        page.locator("a.sh-home").dispatch_event("click")
        expect(home).to_have_count(1)
    assert {"lesson", "learn/sun_moon", "play/stones"} <= seen and "room" not in seen
    return {link for link in others if link.startswith("http")}


def test_a_pupil_signs_in_to_the_app_and_goes_on_to_the_notebooks(hub, pages):
    own = f"{hub.url}school/user/pupil1/"
    page = pages.open(f"{hub.url}school/", ready=None)
    page.get_by_label("Username").fill("pupil1")
    page.get_by_label("Password").fill("pretend")
    page.get_by_role("button", name="Sign in").click()
    wait_for_app(page)
    assert page.url.startswith(f"{own}voila/render/stonehenge/index.ipynb")

    def kernels():
        return page.request.get(f"{own}api/kernels", headers={"Sec-Fetch-Mode": "navigate"}).json()

    assert len(kernels()) == 1
    links = follow_every_link(page)
    assert links
    for link in links:
        assert link.startswith(f"{own}lab/tree/stonehenge")
        assert (hub.folder / "home" / urlsplit(link).path.partition("/lab/tree/")[2]).exists()

    page.evaluate("location.hash = 'room'")
    expect(page.get_by_role("heading", level=1)).to_have_text("Rooms need one shared server")
    page.evaluate("location.hash = 'lesson/teacher'")
    expect(page.locator(".sh-page")).to_contain_text("Pairs send you short codes")

    page.goto(f"{own}voila/render/stonehenge/play/stones.ipynb")
    wait_for_app(page)
    page.goto(f"{own}lab/tree/stonehenge/learn/sun_moon.ipynb")
    run_all_cells(page)
    wait_for_app(page)
    wait_until(lambda: len(kernels()) == 1, "both of Voilà's kernels to be given back")


def test_binders_configuration_lands_on_the_app_with_a_link_to_lab(tmp_path, pages):
    shutil.copytree(ROOT / "notebooks", tmp_path / "notebooks")
    (tmp_path / "jupyter-config").mkdir()
    shutil.copy(ROOT / "binder" / "jupyter_server_config.py", tmp_path / "jupyter-config")
    with binder_server(tmp_path, sys.executable) as server:
        check_voilas_own_pages(server, pages)
        check_a_culled_kernel(server, pages)
        check_binder_landing(server, pages)


def check_a_culled_kernel(server, pages):
    pages.allow("status of (404|503).*/api|WebSocket|Connection lost")
    context = pages.new_context()
    context.clock.install()
    page = pages.open(f"{server.url}user/a/?token=t#play/stones", context=context)
    culled = f"{server.url}user/a/api/kernels/{kernel_id(page)}"
    fetch(culled, headers={"Authorization": "token t"}, method="DELETE")
    context.clock.fast_forward(20_000)
    expect(page.locator(".sh-banner")).to_contain_text("gone to sleep")  # and nobody wakes it
    page.route("**/api?*", lambda route: route.fulfill(status=503, body="The proxy is alone"))
    with page.expect_response("**/api?*"):
        page.get_by_role("status").click()
    expect(page.locator(".sh-banner")).to_contain_text("Your game is saved")
    with page.expect_navigation():
        page.unroute_all()
    wait_for_app(page)


def binder_server(folder, python):
    port = free_port()
    command = [python, "-m", "jupyterlab", "--no-browser", "--allow-root", f"--port={port}"]
    command += ["--ip=127.0.0.1", "--ServerApp.base_url=/user/a/", "--IdentityProvider.token=t"]
    return Process(folder, command, "is running at", port=port)


def check_voilas_own_pages(server, pages):
    """`pages` fails the test if one of them makes an outside request."""
    pages.allow("status of 40[04].*(lost|spoilt).ipynb")
    (server.folder / "spoilt.ipynb").write_text("{")
    voila = f"{server.url}user/a/voila"
    page = pages.open(f"{voila}/tree/notebooks?token=t&classic-tree=true", ready=None)
    expect(page.get_by_text("index.ipynb")).to_be_visible()
    for name, heading in {
        "lost": "There is no such page",
        "spoilt": "Something went wrong",
    }.items():
        page.goto(f"{voila}/render/{name}.ipynb")
        expect(page.get_by_role("heading")).to_have_text(heading)
        expect(page.get_by_role("link", name="Home page")).to_have_attribute("href", "/user/a/")


def check_binder_landing(server, pages):
    page = pages.open(f"{server.url}user/a/?token=t")
    assert urlsplit(page.url).path == "/user/a/voila/render/notebooks/index.ipynb"
    link = page.locator("a[href*='lab/tree']").first.get_attribute("href")
    assert urljoin(page.url, link).startswith(f"{server.url}user/a/lab/tree/notebooks")
    assert not pages.close()
