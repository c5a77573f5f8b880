"""Before a room: asking for a code, setting one up, or saying why there are none here."""

from collections.abc import Mapping
from typing import Any

from stonehenge_nb.engine.errors import InvalidSetup, StonehengeError
from stonehenge_nb.engine.game import Game
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.seats import Seat
from stonehenge_nb.rooms import new_token
from stonehenge_nb.storage import StoreError
from stonehenge_widgets.markup import Html, Rendering, field, link, tag
from stonehenge_widgets.rooms.keyring import Keyring, directory_of
from stonehenge_widgets.rooms.news import OpenRoom, own_rooms
from stonehenge_widgets.rooms.seating import name_box
from stonehenge_widgets.screens.home import NO_ROOMS
from stonehenge_widgets.screens.screen import Action, Screen, Visit
from stonehenge_widgets.screens.setup import SetupScreen


def _company_games() -> list[Game]:
    return [game for game in GAMES.values() if max(game.players) > 1]


def _ways_to(route: str, games: list[Game]) -> Html:
    links = (link(game.title, f"{route}/{game.name}", class_="sh-button") for game in games)
    return tag("div.sh-stack", links)


def explained(error: StonehengeError) -> str:
    if isinstance(error, StoreError):
        return f"{error} Play on one screen still works."
    return str(error)


class JoinScreen(Screen):
    title = "Join a room"

    def __init__(self, page: Visit) -> None:
        super().__init__(page)
        self.typed = self.problem = ""
        self._own_rooms: list[OpenRoom] = []

    def enter(self) -> None:
        self._own_rooms, self.problem = [], ""
        try:
            self._own_rooms = own_rooms(self.page)
        except StonehengeError as error:
            self.problem = explained(error)

    def on_join(self, action: Action) -> None:
        self.typed, self.problem = action.form.get("code", ""), ""
        try:
            code = directory_of(self.page).find(self.typed, Keyring(self.page.browser).token)
        except StonehengeError as error:
            self.problem = explained(error)
        else:
            self.typed = ""
            self.page.go(f"room/{code}")

    def render(self) -> Rendering:
        box = tag(
            "input.sh-room-code",
            name="code",
            value=self.typed,
            maxlength=300,
            autocomplete="off",
            autocapitalize="characters",
            autocorrect="off",
            spellcheck="false",
            enterkeyhint="go",
        )
        ways_back = [
            link(
                tag("span", f"{room.code} · {GAMES[room.game].title} ", tag("small", room.news)),
                room.route,
                class_="sh-button",
            )
            for room in self._own_rooms
        ]
        joining = tag(
            "form.sh-card",
            tag("h1", "Join a room"),
            field("Room code", box, "Six letters, shown on the host's screen."),
            self.problem and tag("p.sh-notice", self.problem, role="alert"),
            tag("button.sh-primary", "Join", type="submit"),
            ways_back and (tag("h2", "Your rooms"), tag("div.sh-stack", ways_back)),
            data_submit="join",
        )
        starting = tag(
            "section.sh-card",
            tag("h2", "Start a room"),
            tag("p", "Everybody plays on their own device, and bots take the spare seats."),
            _ways_to("room/new", _company_games()),
        )
        return Rendering(tag("div.sh-sheet.sh-two", joining, starting))


class NewRoomScreen(SetupScreen):
    """Seats are given out in the lobby, and nobody chooses the deal."""

    def __init__(self, page: Visit, game: str) -> None:
        super().__init__(page, game)
        self.title = f"New room for {self.entry.title}"
        self.counts = tuple(count for count in self.entry.players if count > 1)

    def enter(self) -> None:
        super().enter()
        self.fields.setdefault("name", Keyring(self.page.browser).name)

    def launch(self, seats: list[Seat], options: Mapping[str, Any], seed: int | None) -> None:
        token, name = new_token(), self.fields.get("name", "")
        try:
            room = directory_of(self.page).create(self.entry.name, len(seats), options, token, name)
        except StonehengeError as error:
            raise InvalidSetup(explained(error)) from error
        Keyring(self.page.browser).keep(room.code, token, name)
        self.page.go(f"room/{room.code}")

    def render(self) -> Rendering:
        return Rendering(tag("div.sh-sheet.sh-narrow", self.form("New room", "Open the room")))

    def seat_fields(self) -> object:
        later = "Next you invite the others. Bots can take any seat."
        return tag("div", field("Your name", name_box(self.fields.get("name", "")), later))

    def deal_field(self) -> object:
        return None

    def other_buttons(self) -> object:
        return link("Play on one screen", f"new/{self.game}", class_="sh-button")


class SoloScreen(Screen):
    def __init__(self, page: Visit, game: str) -> None:
        super().__init__(page)
        self.game, self.title = game, f"{GAMES[game].title} is for one player"

    def render(self) -> Rendering:
        play = link("Play it here", f"play/{self.game}", class_="sh-button sh-primary")
        card = tag("section.sh-card", tag("h2", self.title), tag("p", "It needs no room."), play)
        return Rendering(tag("div.sh-sheet.sh-narrow", card))


class UnsharedScreen(Screen):
    title = "Rooms need one shared server"

    def __init__(self, page: Visit, game: str) -> None:
        super().__init__(page)
        self._games = [GAMES[game]] if game else _company_games()

    def render(self) -> Rendering:
        why = tag("section.sh-card", tag("h1", self.title), tag("p", NO_ROOMS))
        one_screen = tag(
            "section.sh-card",
            tag("h2", "Play on one screen"),
            tag("p", "Pass it round the table. Each player's cards are hidden from the next."),
            _ways_to("new", self._games),
        )
        return Rendering(tag("div.sh-sheet.sh-narrow", why, one_screen))
