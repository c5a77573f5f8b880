"""The log of what goes wrong in a page."""

import logging
import sys
import traceback
from typing import Any

from stonehenge_nb import storage


class _Discreet(logging.Formatter):
    def formatException(self, ei: Any) -> str:
        """An error's message may quote a key or a pupil's words, so a shared server omits it."""
        if not storage.is_shared():
            return super().formatException(ei)
        return "".join([*traceback.format_tb(ei[2]), ei[0].__name__])


# The kernel's own stderr goes to a notebook cell, which Voilà never shows for a callback.
handler = logging.StreamHandler(sys.__stderr__)
handler.setFormatter(_Discreet("%(asctime)s %(message)s"))
log = logging.getLogger("stonehenge")
log.addHandler(handler)
