"""Games that several devices share, kept in one SQLite file on the server."""

from stonehenge_nb.rooms.directory import Directory
from stonehenge_nb.rooms.room import Room, new_token
from stonehenge_nb.rooms.room_table import RoomTable
from stonehenge_nb.rooms.roster import Place, RoomError, Roster

__all__ = ["Directory", "Place", "Room", "RoomError", "RoomTable", "Roster", "new_token"]
