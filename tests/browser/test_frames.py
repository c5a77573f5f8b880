"""Frames carry only what changed, and the page that they add up to is the one Python rendered."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.engine.seats import against_bots
from stonehenge_widgets.page import frames
from stonehenge_widgets.screens.play import begin
from tests.browser.bare_page import page_without_python
from tests.controls import uses
from tests.tab import Tab

# The numbers of the frames after which the page is not as their `whole` HTML would make it.
WRONG = """(frames) => {
    const written = (parent) => {
        const copy = parent.cloneNode(true);
        for (const slot of copy.querySelectorAll("[data-own]")) slot.replaceChildren();
        for (const element of copy.querySelectorAll("*")) {
            const attributes = [...element.attributes].sort((a, b) => (a.name < b.name ? -1 : 1));
            attributes.forEach((each) => element.removeAttributeNode(each));
            for (const each of attributes) if (each.name !== "open") element.setAttributeNode(each);
        }
        const chosen = [...parent.querySelectorAll("select, textarea")].map(({ value }) => value);
        return copy.innerHTML + chosen;
    };
    return JSON.parse(frames).flatMap((frame, number) => {
        show({ ...frame, requests: [] });
        const whole = Object.assign(document.createElement("div"), { innerHTML: frame.whole });
        return written(app.root.lastChild) === written(whole) ? [] : [number];
    });
}"""


@pytest.fixture
def record(monkeypatch):
    """Runs `play`, and gives its frames as they were sent, each with its `whole` HTML."""
    made, make = [], frames.Frames.data

    def data(self, html):
        made.append(make(self, html) | {"whole": str(html)})
        return made[-1]

    def run(play, *given):
        made.clear()
        with ThreadPoolExecutor(1) as thread:  # Playwright has this thread's event loop.
            thread.submit(asyncio.run, play(*given)).result()
        return [frame | {"route": "", "isAnswer": True} for frame in made]

    monkeypatch.setattr(frames.Frames, "data", data)
    return run


async def a_game(game, moves=40):
    tab, rng = Tab(f"play/{game}"), Random(1)
    seats = against_bots(sh.GAMES[game].usual_players)
    begin(tab.page, match := sh.Match(game, seats=seats, seed=1))
    for _ in range(moves):
        if not match.state.is_over:
            match.play(rng.choice(match.state.legal_moves()))
        tab.show(tab.page.frame())
        tab.tell(type="act", action="pick", value=rng.choice([*tab.all("pick"), ""]))
    tab.page.close()


async def a_wander(route):
    tab, rng = Tab(route), Random(1)
    for _ in range(40):
        messages = [message for _, message in uses(tab.html)]
        acts = [message for message in messages if message["type"] == "act"]
        tab.tell(**rng.choice(acts if acts and rng.random() < 0.8 else messages))
    tab.page.close()


def test_a_patched_page_is_always_the_whole_page(pages, record, monkeypatch):
    monkeypatch.setattr(frames, "_MOST_FRAGMENTS", 400)
    page = page_without_python(pages)
    routes = ("", "new/sun_moon", "learn/star_gate", "puzzles/beanfield", "lesson/teacher")
    plays = [(a_game, game) for game in sh.GAMES] + [(a_wander, route) for route in routes]
    starts = 0
    for play, where in plays:
        sent = record(play, where)
        assert page.evaluate(WRONG, json.dumps(sent)) == [], where
        starts += sum(frame["isWhole"] for frame in sent[1:])
    assert starts  # so fragments were also forgotten on the way


@pytest.mark.parametrize("game", sh.GAMES)
def test_a_game_sends_a_small_part_of_its_pages(record, game):
    sent = record(a_game, game, 20)[1:]
    size = sum(len(text) for frame in sent for text in frame["fragments"].values())
    assert size < sum(len(frame["whole"]) for frame in sent) / 3


def test_after_a_missed_frame_the_page_saves_waits_and_says_hello_once(pages, record):
    async def play():
        tab = Tab("learn/stones")
        for step in range(1, 5):
            tab.act("step", step)
        tab.tell(type="hello", isRepeat=True)
        tab.page.close()

    first, _, *later, answer = record(play)
    page = page_without_python(pages)
    page.evaluate("(frame) => show({ ...frame, requests: [] })", first)
    before = page.inner_html(".sh-body")
    for number, frame in enumerate(later):
        saving = [{"kind": "store", "changes": {"2:sound": str(number)}}]
        page.evaluate("(frame) => show(frame)", frame | {"requests": saving})
    assert page.inner_html(".sh-body") == before
    assert page.evaluate("hellos") == 1
    assert page.evaluate("Object.values(localStorage)") == [str(len(later) - 1)]
    assert page.evaluate(WRONG, json.dumps([answer])) == []
