"""Every address opens, and every control on it works, for each game, player count and option."""

import asyncio
import json
import re
from base64 import b64decode
from functools import partial
from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.engine import match as matches
from tests.controls import uses
from tests.playing import played, setups
from tests.tab import Tab

ON_A_DISK = "file:///home/ann.smith/stonehenge.html"
IDS = re.compile(r"(#puzzles/\w+/|#room/(?!new)|#lesson/teacher/|press (?:open|forget) )\S*")


@pytest.fixture(autouse=True)
def same_deals_and_no_error_logged(monkeypatch, caplog):
    monkeypatch.setattr(matches, "SystemRandom", lambda: Random(1))
    yield
    assert not [each.message for each in caplog.get_records("call") if each.levelname == "ERROR"]


def controls(tab):
    """By name. Moves that differ only in numbers are one, as are puzzles, rooms or classes."""
    found = {}
    for name, message in uses(tab.html):
        if name.startswith(("move", "try", "pick")):
            name = re.sub(r"\d.*", "", " ".join(name.split()[:2]))
        name = name if message["type"] == "go" else f"#{tab.route} {name}"
        found[IDS.sub(r"\1", name)] = message
    return found


async def send(tab, message):
    tab.tell(**message)
    await asyncio.sleep(0)  # so that any work in the background begins
    if message["type"] == "go":
        assert 'data-key="notice"' not in tab.html, tab.text


def leave(tab):
    """Nothing that it showed, copied, printed or downloaded tells where the page is kept."""
    tab.page.close()
    files = (b64decode(each["url"].partition(",")[2]) for each in tab.requests if "url" in each)
    assert "ann.smith" not in json.dumps(tab.frames) + repr([*files])


async def use_everything(open_tab, within=""):
    """Uses every control once, on each screen that they lead to whose address matches `within`.

    When a screen has nothing new, a fresh tab goes the shortest known way to one that had.
    """
    ways, used = {}, set()
    tab, way = open_tab(), []
    while True:
        here = controls(tab) if re.match(within, tab.route) else {}
        new = [name for name in here if name not in used]
        for name in new:
            ways[name] = min(ways.get(name, way), way, key=len)
        if new:
            name = min(new, key=lambda name: here[name]["type"] == "go")  # links come last
            used.add(name)
            del ways[name]
            way = [*way, here[name]]
            await send(tab, here[name])
            continue
        leave(tab)
        if not ways:
            return used
        name = min(ways, key=lambda name: len(ways[name]))
        tab, way = open_tab(), ways[name]
        for message in way:
            await send(tab, message)
        if name not in controls(tab):  # it depended on chance, such as a room's code
            del ways[name]


def routes_of(used):
    return {name[1:].split(" ")[0] for name in used if " " in name}


async def test_all_that_the_home_page_leads_to():
    routes = routes_of(await use_everything(lambda: Tab("", address=ON_A_DISK)))
    words = ("learn", "new", "play", "box", "puzzles", "daily")
    assert routes >= {f"{word}/{game}" for word in words for game in sh.GAMES}
    assert routes >= {"example/star_gate/2", "progress", "lesson", "lesson/teacher"}


@pytest.mark.parametrize(
    ("route", "reached"), [("room", "room/"), ("lesson/teacher", "lesson/projector")]
)
async def test_what_only_a_server_offers(route, reached, tmp_path, monkeypatch):
    monkeypatch.setenv("STONEHENGE_SHARED", "1")
    monkeypatch.setenv("STONEHENGE_DATA", str(tmp_path))
    used = await use_everything(lambda: Tab(route), within=route.partition("/")[0])
    assert reached in routes_of(used)


@pytest.mark.parametrize("game", sh.GAMES)
async def test_a_table_of_every_size_and_option_from_start_to_finish(game):
    for players, options in setups(game):
        start = sh.Match(game, seats=list("ABCDEFGH"[:players]), seed=1, **options).to_json()
        end = played(sh.Match.from_json(start), 10_000).to_json()
        for record in (start, end):
            used = await use_everything(partial(table_with, record), within=r"play/\w+$")
            assert f"#rules/{game}" in used


def table_with(record):
    tab = Tab("saved", address=ON_A_DISK)
    [upload] = (use.message for use in uses(tab.html) if use.name.startswith("upload"))
    tab.tell(record.encode(), **upload)
    assert tab.route.startswith("play/")
    return tab
