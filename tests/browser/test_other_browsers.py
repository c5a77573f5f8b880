"""A short visit to each host in Firefox, in WebKit, and without what Safari 16 lacks."""

import shutil
import socket

import pytest
from playwright.sync_api import expect
from selenium import webdriver

from tests.browser.harness import PATIENCE, Process, fetch, free_port, wait_until
from tests.browser.playing import Mouse, on_both_hosts

# The same steps in every browser, so they are a script. It returns what went wrong, or "".
VISIT = """async (patience) => {
    const find = (selector) => document.querySelector(selector);
    const text = () => find(".sh-page")?.textContent ?? "";
    async function until(condition) {
        for (const end = Date.now() + patience; !condition(); ) {
            if (Date.now() > end) throw new Error(`${condition}: ${document.body.innerText}`);
            await new Promise((resume) => setTimeout(resume, 20));
        }
    }
    const answered = () => until(() => find(".sh-page[data-ready][data-unanswered='0']"));
    async function use(selector) {
        await until(() => find(selector));
        find(selector).click();
        await answered();
    }
    async function go(route) {
        location.hash = route;
        await until(() => find(`[data-key="#${route}"]`));
        await answered();
    }
    try {
        await answered();
        await use('[aria-label="Learn: Stones"]');
        await use("[data-key=next]");
        await use("[data-move=roll]");
        await until(() => text().includes("You rolled"));

        await go("new/stones");
        find("[name=goal]").value = "2";
        await use("[type=submit]");
        await use("[data-action=hurry]");
        while (!text().includes("Game over")) {
            await until(() => find(".sh-choices [data-move], .sh-result"));
            if (!find(".sh-result")) await use(".sh-choices [data-move]");
        }
        const board = find(".sh-canvases canvas"), { width } = board.getBoundingClientRect();
        const isPainted = () => board.getContext("2d").getImageData(9, 9, 1, 1).data[3] > 0;
        await until(() => isPainted() && width > 300);

        await go("lesson");
        await use("[data-action=start]");
        await use(".sh-steps [data-value=pool]");
        await use("[type=radio]");
        await use(".sh-question [type=submit]");
        await use('.sh-times [data-value="100"]');
        await until(() => text().includes("The computer has played 100 games"));
        return find(".sh-banner").textContent + (find(".sh-notice")?.textContent ?? "");
    } catch (error) {
        return String(error);
    }
}"""

# DecompressionStream stays: it came in 16.4, as did the syntax that Pyodide is written in.
AS_SAFARI_16 = """
for (const [owner, names] of [
    [AbortSignal, "any"], [Promise, "withResolvers try"], [Object, "groupBy"], [Map, "groupBy"],
    [Array, "fromAsync"], [URL, "canParse parse"], [RegExp, "escape"], [Error, "isError"],
    [Uint8Array, "fromBase64 fromHex"], [String.prototype, "isWellFormed toWellFormed"],
    [Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf"],
    [Iterator.prototype, "map filter take drop flatMap reduce toArray forEach some every find"],
    [ArrayBuffer.prototype, "transfer resize"], [Response.prototype, "bytes"], [Response, "json"],
    [Blob.prototype, "bytes"], [ReadableStream.prototype, "values"], [Math, "f16round sumPrecise"],
    [WebAssembly, "Suspending promising"], [self.Element?.prototype ?? {}, "checkVisibility"],
    [self, "Iterator Float16Array OffscreenCanvas requestIdleCallback scheduler URLPattern"],
]) for (const name of names.split(" ")) delete owner[name];
delete ReadableStream.prototype[Symbol.asyncIterator];
"""
# Nothing but loopback may be asked for: all else goes to a proxy that is not there.
FIREFOX = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,
    "app.update.enabled": False,
    "toolkit.telemetry.enabled": False,
    "services.settings.server": "data:,",
}


def start_firefox(program):
    options, nowhere = webdriver.FirefoxOptions(), free_port()
    options.add_argument("-headless")
    options.binary_location = program
    ports = {"network.proxy.http_port": nowhere, "network.proxy.ssl_port": nowhere}
    for name, value in (FIREFOX | ports).items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    return webdriver.Firefox(options, service)


@pytest.fixture
def firefox():
    with start_firefox(shutil.which("firefox-esr") or shutil.which("firefox")) as driver:
        yield driver


@pytest.fixture
def webkit(tmp_path):
    port = free_port()
    command = ["xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
    with Process(tmp_path, command, "", port=port) as server:
        wait_until(lambda: is_listening(port), "WebKit's driver")
        with webdriver.Remote(
            server.url.rstrip("/"), options=webdriver.WebKitGTKOptions()
        ) as driver:
            yield driver


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@on_both_hosts
@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_visit(host, name, request):
    driver = request.getfixturevalue(name)
    driver.set_script_timeout(3 * PATIENCE)
    driver.get(host.url)
    assert driver.execute_script(f"return ({VISIT})(arguments[0])", PATIENCE * 1000) == ""


@on_both_hosts
def test_a_visit_without_what_safari_16_lacks(host, pages):
    def without(route):
        route.fulfill(body=AS_SAFARI_16 + fetch(route.request.url), content_type="text/javascript")

    context = pages.new_context()
    context.add_init_script(AS_SAFARI_16)
    context.route("**/worker-*.js", without)
    page = pages.open(host.url, context=context)
    assert page.evaluate(VISIT, PATIENCE * 1000) == ""


@pytest.mark.parametrize(
    "damage", ["delete window.ResizeObserver", "URL.createObjectURL = () => { throw 'Refused'; }"]
)
def test_the_served_app_shows_why_it_cannot_start(voila, pages, damage):
    pages.allow(".")
    context = pages.new_context()
    context.add_init_script(damage)
    page = pages.open(voila.url, context=context, ready=None)
    expect(page.locator("#host-failure")).to_contain_text("could not start")
    expect(page.locator("#host-failure")).to_be_in_viewport()


def test_any_notebook_under_our_template_runs_without_what_safari_16_lacks(lab, pages):
    context = pages.new_context()
    context.add_init_script(AS_SAFARI_16)
    address = f"{lab.url}voila/render/play/stones.ipynb?token={lab.token}"
    Mouse(page := pages.open(address, context=context)).choose("move", "roll")
    expect(page.locator(".sh-log")).to_contain_text("You rolled")
