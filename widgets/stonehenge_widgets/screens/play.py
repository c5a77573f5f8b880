"""Play at one screen, with every move saved in the browser."""

from collections.abc import Sequence
from typing import Any

from stonehenge_nb import record
from stonehenge_nb.errors import InvalidRecord
from stonehenge_nb.games import GAMES
from stonehenge_nb.games.words import count, listed
from stonehenge_nb.match import Match, fresh_seed, read_seed
from stonehenge_nb.seats import Seat, against_bots, by_lot
from stonehenge_widgets.markup import Html, button, link, tag, upload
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


def begin_afresh(page: Visit, game: str) -> None:
    """A new game against bots, whatever is saved."""
    entry = GAMES[game]
    begin(page, dealt(game, against_bots(entry.usual_players), entry.draws_lots))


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
        entry = GAMES[game]
        match = match or dealt(game, against_bots(entry.usual_players), entry.draws_lots)
        super().__init__(page, match)
        self._resumes = resumes
        self._is_saved = False

    def enter(self) -> None:
        resumes = self._resumes and not self.table.revision  # unless Python has moved already
        saved = self.page.browser.shelved(self.table.game.name) if resumes else None
        self._resumes = False
        if saved is not None:
            try:
                self.sit_at(Match.from_json(saved))
                self._is_saved = True
            except InvalidRecord as error:
                self.page.notice = f"This is a new game, as the saved one would not open. {error}"
        super().enter()
        if not self._is_saved:
            self._save()

    def start(self, match: Match) -> None:
        """Change games. The old one stays among the browser's saved games."""
        self.sit_at(match)
        self._resumes = self._is_saved = False
        self.changed()

    def changed(self) -> None:
        super().changed()
        self._save()

    def _save(self) -> None:
        table = self.table
        progress = "finished" if table.is_over else "not started"
        if is_under_way := table.is_under_way:
            progress = f"{count(table.move_number, 'step')} in"
        label = f"{listed(table.names)}, {progress}"
        self.page.browser.shelve(
            table.game.name,
            self.match.to_json(),
            label,
            is_new=not self._is_saved,
            is_under_way=is_under_way,
        )
        self._is_saved = True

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
        return f"{self.title}: {listed(self.table.names)}"
