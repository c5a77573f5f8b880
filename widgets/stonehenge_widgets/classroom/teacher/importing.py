"""The panel in which a teacher pastes or uploads tallies, sees what was read, and adds it."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field, replace

from stonehenge_nb.classroom import export
from stonehenge_nb.classroom.cells import LARGEST_FILE
from stonehenge_nb.classroom.importing import NOTHING, ROLES, SHAPES, Reading, read_tallies
from stonehenge_nb.classroom.importing.files import TOO_LARGE, Source, code_pages, open_file
from stonehenge_nb.classroom.importing.result import ColumnUse
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.tallies import LONGEST_LABEL, Tally
from stonehenge_nb.engine.words import count
from stonehenge_nb.games.stones.board import FACES
from stonehenge_widgets import markup
from stonehenge_widgets.markup import Html, button, select, tag, upload
from stonehenge_widgets.screens.browser import Browser
from stonehenge_widgets.screens.screen import Action

_EXAMPLE = "H2JE-ZGPP-4V0M\nPair 1: 4 6 3 5 5 7"
_MOST_SENTENCES, _MOST_COLUMNS = 20, 60  # on show


@dataclass(frozen=True)
class _Choices:
    sheet: str = ""
    encoding: str = ""
    shape: str = ""
    columns: dict[str, str] = field(default_factory=dict)


@dataclass
class _Preview:
    data: bytes | str
    choices: _Choices
    source: Source
    reading: Reading
    besides: str  # a sentence on what else it holds, such as predictions
    encodings: dict[str, str]


class Importer:
    """`add` gets the tallies when she confirms, and `known` gives the identities already pooled.

    `aside` sees the text first. It returns it without what it took for itself, and a sentence.
    """

    def __init__(
        self,
        browser: Browser,
        setup: Setup,
        add: Callable[[list[Tally]], object],
        known: Callable[[], Container[str]] = tuple,
        aside: Callable[[str], tuple[str, str]] | None = None,
    ) -> None:
        self._browser, self._setup = browser, setup
        self._add, self._known, self._aside = add, known, aside
        self._preview: _Preview | None = None
        self._names: dict[str, str] = {}  # as she has corrected them, by identity
        self._pasted = ""
        self._readings = 0

    @property
    def is_open(self) -> bool:
        return self._preview is not None

    def act(self, action: Action) -> bool:
        """Whether the action was this panel's."""
        if not action.name.startswith("import_"):
            return False
        for name, text in action.form.items():
            if name.startswith("name-"):
                self._names[name.removeprefix("name-")] = text
        match action.name.removeprefix("import_"), self._preview:
            case "paste", _:
                self._pasted = action.form.get("tallies", "")
                self._open(self._pasted)
            case "upload", _:
                self._pasted = action.form.get("tallies", "")
                self._open(action.file)
            case "template", _:
                self._browser.download("stones-tallies.csv", export.TEMPLATE, "text/csv")
            case "choose", _Preview() as shown:
                self._read(shown.data, _chosen(shown, action))
            case "add", _Preview() as shown if action.value in ("", str(self._readings)):
                self._confirm(shown)
            case "cancel", _:
                self._preview = None
        return True

    def _open(self, data: bytes | str) -> None:
        self._names = {}
        self._read(data, _Choices())
        self._browser.focus(".sh-import h3")

    def _read(self, data: bytes | str, choices: _Choices) -> None:
        source = open_file(data, choices.encoding, choices.sheet)
        text, besides = self._aside(source.text) if self._aside else (source.text, "")
        setup, shape, columns = self._setup, choices.shape, choices.columns
        reading = read_tallies(text, **setup.options, shape=shape, columns=columns)
        if besides and reading.problems == [NOTHING]:
            reading.problems = []
        encodings = code_pages(data) if isinstance(data, bytes) and not source.sheets else {}
        self._preview = _Preview(data, choices, source, reading, besides, encodings)
        self._readings += 1

    def _confirm(self, shown: _Preview) -> None:
        if shown.reading.tallies or shown.besides:
            self._add([self._named(tally) for tally in shown.reading.tallies])
            self._preview = None
            if shown.data == self._pasted and not shown.reading.problems:
                self._pasted = ""  # else it stays, to be mended

    def _named(self, tally: Tally) -> Tally:
        return tally.named(self._names.get(tally.identity, tally.pair))

    def render(self) -> Html:
        if not (shown := self._preview):
            return _asking(self._pasted)
        reading, known = shown.reading, self._known()
        rows = [_row(self._named(tally), tally.identity in known) for tally in reading.tallies]
        new = sum(tally.identity not in known for tally in reading.tallies)
        # A game on the app's dice may have been played further since it was counted.
        can_add = new or shown.besides or any(not tally.is_real for tally in reading.tallies)
        adding = f"Add {count(new, 'tally', 'tallies')}" if new else "Add"
        heading = tag(
            "tr",
            (tag("th", each) for each in ("Pair", *(f"{f}s" for f in FACES), "Rolls", "Winner")),
        )
        return tag(
            "form.sh-import",
            tag(
                "h3",
                "Is this right?" if rows or shown.besides else "Nothing is read yet",
                tabindex=-1,
            ),
            reading.problems and tag("div.sh-notice", _sentences(reading.problems), role="alert"),
            _choosing(shown),
            shown.besides and tag("p", shown.besides),
            rows and tag("table", tag("thead", heading), tag("tbody", rows)),
            reading.left_out
            and tag("div.sh-small", tag("b", "Left out"), _sentences(reading.left_out)),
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


def _chosen(shown: _Preview, action: Action) -> _Choices:
    """The one choice that the form has changed, and those that it leaves standing."""
    before, form, reading = shown.choices, action.form, shown.reading
    if (sheet := form.get("sheet", shown.source.sheet)) != shown.source.sheet:
        return _Choices(sheet)
    if (encoding := form.get("encoding", before.encoding)) != before.encoding:
        return replace(before, encoding=encoding)
    if (shape := form.get("shape", reading.shape)) != reading.shape:
        return replace(before, shape=shape, columns={})
    changed = {
        use.letter: role
        for use in reading.columns
        if (role := form.get(f"column-{use.letter}", use.role)) != use.role
    }
    moved = set(changed.values()) - {SHAPES[shape].several if shape else "", ""}
    kept = {letter: role for letter, role in before.columns.items() if role not in moved}
    return replace(before, shape=shape, columns=kept | changed)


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
        markup.field("Codes, counts, or cells from a spreadsheet", box),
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


def _choosing(shown: _Preview) -> Html:
    reading, sheets, encodings = shown.reading, shown.source.sheets, shown.encodings
    ranked = sorted(SHAPES.values(), key=lambda shape: shape.name not in reading.candidates)
    shapes = [("", "Choose…")] * (not reading.shape) + [(each.name, each.title) for each in ranked]
    roles = SHAPES[reading.shape].roles if reading.shape else ()
    layout = (
        markup.field("Shape", select("shape", shapes, reading.shape)),
        tag(
            "div.sh-import-columns",
            (_column(use, roles) for use in reading.columns[:_MOST_COLUMNS]),
        ),
    )
    # Left open, the choosers would push the counts off a phone's screen, with Add still in sight.
    is_settled = reading.tallies and not shown.choices.shape
    has_table = reading.shape or not (
        reading.tallies or shown.besides or reading.problems == [NOTHING]
    )
    summary = SHAPES[reading.shape].title if reading.shape else "Shape and columns"
    return tag(
        "div.sh-import-choices",
        len(sheets) > 1
        and markup.field(
            f"Sheet (one of {len(sheets)})",
            select("sheet", zip(sheets, sheets), shown.source.sheet),
        ),
        encodings
        and markup.field(
            "Which is spelt right?", select("encoding", encodings.items(), shown.choices.encoding)
        ),
        has_table
        and tag("details", tag("summary", summary), tag("div", layout), open=not is_settled),
        data_change="import_choose",
    )


def _column(use: ColumnUse, roles: Sequence[str]) -> Html:
    offered = [(role, ROLES[role]) for role in dict.fromkeys(["", *roles, use.role])]
    return markup.field(
        f"{use.letter} {use.heading[:30]}",
        select(f"column-{use.letter}", offered, use.role),
        ", ".join(use.sample)[:30],
    )


def _row(tally: Tally, is_known: bool) -> Html:
    name: object = tag(
        "input",
        name=f"name-{tally.identity}",
        value=tally.pair,
        placeholder="No name",
        maxlength=LONGEST_LABEL,
        aria_label="Pair's name",
    )
    if is_known:
        name = (tally.pair, tag("small", "Already counted"))
    winner = "—" if tally.winner is None else ("first", "second")[tally.winner]
    return tag(
        "tr",
        tag("th", name, scope="row"),
        (tag("td", each) for each in (*tally.counts, tally.turns, winner)),
        data_key=tally.identity,
    )


def _sentences(sentences: Sequence[str]) -> Html:
    more = len(sentences) - _MOST_SENTENCES
    return markup.join(
        (tag("p", each) for each in sentences[:_MOST_SENTENCES]),
        more > 0 and tag("p", f"And {more} more."),
    )
