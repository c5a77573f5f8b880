"""The teacher's own page: set a class up, lead it, and print."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Coroutine
from dataclasses import replace
from typing import Any

from stonehenge_nb import storage
from stonehenge_nb.classroom import experiments
from stonehenge_nb.classroom.first_lesson.steps import CORE, Plan, in_order
from stonehenge_nb.classroom.leading.kept import KeptClass
from stonehenge_nb.classroom.leading.state import ClassState
from stonehenge_nb.classroom.leading.summary import write_answers
from stonehenge_nb.classroom.setups import Setup
from stonehenge_widgets.classroom.comparing import many, tabs
from stonehenge_widgets.classroom.keeping import (
    CLASS,
    LAST_CLASS,
    all_classes,
    load_class,
    save_class,
    serve_class,
    served_class,
)
from stonehenge_widgets.classroom.kit import contents
from stonehenge_widgets.classroom.kit.summary import summary
from stonehenge_widgets.classroom.teacher import dashboard, forms, inviting
from stonehenge_widgets.classroom.teacher.games import Games
from stonehenge_widgets.classroom.teacher.leading import ROUTE, LeadingScreen
from stonehenge_widgets.markup import Html, Rendering, join, link, tag
from stonehenge_widgets.markup.board import status
from stonehenge_widgets.rooms.invitation import join_address
from stonehenge_widgets.screens.screen import Action, Screen, Visit, in_slices

_PROJECTOR = "lesson/projector"
_TABS = {"lead": "Lead", "games": "Games", "print": "Print", "class": "Class"}
_WITHOUT_A_CLASS = ("begin", "open", "open_file", "open_link", "kit", "steps", "ask", "forget")
_PRIVATE_LINK = re.compile(rf"{ROUTE}/(\w+)/(\w{{32}})")


class TeacherScreen(LeadingScreen):
    title = "Stones lesson: the teacher's page"

    def __init__(self, page: Visit) -> None:
        super().__init__(page)
        self._tab, self._looked_at = "lead", ""
        self._steps: tuple[str, ...] = CORE  # of a class that is being set up
        self._asked = self._said = ""  # a deed that waits for a yes, and the last news
        self._asked_of = ""  # the key of the class that the deed is for
        self._listed: dict[str, KeptClass | None] = {}  # the classes as they were last shown
        self._hosts_key = ""  # as she last typed it
        self._games: Games | None = None
        self._working: list[asyncio.Task[None]] = []
        self._printer = asyncio.Lock()

    def games(self, own: KeptClass) -> Games:
        if not self._games or self._games.key != own.key:
            self._games = Games(self, own)
        return self._games

    def take_up(self, own: KeptClass) -> None:
        """Keep a class, and make it the one on show."""
        kept = self.page.browser.kept
        save_class(kept, own, load_class(kept, own.key))
        kept.set(LAST_CLASS, own.key)
        self._tab, self._looked_at, self._asked = "lead", "", ""
        self.show(own.key)
        self.page.browser.request("top")

    def _serve(self, own: KeptClass) -> None:
        """Take up a class that no server has, and put it on this one if pairs can reach it."""
        if storage.is_shared():
            own = replace(own, code=serve_class(self.page, own, self._hosts_key).code)
        self.take_up(own)

    def act(self, action: Action) -> None:
        self._hosts_key = action.form.get("hosts_key") or self._hosts_key
        if self.own or action.name in _WITHOUT_A_CLASS:
            self._said = ""
            super().act(action)
        if self.own and self._tab == "games":
            self.games(self.own).act(action)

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
            if not self.own:
                self._serve(KeptClass.beginning(plan, name))
                self.page.refresh()

        self._work_on(begin())

    def _numbered(self, number: str) -> str:
        """The key of a listed class. A button does not hold it, as it is private."""
        return next((key for at, key in enumerate(self._listed) if str(at) == number), "")

    def on_open(self, action: Action) -> None:
        if own := load_class(self.page.browser.kept, self._numbered(action.value)):
            self.take_up(own)

    def on_open_link(self, action: Action) -> None:
        """Only the code and the key matter, so the link may have any address."""
        if found := _PRIVATE_LINK.search(action.value):
            self.open_served(*found.groups())
        elif action.value:
            self._said = f"A private link ends with #{ROUTE}/, the class code and a long key."

    def open_served(self, code: str, key: str) -> None:
        served = served_class(self.page, code, key)
        self._open(KeptClass(served.read(), served.code, key))

    def on_open_file(self, action: Action) -> None:
        # Earlier versions gave a page with the private link to download.
        if action.value.endswith(".html") and (
            found := _PRIVATE_LINK.search(action.file.decode(errors="replace"))
        ):
            self.open_served(*found.groups())
        else:
            self._open(KeptClass.from_file(action.file))

    def _open(self, brought: KeptClass) -> None:
        """Where the class is here already, neither version is written over."""
        here = load_class(self.page.browser.kept, brought.key)
        if served := (here and self.served(here)) or self.served(brought):
            if here and not here.code:  # it was changed away from the server
                self.take_up(here.copy())
            here = replace(here or brought, state=served.read(), code=served.code)
        if here and here.state.includes(brought.state):
            self.take_up(here)
        elif here:
            self._serve(brought.copy())
            self._said = "You already have another version of this class, so this is a copy."
        else:
            self._serve(brought)

    def on_serve(self, action: Action) -> None:
        if self.own and not self.served(self.own):
            self._serve(self.own)

    def on_another(self, action: Action) -> None:
        self._asked = ""
        self.show(None)

    def on_toggle_pair(self, action: Action) -> None:
        if self.shown and action.value in (pair.voter for pair in self.shown.all_pairs):
            self.change(lambda state: state.record.toggling(action.value))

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

    def on_ask(self, action: Action) -> None:
        deed, _, number = action.value.partition(" ")
        key = self._numbered(number) if deed == "forget" else self.own and self.own.key
        self._asked = deed if key and deed in ("forget", "reset", "delete") else ""
        self._asked_of = key or ""

    def on_reset(self, action: Action) -> None:
        if self._asked == "reset":
            self.change(lambda state: state.record.afresh())
            self._asked, self._games, self._said = "", None, "The class is empty again."

    def on_delete(self, action: Action) -> None:
        if self._asked == "delete":
            if self.own and (served := self.served(self.own)):
                served.delete()
            self._drop()

    def on_forget(self, action: Action) -> None:
        if self._asked == "forget":
            self._drop()

    def _drop(self) -> None:
        self.page.browser.kept.clear(CLASS / self._asked_of)
        self._asked = ""
        self.show(None)

    def on_summary(self, action: Action) -> None:
        self.read()
        if self.shown:
            self.page.browser.print(summary(self.shown))

    def on_answers(self, action: Action) -> None:
        self.read()
        if self.shown:
            text = write_answers(self.shown).encode("utf-8-sig")
            self.page.browser.download("stones-answers.csv", text, "text/csv")

    def on_kit(self, action: Action) -> None:
        plan, name, browser = self._plan(action), action.value, self.page.browser
        address = inviting.pupils_link(plan, browser, self.code)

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
        kept, own, state = self.page.browser.kept, self.own, self.shown
        if not (own and state):
            self._listed = all_classes(kept)
            asked_of = self._listed.get(self._asked_of)
            is_served = bool(asked_of and asked_of.code)
            asking = self._asked == "forget" and forms.confirming("forget", is_served)
            form = forms.setting_up(self._listed, self._steps, said)
            return Rendering(tag("div.sh-class.sh-sheet.sh-teacher", asking, form))
        question = self._asked and forms.confirming(self._asked, bool(self.code))
        damaged = len(own.unread) + len(kept.unreadable(CLASS / own.key))
        left_out = f"Left out, but kept: {many(damaged, 'damaged part')} of this class."
        window = f"{self.page.browser.address}#{_PROJECTOR}"
        heading = tag(
            "div.sh-between",
            tag(
                "h1",
                forms.title(own),
                " ",
                state.record.name and self.code and tag("code", self.code),
            ),
            tabs("tab", self._tab, _TABS),
            tag(
                "p.sh-projecting",
                forms.download(own),
                link("Projector", _PROJECTOR, class_="sh-button"),
                tag("a.sh-window", "in a new window", href=window, target="_blank"),
            ),
        )
        html = tag(
            "div.sh-class.sh-sheet.sh-teacher",
            heading,
            self.warning(),
            damaged > 0 and tag("p.sh-notice", left_out),
            storage.is_shared() and not self.code and forms.not_on_server(),
            self._tab != "games" and said,
            question or tag("div.sh-asking", self._body(own, state), data_key=self._tab),
        )
        return Rendering(html)

    def _body(self, own: KeptClass, state: ClassState) -> Html:
        pacing, is_live = state.pacing, bool(self.code)
        if self._tab == "games":
            return tag("div.sh-card", self.games(own).render())
        if self._tab == "print":
            return tag("div.sh-card", forms.afterwards(), forms.kit())
        if self._tab == "class":
            plan = Plan(state.setup, pacing.steps)
            pupils = inviting.pupils_link(plan, self.page.browser, self.code)
            private = f"{join_address(self.page.browser)}#{ROUTE}/{self.code}/{own.key}" * is_live
            return tag("div.sh-card", forms.settings(own, pupils, private))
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
            teacher.open_served(self._code, self._key)
        finally:
            self.page.go(ROUTE)

    def render(self) -> Rendering:
        return Rendering(tag("p.sh-sheet", link("Open the teacher's page", ROUTE)))
