"""The form for a new game: who plays, the options and the deal. The browser keeps its draft."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from stonehenge_nb import GAMES, Option, storage
from stonehenge_nb.engine import checks, record
from stonehenge_nb.engine.errors import InvalidRecord, InvalidSetup, quoted
from stonehenge_nb.engine.match import LARGEST_SEED
from stonehenge_nb.engine.seats import BOT_NAMES, LEVELS, LONGEST_NAME, Seat
from stonehenge_widgets.kept.keys import OWN_OPTIONS, SETUP
from stonehenge_widgets.markup import Content, Html, blocks, button, forms, link_button, tag
from stonehenge_widgets.screens.play import begin, dealt, in_hand
from stonehenge_widgets.screens.screen import Screen, Visit
from stonehenge_widgets.screens.shelf import Shelf

BOTS = [(level, f"Bot: {level}") for level in LEVELS]
_LONG_TEXT = 40
_PROBLEM = "sh-problem"


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "on" * value
    if isinstance(value, tuple | list):
        return " ".join(map(str, value))
    return "" if value is None else str(value)


class SetupScreen(Screen):
    def __init__(self, page: Visit, game: str) -> None:
        super().__init__(page)
        self.entry = GAMES[game]
        self.game, self.title = game, f"New game of {self.entry.title}"
        self.counts = self.entry.players
        self._usual = {option.name: _as_text(option.default) for option in self.entry.options}
        self._usual["seed"] = ""
        self.fields = self._usual | {"kind0": "person", "lots": _as_text(self.entry.draws_lots)}
        self._shelf = Shelf(page, game)
        self._problem = self._faulty = ""  # the refusal, and the name of its field

    @property
    def players(self) -> int:
        counts = {str(count): count for count in self.counts}
        return counts.get(self.fields.get("players", ""), self.entry.usual_players)

    def enter(self) -> None:
        self._shelf.enter()
        self._problem = self._faulty = ""
        if draft := self.page.browser.kept.get(SETUP / self.game):
            self.fields |= draft
        elif save := in_hand(self.page.browser, self.entry.name):
            with suppress(InvalidRecord):
                self.fields |= {n: _as_text(v) for n, v in record.read(save.text).options.items()}

    def edit(self, fields: forms.Fields) -> None:
        if fields.get(self._faulty, self.fields.get(self._faulty)) != self.fields.get(self._faulty):
            self._problem = self._faulty = ""
        self.fields |= fields
        self.page.browser.kept.set(SETUP / self.game, self.fields)

    def usual(self) -> None:
        changed = {n: self.fields[n] for n, text in self._usual.items() if self.fields[n] != text}
        self.page.browser.kept.set(OWN_OPTIONS / self.game, self._own_options | changed)
        self.edit(self._usual)

    def own(self) -> None:
        self.edit(self._own_options)

    @property
    def _own_options(self) -> dict[str, str]:
        return self.page.browser.kept.get(OWN_OPTIONS / self.game) or {}

    def start(self, fields: forms.Fields) -> None:
        self.edit(fields)
        self._problem = self._faulty = ""
        try:
            self.launch()
        except InvalidSetup as error:
            self._problem = str(error)
            self.page.browser.focus("[aria-invalid]")
            self.page.browser.request("reveal", selector=f"#{_PROBLEM}")

    def launch(self) -> None:
        seats, options, seed = self._seats(), self.chosen_options(), self._seed()
        names = [seat.name.casefold() for seat in seats]
        for number, seat in enumerate(seats):
            with self._blaming(f"name{number}"):
                is_first = names.index(names[number]) == number
                checks.require(is_first, f"Two seats are called “{seat.name}”. Tell them apart.")
        match = dealt(self.entry.name, seats, bool(self.fields["lots"]), seed, **options)
        self.edit({"seed": ""})  # a deal number is for one game
        begin(self.page, match)

    @contextmanager
    def _blaming(self, name: str) -> Iterator[None]:
        try:
            yield
        except InvalidSetup:
            self._faulty = name
            raise

    def _kind(self, seat: int) -> str:
        return self.fields.get(f"kind{seat}", "normal")

    def _usual_name(self, seat: int) -> str:
        if self._kind(seat) != "person":
            return BOT_NAMES[seat % len(BOT_NAMES)]
        people = sum(self._kind(other) == "person" for other in range(self.players))
        return "You" if people == 1 else f"Player {seat + 1}"

    def _seats(self) -> list[Seat]:
        seats = []
        for seat in range(self.players):
            name = self.fields.get(f"name{seat}", "").strip() or self._usual_name(seat)
            with self._blaming(f"name{seat}"):
                seats.append(Seat(name, None if self._kind(seat) == "person" else self._kind(seat)))
        return seats

    def chosen_options(self) -> dict[str, Any]:
        """Those that are not as usual. An emptied box means the usual."""
        options = {}
        for option in self.entry.options:
            text = self.fields[option.name].strip()
            if isinstance(option.default, bool):
                options[option.name] = bool(text)
            elif text not in ("", self._usual[option.name]):
                with self._blaming(option.name):
                    options[option.name] = option.read(option.label, text)
        # Options that are good alone may clash. The last that the game starts without is blamed.
        if not self._starts(options):
            for name in options:
                if self._starts({other: options[other] for other in options if other != name}):
                    self._faulty = name
            self.entry.start(self.players, **options)
        return options

    def _starts(self, options: Mapping[str, Any]) -> bool:
        try:
            self.entry.start(self.players, **options)
        except InvalidSetup:
            return False
        return True

    def _seed(self) -> int | None:
        text = "".join(self.fields["seed"].replace(",", "").split())
        if not text:
            return None
        with self._blaming("seed"):
            example = f"A deal number is a whole number like 1985, not {quoted(text)}."
            checks.require(text.isdecimal(), example)
            fits = len(text) <= len(str(LARGEST_SEED)) and int(text) <= LARGEST_SEED
            checks.require(fits, "That deal number has too many digits.")
        return int(text)

    def render(self) -> Html:
        is_company = self.players > 1
        lots = is_company and self._check("lots", "Draw lots for who sits first")
        seats = tag("div.sh-seats", map(self._seat, range(self.players)), lots)
        help = "The same number gives the same cards or dice."
        deal = self._field("seed", "Deal number", help, inputmode="numeric", placeholder="Any")
        room = link_button("Play on several devices", f"room/new/{self.game}")
        ways = forms.submit("Start"), storage.is_shared() and is_company and room
        saved = self._shelf.listing(tag("h2", "Saved games"))
        return blocks.sheet(self.form("New game", seats, ways, deal), saved, look="sh-two")

    def form(self, heading: str, seats: Html, ways: Content, deal: Content = None) -> Html:
        counts = forms.select("players", zip(self.counts, self.counts), self.players)
        players = len(self.counts) > 1 and forms.field("Players", counts)
        is_changed = any(self.fields[name] != text for name, text in self._usual.items())
        way = button("Use the usual options", self.usual) if is_changed else None
        if self._own_options and not is_changed:
            way = button("Bring back my options", self.own)
        summary = "Options", is_changed and tag("b", " · changed")
        options = tag("div", map(self._option, self.entry.options), deal, way)
        folded = blocks.folded(
            summary, options, key="options", class_="sh-options", open=is_changed
        )
        return forms.form(
            tag("div.sh-form-top", tag("h2", heading), players),
            seats,
            bool(self.entry.options or deal) and folded,
            blocks.buttons(self._refusal(""), ways),
            change=self.edit,
            submit=self.start,
            class_="sh-card sh-form",
        )

    def _refusal(self, name: str) -> Html | None:
        return blocks.notice(self._faulty == name and self._problem, id=_PROBLEM)

    def _box(self, name: str, **attributes: Any) -> Html:
        if self._refusal(name):
            attributes |= {"aria_invalid": "true", "aria_describedby": _PROBLEM}
        return forms.text_box(name, self.fields.get(name, ""), spellcheck="false", **attributes)

    def _field(self, name: str, label: str, help: str, **attributes: object) -> Content:
        return forms.field(label, self._box(name, **attributes), help), self._refusal(name)

    def _seat(self, seat: int) -> Html:
        teams, usual, which = self.entry.teams, self._usual_name(seat), f"seat {seat + 1}"
        name = self._box(
            f"name{seat}", placeholder=usual, maxlength=LONGEST_NAME, aria_label=f"Name for {which}"
        )
        kinds = [("person", "A person"), *BOTS]
        kind = forms.select(f"kind{seat}", kinds, self._kind(seat), aria_label=f"Who is in {which}")
        label = tag("span.sh-label", f"Team {seat % teams + 1}" if teams else seat + 1)
        return tag("div.sh-seat", label, name, kind, self._refusal(f"name{seat}"))

    def _check(self, name: str, label: str, help: str = "") -> Content:
        words = tag("span", label, help and tag("small", " ", help))
        return forms.checkbox(name, words, bool(self.fields[name])), self._refusal(name)

    def _option(self, option: Option) -> Content:
        if isinstance(option.default, bool):
            return self._check(option.name, option.label, option.help)
        mode = "numeric" if isinstance(option.default, int) else None
        rows = 4 if len(self._usual[option.name]) > _LONG_TEXT else None
        return self._field(option.name, option.label, option.help, rows=rows, inputmode=mode)
