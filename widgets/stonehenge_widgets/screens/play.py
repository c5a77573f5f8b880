"""Play at one screen, with every move saved in the browser."""

from collections.abc import Sequence
from typing import Any

from stonehenge_nb.engine import record
from stonehenge_nb.engine.errors import InvalidRecord
from stonehenge_nb.engine.match import Match, fresh_seed, read_seed
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.seats import Seat, against_bots, by_lot
from stonehenge_nb.engine.words import company
from stonehenge_widgets.markup import Html, button, link, tag, upload
from stonehenge_widgets.screens.achievements import Progress
from stonehenge_widgets.screens.local import LocalScreen
from stonehenge_widgets.screens.screen import Action, Visit


def begin(page: Visit, match: Match) -> None:
    """Go to the table of the match's game, and play it there."""
    route = f"play/{match.game.name}"
    screen = page.screen_at(route)
    assert isinstance(screen, PlayScreen)
    screen.start(match)
    page.go(route)


def dealt(
    game: str, seats: Sequence[Seat], lots: bool, seed: int | None = None, /, **options: Any
) -> Match:
    seed = fresh_seed() if seed is None else read_seed(seed)
    return Match(game, seats=by_lot(seats, seed) if lots else seats, seed=seed, **options)


def _against_bots(game: str) -> Match:
    entry = GAMES[game]
    return dealt(game, against_bots(entry.usual_players), entry.draws_lots)


def begin_afresh(page: Visit, game: str) -> None:
    """A new game against bots, whatever is saved."""
    begin(page, _against_bots(game))


def open_button() -> Html:
    """Calls `on_open` with a saved game's file."""
    return upload(
        "Open a file",
        "open",
        accept=".json,application/json,text/plain",
        limit=record.LARGEST_BYTES,
        too_large=record.TOO_LARGE,
    )


class PlayScreen(LocalScreen):
    def __init__(
        self, page: Visit, game: str, match: Match | None = None, resumes: bool = True
    ) -> None:
        """With `resumes`, the browser's saved game takes the place of `match`."""
        super().__init__(page, match or _against_bots(game))
        self._resumes = resumes
        self._is_saved = False
        self._was_over = self.table.is_over

    def enter(self) -> None:
        game = self.table.game.name
        saved = self.page.browser.shelved(game)
        if self._is_saved and saved is None:  # it has been deleted
            self.start(_against_bots(game))
        elif self._resumes and saved and not self.table.revision:  # unless Python has moved
            try:
                self.sit_at(Match.from_json(saved))
                self._is_saved, self._was_over = True, self.table.is_over
            except InvalidRecord as error:
                self.page.notice = f"This is a new game, as the saved one would not open. {error}"
        self._resumes = False
        super().enter()
        if not self._is_saved:
            self._save()

    def start(self, match: Match) -> None:
        """Change games. The old one stays among the browser's saved games."""
        self.sit_at(match)
        self._resumes = self._is_saved = False
        self._was_over = self.table.is_over
        self.changed()

    def changed(self) -> None:
        super().changed()
        if self.table.is_over and not self._was_over and not self.match.is_built:
            self._note_beaten_bots()
        self._save()

    def _note_beaten_bots(self) -> None:
        table, winners = self.table, self.match.state.winners
        for number, seat in enumerate(table.seats):
            is_beaten = number not in winners and not winners.isdisjoint(table.people)
            if is_beaten and isinstance(seat.bot, str):
                Progress(self.page.browser).beat(table.game.name, seat.bot)

    def _save(self) -> None:
        """Whatever follows from a finished game is saved beside it."""
        game, text = self.table.game.name, self.match.to_json()
        if self._is_saved and text == self.page.browser.shelved(game):
            return  # Only the view has changed, so the save keeps its date.
        self.page.browser.shelve(
            game,
            text,
            is_new=self._was_over or not self._is_saved,
            is_under_way=self.table.is_under_way,
        )
        self._is_saved, self._was_over = True, self.table.is_over

    def on_rematch(self, action: Action) -> None:
        if self.table.is_over:
            self.start(self.table.rematch(same_deal=action.value == "same"))

    def on_play_from_here(self, action: Action) -> None:
        self._is_saved = False  # a branch, so the whole game is kept too
        super().on_play_from_here(action)

    def on_download(self, action: Action) -> None:
        self.page.browser.download(f"{self.game}.json", self.match.to_json(), "application/json")

    def on_open(self, action: Action) -> None:
        begin(self.page, Match.from_json(action.file))

    def extras(self) -> object:
        deal = self.table.deal_number
        return (
            link("New game", f"new/{self.game}", class_="sh-button"),
            button("Download", "download"),
            open_button(),
            deal is not None and tag("span.sh-deal", f"Deal number {deal}"),
        )

    def result_buttons(self) -> object:
        return (
            button("Rematch", "rematch", class_="sh-primary"),
            button("Same deal again", "rematch", "same"),
        )

    def __repr__(self) -> str:
        return f"{self.title}: {company(self.table.names)}"
