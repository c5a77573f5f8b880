"""What the release stored opens whole, and one bad value in a browser costs no other."""

import json
import pkgutil
import re
from datetime import UTC, date, datetime
from pathlib import Path
from random import Random

import pytest

import stonehenge_widgets
from stonehenge_widgets.kept import keys
from stonehenge_widgets.kept.store import KEYS
from stonehenge_widgets.screens.browser import Browser
from stonehenge_widgets.screens.play import saves_in
from tests.home.test_progress import downloaded
from tests.tab import Tab, holding

FIXTURES = Path(__file__).parents[1] / "fixtures"
DAY = date(2027, 1, 2)  # when 4f384b1 wrote the fixture
ROUTES = (
    *("", "saved", "progress", "puzzles", "daily", "daily/deal", "daily/stones", "puzzles/stones"),
    *("play/beanfield", "new/stones", "box/stones", "learn/sun_moon", "example/sun_moon"),
    *("lesson", "lesson/teacher", "lesson/projector"),
)

for module in pkgutil.walk_packages(stonehenge_widgets.__path__, "stonehenge_widgets."):
    if re.search(r"\.(classroom|rooms|puzzles|screens)\b", module.name):
        __import__(module.name)  # so that every key is declared


def fixture(name):
    stored = json.loads((FIXTURES / name).read_text(encoding="utf-8"))
    return {re.sub("^stonehenge:1:(value:)?", "", key): text for key, text in stored.items()}


RELEASED = fixture("browser-storage-1-more.json")


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr(Browser, "now", lambda self: datetime(2027, 1, 2, 20, tzinfo=UTC))


def toured(stored, routes=ROUTES):
    tab = Tab("", stored)
    for route in routes:
        tab.go(route)
        assert "cannot be shown" not in tab.text
    tab.page.close()
    return tab


def everything():
    """A browser that has used all of the app."""
    rest = holding(
        (keys.LEVEL / "stones", 2.5),
        (keys.LEARNED / "stones", True),
        (keys.BEATEN / "stones" / "normal", True),
        (keys.SCORE / "2027-01-01", 50),
        (keys.OWN_OPTIONS / "stones", {"goal": "3"}),
        (KEYS["aside"] / "level/stones/0", "{"),
    )
    stored = toured(RELEASED | fixture("classroom/browser-2.json") | rest).stored
    sheet = next(name for name in stored if name.startswith("2:sheet/")).partition("/")[2]
    return stored | holding((keys.HELD, "room/GONE"), (KEYS["tab-sheet"], sheet))


def damages(text, rng):
    """Cut off, of another type, newer, and with each of its fields of another type."""
    others = ["null", "[]", "{}", "-1", "1e999", '"x"', "true", "[[1]]"]
    yield from (text[: rng.randrange(len(text))] + "\0", rng.choice(others), '{"format":9}')
    if text.startswith("{") and (fields := json.loads(text)):
        yield json.dumps(fields | {rng.choice([*fields]): json.loads(rng.choice(others))})


@pytest.mark.parametrize("kind", KEYS)
async def test_a_damaged_value_breaks_no_screen_costs_no_other_and_is_kept(kind):
    whole, rng = everything(), Random(kind)
    name = rng.choice([name for name in whole if name.partition("/")[0] == f"2:{kind}"])
    for number, damaged in enumerate(damages(whole[name], rng)):
        tab = Tab("", whole | {name: damaged})
        is_refused = bool(tab.kept.unreadable(KEYS[kind]))
        if number in (1, 2) and is_refused:
            continue  # From here on, it is like the first.
        after = toured(whole | {name: damaged}).stored
        # A place in hand follows what is opened, and the rest must stay as it is.
        places = ("2:tab-", "2:held", "2:daily-sitting", "2:last-class")
        others = {n: t for n, t in whole.items() if n != name and not n.startswith(places)}
        assert {n: after.get(n) for n in others} == others
        assert not is_refused or {damaged, json.dumps(damaged, ensure_ascii=False)} & {
            *after.values()
        }


async def test_writing_over_a_damaged_value_sets_it_aside_says_so_and_the_file_carries_it():
    tab = Tab("box/stones", {"2:box/stones": '{"format":9}', "2:save/x": "{"})
    tab.act("stage", 1)
    assert "A copy has been set aside" in tab.text
    tab.go("saved")
    assert "unreadable: 1 save" in tab.text
    tab.go("progress")
    carried = [*downloaded(tab).values()]
    assert '{"format":9}' in carried and "{" in carried


async def test_what_the_release_stored_opens_whole_and_is_left_for_an_older_copy():
    tab = Tab("daily", dict(RELEASED))
    assert RELEASED.items() <= tab.stored.items()
    records = {json.loads(text)["text"] for name, text in RELEASED.items() if "game:" in name}
    assert {save.text for save in saves_in(tab.page.browser)} == records
    assert tab.text.count("First try") == 5 and "Streak: 1 day" in tab.text
    assert tab.kept.get(keys.DEAL / DAY) == ["play 1", "play 2", "play 3"]
    assert tab.kept.get(keys.SEAT / RELEASED["rooms:codes"]) and tab.kept.get(keys.NAME) == "Zoë"
    for route, words in (("", "step 3 of 11"), ("box/stones", "2 of"), ("new/stones", "SAFE +2")):
        tab.go(route)
        assert words in tab.text


@pytest.mark.parametrize("name", RELEASED)
async def test_one_bad_value_from_the_release_costs_no_other(name):
    def taken(stored):
        return {name for name in Tab("", stored).stored if name.startswith("2:")}

    assert len(taken(dict(RELEASED)) - taken(RELEASED | {name: "{"})) <= 1


async def test_an_older_copy_adds_its_games_but_undoes_nothing():
    tab = Tab("saved", dict(RELEASED))
    deleted, *left = saves_in(tab.page.browser)
    tab.act("delete", deleted.name)
    added = fixture("browser-storage-1.json")
    [(name, entry)] = ((name, json.loads(t)) for name, t in added.items() if "game:" in name)
    since = {name: json.dumps(entry | {"time": "soon"}), "learn/sun_moon": "Get cards"}
    later = Tab("saved", tab.stored | since)
    assert saves_in(later.page.browser)[:-1] == left and "Undated" in later.text
    assert later.kept.get(keys.PLACE / "sun_moon").step == "build"


async def test_a_progress_file_carries_all_that_is_kept_for_a_player_but_no_seat():
    whole = everything()
    file = {"stonehenge_progress": 2, "kept": downloaded(Tab("progress", whole))}
    other = Tab("progress", {})
    other.act("merge", file=json.dumps(file).encode())
    assert "with 5 saved games" in other.text
    players = {key.name for key in vars(keys).values() if isinstance(key, type(keys.SAVE))}
    carried = {f"2:{name}" for name in players - {"seat", "held", "tab-game"} | {"aside"}}
    wanted = {n: json.loads(text) for n, text in whole.items() if n.partition("/")[0] in carried}
    assert {n: json.loads(text) for n, text in other.stored.items()} == wanted


async def test_format_2_of_the_progress_file_and_of_storage_opens_whole():
    data = (FIXTURES / "progress-2.json").read_bytes()
    tab = Tab("progress", {})
    tab.act("merge", file=data)
    assert downloaded(tab) == json.loads(data)["kept"]
    stored = {f"2:{name}": json.dumps(value) for name, value in json.loads(data)["kept"].items()}
    assert downloaded(Tab("progress", stored)) == json.loads(data)["kept"]
