"""The teacher's own page: set a class up, lead it, and print."""

from __future__ import annotations

import asyncio
from collections.abc import Coroutine
from typing import Any

from stonehenge_nb import storage
from stonehenge_nb.classroom import experiments
from stonehenge_nb.classroom.first_lesson.steps import CORE, Plan, in_order
from stonehenge_nb.classroom.leading.kept import KeptClass
from stonehenge_nb.classroom.leading.pacing import Pacing
from stonehenge_nb.classroom.leading.record import TeacherRecord
from stonehenge_nb.classroom.leading.served import ServedClass
from stonehenge_nb.classroom.leading.state import ClassState
from stonehenge_nb.classroom.leading.summary import write_answers
from stonehenge_nb.classroom.setups import Setup
from stonehenge_widgets.classroom.comparing import tabs
from stonehenge_widgets.classroom.keeping import store
from stonehenge_widgets.classroom.kit import contents
from stonehenge_widgets.classroom.kit.summary import summary
from stonehenge_widgets.classroom.teacher import dashboard, forms, inviting
from stonehenge_widgets.classroom.teacher.games import Games
from stonehenge_widgets.classroom.teacher.leading import ROUTE, STORED_AS, LeadingScreen
from stonehenge_widgets.markup import Html, Rendering, document, join, link, tag
from stonehenge_widgets.markup.board import status
from stonehenge_widgets.screens.screen import Action, Screen, Visit, in_slices

_PROJECTOR = "lesson/projector"
_TABS = {"lead": "Lead", "games": "Games", "print": "Print", "class": "Class"}
_WITHOUT_A_CLASS = ("begin", "open", "kit", "steps", "ask", "forget")


class TeacherScreen(LeadingScreen):
    title = "Stones lesson: the teacher's page"

    def __init__(self, page: Visit) -> None:
        super().__init__(page)
        self._tab, self._looked_at = "lead", ""
        self._steps: tuple[str, ...] = CORE  # of a class that is being set up
        self._asked = self._said = ""  # a deed that waits for a yes, and the last news
        self._games: Games | None = None
        self._working: list[asyncio.Task[None]] = []
        self._printer = asyncio.Lock()

    @property
    def games(self) -> Games:
        if not self._games or self._games.key != self.own.key:
            self._games = Games(self)
        return self._games

    def stored_elsewhere(self, key: str) -> None:
        """Take up another tab's classes, but go on showing this tab's own, unless it has gone."""
        if key == STORED_AS:
            shown = self.own.key if self.shown else None
            self.classes, self.shown = sorted(self.stored(), key=lambda c: c.key == shown), None
            self._asked = ""
            if self.classes and self.own.key == shown:
                self.read()

    def take_up(self, own: KeptClass) -> None:
        """Make this the class on show."""
        self.classes = [*(each for each in self.stored() if each.key != own.key), own]
        self._tab, self._looked_at = "lead", ""
        self.save()
        self.read()
        self.page.browser.request("top")

    def act(self, action: Action) -> None:
        if self.shown or action.name in _WITHOUT_A_CLASS:
            self._said = ""
            super().act(action)
        if self.shown and self._tab == "games":
            self.games.act(action)

    def _plan(self, action: Action) -> Plan:
        if self.shown:
            return Plan(self.shown.setup, self.shown.pacing.steps)
        options = (action.form.get(name, "").strip() or None for name in ("track", "die", "goal"))
        return Plan(Setup.read(*options), in_order(forms.ticked(action.form)))

    def _work_on(self, job: Coroutine[Any, Any, None]) -> None:
        self._working = [task for task in self._working if not task.done()]
        self._working.append(self.page.run(job))

    def on_begin(self, action: Action) -> None:
        plan, name = self._plan(action), action.form.get("name", "")

        async def begin() -> None:
            await in_slices(experiments.playing_reference(plan.setup))  # refuses endless games
            if self.shown:
                return
            own = KeptClass(
                plan.setup.slug,
                record=TeacherRecord(pacing=Pacing.beginning(plan.steps)).named(name),
            )
            if storage.is_shared():
                served = ServedClass.create(store(), plan, name)
                own.code, own.key = served.code, served.key or ""
            self.take_up(own)
            self.page.refresh()

        self._work_on(begin())

    def _numbered(self, number: str) -> KeptClass | None:
        return next((own for at, own in enumerate(self.classes) if str(at) == number), None)

    def on_open(self, action: Action) -> None:
        if own := self._numbered(action.value):
            self._asked = ""
            self.take_up(own)

    def on_another(self, action: Action) -> None:
        self.shown, self._asked = None, ""

    def on_tab(self, action: Action) -> None:
        self._tab, self._asked = action.value if action.value in _TABS else self._tab, ""

    def on_look(self, action: Action) -> None:
        self._looked_at = action.value

    def on_bring(self, action: Action) -> None:
        self._looked_at = ""
        super().on_bring(action)

    def on_pace(self, action: Action) -> None:
        first, last, own = (action.form.get(name, "") for name in ("first", "last", "own"))
        self.steer(lambda pacing: pacing.holding(first, last, is_self_paced=bool(own)))

    def on_pick(self, action: Action) -> None:
        self.change(lambda state: state.picking(action.value))

    def on_steps(self, action: Action) -> None:
        if self.shown:
            steps = in_order(forms.ticked(action.form))
            self.steer(lambda pacing: pacing.with_steps(steps))
        else:
            self._steps = forms.ticked(action.form)

    def on_name(self, action: Action) -> None:
        name = action.form.get("name", "")
        self.change(lambda state: state.record.named(name))
        self.own.record = self.own.record.named(name)
        self.save()

    def on_ask(self, action: Action) -> None:
        deed, _, number = action.value.partition(" ")
        is_known = self._numbered(number) if deed == "forget" else deed in ("reset", "delete")
        self._asked = action.value if is_known else ""

    def on_reset(self, action: Action) -> None:
        if self._asked == "reset":
            self.change(lambda state: state.record.afresh())
            self._asked, self._games, self._said = "", None, "The class is empty again."

    def on_delete(self, action: Action) -> None:
        if self._asked == "delete":
            if isinstance(keeper := self.keeper(), ServedClass):
                keeper.delete()
            self._drop(self.own)

    def on_forget(self, action: Action) -> None:
        if own := self._numbered(self._asked.removeprefix("forget ")):
            self._drop(own)

    def _drop(self, own: KeptClass) -> None:
        self.classes = [each for each in self.classes if each is not own]
        self.shown, self._asked = None, ""
        self.save()

    @property
    def _private_link(self) -> str:
        address = inviting.for_pupils(self.page.browser.address)
        return f"{address}#{ROUTE}/{self.own.code}/{self.own.key}"

    def on_keep_link(self, action: Action) -> None:
        title, address = forms.title(self.own), self._private_link
        words = tag("p", "Keep this file to yourself. ", tag("a", f"Lead {title}", href=address))
        page = document(title, "body { font: 20px system-ui; margin: 2em; }", words)
        self.page.browser.download(f"stones-class-{self.own.code}.html", page, "text/html")
        self.own.is_link_kept = True
        self.save()

    def on_summary(self, action: Action) -> None:
        self.page.browser.print(summary(self.keeper().read()))

    def on_answers(self, action: Action) -> None:
        text = write_answers(self.keeper().read()).encode("utf-8-sig")
        self.page.browser.download("stones-answers.csv", text, "text/csv")

    def on_kit(self, action: Action) -> None:
        plan, name, browser = self._plan(action), action.value, self.page.browser
        address = inviting.pupils_link(plan, browser.address, self.own.code if self.shown else "")

        async def make() -> None:
            async with self._printer:  # each press is served, in turn
                if name == contents.EVERYTHING:
                    archive = await in_slices(contents.making_zip(plan, address))
                    browser.download("stones-kit.zip", archive, "application/zip")
                else:
                    browser.print(await in_slices(contents.making_page(name, plan, address)))
            self._said = "Ready."
            self.page.refresh()

        self._work_on(make())

    def render(self) -> Rendering:
        is_working = not all(task.done() for task in self._working)
        words = "Working out the numbers for your track…" if is_working else self._said
        said = tag("div.sh-said", status(words), class_=not words and "sh-unseen", data_key="said")
        deed, _, number = self._asked.partition(" ")
        asked_of = self._numbered(number)
        question = deed and forms.confirming(deed, bool(asked_of and asked_of.code))
        if not (state := self.shown):
            form = forms.setting_up(self.classes, self._steps, said)
            return Rendering(tag("div.sh-class.sh-sheet.sh-teacher", question, form))
        own = self.own
        window = f"{self.page.browser.address}#{_PROJECTOR}"
        heading = tag(
            "div.sh-between",
            tag(
                "h1", forms.title(own), " ", own.record.name and own.code and tag("code", own.code)
            ),
            tabs("tab", self._tab, _TABS),
            tag(
                "p.sh-projecting",
                link("Projector", _PROJECTOR, class_="sh-button"),
                tag("a.sh-window", "in a new window", href=window, target="_blank"),
            ),
        )
        html = tag(
            "div.sh-class.sh-sheet.sh-teacher",
            heading,
            own.code and not own.is_link_kept and forms.keep_the_link(),
            self._tab != "games" and said,
            question or tag("div.sh-asking", self._body(state), data_key=self._tab),
        )
        return Rendering(html)

    def _body(self, state: ClassState) -> Html:
        own, pacing, is_live = self.own, state.pacing, bool(self.own.code)
        if self._tab == "games":
            return tag("div.sh-card", self.games.render())
        if self._tab == "print":
            return tag("div.sh-card", forms.afterwards(), forms.kit())
        if self._tab == "class":
            plan = Plan(state.setup, pacing.steps)
            pupils = inviting.pupils_link(plan, self.page.browser.address, own.code)
            return tag("div.sh-card", forms.settings(own, state, pupils, self._private_link))
        step = self._looked_at if self._looked_at in pacing.steps else pacing.focus
        return join(
            tag("div.sh-between", self.remote(state), is_live and dashboard.pace(pacing)),
            tag(
                "div.sh-halves",
                tag("div.sh-card", dashboard.grid(state, step, is_live=is_live)),
                tag("div.sh-card.sh-notes", dashboard.notes(state, step, is_live=is_live)),
            ),
        )


class PrivateLink(Screen):
    """Hands its key to this browser and passes on, so that no projector shows the key."""

    def __init__(self, page: Visit, rest: str) -> None:
        super().__init__(page)
        self._code, _, self._key = rest.partition("/")

    def enter(self) -> None:
        teacher = self.page.screen_at(ROUTE)
        assert isinstance(teacher, TeacherScreen)
        try:
            served = ServedClass(store(), self._code, self._key)
            record = TeacherRecord(served.read().record.name)
            teacher.take_up(KeptClass(served.setup.slug, served.code, self._key, record, True))
        finally:
            self.page.go(ROUTE)

    def render(self) -> Rendering:
        return Rendering(tag("p.sh-sheet", link("Open the teacher's page", ROUTE)))
