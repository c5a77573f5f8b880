"""Plays in a real page: by mouse, by finger or by keyboard."""

import json
import math
import time
from collections import Counter
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import stonehenge_nb as sh
from stonehenge_nb.drawing import picks_to
from stonehenge_nb.drawing.scene import Display
from stonehenge_nb.learning.walkthroughs.tutor import Tutor
from stonehenge_nb.tables.local import LocalTable
from stonehenge_widgets.kept.keys import Save
from stonehenge_widgets.screens.tutoring import board_of
from tests.browser.harness import PATIENCE, wait_until

on_both_hosts = pytest.mark.parametrize("host", ["voila", "static"], indirect=True)
on_both_servers = pytest.mark.parametrize("host", ["voila", "guests"], indirect=True)
on_the_site = pytest.mark.parametrize("host", ["static"], indirect=True)

CHOICE = ".sh-choices :is([data-move], [data-pick])"
MOST_TURNS = 600
WAIT_FOR = """async (board, [selector, patience]) => {
    const deadline = performance.now() + patience;
    while (!board.matches(selector)) {
        if (performance.now() > deadline) throw new Error(`The board never matched ${selector}`);
        await new Promise((resume) => setTimeout(resume, 8));
    }
}"""

SHUT_DRAWER = """(target) => {
    const drawer = target.closest(".sh-drawer");
    return drawer && !drawer.offsetHeight && drawer.dataset.key.split(" ")[0];
}"""


class Mouse:
    """Clicks on the board itself wherever the choice is there."""

    def __init__(self, page, board=".sh-page"):
        self.page, self.board = page, page.locator(board).first

    def settle(self):
        self._wait_for("[data-unanswered='0']")

    def _wait_for(self, selector):
        """Playwright's own waits look less and less often, which adds up over a game."""
        self.board.evaluate(WAIT_FOR, [selector, PATIENCE * 1000])

    def _use(self, target):
        target.click()

    def use(self, selector):
        target = self.board.locator(selector).first
        drawer = target.evaluate(SHUT_DRAWER)
        opener = self.board.locator(f"[data-opens={drawer}] > summary")
        is_switch = drawer and target.get_attribute("aria-pressed")
        if drawer:
            self._use(opener)
        self._use(target)
        if (again := self.board.locator(".sh-again button")).count():  # it was the same spot
            self._use(again)
        self.settle()
        if is_switch:  # which leaves its drawer open
            self._use(opener)

    def press(self, name):
        self.use(f':is(button, a):text-is("{name}")')

    def choose(self, attribute, value):
        self.use(f'[data-{attribute}="{value}"]')

    @property
    def status(self):
        return self.board.get_by_role("status")

    def go(self, route):
        self.page.evaluate("(route) => (location.hash = route)", route)
        expect(self.board.locator(f'[data-key="#{route}"]')).to_be_visible()
        self.settle()

    def upload(self, data):
        data = data.encode() if isinstance(data, str) else data
        file = {"name": "game.json", "mimeType": "application/json", "buffer": data}
        at = self.board.locator("[data-at]").get_attribute("data-at")
        self.board.locator("input[type=file]").set_input_files(file)
        return at

    def sit_down_to(self, match):
        at = self.upload(match.to_json())
        expect(self.board.locator("[data-at]")).not_to_have_attribute("data-at", at)
        # That may have been a bot's move in the game that was there before.
        wait_until(lambda: json.loads(self._last_save())["seed"] == match.seed, "the upload")
        self.settle()

    def saved(self):
        """The match that was autosaved last."""
        return sh.Match.from_json(self._last_save())

    def _last_save(self):
        entries = self.page.evaluate(
            "Object.entries(sessionStorage).filter(([key]) => key.includes(':tab-game/'))"
        )
        return max((Save(**json.loads(text)) for _, text in entries), key=lambda s: s.time).text

    def wait_for_turn(self):
        self._wait_for(f":has({CHOICE}, .sh-result)")

    def make(self, move, table):
        display = Display(table.names, table.offered)
        while not self.board.locator(f'.sh-choices [data-move="{move}"]').count():
            picks = picks_to(move, table.view, table.events, display)
            self.choose("pick", picks[0])
            display = replace(display, selection=picks[0])
        self.choose("move", move)

    def play_turn(self):
        """Make the normal bot's move, as a person would. False once the game is over."""
        self.wait_for_turn()
        match = self.saved()
        if match.state.is_over:
            return False
        table = LocalTable(match)
        self.make(str(sh.bot(match.game.name)(table.view, match.bot_rng())), table)
        return True

    def play_to_the_end(self, check=lambda: None):
        if self.board.locator("[data-action=hurry][aria-pressed=false]").count():
            self.press("Hurry")
        for _ in range(MOST_TURNS):
            if not self.play_turn():
                break
            check()
        assert self.status.inner_text().startswith("Game over")

    def do_step(self, step):
        """Make each task's move, and wait for the others'."""
        tutor = Tutor(step)
        while not tutor.is_done:
            if tutor.task:
                self.wait_for_turn()
                display = board_of(tutor).display
                for pick in picks_to(tutor.task.solution, tutor.view, tutor.events, display):
                    self.choose("pick", pick)
                self.choose("move", tutor.task.solution)
                tutor.play(tutor.task.solution)
            else:
                tutor.advance()
        self._wait_for(":has(.sh-primary[data-first])")

    def finish_the_walkthrough(self, check=lambda: None):
        """By the hints alone. Returns how many moves that took."""
        moves = 0
        done = ".sh-tools .sh-primary[data-first]"
        for _ in range(MOST_TURNS):
            self._wait_for(f":has({done}, [data-action=hint])")
            check()
            if self.board.locator(f"{done}[data-action=play]").count():
                return moves
            if self.board.locator(done).count():
                self.use(done)
            elif self.board.locator("[data-action=hint]:enabled").count():
                self.use("[data-action=hint]")
            else:
                moves += bool(self.board.locator("[data-hinted][data-move]").count())
                self.choose("hinted", "")
        raise AssertionError("The walkthrough never ended")


class Finger(Mouse):
    _last_tap = 0, (0, 0)

    def _use(self, target):
        """Never so soon after a tap nearby that the page drops it as half of a double tap."""
        (then, there), box = self._last_tap, target.bounding_box() or Counter()
        here = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if math.dist(here, there) < 40:
            time.sleep(max(0, then + 0.45 - time.monotonic()))
        target.tap()
        self._last_tap = time.monotonic(), here

    def choose(self, attribute, value):
        self.use(f'.sh-choices [data-{attribute}="{value}"]')


class Keyboard(Finger):
    """Reaches everything with Tab, and checks that focus is never dropped."""

    def _use(self, target):
        element = target.element_handle()
        for _ in range(150):
            order = self.page.evaluate(
                "(target) => document.activeElement.compareDocumentPosition(target)", element
            )
            if order == 0:
                break
            self.page.keyboard.press("Tab" if order & 4 else "Shift+Tab")
        assert order == 0, "Tab does not reach it"
        self.page.keyboard.press("Enter")
        self.settle()
        assert self.board.evaluate("(board) => board.contains(document.activeElement)")


def painted(board):
    """How many pixels of each of a board's two canvases are drawn on."""
    return board.locator("canvas:not(.sh-ghost)").evaluate_all(
        """(canvases) => canvases.map((canvas) => {
            const { width, height } = canvas;
            const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
            let count = 0;
            for (let alpha = 3; alpha < data.length; alpha += 4) count += data[alpha] > 0;
            return count;
        })"""
    )


def expect_painted(board):
    for _ in range(200):
        counts = painted(board)
        if len(counts) == 2 and counts[0] > 50_000 and counts[1] > 500:
            return
        board.page.wait_for_timeout(100)
    raise AssertionError(f"The canvases stayed blank: {counts}")


def small_targets(page):
    """Controls under 44 px, apart from the board's own shortcuts and links in a sentence."""
    return page.evaluate(
        """() => [...document.querySelectorAll(".sh-page :is(button, a, select, summary, input)")]
            .filter((control) => !control.matches(".sh-spots *, p > a, .sh-unseen, .sh-check *"))
            .map((control) => [control, control.getBoundingClientRect()])
            .filter(([, box]) => box.width && Math.min(box.width, box.height) < 43.9)
            .map(([control]) => control.outerHTML.slice(0, 120))"""
    )


def overflow(page):
    """By how many pixels the page scrolls sideways and down, and the controls' column down."""
    return page.evaluate(
        """() => {
            const page = document.documentElement, side = document.querySelector(".sh-present");
            return [page.scrollWidth - page.clientWidth, page.scrollHeight - page.clientHeight,
                    side ? side.scrollHeight - side.clientHeight : 0];
        }"""
    )
