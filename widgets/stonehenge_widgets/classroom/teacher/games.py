"""The class's games: add some, correct one, take one out, and undo any of that."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from stonehenge_nb.classroom import export
from stonehenge_nb.classroom.leading.book import Book
from stonehenge_nb.classroom.leading.pooled import Pooled, PoolError
from stonehenge_nb.classroom.leading.reports import Report, take_reports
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
    def __init__(self, screen: LeadingScreen) -> None:
        self._screen, self._setup, self.key = screen, screen.own.setup, screen.own.key
        self._importer = Importer(
            screen.page.browser,
            self._setup,
            self._add,
            known=lambda: self._pooled.by_identity,
            aside=self._take_predictions,
        )
        self._reports: list[Report] = []  # those of the import on show
        self._undo: tuple[Book, Book] | None = None  # before and after the last change
        self._editing = self._said = ""

    @property
    def _pooled(self) -> Pooled:
        return self._screen.pooled or self._screen.keeper().read()

    def act(self, action: Action) -> None:
        if not self._importer.act(action) and (handler := getattr(self, f"on_{action.name}", None)):
            handler(action)

    def _take_predictions(self, text: str) -> tuple[str, str]:
        rest, self._reports = take_reports(text, self._setup)
        pairs = len({report.voter for report in self._reports})
        return rest, f"Predictions of {many(pairs, 'pair')}." * bool(pairs)

    def _change(self, changed: Callable[[Pooled], Book], said: str) -> None:
        def noted(pooled: Pooled) -> Book:
            book = changed(pooled)
            self._undo = _games_of(pooled.book), _games_of(book)
            return book

        self._screen.change(noted)
        self._editing, self._said = "", said

    def _add(self, tallies: Sequence[Tally]) -> None:
        added, pairs = len(self._pooled.news(tallies)), len({r.voter for r in self._reports})
        said = f"Added {many(added, 'game')}"
        said += f", and the predictions of {many(pairs, 'pair')}" * bool(pairs)
        said += "." + f" Already counted: {len(tallies) - added}." * (len(tallies) > added)
        self._change(lambda pooled: pooled.adding(tallies, self._reports), said)
        self._reports = []

    def on_undo(self, action: Action) -> None:
        if not self._undo:
            return
        (before, after), self._undo = self._undo, None

        def undone(pooled: Pooled) -> Book:
            if _games_of(pooled.book) != after:
                raise PoolError("The games have been changed since, so that cannot be undone.")
            book = pooled.book
            return replace(before, name=book.name, lead=book.lead, picked=book.picked)

        self._said = ""
        self._screen.change(undone)
        self._said = "Undone."

    def on_edit(self, action: Action) -> None:
        self._editing = action.value
        self._screen.page.browser.focus("input[name=face1]")

    def on_remove(self, action: Action) -> None:
        if self._editing in self._pooled.by_identity:
            identity = self._editing
            self._change(lambda pooled: pooled.removing(identity), "Removed.")

    def on_correct(self, action: Action) -> None:
        if not (old := self._pooled.by_identity.get(self._editing)):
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
        self._change(lambda pooled: pooled.editing(old.identity, new), "Corrected.")

    def on_export(self, action: Action) -> None:
        text = export.write_tallies(self._pooled.tallies).encode("utf-8-sig")
        self._screen.page.browser.download("stones-class.csv", text, "text/csv")

    def render(self) -> Html:
        if self._importer.is_open:
            return self._importer.render()
        tallies = self._pooled.tallies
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


def _games_of(book: Book) -> Book:
    return Book(entries=book.entries, removed=book.removed, handed=book.handed)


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
