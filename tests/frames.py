"""Reads frames as the page's script does, for tests that look at the whole page's HTML."""

import re

_STAND_IN = re.compile("<!--(.{12})-->")


class Reader(dict):
    """The fragments that a browser holds. An icon is read as its name, not its shapes and words."""

    def take(self, frame):
        if frame["isWhole"]:
            self.clear()
        for name, text in frame["fragments"].items():
            is_icon = text.startswith("<svg data-icon") and text.count("<svg") == 1
            self[name] = f'{text.partition(">")[0]} data-drawn="{name}"></svg>' if is_icon else text

    def whole(self, html):
        parts = _STAND_IN.split(html)
        parts[1::2] = [self.whole(self[name]) for name in parts[1::2]]
        return "".join(parts)

    def read(self, frame):
        """The frame, with the whole page as its HTML."""
        self.take(frame)
        return frame | {"html": self.whole(frame["html"])}
