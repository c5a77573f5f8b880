"""Visitors to one server, each with a connection of their own, under a clock that tests move."""

from random import Random

from stonehenge_nb.bots.brain import finish
from stonehenge_nb.limits import Limits
from stonehenge_nb.rooms import Directory, RoomTable
from stonehenge_nb.rooms.schema import SCHEMA
from stonehenge_nb.storage import Store

NAMES = ("Zoë", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus")


def token_of(name):
    return f"the-secret-token-of-{name.encode().hex()}"


class Company:
    def __init__(self, folder):
        self.folder = folder
        self.now = 1_800_000_000.0
        self._stores = []

    def kernel(self, patience=0.05, client="home"):
        self._stores.append(Store("rooms", SCHEMA, folder=self.folder, patience=patience))
        limits = Limits(client, self.folder, lambda: self.now)
        return Directory(self._stores[-1], lambda: self.now, limits)

    def host(self, game="stones", players=2, **options):
        return self.kernel().create(game, players, options, token_of(NAMES[0]), NAMES[0])

    def visit(self, code, name, patience=0.05):
        room = self.kernel(patience).enter(code, token_of(name))
        room.attend()
        return room

    def seated(self, game="stones", players=2, people=2, **options):
        """The rooms of `people` in the first seats of a game that has started."""
        rooms = [self.host(game, players, **options)]
        for name in NAMES[1:people]:
            rooms.append(self.visit(rooms[0].code, name))
            rooms[-1].sit(None, name)
        rooms[0].start()
        for room in rooms:
            room.refresh()
        return rooms

    def wait(self, seconds, *present):
        self.now += seconds
        for room in present:
            room.attend()
        for room in present:
            room.refresh()

    def close(self):
        for store in self._stores:
            store.close()


def step(tables, rng):
    """One step of the game, by whoever may make it."""
    chooser = next((table for table in tables if table.chooser is not None), None)
    if chooser:
        chooser.play(rng.choice(chooser.offered))
    else:
        table = rng.choice(tables)
        assert table.is_moving_itself
        finish(table.advance())
    for table in tables:
        table.sync()


def play_out(rooms):
    tables, rng = [RoomTable(room) for room in rooms], Random(0)
    while not tables[0].is_over:
        step(tables, rng)
    return tables
