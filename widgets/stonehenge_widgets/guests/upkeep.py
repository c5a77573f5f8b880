"""What a server does by itself: it gets ready for its first guests, and deletes what expires."""

import gc
import importlib
from contextlib import suppress

from tornado.ioloop import PeriodicCallback

from stonehenge_nb import limits
from stonehenge_nb.classroom.leading import served
from stonehenge_nb.rooms import Directory
from stonehenge_nb.storage import StoreError
from stonehenge_widgets.guests.document import document

_HOUR_MS = 60 * 60 * 1000
_SLOW_IMPORTS = (
    "numpy.random",
    "segno",
    "stonehenge_widgets.classroom.pupil.screen",
    "stonehenge_widgets.classroom.teacher.screen",
    "stonehenge_widgets.rooms",
    "stonehenge_widgets.screens.play",
)


def start() -> None:
    document()
    for name in _SLOW_IMPORTS:  # Everybody would wait for the first guest's imports,
        importlib.import_module(name)
    gc.freeze()  # and for each collection that went through them.
    gc.set_threshold(20_000)  # A frame makes thousands of objects, nearly all freed at once.
    sweep()
    PeriodicCallback(sweep, _HOUR_MS).start()


def sweep() -> None:
    """Pages report a store that is in trouble, and show nothing that has expired."""
    rooms = Directory()
    for store, expire in (
        (rooms.store, rooms.expire),
        (served.open_store(), served.expire),
        (limits.open_store(), limits.expire),
    ):
        with suppress(StoreError):
            if store.path.exists():
                expire()
                store.empty_log()
