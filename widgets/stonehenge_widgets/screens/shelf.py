"""Saved games as cards. People share a screen, so a card shows only what everybody knows."""

from datetime import datetime
from functools import cache
from typing import NamedTuple

from stonehenge_nb.drawing import cover_of, scene_of
from stonehenge_nb.drawing.scene import SIZE, Display
from stonehenge_nb.drawing.shapes import Art, Group
from stonehenge_nb.engine import checks, record
from stonehenge_nb.engine.errors import InvalidRecord, StonehengeError
from stonehenge_nb.engine.match import Match
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.state import View
from stonehenge_nb.engine.words import company, count, seat_name, with_names
from stonehenge_widgets.kept.keys import IN_HAND, SAVE, Save
from stonehenge_widgets.markup import Html, button, icon, join, tag
from stonehenge_widgets.markup.story import says_only_who_won
from stonehenge_widgets.screens.play import begin, open_button, open_save, saves_in
from stonehenge_widgets.screens.screen import Action, Screen, Visit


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


def card_words(title: object, *lines: object) -> Html:
    return tag("span.sh-save-words", tag("b", title), (tag("span", " ", line) for line in lines))


class Shelf(Screen):
    """A part of a screen, which passes its actions on."""

    at_a_time = 6  # a board is some hundreds of shapes

    def __init__(self, page: Visit, game: str | None = None) -> None:
        """With `game`, it lists that game's saves alone."""
        super().__init__(page)
        self.game = game
        self.enter()

    def enter(self) -> None:
        self._first = 0  # of those on show
        self._deleted: list[Save] = []
        self._summary = cache(_summarise)  # for one visit, as a notebook can install a game

    def lists(self, save: Save) -> bool:
        return self.game in (None, save.game)

    @property
    def saves(self) -> list[Save]:
        return [*filter(self.lists, saves_in(self.page.browser))]

    def _chosen(self, action: Action) -> Save:
        for save in (*self.saves, *self._deleted):
            if save.name == action.value:
                return save
        raise StonehengeError("That game has been changed or deleted in another tab.")

    def on_resume(self, action: Action) -> None:
        open_save(self.page, self._chosen(action))

    def on_open(self, action: Action) -> None:
        begin(self.page, Match.from_json(action.file))

    def on_download_save(self, action: Action) -> None:
        save = self._chosen(action)
        self.page.browser.download(f"{save.game}.json", save.text, "application/json")

    def on_delete(self, action: Action) -> None:
        if (save := self._chosen(action)) not in self._deleted:
            self._deleted.append(save)
            kept = self.page.browser.kept
            for key in (SAVE, IN_HAND):
                for name, each in kept.all(key).items():
                    if each.packed == save.packed:
                        kept.set(key / name, None)

    def on_put_back(self, action: Action) -> None:
        if (save := self._chosen(action)) in self._deleted:
            self._deleted.remove(save)
            self.page.browser.kept.set(SAVE / save.name, save)

    def on_turn(self, action: Action) -> None:
        self._first = checks.whole("The page", action.value, 0, 10**6)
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
        action = "resume" if picture else "download_save"
        return button((face, words), action, save.name, class_="sh-save")

    def _row(self, save: Save) -> Html:
        name = save.name
        if save in self._deleted:
            # It keeps the row's place, so that a second press cannot delete the next game.
            undo = button("Put it back", "put_back", name, data_key="other")
            return tag("li.sh-deleted", undo, tag("span", "Deleted.", role="alert"), data_key=name)
        spoken = f"Delete the game of {self._summary(save).players}"
        delete = button("Delete", "delete", name, aria_label=spoken, data_key="other")
        return tag("li", self.card(save), delete, data_key=name)

    def _pages(self, first: int, total: int) -> object:
        last = min(first + self.at_a_time, total)
        newer = max(first - self.at_a_time, 0)
        return total > self.at_a_time and tag(
            "div.sh-buttons.sh-pages",
            button("Newer", "turn", newer, disabled=not first, data_key="newer"),
            tag("span", f"{first + 1}–{last} of {total}"),
            button("Older", "turn", last, disabled=last == total, data_key="older"),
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
            else tag("p.sh-small", "Nothing yet. Every move is saved in this browser."),
            self._pages(first, len(saves)),
            bool(unread) and tag("p.sh-small", f"Kept, but unreadable: {count(unread, 'save')}."),
            tag("div.sh-buttons", open_button()),
        )
