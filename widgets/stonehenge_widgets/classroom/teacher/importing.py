"""The panel in which a teacher pastes or uploads tallies, sees what was read, and adds it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from stonehenge_nb.classroom import export
from stonehenge_nb.classroom.cells import LARGEST_FILE
from stonehenge_nb.classroom.importing import NOTHING, sheets_with_tallies
from stonehenge_nb.classroom.importing.counting import Reading, read
from stonehenge_nb.classroom.importing.files import TOO_LARGE, Sheet, open_file
from stonehenge_nb.classroom.importing.layout import Choices, Layout
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.tallies import LONGEST_LABEL, Tally
from stonehenge_nb.engine import words
from stonehenge_nb.games.stones.board import FACES
from stonehenge_widgets.classroom.teacher import ticking
from stonehenge_widgets.markup import Html, button, field, join, select, tag, upload
from stonehenge_widgets.screens.browser import Browser
from stonehenge_widgets.screens.screen import Action

_EXAMPLE = "H2JE-ZGPP-4V0M\nPair 1: 4 6 3 5 5 7"
_MOST_SENTENCES = 8  # on show
_CODE_PAGES = {
    "cp1252": "Western",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp1258": "Vietnamese",
    "cp874": "Thai",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gb18030": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "mac_roman": "older Mac",
    "cp850": "DOS",
}


@dataclass
class _Preview:
    data: bytes | str
    encoding: str
    sheets: Mapping[str, Sheet]
    title: str  # of the sheet on show
    layout: Layout
    reading: Reading
    besides: str  # a sentence on what else it holds, such as predictions
    is_asking: bool  # whether the sheet, as it came, needed a look


class Importer:
    """`add` gets the tallies when she confirms, and the identities of those that they replace.

    `known` gives the class's tallies by identity. `aside` sees the text first, and returns it
    without what it took for itself, and a sentence.
    """

    def __init__(
        self,
        browser: Browser,
        setup: Setup,
        add: Callable[[list[Tally], list[str]], object],
        known: Callable[[], Mapping[str, Tally]],
        aside: Callable[[str], tuple[str, str]] = lambda text: (text, ""),
    ) -> None:
        self._browser, self._setup = browser, setup
        self._add, self._known, self._aside = add, known, aside
        self._preview: _Preview | None = None
        self._form: dict[str, str] = {}  # her corrected names, and what is to be replaced
        self._pasted = ""
        self._readings = 0

    @property
    def is_open(self) -> bool:
        return self._preview is not None

    def act(self, action: Action) -> bool:
        """Whether the action was this panel's."""
        if not action.name.startswith("import_"):
            return False
        self._form |= action.form
        match action.name.removeprefix("import_"), self._preview:
            case "paste" | "upload" as way, _:
                self._pasted, self._form = action.form.get("tallies", ""), {}
                self._open(self._pasted if way == "paste" else action.file)
                self._browser.focus(".sh-import h3")
                self._browser.request("reveal", selector=".sh-import", block="start")
            case "template", _:
                self._browser.download("stones-tallies.csv", export.TEMPLATE, "text/csv")
            case "sheet", _Preview() as shown if action.value in shown.sheets:
                self._open(shown.data, title=action.value)
            case "encoding", _Preview() as shown if action.value in _CODE_PAGES:
                self._open(shown.data, action.value, chosen=shown.layout.chosen)
            case "shape" | "row" | "column" | "role" as what, _Preview() as shown:
                chosen = ticking.after(shown.layout, shown.reading, what, action)
                layout, reading, _ = self._read(shown.sheets[shown.title], chosen)
                self._preview = replace(shown, layout=layout, reading=reading)
            case "add", _Preview() as shown if action.value in ("", str(self._readings)):
                self._confirm(shown)
            case "cancel", _:
                self._preview = None
        return True

    def _open(
        self, data: bytes | str, encoding: str = "", title: str = "", chosen: Choices | None = None
    ) -> None:
        sheets = open_file(data, encoding)
        title = title or sheets_with_tallies(sheets, self._setup)[0]
        layout, reading, besides = self._read(sheets[title], chosen or Choices())
        is_asking = bool(layout.doubt or (layout.table.body and reading.problems))
        self._preview = _Preview(data, encoding, sheets, title, layout, reading, besides, is_asking)

    def _read(self, sheet: Sheet, chosen: Choices) -> tuple[Layout, Reading, str]:
        text, besides = self._aside(sheet.text)
        self._readings += 1
        return *read(sheet._replace(text=text), chosen, self._setup), besides

    def _confirm(self, shown: _Preview) -> None:
        tallies = shown.reading.tallies
        if tallies or shown.besides:
            namesakes = self._namesakes(tallies).items()
            replaced = [old.identity for new, old in namesakes if self._form.get(f"replace-{new}")]
            self._add(list(map(self._named, tallies)), replaced)
            self._preview = None
            if shown.data == self._pasted and not shown.reading.problems:
                self._pasted = ""  # else it stays, to be mended

    def _named(self, tally: Tally) -> Tally:
        return tally.named(self._form.get(f"name-{tally.identity}", tally.pair))

    def _namesakes(self, tallies: Sequence[Tally]) -> dict[str, Tally]:
        """For each new tally whose name is in the class, the row that it may correct."""
        known, here = self._known(), {tally.identity for tally in tallies}
        old = {t.pair.casefold(): t for t in known.values() if t.pair and t.identity not in here}
        new = {self._named(t).pair.casefold(): t for t in tallies if t.identity not in known}
        return {tally.identity: old[name] for name, tally in new.items() if name in old}

    def render(self) -> Html:
        if not (shown := self._preview):
            return _asking(self._pasted)
        layout, reading, known = shown.layout, shown.reading, self._known()
        new = sum(tally.identity not in known for tally in reading.tallies)
        # A game on the app's dice may have been played further since it was counted.
        can_add = new or shown.besides or any(not tally.is_real for tally in reading.tallies)
        adding = f"Add {words.count(new, 'tally', 'tallies')}" if new else "Add"
        has_grid = bool(layout.table.body or shown.is_asking or layout.chosen.rows)
        grid = has_grid and ticking.grid(layout, reading)
        return tag(
            "form.sh-import",
            tag(
                "div.sh-import-top",
                tag(
                    "h3", "Tick what to count" if shown.is_asking else "Is this right?", tabindex=-1
                ),
                bool(layout.table.body) and ticking.shapes(layout),
                _file_choices(shown),
            ),
            tag(
                "div.sh-import-parts",
                shown.is_asking and grid,
                self._result(shown),
                not shown.is_asking and grid,
            ),
            tag(
                "div.sh-buttons",
                button(
                    adding, "import_add", self._readings, class_="sh-primary", disabled=not can_add
                ),
                button("Back", "import_cancel"),
            ),
            data_key="import-preview",
            data_submit="import_names",
        )

    def _result(self, shown: _Preview) -> Html:
        reading, known = shown.reading, self._known()
        problems = [*filter(None, [shown.layout.table.doubt]), *reading.problems]
        if not (problems or reading.tallies or shown.besides):
            problems = [NOTHING]
        more = len(problems) - _MOST_SENTENCES
        said = [*problems[:_MOST_SENTENCES], *[f"And {more} more."] * (more > 0)]
        namesakes = self._namesakes(reading.tallies)
        titles = ("Pair", *(f"{face}s" for face in FACES), "Rolls", "Winner")
        rows = [
            self._row(tally, tally.identity in known, namesakes.get(tally.identity))
            for tally in reading.tallies
        ]
        head = tag("thead", tag("tr", (tag("th", title) for title in titles)))
        return tag(
            "div.sh-import-result",
            said and tag("div.sh-notice", (tag("p", each) for each in said), role="alert"),
            shown.besides and tag("p", shown.besides),
            rows and tag("table", head, tag("tbody", rows)),
            data_key="result",
            data_change="import_names",
        )

    def _row(self, tally: Tally, is_known: bool, namesake: Tally | None) -> Html:
        key, pair = tally.identity, self._named(tally).pair
        name: object = tag(
            "input",
            name=f"name-{key}",
            value=pair,
            placeholder="No name",
            maxlength=LONGEST_LABEL,
            aria_label="Pair's name",
        )
        if is_known:
            name = (pair, tag("small", "Already counted"))
        winner = "—" if tally.winner is None else ("first", "second")[tally.winner]
        numbers = (tag("td", each) for each in (*tally.counts, tally.turns, winner))
        row = tag("tr", tag("th", name, scope="row"), numbers, data_key=key)
        if not namesake:
            return row
        is_ticked = bool(self._form.get(f"replace-{key}"))
        offer = tag(
            "label.sh-check",
            tag("input", type="checkbox", name=f"replace-{key}", checked=is_ticked),
            f"Replace the earlier {namesake.pair} ({' '.join(map(str, namesake.counts))})",
        )
        return join(row, tag("tr.sh-import-offer", tag("td", offer, colspan=len(FACES) + 3)))


def _asking(pasted: str) -> Html:
    box = tag(
        "textarea",
        pasted,
        name="tallies",
        rows=5,
        placeholder=_EXAMPLE,
        spellcheck="false",
        maxlength=LARGEST_FILE + 1,
    )
    return tag(
        "form.sh-import",
        field("Codes, counts, or cells from a spreadsheet", box),
        tag(
            "div.sh-buttons",
            tag("button.sh-primary", "Read", type="submit"),
            upload(
                "Upload a file",
                "import_upload",
                accept=".csv,.tsv,.txt,.xlsx",
                limit=LARGEST_FILE,
                too_large=TOO_LARGE,
            ),
            button("Blank CSV", "import_template"),
        ),
        data_key="import",
        data_submit="import_paste",
    )


def _file_choices(shown: _Preview) -> Html | None:
    """A workbook's sheets or, for text that is not Unicode, how a name reads in each code page."""
    if len(shown.sheets) > 1:
        titles = zip(shown.sheets, shown.sheets)
        label = f"Sheet (one of {len(shown.sheets)})"
        return field(label, select("sheet", titles, shown.title, data_change="import_sheet"))
    data, text = shown.data, shown.sheets[shown.title].text
    if isinstance(data, str) or shown.title or not (letter := re.search(rb"[\x80-\xff]", data)):
        return None
    around = data[max(0, letter.start() - 12) : letter.start() + 24]
    name = max(re.split(rb'[\t\r\n,;:"]', around), key=lambda cell: not cell.isascii())
    if not (shown.encoding or name.decode("cp1252", "replace") in text):
        return None
    spelt = {page: f"{name.decode(page, 'replace')} ({it})" for page, it in _CODE_PAGES.items()}
    chooser = select("encoding", spelt.items(), shown.encoding, data_change="import_encoding")
    return field("Which is spelt right?", chooser)
