"""Imported once, by the process from which kernels are forked, so that they all share it."""

import gc
import importlib
import sys

from stonehenge_nb.serving.forking import SHARED_MODULES

# No visitor can debug, and ipykernel does without the debugger when it cannot import it.
sys.modules["debugpy"] = None  # type: ignore[assignment]

for name in SHARED_MODULES:
    importlib.import_module(name)

# The collector writes to each object that it visits, which would copy the shared pages.
gc.freeze()
