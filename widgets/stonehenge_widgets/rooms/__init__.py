"""The screens of shared rooms: `#room`, `#room/new/<game>` and `#room/<code>`."""

from stonehenge_nb import GAMES, storage
from stonehenge_widgets.rooms.entrance import JoinScreen, NewRoomScreen, NoRoomScreen
from stonehenge_widgets.rooms.news import open_rooms
from stonehenge_widgets.rooms.screen import RoomScreen
from stonehenge_widgets.screens.screen import Screen, Visit

__all__ = ["open_room", "open_rooms"]


def open_room(page: Visit, rest: str) -> Screen:
    word, _, game = rest.partition("/")
    game = game if word == "new" else ""
    if not storage.is_shared() or (game and max(GAMES[game].players) == 1):
        return NoRoomScreen(page, game)
    if game:
        return NewRoomScreen(page, game)
    return JoinScreen(page) if word in ("", "new") else RoomScreen(page, rest)
