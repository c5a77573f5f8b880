"""The class's games: add some, correct one, take one out, and undo any of that."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from stonehenge_nb.classroom import export
from stonehenge_nb.classroom.leading.kept import KeptClass
from stonehenge_nb.classroom.leading.record import TeacherRecord
from stonehenge_nb.classroom.leading.reports import Report, take_reports
from stonehenge_nb.classroom.leading.state import ClassError, ClassState
from stonehenge_nb.classroom.tallies import MOST_OF_A_FACE, Tally
from stonehenge_nb.classroom.typed import read_winner
from stonehenge_nb.engine import checks
from stonehenge_nb.games.stones.board import FACES
from stonehenge_widgets.classroom.comparing import WINNERS, many
from stonehenge_widgets.classroom.teacher.importing import Importer
from stonehenge_widgets.classroom.teacher.leading import LeadingScreen
from stonehenge_widgets.markup import Html, button, field, join, select, tag
from stonehenge_widgets.markup.board import status
from stonehenge_widgets.screens.screen import Action


class Games:
    def __init__(self, screen: LeadingScreen, own: KeptClass) -> None:
        self._screen, self._setup, self.key = screen, own.state.setup, own.key
        self._importer = Importer(
            screen.page.browser,
            self._setup,
            self._add,
            known=lambda: self._state.by_identity,
            aside=self._take_predictions,
        )
        self._reports: list[Report] = []  # those of the import on show
        self._undo: tuple[TeacherRecord, TeacherRecord] | None = (
            None  # before and after the last change
        )
        self._editing = self._said = ""

    @property
    def _state(self) -> ClassState:
        assert self._screen.shown
        return self._screen.shown

    def act(self, action: Action) -> None:
        if not self._importer.act(action) and (handler := getattr(self, f"on_{action.name}", None)):
            handler(action)

    def _take_predictions(self, text: str) -> tuple[str, str]:
        rest, self._reports = take_reports(text, self._setup)
        pairs = len({report.voter for report in self._reports})
        return rest, f"Predictions of {many(pairs, 'pair')}." * bool(pairs)

    def _change(self, changed: Callable[[ClassState], TeacherRecord], said: str) -> None:
        def noted(state: ClassState) -> TeacherRecord:
            record = changed(state)
            self._undo = _games_of(state.record), _games_of(record)
            return record

        self._screen.change(noted)
        self._editing, self._said = "", said

    def _add(self, tallies: Sequence[Tally], replaced: Sequence[str]) -> None:
        def changed(state: ClassState) -> TeacherRecord:
            for identity in replaced:
                state = replace(state, record=state.removing(identity))
            return state.adding(tallies, self._reports)

        added, pairs = len(self._state.news(tallies)), len({r.voter for r in self._reports})
        said = f"Added {many(added, 'game')}"
        said += f", and the predictions of {many(pairs, 'pair')}" * bool(pairs)
        said += "." + f" Already counted: {len(tallies) - added}." * (len(tallies) > added)
        self._change(changed, said + f" Replaced: {len(replaced)}." * bool(replaced))
        self._reports = []

    def on_undo(self, action: Action) -> None:
        if not self._undo:
            return
        (before, after), self._undo = self._undo, None

        def undone(state: ClassState) -> TeacherRecord:
            if _games_of(state.record) != after:
                raise ClassError("The games have been changed since, so that cannot be undone.")
            record = state.record
            return replace(before, name=record.name, pacing=record.pacing, picked=record.picked)

        self._said = ""
        self._screen.change(undone)
        self._said = "Undone."

    def on_edit(self, action: Action) -> None:
        self._editing = action.value
        self._screen.page.browser.focus("input[name=face1]")

    def on_remove(self, action: Action) -> None:
        if self._editing in self._state.by_identity:
            identity = self._editing
            self._change(lambda state: state.removing(identity), "Removed.")

    def on_correct(self, action: Action) -> None:
        if not (old := self._state.by_identity.get(self._editing)):
            return
        form = action.form
        counts = tuple(
            checks.whole(f"The count of {face}s", form.get(f"face{face}"), 0, MOST_OF_A_FACE)
            for face in FACES
        )
        name, winner = form.get("pair", ""), read_winner(form.get("winner", ""))
        if (counts, winner) == (old.counts, old.winner):
            new = old.named(name)
        elif counts == old.counts and old.rolls:
            new = Tally.of_rolls(self._setup, old.rolls, winner, name, serial=old.serial)
        else:
            new = Tally.of_counts(self._setup, counts, winner, name, serial=old.serial)
        self._change(lambda state: state.editing(old.identity, new), "Corrected.")

    def on_export(self, action: Action) -> None:
        text = export.write_tallies(self._state.tallies).encode("utf-8-sig")
        self._screen.page.browser.download("stones-class.csv", text, "text/csv")

    def render(self) -> Html:
        if self._importer.is_open:
            return self._importer.render()
        tallies = self._state.tallies
        titles = ("Game", *(f"{face}s" for face in FACES), "Winner")
        table = tag(
            "table.sh-tallies",
            tag("thead", tag("tr", (tag("th", title) for title in titles), tag("td"))),
            tag("tbody", (self._row(*each) for each in enumerate(tallies, 1))),
        )
        said = self._said and tag(
            "div.sh-between", status(self._said), self._undo and button("Undo", "undo")
        )
        listed = join(table, tag("div.sh-buttons", button("Export CSV", "export")))
        games = tag(
            "div.sh-asking", said, listed if tallies else tag("p.sh-waiting", "No games yet.")
        )
        return tag("div.sh-halves", self._importer.render(), games)

    def _row(self, number: int, tally: Tally) -> Html:
        name = tally.pair or f"Game {number}"
        winner = "" if tally.winner is None else WINNERS[tally.winner + 1][0]
        if tally.identity == self._editing:
            form = tag("td", _editor(tally, winner), colspan=len(FACES) + 3)
            return tag("tr", form, data_key=f"editing {tally.identity}")
        edit = button("Edit", "edit", tally.identity, aria_label=f"Edit {name}")
        cells = (tag("td", cell) for cell in (*tally.counts, winner or "—", edit))
        return tag("tr", tag("th", name, scope="row"), cells, data_key=tally.identity)


def _games_of(record: TeacherRecord) -> TeacherRecord:
    removed = tuple(sorted(record.removed))  # a browser keeps them in no order
    return TeacherRecord(entries=record.entries, removed=removed, handed=record.handed)


def _editor(tally: Tally, winner: str) -> Html:
    counts = (
        field(f"{face}s", tag("input", name=f"face{face}", value=count, inputmode="numeric"))
        for face, count in zip(FACES, tally.counts)
    )
    return tag(
        "form.sh-question",
        tag(
            "div.sh-row-form",
            field("Label", tag("input", name="pair", value=tally.pair)),
            field("Winner", select("winner", WINNERS, winner)),
        ),
        tag("div.sh-weights", counts),
        tally.rolls and tag("p.sh-small", "New counts drop the order of this game's rolls."),
        tag(
            "div.sh-buttons",
            tag("button.sh-primary", "Save", type="submit"),
            button("Cancel", "edit", ""),
            button("Remove this game", "remove"),
        ),
        data_submit="correct",
    )
