"""Play at one screen, with every move saved in the browser."""

from collections.abc import Sequence
from typing import Any

from stonehenge_nb import GAMES, InvalidRecord
from stonehenge_nb.engine import record
from stonehenge_nb.engine.match import Match, fresh_seed, read_seed
from stonehenge_nb.engine.seats import Seat, against_bots, by_lot
from stonehenge_nb.engine.words import company
from stonehenge_nb.tables.local import LocalTable
from stonehenge_widgets.kept.keys import IN_HAND, SAVE, Save
from stonehenge_widgets.kept.store import Key
from stonehenge_widgets.markup import Html, button, forms, link_button, tag
from stonehenge_widgets.screens.achievements import Progress
from stonehenge_widgets.screens.browser import Browser
from stonehenge_widgets.screens.playing.screen import TableScreen
from stonehenge_widgets.screens.screen import Visit


def _table_at(page: Visit, route: str) -> "PlayScreen":
    screen = page.screen_at(route)
    assert isinstance(screen, PlayScreen)
    return screen


def begin(page: Visit, match: Match) -> None:
    """Go to the table of the match's game, and play it there."""
    _table_at(page, route := f"play/{match.game.name}").start(match)
    page.go(route)


def open_save(page: Visit, save: Save) -> None:
    _table_at(page, route := f"saved/{save.game}").resume(save)
    page.go(route)


def saves_in(browser: Browser) -> list[Save]:
    """The newest first."""
    return sorted(browser.kept.all(SAVE).values(), key=lambda save: -save.time)


def in_hand(browser: Browser, game: str, word: str = "play") -> Save | None:
    """The game that this tab had at that address, or else the last that this page played."""
    if held := browser.kept.get(IN_HAND / browser.shelf / word / game):
        return held
    ours = (save for save in saves_in(browser) if (save.game, save.shelf) == (game, browser.shelf))
    return next(ours, None)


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


def open_button(page: Visit) -> Html:
    def open_file(file: forms.File) -> None:
        begin(page, Match.from_json(file.data))

    limit, too_large = record.LARGEST_BYTES, record.TOO_LARGE
    return forms.upload(
        "Open a file", open_file, accept=forms.JSON, limit=limit, too_large=too_large
    )


class PlayScreen(TableScreen[LocalTable]):
    def __init__(
        self,
        page: Visit,
        game: str,
        match: Match | None = None,
        resumes: bool = True,
        *,
        is_table: bool = True,
    ) -> None:
        """With `resumes`, the browser's saved game takes the place of `match`."""
        super().__init__(page, LocalTable(match or _against_bots(game), page.refresh))
        self.is_table, self._resumes = is_table, resumes
        self._word = "play" if is_table else "saved"
        self._save: Save | None = None  # the game as it stands
        self._written = ""  # its record
        self._replaces: str | None = None  # the name of the save that the next move makes stale
        self._opened_with: int | None = None  # people's moves in a save, until they make another
        self._was_over = self.table.is_over

    def enter(self) -> None:
        browser, game, last = self.page.browser, self.table.game.name, self._save
        save = in_hand(browser, game, self._word)
        is_deleted = last and not (
            browser.kept.get(self._hand(self._word)) or browser.kept.get(SAVE / last.name)
        )
        is_newer = save and last and save.time > last.time  # played on at the other address
        if is_deleted and self._resumes:
            self.start(_against_bots(game))
        elif save and self._resumes and (is_newer or not (last or self.table.revision)):
            try:
                self.resume(save)
            except InvalidRecord as error:
                self.page.notice = f"This is a new game, as the saved one would not open. {error}"
        self._hold(self._save or self._as_save())
        super().enter()

    def start(self, match: Match) -> None:
        """Change games. The old one stays among the browser's saved games."""
        self.sit_at(LocalTable(match, self.page.refresh))
        self._replaces = self._opened_with = None
        self._was_over = self.table.is_over
        self._keep()
        self.changed()

    def resume(self, save: Save) -> None:
        self.sit_at(LocalTable(Match.from_json(save.text), self.page.refresh))
        self._was_over, self._opened_with = self.table.is_over, self._moves_by_people
        self._replaces = None if self._was_over else save.name
        self._written = self.table.match.to_json()
        self._hold(save)

    def changed(self) -> None:
        super().changed()
        if self.table.is_over and not self._was_over and not self.table.match.is_built:
            self._note_beaten_bots()
        self._was_over = self.table.is_over
        if self.table.match.to_json() != self._written:  # and not only the view
            self._keep()

    @property
    def _moves_by_people(self) -> int:
        return sum(told.mover in self.table.people for told in self.table.events)

    def _as_save(self) -> Save:
        browser, self._written = self.page.browser, self.table.match.to_json()
        # Later than the last, even within one tick of the clock.
        time = max(browser.now().timestamp(), self._save.time + 1e-3 if self._save else 0)
        game = self.table.game.name
        return Save.of(game, self._written, time, self.table.is_under_way, browser.shelf)

    def _hand(self, word: str) -> Key[Save]:
        return IN_HAND / self.page.browser.shelf / word / self.game

    def _hold(self, save: Save) -> None:
        self._save = save
        self.page.browser.kept.set(self._hand(self._word), save)

    def _keep(self) -> None:
        """Save in place of the move before. A finished game stays, whatever follows from it."""
        kept, save, stale = self.page.browser.kept, self._as_save(), self._replaces
        if self._save and self._moves_by_people == self._opened_with:  # only bots have moved
            save = save._replace(time=self._save.time, shelf=self._save.shelf)
        else:
            self._opened_with = None
            kept.set(self._hand("play"), save)
        self._hold(save)
        # A game that passes through the position of another save must leave that one behind.
        is_new = kept.get(SAVE / save.name) is None
        self._replaces = save.name if is_new and not self.table.is_over else None
        if save.is_under_way or self.table.is_over or not self.table.people:
            kept.set(SAVE / save.name, save)
        if stale and stale != save.name:
            kept.set(SAVE / stale, None)

    def _note_beaten_bots(self) -> None:
        table, winners = self.table, self.table.match.state.winners
        for number, seat in enumerate(table.seats):
            is_beaten = number not in winners and not winners.isdisjoint(table.people)
            if is_beaten and isinstance(seat.bot, str):
                Progress(self.page.browser).beat(table.game.name, seat.bot)

    def rematch(self, is_same_deal: bool) -> None:
        begin(self.page, self.table.rematch(same_deal=is_same_deal))

    def play_from_here(self, move_number: int) -> None:
        self._replaces = None  # a branch, so the whole game is kept too
        super().play_from_here(move_number)

    def download(self) -> None:
        self.page.browser.download(
            f"{self.game}.json", self.table.match.to_json(), "application/json"
        )

    def render(self) -> Html:
        deal = self.table.deal_number
        rematch = button("Rematch", self.rematch, False, class_="sh-primary")
        more = (
            link_button("New game", f"new/{self.game}"),
            button("Download", self.download),
            open_button(self.page),
            deal is not None and tag("span.sh-deal", f"Deal number {deal}"),
        )
        return self.layout(
            result=(rematch, button("Same deal again", self.rematch, True)), more=more
        )

    def __repr__(self) -> str:
        return f"{self.title}: {company(self.table.names)}"
