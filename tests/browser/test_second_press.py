"""At a shared screen, a second press on one spot shows no cards and makes no move.

The screens are rendered in this process. The page's own script shows them, and takes real presses.
"""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.bots.brain import finish
from stonehenge_widgets.screens.play import begin
from tests.browser.bare_page import page_without_python
from tests.browser.harness import LAPTOP, PHONE
from tests.tab import Tab

TABLET = (768, 1024)
PRESSED = re.compile(
    r'data-(?:move|pick)="[^"]*"|data-action="(?:look|answer_poll|hide|undo)"[^>]*'
)
GRAVE = "[data-move], [data-action=look], [data-action=answer_poll]"
# Points at which a button that leads on from one screen lies over a grave one of the next.
OVERLAPS = """([before, pressed, after, grave]) => {
    const boxes = (selector) =>
        [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
    const isOn = (selector) => ([x, y]) => document.elementFromPoint(x, y)?.closest(selector);
    show(before);
    const firsts = boxes(pressed);
    show(after);
    const middle = (a, b, low, high) => (Math.max(a[low], b[low]) + Math.min(a[high], b[high])) / 2;
    const between = (a, b) => [middle(a, b, "left", "right"), middle(a, b, "top", "bottom")];
    const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const points = boxes(grave)
        .flatMap((b) => firsts.filter((a) => meet(a, b)).map((a) => between(a, b)))
        .filter(isOn(grave));
    show(before);
    return points.filter(isOn(pressed));
}"""


async def pairs_of_screens(game):
    """Each kind of press that a game brings, with the screens before and after it."""
    tab, rng, pairs = Tab(f"play/{game}"), Random(1), {}
    match = sh.Match(game, seats=["Ann", "Bo", "Cy", "random"], seed=1)
    begin(tab.page, match)
    tab.act("pick")

    def screen():
        while tab.page.screen.table.is_moving_itself:
            finish(tab.page.screen.table.advance())
        tab.act("pick", tab.page.screen.chooser.selection)
        return tab.frames[-1] | {"requests": [], "motions": [], "number": 0}

    before = screen()
    for _ in range(250):
        buttons = [each for each in PRESSED.findall(tab.html) if "disabled" not in each]
        if match.state.is_over:
            break
        rng.shuffle(buttons)
        kinds = {re.match(r'data-(?:action=")?(\w+)', each)[1]: each for each in buttons}
        step, kind = match.state.step, rng.choice(sorted(kinds))
        value = re.search(r'data-(?:move|pick|value)="([^"]*)"|$', kinds[kind])[1] or ""
        tab.act(kind, value)
        after = screen()
        pressed = f"[data-{kind}]" if kind in ("move", "pick") else f"[data-action={kind}]"
        pairs.setdefault(f"{kind} at {step}, then {match.state.step}", (before, pressed, after))
        before = after
    tab.page.close()
    return pairs


@pytest.mark.parametrize("game", [name for name, game in sh.GAMES.items() if game.has_secrets])
def test_a_second_tap_or_enter_does_nothing_grave(pages, game):
    with ThreadPoolExecutor(1) as thread:  # Playwright has this thread's event loop.
        pairs = thread.submit(asyncio.run, pairs_of_screens(game)).result()
    page = page_without_python(pages)
    show = partial(page.evaluate, "(frame) => show(frame)")
    for width, height in (PHONE, TABLET, LAPTOP):
        page.set_viewport_size({"width": width, "height": height})
        tried = 0
        for name, (before, pressed, after) in pairs.items():
            for x, y in page.evaluate(OVERLAPS, [before, pressed, after, GRAVE])[-1:]:
                page.mouse.click(x, y)
                show(after)
                # Each is a click by itself to the browser, as after any long pause.
                page.mouse.click(x, y)
                page.mouse.click(x + 1, y)
                assert page.evaluate("sent") == [], f"{name}, {width} px wide"
                if not tried:
                    page.locator(".sh-again button").click()
                    assert len(page.evaluate("sent")) == 1
                tried += 1
        assert tried
    for name, (before, pressed, after) in pairs.items():
        show(before)
        for button in page.locator(f":is({pressed}):visible").all()[-1:]:  # or it is in a drawer
            button.press("Enter")
            show(after)
            assert page.locator(f":is({GRAVE}):focus").count() == 0, name


async def around_the_usual_move(game, people, step):
    tab, match = Tab(f"play/{game}"), sh.Match(game, seats=list("ABCDEFG"[:people]), seed=3)
    while match.state.step != step:
        match.play(match.state.legal_moves()[0])
    begin(tab.page, match)
    tab.act("pick")
    if "Show my cards" in tab.text:
        tab.act("look")
    before = tab.frames[-1]
    tab.act("move", re.search('data-move="(.*?)"', tab.html)[1])
    tab.page.close()
    quiet = {"requests": [], "motions": [], "number": 0}
    return before | quiet, tab.frames[-1] | quiet


@pytest.mark.parametrize(
    "game, sizes, step, then",
    [
        ("star_gate", range(2, 8), "answer", ".sh-primary[data-action=answer_poll]"),
        ("hippie_festival", [3], "choose", ".sh-choices [data-move^=jump]"),
    ],
)
def test_the_usual_way_through_a_turn_is_not_asked_about(pages, game, sizes, step, then):
    page, usual = page_without_python(pages), ".sh-choices .sh-primary[data-move]"
    for people in sizes:
        with ThreadPoolExecutor(1) as thread:
            frames = thread.submit(asyncio.run, around_the_usual_move(game, people, step))
        before, after = frames.result()
        for width, height in (PHONE, TABLET, LAPTOP):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(OVERLAPS, [before, usual, after, then]) == [], (people, width)
            assert page.locator(usual).is_visible()
            page.evaluate("(frame) => show(frame)", after)
            assert page.locator(then).first.is_visible()
