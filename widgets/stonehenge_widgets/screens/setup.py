"""The form for a new game: who plays, the options and the deal. The browser keeps its draft."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from stonehenge_nb import storage
from stonehenge_nb.engine import checks, record
from stonehenge_nb.engine.errors import InvalidRecord, InvalidSetup, quoted
from stonehenge_nb.engine.game import Option
from stonehenge_nb.engine.match import LARGEST_SEED
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.seats import BOT_NAMES, LEVELS, LONGEST_NAME, Seat
from stonehenge_widgets.kept.keys import OWN_OPTIONS, SETUP
from stonehenge_widgets.markup import Html, Rendering, button, field, join, select, tag
from stonehenge_widgets.screens.play import begin, dealt, in_hand
from stonehenge_widgets.screens.screen import Action, Screen, Visit
from stonehenge_widgets.screens.shelf import Shelf

_KINDS = [("person", "A person"), *((level, f"Bot: {level}") for level in LEVELS)]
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

    def act(self, action: Action) -> None:
        self._shelf.act(action)
        super().act(action)

    def _keep(self, fields: Mapping[str, str]) -> None:
        if fields.get(self._faulty, self.fields.get(self._faulty)) != self.fields.get(self._faulty):
            self._problem = self._faulty = ""
        self.fields |= fields
        self.page.browser.kept.set(SETUP / self.game, self.fields)

    def on_edit(self, action: Action) -> None:
        self._keep(action.form)

    def on_usual(self, action: Action) -> None:
        self._keep(action.form)
        changed = {n: self.fields[n] for n, text in self._usual.items() if self.fields[n] != text}
        self.page.browser.kept.set(OWN_OPTIONS / self.game, self._own_options | changed)
        self._keep(self._usual)

    def on_own(self, action: Action) -> None:
        self._keep({**action.form, **self._own_options})

    @property
    def _own_options(self) -> dict[str, str]:
        return self.page.browser.kept.get(OWN_OPTIONS / self.game) or {}

    def on_several(self, action: Action) -> None:
        self._keep(action.form)
        self.page.go(f"room/new/{self.game}")

    def on_start(self, action: Action) -> None:
        self._keep(action.form)
        self._problem = self._faulty = ""
        try:
            self.launch(self._seats(), self._options(), self._seed())
        except InvalidSetup as error:
            self._problem = str(error)
            self.page.browser.focus("[aria-invalid]")
            self.page.browser.request("reveal", selector=f"#{_PROBLEM}")

    def launch(self, seats: list[Seat], options: Mapping[str, Any], seed: int | None) -> None:
        names = [seat.name.casefold() for seat in seats]
        for number, seat in enumerate(seats):
            with self._blaming(f"name{number}"):
                is_first = names.index(names[number]) == number
                checks.require(is_first, f"Two seats are called “{seat.name}”. Tell them apart.")
        match = dealt(self.entry.name, seats, bool(self.fields["lots"]), seed, **options)
        self._keep({"seed": ""})  # a deal number is for one game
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

    def _options(self) -> dict[str, Any]:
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
        if not (text and self.deal_field()):
            return None
        with self._blaming("seed"):
            example = f"A deal number is a whole number like 1985, not {quoted(text)}."
            checks.require(text.isdecimal(), example)
            fits = len(text) <= len(str(LARGEST_SEED)) and int(text) <= LARGEST_SEED
            checks.require(fits, "That deal number has too many digits.")
        return int(text)

    def render(self) -> Rendering:
        saved = self._shelf.listing(tag("h2", "Saved games"))
        return Rendering(tag("div.sh-sheet.sh-two", self.form("New game", "Start"), saved))

    def form(self, heading: str, submit: str) -> Html:
        counts = select("players", ((n, n) for n in self.counts), self.players)
        options = [*filter(None, [*map(self._option, self.entry.options), self.deal_field()])]
        is_changed = any(self.fields[name] != text for name, text in self._usual.items())
        way = button("Use the usual options", "usual") if is_changed else None
        if self._own_options and not is_changed:
            way = button("Bring back my options", "own")
        folded = tag(
            "details.sh-options",
            tag("summary", "Options", is_changed and tag("b", " · changed")),
            tag("div", options, way),
            open=is_changed,
            data_key="options",
        )
        starting = tag("button.sh-primary", submit, type="submit")
        return tag(
            "form.sh-card.sh-form",
            tag(
                "div.sh-form-top", tag("h2", heading), self.counts[1:] and field("Players", counts)
            ),
            self.seat_fields(),
            options and folded,
            tag("div.sh-buttons", self._refusal(""), starting, self.other_buttons()),
            data_change="edit",
            data_submit="start",
        )

    def seat_fields(self) -> object:
        lots = self.players > 1 and self._check("lots", "Draw lots for who sits first")
        return tag("div.sh-seats", map(self._seat, range(self.players)), lots)

    def deal_field(self) -> object:
        box = self._box("seed", inputmode="numeric", placeholder="Any")
        help = "The same number gives the same cards or dice."
        return self._field("seed", "Deal number", box, help)

    def other_buttons(self) -> object:
        has_rooms = storage.is_shared() and self.players > 1
        return has_rooms and button("Play on several devices", "several")

    def _refusal(self, name: str) -> Html | None:
        if self._problem and self._faulty == name:
            return tag("p.sh-notice", self._problem, role="alert", id=_PROBLEM)
        return None

    def _box(self, name: str, *, is_long: bool = False, **attributes: object) -> Html:
        text = self.fields.get(name, "")
        attributes |= {"name": name, "autocomplete": "off", "spellcheck": "false"}
        if self._refusal(name):
            attributes |= {"aria_invalid": "true", "aria_describedby": _PROBLEM}
        if is_long:
            return tag("textarea", text, rows=4, **attributes)
        return tag("input", value=text, **attributes)

    def _field(self, name: str, label: str, box: Html, help: str) -> Html:
        return join(field(label, box, help), self._refusal(name))

    def _seat(self, seat: int) -> Html:
        teams = self.entry.teams
        name = self._box(
            f"name{seat}",
            placeholder=self._usual_name(seat),
            maxlength=LONGEST_NAME,
            aria_label=f"Name for seat {seat + 1}",
        )
        kind = select(
            f"kind{seat}", _KINDS, self._kind(seat), aria_label=f"Who is in seat {seat + 1}"
        )
        label = tag("span.sh-label", f"Team {seat % teams + 1}" if teams else seat + 1)
        return tag("div.sh-seat", label, name, kind, self._refusal(f"name{seat}"))

    def _check(self, name: str, label: str, help: str = "") -> Html:
        box = tag("input", type="checkbox", name=name, checked=bool(self.fields[name]))
        words = tag("span", label, help and tag("small", " ", help))
        return join(tag("label.sh-check", box, words), self._refusal(name))

    def _option(self, option: Option) -> Html:
        if isinstance(option.default, bool):
            return self._check(option.name, option.label, option.help)
        mode = "numeric" if isinstance(option.default, int) else None
        is_long = len(self._usual[option.name]) > _LONG_TEXT
        box = self._box(option.name, is_long=is_long, inputmode=mode)
        return self._field(option.name, option.label, box, option.help)
