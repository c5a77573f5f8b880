"""A teacher leads pairs through the core lesson, live and by codes, and the kit is printed."""

import csv
import json
import re
import zipfile
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

import stonehenge_nb as sh
from stonehenge_nb.bots.brain import finish
from stonehenge_nb.classroom.first_lesson.steps import Plan
from stonehenge_nb.classroom.setups import Setup
from stonehenge_widgets.classroom.kit.contents import making_page
from tests.browser.harness import PATIENCE, PHONE, accessibility_violations, wait_for_app
from tests.browser.playing import Mouse, expect_painted, overflow, small_targets
from tests.classroom.reading.test_files import workbook

CHROMEBOOK = (1366, 650)  # what its browser leaves of the screen


class Visitor(Mouse):
    def open(self, step, prediction=None):
        if self.board.locator("[data-action=start]").count():
            self.use("[data-action=start]")
        self.use(f".sh-steps [data-value={step}]")
        if prediction:
            self.predict(prediction)

    def predict(self, choice):
        self.board.get_by_role("radio", name=choice).check()
        self.press("Lock in our answer")

    def write(self, words):
        self.board.locator(".sh-writing textarea").fill(words)

    def times(self, number):
        self.use(f'.sh-times [data-value="{number}"]')

    def reveal(self):
        self.use("[data-action=reveal]:enabled")

    def sees(self, words):
        expect(self.board).to_contain_text(words)

    def shows(self, selector):
        """All of it, with no scrolling."""
        self.page.evaluate("scrollTo(0, 0)")
        expect(self.board.locator(selector).first).to_be_in_viewport(ratio=1)

    def play(self, rolls=1000):
        if self.board.locator("[data-action=hurry][aria-pressed=false]").count():
            self.press("Hurry")
        for _ in range(rolls):
            self.wait_for_turn()
            if self.board.locator(".sh-result").count():
                return
            self.board.locator(".sh-choices [data-move]").first.dispatch_event("click")
            self.settle()

    def rolled(self):
        """The faces of the game in hand, from its own record."""
        voter = json.loads(self.page.evaluate("sessionStorage['stonehenge:2:tab-sheet']"))
        kept = self.page.evaluate(f"localStorage['stonehenge:2:sheet/{voter}']")
        match = sh.Match.from_json(json.loads(kept)["record"])
        return Counter(int(str(move)[-1]) for move in match.history if str(move).startswith("die"))

    def charts(self, faces):
        """Expect the class's chart to have exactly these counts."""
        words = "Bar chart. " + "; ".join(f"{face}: {faces[face]}" for face in range(1, 7))
        chart = self.board.locator("figure", has_text="The class").locator("svg").first
        expect(chart).to_have_attribute("aria-label", words)

    def counts(self, choice, pairs):
        expect(self.board.locator(".sh-votes tr", has_text=choice).locator("td")).to_have_text(
            str(pairs)
        )

    def start_a_class(self, goal):
        self.use("summary:has-text('Change the goal')")
        self.page.get_by_label("Stones to place").fill(str(goal))
        self.press("Start a class")
        self.sees("Projector")

    def download(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        return Path(download.value.path()).read_text(encoding="utf-8-sig")

    def reload(self):
        self.page.reload()
        wait_for_app(self.page)

    def is_usable(self):
        assert accessibility_violations(self.page, ".sh-page") == []
        assert small_targets(self.page) == []
        assert overflow(self.page)[0] == 0


def pages_printed(page, html):
    page.set_content(html)
    return max(page.pdf(format=size).count(b"/Type /Page\n") for size in ("A4", "Letter"))


def test_a_teacher_leads_three_pairs_through_the_core(private_server, pages):
    server = private_server()

    def visit(route, **options):
        door = server.url if route == "lesson/teacher" else server.join
        return Visitor(pages.open(f"{door}#{route}", lan=True, reduced_motion=True, **options))

    teacher = visit("lesson/teacher")
    teacher.use("summary:has-text('Choose the steps')")
    for summary in ("6 steps", "5 steps"):  # the list stays open while its form is redrawn
        teacher.use("[name='step two']")
        teacher.sees(summary)
        expect(teacher.board.locator("[name='step two']")).to_be_visible()
    teacher.start_a_class(goal=3)
    about = json.loads(teacher.download("Download the class"))["parts"]["about"]
    private = f"lesson/teacher/{about['code']}/{about['key']}"
    teacher.page.evaluate("(route) => (location.hash = route)", private)
    expect(teacher.page).to_have_url(re.compile("#lesson/teacher$"))
    projector = visit("lesson/projector", context=teacher.page.context)
    projector.page.set_viewport_size(dict(zip(("width", "height"), CHROMEBOOK)))
    code = projector.board.locator(".sh-invite code").inner_text()

    ada = visit("lesson", size=CHROMEBOOK)
    ada.page.get_by_label("Class code").fill(code.lower())
    ada.press("Join")
    ben = visit(f"lesson/{code}", size=PHONE, scheme="dark")
    cy = visit(f"lesson/{code}")
    pairs = ada, ben, cy
    expect_painted(ada.board)
    expect(ada.board.locator(".sh-steps [data-value=exit]")).to_be_disabled()
    ada.play(rolls=1)
    ada.shows(".sh-corner .sh-chart")
    projector.sees("1 game, 1 roll")
    teacher.press("Pause")
    for pair in pairs:
        pair.sees("Paused")
    ada.reload()
    ada.sees("Paused")
    teacher.press("Go on")
    for pair in pairs:
        expect(pair.board.locator(".sh-paused")).to_have_count(0)
        pair.play()
    faces = sum((pair.rolled() for pair in pairs), Counter())
    projector.charts(faces)
    projector.shows(".sh-remote")

    teacher.press("Next: A few rolls")
    for pair, choice in zip(pairs, ("Yes, exactly", "Yes, exactly", "No, some")):
        pair.predict(choice)
    ben.press("Roll 30 times")
    ben.is_usable()
    ben.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    teacher.press("Pause")
    expect(ben.board.get_by_role("heading", name="Paused")).to_be_in_viewport()
    teacher.press("Go on")
    teacher.counts("Yes, exactly", 2)
    teacher.is_usable()

    pages.allow("WebSocket|ERR_CONNECTION|Connection lost|Kernel|kernel|Failed to (fetch|load)")
    server.restart()
    for visitor in (teacher, projector, *pairs):
        visitor.reload()
    ben.sees("You said: Yes, exactly")
    projector.press("Next: Many rolls")
    ada.predict("It makes no difference")
    ada.sees(f"The class 3 games, {faces.total()} rolls")
    ada.times(10_000)
    ada.write("They settle <down>.")
    teacher.sees("They settle <down>.")
    projector.press("Show the votes")
    projector.charts(faces)
    projector.shows(".sh-remote")
    projector.is_usable()
    expect(ada.board).not_to_contain_text("Answer:")
    expect(projector.board).not_to_contain_text("They settle")
    teacher.press("Show the answer")
    ada.sees("Answer: The computer's")
    teacher.press("Project")
    projector.sees("They settle <down>.")
    for part in (".sh-votes", ".sh-why", "blockquote", ".sh-remote"):
        projector.shows(part)

    teacher.press("Next: Is it due?")
    for pair in pairs:
        pair.predict("More likely than usual")
    teacher.press("Show the votes")
    projector.counts("More likely", 3)
    teacher.press("Next: Sum up")
    cy.predict("That about")
    teacher.counts("That about", 1)
    teacher.press("Print")
    rows = list(csv.DictReader(teacher.download("Answers as CSV").splitlines()))
    assert Counter(row["right"] for row in rows if row["answer"]) == {"no": 6, "yes": 2, "": 1}

    cy.page.close()
    later = visit("lesson", context=cy.page.context)
    later.is_usable()
    later.press("No, we are a new pair")
    later.sees("Class code")

    answers = teacher.download("Answers as CSV")
    server.kill()
    file = teacher.download("Download the class").encode()
    moved = Visitor(pages.open(f"{private_server().url}#lesson/teacher"))
    upload = {"name": "8B.json", "mimeType": "application/json", "buffer": file}
    moved.board.locator("input[type=file]").set_input_files(upload)
    moved.sees(f"Class {code}")
    moved.press("Print")
    assert moved.download("Answers as CSV") == answers


def test_on_a_phone_the_next_thing_to_do_is_in_view_over_long_charts(open_app):
    pair = Visitor(open_app("#lesson", size=PHONE))

    def shows(words):
        pair.page.evaluate("scrollTo(0, 0)")
        expect(pair.board.get_by_text(words)).to_be_in_viewport(ratio=1)

    pair.open("tally", "Yes, exactly")
    for _ in range(3):
        pair.press("Roll 30 times")
    shows("Show the answer")
    pair.reveal()
    shows("Next: Many rolls")
    pair.open("pool", "It makes no difference")
    pair.times(10_000)
    shows("What happens to the chart")


def go_through_by_codes(teacher, ada):
    """The core lesson for two pairs in turn at one screen, with no class joined."""
    teacher.start_a_class(goal=3)
    column, faces = "Timestamp\tYour codes\n", Counter()
    ada.use("summary")
    ada.page.get_by_label("Set-up word").fill("Goal3")
    ada.press("Join")
    for minute in (14, 15):
        ada.open("play")
        ada.play()
        faces += ada.rolled()
        ada.open("due", "More likely than usual")
        if minute == 14:
            ada.times(10_000)
            ada.reveal()
            ada.sees("The die has no memory")
            ada.open("tally", "Yes, exactly")
            ada.press("Roll 30 times")
            ada.open("pool", "It makes no difference")
            ada.times(10_000)
            ada.write("They settle <down>.")
            ada.reveal()
            ada.is_usable()
            ada.open("exit", "That about")
        ada.use("[data-action=our_work]")
        codes = ada.board.locator("[data-copy]").get_attribute("data-copy")
        column += f"12/01/2026 09:{minute}:02\there you go: {codes.lower()} thanks\n"
        if minute == 14:
            ada.page.get_by_label("Your names").fill("Ada")
            handed_in = ada.download("Download our answers")
        ada.use("summary:has-text('Delete our work')")
        ada.press("Yes, delete")
    for said in ("Ada", "They settle &lt;down&gt;.", "It makes no difference"):
        assert said in handed_in
    assert "settle" not in str(ada.page.evaluate("Object.values(localStorage)"))
    assert pages_printed(ada.page.context.new_page(), handed_in) == 1

    teacher.press("Games")
    teacher.board.locator("textarea").fill(column)
    teacher.press("Read")
    teacher.sees("Predictions of 2 pairs")
    teacher.use("[data-action=add]")
    teacher.is_usable()
    teacher.press("Projector")
    teacher.charts(faces)
    for step in ("A few rolls", "Many rolls", "Is it due?"):
        teacher.press(f"Next: {step}")
    teacher.press("Show the votes")
    teacher.counts("More likely", 2)
    teacher.press("My view")


def test_the_lesson_by_codes_and_the_kit_on_the_static_site(static, pages):
    teacher = Visitor(pages.open(f"{static.url}#lesson/teacher"))
    ada = Visitor(pages.open(f"{static.url}#lesson", reduced_motion=True))
    go_through_by_codes(teacher, ada)
    ada.page.close()

    table = [["Pair", *"123456"], ["Zoë and René", 4, 5, 6, 7, 8, 9]]
    text = "\r\n".join(";".join(map(str, row)) for row in table)
    for data in (workbook({"8B": table}), text.encode("cp1252"), text.encode("utf-16")):
        teacher.press("Games")
        file = {"name": "8B", "mimeType": "application/octet-stream", "buffer": data}
        teacher.board.locator("input[type=file]").set_input_files(file)
        preview = teacher.board.locator("[data-key=import-preview]")
        expect(preview.get_by_role("textbox")).to_have_value("Zoë and René")
        expect(preview.locator(".sh-import-result tbody td")).to_contain_text(
            [*"456789", "—", "39"]
        )
        teacher.press("Back")

    teacher.page.set_viewport_size({"width": 390, "height": 720})
    counts = "".join(f"\n{face},{face + 2},{face % 2}" for face in range(1, 7))
    teacher.board.locator("textarea").fill("Number,Red,Abweichung" + counts)
    teacher.press("Read")
    teacher.sees("Add 2 tallies")
    teacher.use('[aria-label="Column C"]')
    teacher.sees("Add 1 tally")
    expect(preview.get_by_label("Row 2")).to_be_in_viewport(ratio=1)
    teacher.press("Back")

    teacher.press("Print")
    with teacher.page.expect_download(timeout=5 * PATIENCE * 1000) as download:
        teacher.press("Download everything")
        teacher.press("Lead")  # The page answers meanwhile.
    made, plan = zipfile.ZipFile(download.value.path()), Plan(Setup.read(goal=3))
    for name in ("lesson-1-answers", "follow-up-answers", "lesson-2-answers", "board"):
        here = finish(making_page(name, plan))
        assert words(made.read(f"stones-kit/{name}.html").decode()) == words(here)


def words(page):
    return re.sub("<.*?>", " ", page).split()


@pytest.mark.parametrize("die", [None, "1 1 1 1 1 5"])
def test_a_plan_or_board_is_one_page_and_a_worksheet_or_key_one_sheet(browser, die):
    page, plan = browser.new_page(), Plan(Setup.read(die=die))
    most = {"board": 1} | {
        f"{lesson}-{kind}": 1 if kind == "plan" else 2
        for lesson in ("lesson-1", "follow-up", "lesson-2")
        for kind in ("plan", "worksheet", "answers")
    }
    printed = {name: pages_printed(page, finish(making_page(name, plan))) for name in most}
    page.close()
    assert [name for name in most if not 0 < printed[name] <= most[name]] == []
