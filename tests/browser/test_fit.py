"""The task, the board and the answer are in view together, on every size of screen.

Each screen is rendered in this process, and only measured in the browser.
"""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.engine.seats import against_bots
from stonehenge_nb.learning.examples import examples_of
from stonehenge_nb.learning.walkthroughs import steps_of
from stonehenge_widgets.screens.play import begin
from tests.playing import any_move
from tests.tab import Tab

# A screen's size, and the least that its board may measure: in a game, and beside a lesson.
SIZES = {
    (375, 667): (280, 225),
    (390, 720): (330, 245),
    (720, 390): (340, 280),
    (768, 1024): (600, 540),
    (1366, 650): (580, 580),
}
# The board's own buttons and the drawers' contents move nothing, and would take most of the time.
UNMEASURED = re.compile(
    '<button[^>]* (style="left:|data-pick="[0-9]+[dn]").*?</button>|<ul>.*?</ul>'
)
FAULTS = """(screens) => screens.flatMap(([name, html, least]) => {
    const page = document.documentElement;
    document.querySelector(".sh-page > div").innerHTML = html;
    const isWhole = (part) => {
        const box = part.getBoundingClientRect();
        const present = part.closest(".sh-present")?.getBoundingClientRect();
        return box.top >= 0 && box.left >= -0.5 && box.right <= innerWidth + 0.5 &&
            box.bottom <= (present?.bottom ?? innerHeight) + 0.5;
    };
    const faults = [];
    const needed = `.sh-stage, .sh-status, .sh-advice, .sh-choices button, .sh-cover button,
        .sh-tools > *, .sh-stages button, .sh-controls`;
    for (const part of document.querySelectorAll(needed)) {
        const what = part.textContent.slice(0, 30) || part.className || part.title;
        const { width, height } = part.getBoundingClientRect();
        if (!width && part.matches("[data-opens]")) continue; // its drawer lies open
        if (!isWhole(part)) faults.push(`“${what}” is cut off`);
        else if (part.matches("button") && Math.min(width, height) < 43.9) {
            faults.push(`“${what}” is too small to tap`);
        }
    }
    // What a lesson points at, and the viewer's goals, need no scrolling along the strip.
    const shown = '.sh-item.sh-marked, .sh-own [data-key$=" goal"]';
    for (const part of document.querySelectorAll(shown)) {
        const strip = part.closest(".sh-panels"), box = part.getBoundingClientRect();
        const wanted = strip.querySelector(":scope > .sh-wanted:not(.sh-own)");
        const isAside = wanted && !part.matches(".sh-marked");
        if (isAside || document.querySelector(".sh-result")) continue;
        const { left, right, bottom } = strip.getBoundingClientRect();
        if (!box.width || box.left < left || box.right > right || box.bottom > bottom + 0.5) {
            faults.push(`“${part.dataset.key}” is out of sight`);
        }
    }
    for (const title of document.querySelectorAll(".sh-heading > b, .sh-bar h1")) {
        const isCut = title.scrollWidth > title.clientWidth;
        if (isCut) faults.push(`“${title.textContent}” is cut short`);
    }
    const words = document.querySelector(".sh-lesson > [tabindex]");
    const isFirstSight = !name.includes(", ") || name.includes("puzzle");
    if (words && isFirstSight && words.scrollHeight > words.clientHeight + 1) {
        faults.push("the step's words are cut off");
    }
    const board = document.querySelector(".sh-stage").getBoundingClientRect();
    if (board.width < least - 0.5) faults.push(`the board is ${Math.round(board.width)} px`);
    if (Math.abs(board.width - board.height) > 1) faults.push("the board is not square");
    if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("it scrolls");
    return faults.slice(0, 1).map((fault) => `${name}: ${fault}`);
})"""


async def walkthrough(game):
    """Every step as it opens, refuses a move and ends; and each task's menus, at their fullest."""
    tab = Tab(f"learn/{game}")
    for index in range(len(steps_of(game))):
        tab.act("step", index)
        name, tutor = f"{game} step {index + 1}", tab.page.screen.tutor
        yield name, tab.html
        for move in tab.all("try")[:1]:
            tab.act("move", move)
            yield f"{name}, refused", tab.html
        while not tutor.is_done:
            if tutor.task is None:
                tutor.advance()
                tab.act("pick", "")
                continue
            while not tutor.solution:
                tab.act("hint")
            while (move := tutor.solution) not in offered(tab, "move"):
                tab.act("pick", hinted_pick(tab))
            hints = tutor.hints
            tutor.hints_given = 1 + hints.index(max(hints, key=len))
            tab.show(tab.page.frame())
            yield f"{name}, before “{move}”", tab.html
            tab.act("move", move)
        if tutor.events:
            yield f"{name}, done", tab.html


async def puzzles(game):
    """The wordiest puzzle of each kind: as it opens, with each hint, and solved."""
    for puzzle in {
        p.kind: p for p in sorted(sh.puzzles(game), key=lambda p: len(p.setting))
    }.values():
        tab, name = Tab(f"puzzles/{game}/{puzzle.id}"), f"{game} puzzle {puzzle.id}"
        yield name, tab.html
        tutor = tab.page.screen.tutor
        while not tutor.solution:
            tab.act("hint")
            yield f"{name}, hint {tutor.hints_given}", tab.html
        while move := tutor.solution:
            while move not in offered(tab, "move"):
                tab.act("pick", hinted_pick(tab))
            yield f"{name}, before “{move}”", tab.html
            tab.act("move", move)
        yield f"{name}, solved", tab.html


def offered(tab, attribute):
    """Among the choices, as opposed to on the board or in a drawer."""
    choices = tab.html.partition('class="sh-choices"')[2].partition('class="sh-tools"')[0]
    return re.findall(f' data-{attribute}="(.*?)"', choices)


def hinted_pick(tab):
    return re.findall(' data-pick="([^"]*)" data-hinted', tab.html)[-1]


async def turns(game):
    """Of each kind of choice, the first and the fullest that a few games bring; and the endings."""
    entry, rng, tab = sh.GAMES[game], Random(0), Tab(f"play/{game}")
    for players in {entry.usual_players, max(entry.players)}:
        match = sh.Match(game, seats=against_bots(players), seed=1)
        kinds = {}
        while not (state := match.state).is_over:
            if state.to_move == 0:
                kinds.setdefault(state.step, []).append(
                    (len(state.legal_moves()), match.move_number)
                )
            is_wild = state.to_move == 0 and match.move_number < 150
            view = None if is_wild else state.view(state.to_move)
            match.play(any_move(state, rng) if is_wild else sh.bot(game)(view, rng))
        stops = {number for found in kinds.values() for _, number in (found[0], max(found))}
        for number in [match.move_number, *sorted(stops, reverse=True)]:
            match.rewind(number)
            begin(tab.page, match)
            picks = [""]
            for pick in picks:
                tab.act("pick", pick)
                yield f"{game} for {players} at {match.state.step} {number} {pick}", tab.html
                picks += [p for p in offered(tab, "pick") if p not in picks][: 8 - len(picks)]
    tab.page.close()


async def examples(game):
    for number in range(1, 1 + len(examples_of(game).cases)):
        tab = Tab(f"example/{game}/{number}")
        for stage in range(tab.html.count("<li><button")):
            tab.act("stage", stage)
            yield f"{game} example {number} stage {stage}", tab.html


def rendered(*kinds):
    async def collect():
        return [screen for game in sh.GAMES for kind in kinds async for screen in kind(game)]

    # In a thread, as Playwright has this one's event loop.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, collect()).result()


def blank_page(pages):
    static = files("stonehenge_widgets") / "static"
    css = "".join((static / name).read_text("utf-8") for name in ("typefaces.css", "page.css"))
    page = pages.new_context(reduced_motion=True).new_page()
    page.set_content(
        f"<!doctype html><style>{css}</style>"
        '<body style="margin:0"><div class="sh-page sh-whole"><div></div></div>'
    )
    page.evaluate("Promise.all([...document.fonts].map((font) => font.load()))")
    return page


@pytest.mark.parametrize(
    ("kinds", "sizes"),
    [
        ((turns,), {size: least[0] for size, least in SIZES.items()}),
        ((walkthrough, examples), {size: least[1] for size, least in SIZES.items()}),
        ((puzzles,), {(375, 620): 135, (390, 720): 245, (768, 1024): 540, (1366, 650): 580}),
    ],
    ids=["games", "lessons", "puzzles"],
)
def test_all_that_is_needed_is_in_view(pages, kinds, sizes):
    screens = [(name, UNMEASURED.sub("", html)) for name, html in rendered(*kinds)]
    page, faults = blank_page(pages), []
    assert len(screens) > 50
    for (width, height), least in sizes.items():
        page.set_viewport_size({"width": width, "height": height})
        found = page.evaluate(FAULTS, [(*screen, least) for screen in screens])
        faults += (f"{width}×{height} {fault}" for fault in found)
    assert not faults, "\n".join(faults)
