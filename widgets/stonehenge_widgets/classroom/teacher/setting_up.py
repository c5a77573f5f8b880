"""Starting a class, and opening one: from this browser, a file or a private link."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from stonehenge_nb import storage
from stonehenge_nb.classroom import experiments
from stonehenge_nb.classroom.first_lesson.steps import CORE, PARTS, STEPS, Plan, in_order, minutes
from stonehenge_nb.classroom.leading import kept
from stonehenge_nb.classroom.leading.classes import LONGEST_NAME, Class, ClassError
from stonehenge_nb.classroom.setups import CLASS_GOAL, Setup
from stonehenge_nb.engine.words import count
from stonehenge_widgets.classroom import keeping
from stonehenge_widgets.classroom.fields import die_and_track
from stonehenge_widgets.classroom.keeping import CLASS, LAST_CLASS
from stonehenge_widgets.classroom.teacher.leading import ROUTE, LeadingScreen
from stonehenge_widgets.classroom.teacher.printing import Printer
from stonehenge_widgets.kept.store import digest
from stonehenge_widgets.markup import Content, Html, blocks, button, forms, link, tag

_PRIVATE_LINK = re.compile(rf"{ROUTE}/(\w+)/(\w{{32}})")


def title(own: Class) -> str:
    return own.name or f"Class {own.code or 'with ' + count(len(own.entries), 'game')}"


def ticked(fields: forms.Fields) -> tuple[str, ...]:
    """The steps of a form, or the core if it does not ask."""
    if not any(f"step {step}" in fields for step in STEPS):
        return CORE
    return tuple(step for step in STEPS if fields.get(f"step {step}"))


def name_and_steps(name: str, chosen: Sequence[str]) -> Content:
    def box(step: str) -> Html:
        label = STEPS[step].title, tag("small", f"{STEPS[step].minutes} min")
        return forms.checkbox(f"step {step}", label, step in chosen)

    parts = (tag("fieldset", tag("legend", name), map(box, part)) for name, part in PARTS.items())
    summary = f"Choose the steps: {count(len(chosen), 'step')}, {minutes(chosen)} minutes"
    named = forms.text_box("name", name, maxlength=LONGEST_NAME, placeholder="8B")
    steps = blocks.folded(summary, tag("div.sh-ticks", parts), key="steps")
    return forms.field("The class's name", named), steps


class SettingUp:
    def __init__(self, screen: LeadingScreen) -> None:
        self._screen, self._page, self._kept = screen, screen.page, screen.page.browser.kept
        self._typed: forms.Fields = {}
        self.printer = Printer(screen, lambda: screen.own.plan if screen.own else self._plan())

    def _plan(self) -> Plan:
        options = (self._typed.get(name, "").strip() or None for name in ("track", "die", "goal"))
        return Plan(Setup.read(*options), in_order(ticked(self._typed)))

    def typing(self, fields: forms.Fields) -> None:
        self._typed = fields

    def begin(self, fields: forms.Fields) -> None:
        self._typed = fields
        own = Class.beginning(self._plan(), fields.get("name", ""))
        playing = experiments.playing_reference(own.setup)  # refuses endless games
        self.printer.work_on(playing, lambda _: None if self._screen.own else self._serve(own))

    def serve(self, fields: forms.Fields) -> None:
        self._typed = fields
        if self._screen.own and not self._screen.served(self._screen.own):
            self._serve(self._screen.own)

    def _serve(self, own: Class) -> None:
        """Take up a class that no server has, and put it on this one if pairs can reach it."""
        if storage.is_shared():
            served = keeping.serve_class(self._page, own, self._typed.get("hosts_key", ""))
            own = replace(own, code=served.code)
        self._take_up(own)

    def _take_up(self, own: Class) -> None:
        keeping.save_class(self._kept, own, keeping.load_class(self._kept, own.key))
        self._kept.set(LAST_CLASS, own.key)
        self._screen.show(own.key)
        self._page.browser.request("top")
        self._typed = {}

    def open(self, mark: str) -> None:
        """A button holds only a digest of the class's key, which is private."""
        for key, own in keeping.all_classes(self._kept).items():
            if own and digest(key) == mark:
                self._take_up(own)

    def forget(self, mark: str) -> None:
        for key in keeping.all_classes(self._kept):
            if digest(key) == mark:
                keeping.wipe(self._kept, CLASS, key)

    def open_link(self, text: str) -> None:
        """Only the code and the key matter, so the link may have any address."""
        if found := _PRIVATE_LINK.search(text):
            self._open(keeping.served_class(self._page, *found.groups()).read())
        elif text:
            raise ClassError(f"A private link ends with #{ROUTE}/, the class code and a long key.")

    def open_file(self, file: forms.File) -> None:
        if file.name.endswith(".html"):  # earlier versions gave a page with the private link
            self.open_link(file.data.decode(errors="replace"))
        else:
            self._open(kept.read_file(file.data))

    def _open(self, brought: Class) -> None:
        """Where the class is here already, neither version is written over."""
        here = keeping.load_class(self._kept, brought.key)
        if served := self._screen.served(here) or self._screen.served(brought):
            if here and not here.code:  # it was changed away from the server
                keeping.save_class(self._kept, here.copy(), None)
            known = here or brought
            here = replace(served.read(), began=known.began, unread=known.unread)
        if here and here.includes(brought):
            self._take_up(here)
        elif here:
            self._serve(brought.copy())
            self._page.notice = "You already have another version of this class, so this is a copy."
        else:
            self._serve(brought)

    def key_box(self) -> Content:
        box = forms.text_box("hosts_key", self._typed.get("hosts_key", ""), type="password")
        is_needed = storage.is_shared() and keeping.hosts_key()
        return is_needed and forms.field("The key for starting classes", box)

    def render(self) -> Html:
        typed, way = self._typed, "Pairs send you short codes to paste in."
        if storage.is_shared():
            way = "Pairs type a class code. You see their work live, and lead every screen."
        goal = forms.text_box("goal", typed.get("goal", CLASS_GOAL), inputmode="numeric")
        form = forms.form(
            tag("h1", "Teach probability with Stones"),
            tag("p", f"{way} No accounts, and no pupils' names."),
            name_and_steps(typed.get("name", ""), ticked(typed)),
            blocks.folded(
                "Change the goal, die or track",
                forms.field("Stones to place", goal, "From 1 to 16. Fewer make a shorter game."),
                die_and_track(Setup.read(), typed),
            ),
            self.key_box(),
            forms.submit("Start a class"),
            self.printer.status(),
            link("See the lesson as a pupil", "lesson"),
            submit=self.begin,
            change=self.typing,
            class_="sh-card",
        )
        kit = tag("h2", "Print the kit"), self.printer.render()
        return tag("div.sh-halves", form, blocks.card("Your classes", self._classes(), kit))

    def _classes(self) -> Iterator[Content]:
        warning = "Only its file, or a private link to a server that has it, will open it again."
        for key, own in keeping.all_classes(self._kept).items():
            name = button(title(own), self.open, digest(key)) if own else "A class that is damaged"
            forget = blocks.confirm(
                "Forget", button("Yes, forget", self.forget, digest(key)), warning
            )
            yield tag("div.sh-between", name, forget, data_key=digest(key))
        chooser = forms.upload(
            "Open a class file",
            self.open_file,
            accept=".json,.html",
            limit=kept.LARGEST_FILE,
            too_large=kept.TOO_LARGE,
        )
        box = forms.field("Or paste its private link", forms.text_box("link", "", self.open_link))
        yield tag("div.sh-row-form.sh-opening", chooser, storage.is_shared() and box)
