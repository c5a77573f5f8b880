import asyncio
import base64
import re
from pathlib import Path
from random import Random

import stonehenge_nb as sh
from stonehenge_nb.classroom.first_lesson.steps import STEPS, Plan
from stonehenge_nb.classroom.setups import Setup
from stonehenge_widgets.classroom.keeping import LAST_CLASS, load_class
from tests import tab

FIXTURES = Path(__file__).parents[1] / "fixtures" / "classroom"
USUAL = Setup.read()
LOADED = Setup.read("SAFE P1 +2 TAKE P2 -1 SAFE +1 P2 TAKE R1 +2", "1 0 1 1 2 5", 5)
ODD_SETUPS = [
    LOADED,
    Setup.read("P1 P2 P1 P2", "1 0 0 0 0 0", 1),  # nothing is left to chance
    Setup.read("+1 SAFE P1 SAFE -1 SAFE P2 SAFE", "0 1 0 1 0 1", 3),  # half is out of reach
    Setup.read("SAFE +2 P2 R1 P1 " * 40, "1 1 1 1 1 1000000", 2),
]
EVERY_STEP = f"lesson/{Plan(USUAL, tuple(STEPS)).word}"


def played(seed, setup=USUAL, steps=10_000):
    match, rng = sh.Match("stones", 2, seed=seed, **setup.options), Random(seed)
    while not match.state.is_over and match.move_number < steps:
        match.play(rng.choice(match.state.legal_moves()))
    return match


class Tab(tab.Tab):
    def __init__(self, route="lesson", stored=None):
        super().__init__(route, stored, "http://10.0.0.5/")

    def open(self, step, choice=0):
        """Go to a step, and make its prediction."""
        self.force("step", step)
        if question := re.search(r'type="radio" name="(.*?)"', self.html):
            self.act("predict", **{question[1]: str(choice)})

    async def play(self):
        self.open("play")
        async with asyncio.timeout(180):
            while "Game over" not in self.text:
                if move := re.search(' data-move="(.*?)"', self.html):
                    self.act("move", move[1])
                await asyncio.sleep(0)
        self.act("tally")

    def type_a_game(self, rolls, winner=""):
        self.open("play")
        self.force("tally")
        self.act("real", rolls=rolls, winner=winner)

    @property
    def step(self):
        return re.search(r'data-value="(\w+)" aria-current="step"', self.html)[1]

    @property
    def name(self):
        return re.search('sh-badge".*?<b>(.*?)<', self.html)[1]

    def carry_on(self):
        self.press("Yes, carry on")

    @property
    def codes(self):
        return re.findall("<code>(.*?)</code>", self.html)

    @property
    def downloaded(self):
        url = [request for request in self.requests if request["kind"] == "download"][-1]["url"]
        return base64.b64decode(url.partition(",")[2]).decode("utf-8-sig")

    @property
    def printed(self):
        return [request for request in self.requests if request["kind"] == "print"][-1]["html"]


def new_tab(route, stored):
    """Unlike a reload, it lacks what the earlier tab kept for itself."""
    return Tab(route, {name: text for name, text in stored.items() if ":tab-" not in name})


class Teacher(Tab):
    def __init__(self, route="lesson/teacher", stored=None):
        super().__init__(route, stored)

    async def begin(self, steps=(), **form):
        self.act("begin", **form, **{f"step {step}": "on" for step in steps})
        await self.until("Projector")
        return self

    @property
    def own(self):
        return load_class(self.kept, self.kept.get(LAST_CLASS))

    @property
    def file(self):
        return base64.b64decode(self.all("url")[0].partition(",")[2])

    def pupil(self, stored=None):
        return Tab(f"lesson/{self.own.code}", stored)

    def projector(self):
        return Tab("lesson/projector", self.stored)

    def add(self, text="", file=b""):
        self.act("tab", "games")
        self.act("upload", "8B.csv", file) if file else self.act("paste", tallies=text)
        if "add" in (control.name for control in self.page.controls):
            self.act("add")
        else:
            self.press("Back")

    async def print(self, page):
        before = len(self.requests)
        self.act("kit", page)
        await self.until(lambda: "print" in (each["kind"] for each in self.requests[before:]))

    def bring(self, step):
        self.act("tab", "lead")
        self.press(STEPS[step].title)
        self.force("bring", step)

    def reveal(self, presses):
        for _ in range(presses):
            self.act("reveal")

    def answers(self):
        self.act("tab", "print")
        self.act("answers")
        return self.downloaded

    def games(self):
        """The label and counts of each row under Games."""
        self.act("tab", "games")
        rows = re.findall(r'<th scope="row">(.*?)</th>((?:<td>\d+</td>){6})', self.html)
        return [(label, *map(int, re.findall(r"\d+", cells))) for label, cells in rows]

    def grid(self):
        """Each pair's standing on each step."""
        self.act("tab", "lead")
        table = re.search('<table class="sh-pairs.*?</table>', self.html)[0]
        rows = re.findall('<th scope="row">(.*?)</th>(.*?)</tr>', table)
        signs = re.compile('<td>(?:<i [^>]*?aria-label="(.*?)")?')
        return {re.sub("<.*?>", "", who): signs.findall(cells) for who, cells in rows}
