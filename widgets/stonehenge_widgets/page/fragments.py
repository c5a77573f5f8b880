"""Sends each long stretch of HTML to the browser once. After that, `<!--name-->` stands for it."""

from base64 import b64encode
from hashlib import blake2b

from stonehenge_widgets.markup import Html

_SHORTEST = 100  # characters that are worth a name


class Fragments:
    """A fragment is named by its text, so a name means the same in every frame of every page."""

    def __init__(self) -> None:
        self.known: set[str] = set()
        self.unsent: dict[str, str] = {}

    def shortened(self, html: str) -> str:
        if len(html) < _SHORTEST or not isinstance(html, Html) or not html.startswith("<"):
            return html
        if html.fragment not in self.known:
            # A list works out what is chosen as it is parsed, so it needs all its options at once.
            parts = () if html.startswith("<select") else html.parts
            text = "".join(map(self.shortened, parts)) or str(html)
            digest = blake2b(text.encode(errors="surrogatepass"), digest_size=9).digest()
            html.fragment = b64encode(digest).decode()
            if html.fragment not in self.known:
                self.known.add(html.fragment)
                self.unsent[html.fragment] = text
        return f"<!--{html.fragment}-->"
