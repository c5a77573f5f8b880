"""Before a room: asking for a code, setting one up, or saying why there are none here."""

from stonehenge_nb import GAMES, Game, InvalidSetup, StonehengeError, storage
from stonehenge_nb.rooms import Roster, new_token
from stonehenge_nb.rooms.codes import spaced
from stonehenge_nb.storage import StoreError
from stonehenge_widgets.markup import Html, blocks, forms, link_button, tag
from stonehenge_widgets.rooms.keyring import Keyring, directory_of
from stonehenge_widgets.rooms.news import news_of, own_rooms
from stonehenge_widgets.rooms.seating import name_field
from stonehenge_widgets.screens.home.front import NO_ROOMS
from stonehenge_widgets.screens.screen import Screen, Visit
from stonehenge_widgets.screens.setup import SetupScreen

_UNSHARED = "Rooms need one shared server"


def _company_games() -> list[Game]:
    return [game for game in GAMES.values() if max(game.players) > 1]


def _ways_to(route: str, games: list[Game]) -> Html:
    links = (link_button(game.title, f"{route}/{game.name}") for game in games)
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
        self._own_rooms: dict[str, Roster] = {}

    def enter(self) -> None:
        self._own_rooms, self.problem = {}, ""
        try:
            self._own_rooms = own_rooms(self.page)
        except StonehengeError as error:
            self.problem = explained(error)

    def join(self, fields: forms.Fields) -> None:
        self.typed, self.problem = fields.get("code", ""), ""
        try:
            code = directory_of(self.page).find(self.typed, Keyring(self.page.browser).token)
        except StonehengeError as error:
            self.problem = explained(error)
        else:
            self.typed = ""
            self.page.go(f"room/{code}")

    def render(self) -> Html:
        box = forms.text_box(
            "code",
            self.typed,
            class_="sh-room-code",
            maxlength=300,
            autocapitalize="characters",
            autocorrect="off",
            spellcheck="false",
            enterkeyhint="go",
        )
        ways_back = [_way_back(*each) for each in self._own_rooms.items()]
        joining = forms.form(
            tag("h1", "Join a room"),
            forms.field("Room code", box, "Six letters, shown on the host's screen."),
            blocks.notice(self.problem),
            forms.submit("Join"),
            ways_back and (tag("h2", "Your rooms"), tag("div.sh-stack", ways_back)),
            submit=self.join,
            class_="sh-card",
        )
        how = tag("p", "Everybody plays on their own device, and bots take the spare seats.")
        starting = blocks.card("Start a room", how, _ways_to("room/new", _company_games()))
        return blocks.sheet(joining, starting, look="sh-two")


def _way_back(code: str, roster: Roster) -> Html:
    words = f"{spaced(code)} · {GAMES[roster.game].title} ", tag("small", news_of(roster))
    return link_button(tag("span", words), f"room/{code}")


class NewRoomScreen(SetupScreen):
    """Seats are given out in the lobby, and nobody chooses the deal."""

    def __init__(self, page: Visit, game: str) -> None:
        super().__init__(page, game)
        self.title = f"New room for {self.entry.title}"
        self.counts = tuple(count for count in self.entry.players if count > 1)

    def enter(self) -> None:
        super().enter()
        self.fields.setdefault("name", Keyring(self.page.browser).name)

    def launch(self) -> None:
        token, name, options = new_token(), self.fields.get("name", ""), self.chosen_options()
        try:
            room = directory_of(self.page).create(
                self.entry.name, self.players, options, token, name
            )
        except StonehengeError as error:
            raise InvalidSetup(explained(error)) from error
        Keyring(self.page.browser).keep(room.code, token, name)
        self.page.go(f"room/{room.code}")

    def render(self) -> Html:
        later = "Next you invite the others. Bots can take any seat."
        name = tag("div", name_field(self.fields.get("name", ""), later))
        ways = forms.submit("Open the room"), link_button("Play on one screen", f"new/{self.game}")
        return blocks.sheet(self.form("New room", name, ways))


class NoRoomScreen(Screen):
    """For a game of one player, or where there is no shared server."""

    def __init__(self, page: Visit, game: str) -> None:
        super().__init__(page)
        self._games = [GAMES[game]] if game else _company_games()
        is_solo = storage.is_shared()
        self._why = "It needs no room." if is_solo else NO_ROOMS
        self.title = f"{GAMES[game].title} is for one player" if is_solo else _UNSHARED

    def render(self) -> Html:
        why = blocks.card(self.title, tag("p", self._why), level=1)
        return blocks.sheet(why, blocks.card("Play on one screen", _ways_to("new", self._games)))
