"""Every screen that links and main actions lead to from the home page.

The browser has kept 5 games, one of 250 steps, and a class with 15 tallies; or ten times all that.
"""

import asyncio
import json
import re
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from playwright.sync_api import sync_playwright

import stonehenge_nb as sh
from benchmarks.everything import commands
from benchmarks.everything.samples import SIZES, begun, long_game, seconds, tallies
from tests.browser.harness import FileHost, Pages, Server, launch_chromium
from tests.classroom.helpers import Teacher
from tests.controls import uses
from tests.tab import Tab, with_saves

# Addresses that differ only in which puzzle, example, room or class they name are one screen.
_WHICH = re.compile(r"^((?:puzzles|example)/\w+/|room/(?!new)|lesson/teacher/|daily/(?=\d)).+")
MAIN_ACTIONS = [
    ".sh-choices [data-move]",
    "button[data-first]",
    "button.sh-primary",
    ".sh-choices [data-pick]",
    "button[data-action]",
]
# Seconds until the answer has been painted, and where the page then is and leads.
TIME = """async ([route, mainActions]) => {
    const page = document.querySelector(".sh-page");
    const usable = (each) => each.offsetHeight && !each.disabled && !each.closest("[inert]");
    const all = (selector) => [...page.querySelectorAll(selector)];
    const [button] = mainActions.flatMap((selector) => all(`.sh-body ${selector}`)).filter(usable);
    const link = Object.assign(document.createElement("a"), { href: `#${route}` });
    const began = performance.now();
    if (route === null) button?.click();
    else page.appendChild(link).click(), link.remove();
    if (page.dataset.unanswered === "0") return null;
    await new Promise((done) => {
        const watcher = new MutationObserver(() => {
            if (page.dataset.unanswered === "0") done(watcher.disconnect());
        });
        watcher.observe(page, { attributeFilter: ["data-unanswered"] });
    });
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const links = [location.hash, ...all("a[href^='#']").map((each) => each.getAttribute("href"))];
    return [(performance.now() - began) / 1000, links.map((each) => each.slice(1))];
}"""
KEEP = """(stored) => {
    for (const [name, text] of Object.entries(stored)) {
        (name.includes(":tab-") ? sessionStorage : localStorage)[`stonehenge:${name}`] = text;
    }
}"""


def in_a_loop(work):
    with ThreadPoolExecutor(1) as thread:  # Playwright may have this thread's event loop.
        return thread.submit(asyncio.run, work).result()


@cache
def stored(size):
    async def make():
        others = [begun(name, seed) for seed in range(size) for name in sh.GAMES]
        teacher = await Teacher(stored=with_saves(long_game(size), *others[1:])).begin()
        teacher.add(tallies(size))
        teacher.page.close()
        return teacher.stored

    return in_a_loop(make())


def crawl(visit, size, rows):
    """`visit(route)` yields a label, its seconds, and the addresses that were then on offer."""
    waiting, seen = deque([""]), {""}
    while waiting:
        route = waiting.popleft()
        for label, spent, links in visit(route):
            rows.setdefault(f"#{kind_of(route)}, {label}", {})[size] = spent
            for link in links:
                if kind_of(link) not in seen:
                    seen.add(kind_of(link))
                    waiting.append(link)


def kind_of(route):
    return _WHICH.sub(r"\1…", route.removesuffix("?rules"))


def in_python(work):
    """With no browser to wait for, there is time to try every kind of control."""
    rows = {}

    def visit(route):
        def opened():
            tab = Tab("progress", dict(stored(size)))
            return tab, seconds(tab.page.receive, {"type": "go", "route": route})

        opened()[0].page.close()  # which pays for the imports
        tab, spent = opened()
        messages = [message for _, message in uses(tab.html)]
        yield "opening", spent, [each["route"] for each in messages if each["type"] == "go"]
        tab.page.close()
        for action, message in {m["action"]: m for m in messages if m["type"] == "act"}.items():
            tab, _ = opened()
            yield action, seconds(tab.page.receive, message), [tab.route]
            tab.page.close()

    async def run():
        crawl(visit, size, rows)

    for size in SIZES:
        stored(size)
        in_a_loop(run())
    return rows


def in_a_browser(url):
    rows = {}

    def visit(route):
        for label, target in (("opening", route), ("main action", None)):
            if found := page.evaluate(TIME, [target, MAIN_ACTIONS]):
                yield label, *found

    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for size in SIZES:
            pages = Pages(browser)
            context = pages.new_context()
            kept = json.dumps(stored(size))
            context.add_init_script(f"if (window === top && !localStorage.length) ({KEEP})({kept})")
            page = pages.open(f"{url}#progress", context=context)
            crawl(visit, size, rows)
            pages.close()
    return rows


def under_voila(work):
    with Server(work / "voila") as server:
        return in_a_browser(server.url)


def as_a_guest(work):
    with Server(work / "guests") as server:
        return in_a_browser(server.join)


def on_the_site(work):
    if not (work / "site").exists():
        commands.run("site", work / "site")
    with FileHost(work / "host", work / "site") as host:
        return in_a_browser(host.url)
