"""The class's games: paste or upload some, correct one, take one out, and undo any of that."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from stonehenge_nb.classroom import cells, export
from stonehenge_nb.classroom.importing.files import TOO_LARGE
from stonehenge_nb.classroom.leading.classes import Class, ClassError, Entry
from stonehenge_nb.classroom.leading.reports import Report
from stonehenge_nb.classroom.tallies import LONGEST_LABEL, Tally, read_winner
from stonehenge_nb.engine.words import count
from stonehenge_nb.games.stones.board import FACES
from stonehenge_widgets.classroom import fields
from stonehenge_widgets.classroom.teacher.leading import LeadingScreen
from stonehenge_widgets.classroom.teacher.preview import Preview
from stonehenge_widgets.markup import Content, Html, blocks, button, forms, tag
from stonehenge_widgets.markup.board import status

_EXAMPLE = "H2JE-ZGPP-4V0M\nPair 1: 4 6 3 5 5 7"

_Added = tuple[tuple[Entry, ...], tuple[str, ...], tuple[Report, ...]]


def _added(own: Class) -> _Added:
    return own.entries, tuple(sorted(own.removed)), own.handed


class Games:
    def __init__(self, screen: LeadingScreen) -> None:
        self._screen, self._browser = screen, screen.page.browser
        self._preview: Preview | None = None
        self._typed: dict[str, str] = {}  # her corrected names, and what is to be replaced
        self._undo: tuple[_Added, _Added] | None = None  # before and after the last change
        self._pasted = self._editing = self._said = ""

    @contextmanager
    def _changing(self, said: str) -> Iterator[Class]:
        with self._screen.changing() as own:
            before = _added(own)
            yield own
        self._undo, self._editing, self._said = (before, _added(own)), "", said

    def undo(self) -> None:
        with self._screen.changing() as own:
            if not self._undo or _added(own) != self._undo[1]:
                raise ClassError("The games have been changed since, so that cannot be undone.")
            own.entries, own.removed, own.handed = self._undo[0]
        self._undo, self._said = None, "Undone."

    def paste(self, form: forms.Fields) -> None:
        self._pasted = form.get("tallies", "")
        self._look_at(self._pasted)

    def upload(self, file: forms.File) -> None:
        self._look_at(file.data)

    def _look_at(self, data: bytes | str) -> None:
        assert self._screen.own
        self._preview, self._typed = Preview(data, self._screen.own.setup), {}
        self._browser.focus(".sh-import h3")
        self._browser.request("reveal", selector=".sh-import", block="start")

    def typing(self, form: forms.Fields) -> None:
        self._typed |= form

    def add(self, reading_number: int) -> None:
        """The number ties the button to what was on show when it was pressed."""
        assert self._preview
        preview, tallies = self._preview, list(map(self._named, self._preview.reading.tallies))
        with self._changing("") as own:
            namesakes = self._namesakes(own, tallies).items()
            replaced = [old.identity for new, old in namesakes if self._typed.get(f"replace-{new}")]
            own.remove(replaced)
            added = len(own.add(tallies, preview.reports))
        self._said = f"Added {count(added, 'game')}. {preview.predictions}"
        self._said += f" Already counted: {len(tallies) - added}." * (len(tallies) > added)
        self._said += f" Replaced: {len(replaced)}." * bool(replaced)
        self._preview = None
        if preview.data == self._pasted and not preview.reading.problems:
            self._pasted = ""  # else it stays, to be mended

    def back(self) -> None:
        self._preview, self._editing = None, ""

    def edit(self, identity: str) -> None:
        self._editing = identity
        self._browser.focus("input[name=face1]")

    def remove(self) -> None:
        with self._changing("Removed.") as own:
            own.remove([self._editing])

    def correct(self, form: forms.Fields) -> None:
        six = (cells.whole(f"The count of {face}s", form.get(f"face{face}", "")) for face in FACES)
        counts, name, winner = tuple(six), form.get("pair", ""), read_winner(form.get("winner", ""))
        with self._changing("Corrected.") as own:
            if not (old := own.games.get(self._editing)):
                raise ClassError("That game has gone from the class.")
            rolls = old.rolls if counts == old.counts else ()
            new = Tally.of_real_dice(own.setup, rolls, winner, name, old.serial, counts)
            own.remove([old.identity])
            if not own.add(
                [old.named(name) if (counts, winner) == (old.counts, old.winner) else new]
            ):
                raise ClassError("The class already has that very game. Remove this one instead.")

    def download(self, is_blank: bool) -> None:
        assert self._screen.own
        text = export.TEMPLATE if is_blank else export.write_tallies(self._screen.own.tallies)
        name = "stones-tallies.csv" if is_blank else "stones-class.csv"
        self._browser.download(name, text.encode("utf-8-sig"), "text/csv")

    def _named(self, tally: Tally) -> Tally:
        return tally.named(self._typed.get(f"name-{tally.identity}", tally.pair))

    def _namesakes(self, own: Class, tallies: list[Tally]) -> dict[str, Tally]:
        """For each new tally whose name is in the class, the row that it may correct."""
        known, here = own.games, {tally.identity for tally in tallies}
        old = {t.pair.casefold(): t for t in known.values() if t.pair and t.identity not in here}
        new = {t.pair.casefold(): t for t in tallies if t.identity not in known}
        return {tally.identity: old[name] for name, tally in new.items() if name in old}

    def render(self, own: Class) -> Html:
        if self._preview:
            return blocks.card(None, self._confirming(own, self._preview))
        games, rows = own.games, []
        for number, tally in enumerate(games.values(), 1):
            name = tally.pair or f"Game {number}"
            edit = button("Edit", self.edit, tally.identity, aria_label=f"Edit {name}")
            rows.append((name, tally, edit))
        undo = self._undo and button("Undo", self.undo)
        said = self._said and tag("div.sh-between", status(self._said), undo)
        listed = _table(rows, ""), blocks.buttons(button("Export CSV", self.download, False))
        form = self._editor(games[self._editing]) if self._editing in games else self._asking()
        shown = blocks.card(None, said, listed if rows else tag("p.sh-waiting", "No games yet."))
        return tag("div.sh-halves", blocks.card(None, form), shown)

    def _asking(self) -> Html:
        most = cells.LARGEST_FILE
        box = forms.text_box(
            "tallies",
            self._pasted,
            rows=5,
            placeholder=_EXAMPLE,
            spellcheck="false",
            maxlength=most + 1,
        )
        chooser = forms.upload(
            "Upload a file",
            self.upload,
            accept=".csv,.tsv,.txt,.xlsx",
            limit=most,
            too_large=TOO_LARGE,
        )
        return forms.form(
            forms.field("Codes, counts, or cells from a spreadsheet", box),
            blocks.buttons(forms.submit("Read"), chooser, button("Blank CSV", self.download, True)),
            submit=self.paste,
            class_="sh-import",
            data_key="import",
        )

    def _editor(self, tally: Tally) -> Html:
        counts = (
            forms.field(f"{face}s", forms.text_box(f"face{face}", times, inputmode="numeric"))
            for face, times in zip(FACES, tally.counts)
        )
        label = forms.field("Label", forms.text_box("pair", tally.pair))
        others = button("Cancel", self.back), button("Remove this game", self.remove)
        return forms.form(
            tag("div.sh-row-form", label, fields.winner(tally.won)),
            tag("div.sh-weights", counts),
            bool(tally.rolls) and blocks.small("New counts drop the order of this game's rolls."),
            blocks.buttons(forms.submit("Save"), others),
            submit=self.correct,
            class_="sh-asking",
            data_key=tally.identity,
        )

    def _confirming(self, own: Class, preview: Preview) -> Html:
        tallies, known = list(map(self._named, preview.reading.tallies)), own.games
        namesakes = self._namesakes(own, tallies)

        def name(tally: Tally) -> Content:
            key = tally.identity
            if key in known:
                return tally.pair, tag("small", "Already counted")
            box = forms.text_box(
                f"name-{key}",
                tally.pair,
                placeholder="No name",
                maxlength=LONGEST_LABEL,
                aria_label="Pair's name",
            )
            if not (old := namesakes.get(key)):
                return box
            offer = f"Replace the earlier {old.pair} ({' '.join(map(str, old.counts))})"
            return box, forms.checkbox(
                f"replace-{key}", offer, bool(self._typed.get(f"replace-{key}"))
            )

        table = _table([(name(tally), tally, tally.turns) for tally in tallies], "Rolls")
        new = sum(tally.identity not in known for tally in tallies)
        # A game on the app's dice may have been played further since it was counted.
        can_add = new or preview.reports or any(not tally.is_real for tally in tallies)
        adding = f"Add {count(new, 'tally', 'tallies')}" if new else "Add"
        add = button(adding, self.add, preview.number, class_="sh-primary", disabled=not can_add)
        result = forms.form(bool(tallies) and table, change=self.typing)
        return preview.render(result, blocks.buttons(add, button("Back", self.back)))


def _table(games: Iterable[tuple[Content, Tally, Content]], last: str) -> Html:
    headings = "Game", *(f"{face}s" for face in FACES), "Winner", last
    rows = ((name, *tally.counts, tally.won or "—", more) for name, tally, more in games)
    return blocks.table(headings, rows, class_="sh-tallies")
