"""The one file that a guest downloads: the page's script, styles and typefaces."""

import gzip
import hashlib
from base64 import b64encode
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from stonehenge_nb.drawing import art
from stonehenge_nb.drawing.svg import drawing
from stonehenge_widgets import markup
from stonehenge_widgets.markup import Html, tag

_STATIC = Path(__file__).parents[1] / "static"
_UNABLE = "Stonehenge needs JavaScript, and Safari 16, Chrome 112, Firefox 115 or later."
# Only our one script runs. On Binder any other would share an origin with the owner's Jupyter.
_POLICY = (
    "default-src 'none'; script-src 'sha256-{}'; style-src 'unsafe-inline'; img-src data:; "
    "font-src data:; connect-src 'self' data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'self'"
)


class Document(NamedTuple):
    html: bytes
    compressed: bytes
    policy: str
    version: str


@cache
def document() -> Document:
    script, *styles = (
        Html((_STATIC / name).read_text(encoding="utf-8"))
        for name in ("guests.js", "page.css", "site.css")
    )
    version = hashlib.sha256("".join([script, *styles]).encode()).hexdigest()[:12]
    icon = drawing([art.trilithon().at(41, 41)], 82, 82)
    head = (
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("link", rel="icon", href=f"data:image/svg+xml,{quote(icon)}"),
    )
    body = tag("p", _UNABLE, id="unable"), tag("script", script)
    html = markup.document("Stonehenge", "".join(styles), body, head=head, data_version=version)
    digest = b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return Document(html.encode(), gzip.compress(html.encode()), _POLICY.format(digest), version)
