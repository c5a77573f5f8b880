"""Saved games as cards. People share a screen, so a card shows only what everybody knows."""

from collections.abc import Callable
from datetime import datetime
from functools import cache
from typing import NamedTuple

from stonehenge_nb import GAMES, InvalidRecord, Match, View
from stonehenge_nb.drawing import cover_of, scene_of
from stonehenge_nb.drawing.scene import SIZE, Display
from stonehenge_nb.drawing.shapes import Art, Group
from stonehenge_nb.engine import record
from stonehenge_nb.engine.words import company, count, seat_name, with_names
from stonehenge_widgets.kept.keys import IN_HAND, SAVE, Save
from stonehenge_widgets.markup import Content, Html, blocks, button, icon, join, tag
from stonehenge_widgets.markup.story import says_only_who_won
from stonehenge_widgets.screens.play import open_button, open_save, saves_in
from stonehenge_widgets.screens.screen import Visit


class _Summary(NamedTuple):
    picture: Html | None
    players: str
    standing: str


def _picture(view: View, names: tuple[str, ...]) -> Html:
    if not GAMES[view.game].draw:
        return icon(cover_of(view.game))
    scene = scene_of(view, (), Display(names))
    # Two icons, as the browser is sent each once and games share their background.
    layers = (scene.still, scene.ground + scene.live_shapes)
    return join(icon(Art((Group(each, -SIZE / 2, -SIZE / 2),), SIZE, SIZE)) for each in layers)


def _standing(view: View, names: tuple[str, ...]) -> str:
    scores = [str(score).replace("-", "−") for score in view.scores]
    if view.players == 1:
        return f"{'Final score' if view.is_over else 'Score'} {scores[0]}"
    if view.is_over:
        now = f"{company(names[seat] for seat in sorted(view.winners)) or 'Nobody'} won"
    else:
        assert isinstance(view.to_move, int)
        now = with_names(f"{seat_name(view.to_move)}'s move", names)
    return now if says_only_who_won(view) else f"{' – '.join(scores)} · {now}"


def _summarise(save: Save) -> _Summary:
    players = "Unknown players"
    try:
        players = company(seat.name for seat in record.read(save.text).seats)
        if save.game not in GAMES:
            return _Summary(None, players, "This game is not installed here. Its save is kept.")
        match = Match.from_json(save.text)
    except InvalidRecord as error:
        return _Summary(None, players, str(error))
    view, names = match.state.view(None), tuple(seat.name for seat in match.seats)
    has_people = any(seat.is_person for seat in match.seats)
    is_untouched = has_people and not (save.is_under_way or view.is_over)
    standing = "Not started" if is_untouched else _standing(view, names)
    return _Summary(_picture(view, names), players, standing)


def card_words(title: str, *lines: str) -> Html:
    return tag("span.sh-save-words", tag("b", title), (tag("span", " ", line) for line in lines))


class Shelf:
    def __init__(self, page: Visit, game: str | None = None, at_a_time: int = 6) -> None:
        """With `game`, it lists that game's saves alone. A board is some hundreds of shapes."""
        self.page, self.game, self.at_a_time = page, game, at_a_time
        self.lists: Callable[[Save], bool] = lambda save: game in (None, save.game)
        self.enter()

    def enter(self) -> None:
        self._first = 0  # of those on show
        self._deleted: list[Save] = []
        self._summary = cache(_summarise)  # for one visit, as a notebook can install a game

    @property
    def saves(self) -> list[Save]:
        return [*filter(self.lists, saves_in(self.page.browser))]

    def resume(self, save: Save) -> None:
        open_save(self.page, save)

    def download_save(self, save: Save) -> None:
        self.page.browser.download(f"{save.game}.json", save.text, "application/json")

    def delete(self, save: Save) -> None:
        self._deleted.append(save)
        kept = self.page.browser.kept
        for key in (SAVE, IN_HAND):
            for name, each in kept.all(key).items():
                if each.packed == save.packed:
                    kept.set(key / name, None)

    def put_back(self, save: Save) -> None:
        self._deleted.remove(save)
        self.page.browser.kept.set(SAVE / save.name, save)

    def turn(self, first: int) -> None:
        self._first = first
        self.page.browser.request("reveal", selector=".sh-shelf li", block="center")

    def _when(self, save: Save) -> str:
        if not save.time:
            return "Undated"
        browser = self.page.browser
        when = datetime.fromtimestamp(save.time, browser.timezone)
        days = {0: "Today", 1: "Yesterday"}
        day = days.get((browser.today() - when.date()).days, f"{when.day} {when:%b %Y}")
        return f"{day}, {when:%H:%M}"

    def card(self, save: Save, *, is_dated: bool = True) -> Html:
        """It resumes the game; or downloads it, if it will not open here."""
        game = GAMES.get(save.game)
        picture, players, standing = self._summary(save)
        title = [] if self.game else [game.title if game else save.game]
        words = card_words(*title, players, standing, *[self._when(save)] * is_dated)
        face = tag("span.sh-thumb", picture or tag("small", "Download"))
        method = self.resume if picture else self.download_save
        return button((face, words), method, save, class_="sh-save")

    def _row(self, save: Save) -> Html:
        if save in self._deleted:
            # It keeps the row's place, so that a second press cannot delete the next game.
            undo = button("Put it back", self.put_back, save, data_key="other")
            return tag("li.sh-deleted", undo, tag("span", "Deleted.", role="alert"), data_key=save)
        spoken = f"Delete the game of {self._summary(save).players}"
        delete = button("Delete", self.delete, save, aria_label=spoken, data_key="other")
        return tag("li", self.card(save), delete, data_key=save)

    def _pages(self, first: int, total: int) -> Content:
        last = min(first + self.at_a_time, total)
        newer = max(first - self.at_a_time, 0)
        return total > self.at_a_time and tag(
            "div.sh-buttons.sh-pages",
            button("Newer", self.turn, newer, disabled=not first, data_key="newer"),
            tag("span", f"{first + 1}–{last} of {total}"),
            button("Older", self.turn, last, disabled=last == total, data_key="older"),
        )

    def listing(self, heading: Html) -> Html:
        saves = sorted({*self.saves, *self._deleted}, key=lambda save: (-save.time, save.packed))
        first = self._first if self._first < len(saves) else 0
        unread = len(self.page.browser.kept.unreadable(SAVE))
        return tag(
            "section.sh-card",
            heading,
            tag("ul.sh-shelf", map(self._row, saves[first : first + self.at_a_time]))
            if saves
            else blocks.small("Nothing yet. Every move is saved in this browser."),
            self._pages(first, len(saves)),
            bool(unread) and blocks.small(f"Kept, but unreadable: {count(unread, 'save')}."),
            blocks.buttons(open_button(self.page)),
        )
