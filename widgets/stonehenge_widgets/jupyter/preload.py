"""Imports all that the app may need, so that a class never waits for thirty imports at once.

Where kernels are forked this runs once, and they share the memory that it fills.
"""

import contextlib
import gc
import importlib
import pkgutil
import sys

_LIBRARIES = (
    "ipykernel.kernelapp",  # First, since ipycanvas opens a kernel channel on import.
    "numpy.random",
)
_PACKAGES = (
    "stonehenge_nb.bots",
    "stonehenge_nb.classroom",
    "stonehenge_nb.games",
    "stonehenge_nb.probability",
    "stonehenge_nb.rooms",
    "stonehenge_nb.learning",
    "stonehenge_widgets",
)


def _import_all(name: str) -> None:
    with contextlib.suppress(Exception):  # The kernel that needs it will report what is wrong.
        module = importlib.import_module(name)
        for inner in pkgutil.iter_modules(getattr(module, "__path__", []), f"{name}."):
            _import_all(inner.name)


# No visitor can debug, and ipykernel does without the debugger when it cannot import it.
sys.modules["debugpy"] = None  # type: ignore[assignment]

for _name in _LIBRARIES:
    importlib.import_module(_name)

for _name in _PACKAGES:
    _import_all(_name)

with contextlib.suppress(Exception):
    list(importlib.import_module("stonehenge_nb").GAMES)  # finds and imports other packages' games

# The collector writes to each object that it visits, which would copy the shared pages.
gc.freeze()
