"""The teacher's own page: lead a class, add games, print, and keep it."""

import base64
import re
from collections.abc import Iterator

from stonehenge_nb import storage
from stonehenge_nb.classroom.export import write_answers
from stonehenge_nb.classroom.first_lesson.steps import in_order
from stonehenge_nb.classroom.leading.classes import Class
from stonehenge_nb.classroom.leading.kept import write_file
from stonehenge_nb.classroom.leading.served import KEPT_DAYS
from stonehenge_nb.engine.words import count
from stonehenge_widgets.classroom.fields import switch
from stonehenge_widgets.classroom.keeping import CLASS, wipe
from stonehenge_widgets.classroom.kit import results
from stonehenge_widgets.classroom.teacher import inviting
from stonehenge_widgets.classroom.teacher.dashboard import Dashboard
from stonehenge_widgets.classroom.teacher.games import Games
from stonehenge_widgets.classroom.teacher.leading import ROUTE, LeadingScreen
from stonehenge_widgets.classroom.teacher.setting_up import SettingUp, name_and_steps, ticked, title
from stonehenge_widgets.markup import Content, Html, blocks, button, forms, link_button, tag
from stonehenge_widgets.rooms.invitation import join_address
from stonehenge_widgets.screens.screen import Visit

_PROJECTOR = "lesson/projector"
_TABS = {"lead": "Lead", "games": "Games", "print": "Print", "class": "Class"}


class TeacherScreen(LeadingScreen):
    title = "Stones lesson: the teacher's page"

    def __init__(self, page: Visit) -> None:
        super().__init__(page)
        self.linked, self._tab = "", "lead"
        self._setting_up, self._dashboard, self._games = (
            SettingUp(self),
            Dashboard(self),
            Games(self),
        )

    def enter(self) -> None:
        super().enter()
        held, self.linked = self.linked, ""
        self._setting_up.open_link(held and f"{ROUTE}/{held}")

    def show(self, key: str | None) -> None:
        if not (self.own and self.own.key == key):
            self._tab, self._games = "lead", Games(self)
        super().show(key)

    def tab(self, tab: str) -> None:
        self._tab = tab

    def another(self) -> None:
        self.show(None)

    def edit_class(self, fields: forms.Fields) -> None:
        with self.changing() as own:
            own.rename(fields.get("name", ""))
            own.pacing.steps = in_order(ticked(fields))
            own.pacing.hold(*own.pacing.held)

    def reset(self) -> None:
        with self.changing() as own:
            own.reset()
        self._tab, self._games = "lead", Games(self)

    def delete(self) -> None:
        if served := self.served(self.own):
            served.delete()
        if self.own:
            wipe(self.page.browser.kept, CLASS, self.own.key)
        self.show(None)

    def summary(self) -> None:
        self.read()
        if self.own:
            self.page.browser.print(results.summary(self.own))

    def answers(self) -> None:
        self.read()
        if self.own:
            text = write_answers(self.own).encode("utf-8-sig")
            self.page.browser.download("stones-answers.csv", text, "text/csv")

    def render(self) -> Html:
        if not (own := self.own):
            return blocks.sheet(self._setting_up.render(), look="sh-class sh-teacher")
        damaged = len(own.unread) + len(self.page.browser.kept.unreadable(CLASS / own.key))
        left_out = f"Left out, but kept: {count(damaged, 'damaged part')} of this class."
        window = f"{self.page.browser.address}#{_PROJECTOR}"
        projecting = tag(
            "p.sh-projecting",
            _download(own),
            link_button("Projector", _PROJECTOR),
            tag("a.sh-window", "in a new window", href=window, target="_blank"),
        )
        heading = tag("h1", title(own), " ", own.name and self.code and tag("code", self.code))
        serving = forms.form(
            tag("p", "Only this browser has this class, so pairs cannot join it."),
            self._setting_up.key_box(),
            tag("button", "Put it on this server", type="submit"),
            submit=self._setting_up.serve,
            class_="sh-between sh-verdict",
        )
        body = {
            "lead": self._dashboard.render,
            "games": self._games.render,
            "print": self._printing,
            "class": self._settings,
        }[self._tab](own)
        return blocks.sheet(
            tag("div.sh-between", heading, switch(self.tab, self._tab, _TABS), projecting),
            self.warning(),
            blocks.notice(damaged > 0 and left_out),
            storage.is_shared() and not self.code and serving,
            tag("div.sh-asking", body, data_key=self._tab),
            look="sh-class sh-teacher",
        )

    def _printing(self, own: Class) -> Html:
        printer = self._setting_up.printer
        after = button("Print the summary", self.summary), button("Answers as CSV", self.answers)
        kit = blocks.card("Print the kit", printer.render(), printer.status())
        return tag("div.sh-halves", kit, blocks.card("After the lesson", blocks.buttons(after)))

    def _settings(self, own: Class) -> Html:
        form = forms.form(
            name_and_steps(own.name, own.pacing.steps), change=self.edit_class, class_="sh-asking"
        )
        warning = "Every game and answer of this class will go."
        setup = tag("p", f"This class plays with {own.setup}.")
        endings = (
            blocks.buttons(button("Another class", self.another)),
            blocks.confirm("Reset this class", button("Yes, reset", self.reset), warning),
            blocks.confirm("Delete this class", button("Yes, delete", self.delete), warning),
        )
        keeping = blocks.card(None, self._links(own), endings)
        return tag("div.sh-halves", blocks.card(None, form, setup), keeping)

    def _links(self, own: Class) -> Iterator[Content]:
        if link := inviting.pupils_link(own.plan, self.page.browser, self.code):
            copy = tag("button", "Copy the pupils' link", type="button", data_copy=link)
            yield tag("div.sh-between", tag("code", link), copy)
        if self.code:
            yield blocks.folded(
                "Your private link. Do not project it.",
                tag(
                    "p",
                    "Whoever has it can lead. If the address changes, paste it under Your classes.",
                ),
                tag("code", f"{join_address(self.page.browser)}#{ROUTE}/{self.code}/{own.key}"),
            )
        kept = f"The server keeps it for {KEPT_DAYS} days after it last changed."
        yield blocks.small(
            kept if self.code else "Only this browser keeps the class, and may forget it.",
            " Download the class to keep it all. Whoever has that file can lead it.",
        )


def _download(own: Class) -> Html:
    """The button holds the file, so that it works after the server has gone."""
    name = "-".join(["stones", *re.findall(r"\w+", title(own))]) + ".json"
    url = f"data:application/json;base64,{base64.b64encode(write_file(own)).decode()}"
    return tag("button", "Download the class", type="button", data_download=name, data_url=url)
