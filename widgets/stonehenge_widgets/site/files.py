"""A site's files, by name: its page, the parts that the page loads, and what keeps it offline."""

import gzip
import hashlib
import json
import re
import zipfile
from base64 import b64encode
from collections.abc import Mapping
from importlib.metadata import distribution
from itertools import chain
from pathlib import Path

from stonehenge_widgets.markup import Html, document, tag
from stonehenge_widgets.screens.home.front import SINGLE_FILE, HomeScreen
from stonehenge_widgets.site import supplies
from stonehenge_widgets.site.archives import LIBRARIES, python_parts
from stonehenge_widgets.site.recordings import StandIn, recordings, still
from stonehenge_widgets.site.zips import Files, module, unzipped, zipped

_HERE = Path(__file__).parent
_STATIC = _HERE.parent / "static"
_SCRIPTS = ("worker", "loader", "runtime")  # the other parts are data
_EARLY = {"core", "snapshot"}  # the other parts of Python wait for an import
_NIGHT, _PAPER = "#0e1430", "#f6f3ec"
_ABOUT = "Learn, play and teach five board games. Unofficial."
_MANIFEST = {
    "name": "Stonehenge",
    "description": _ABOUT,
    "start_url": ".",
    "display": "standalone",
    "background_color": _NIGHT,
    "theme_color": _NIGHT,
    "icons": [
        {"src": "icon.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}
    ],
}
_NOTICE = f"""This site is stonehenge-nb, running on the programs named below.

Pyodide {supplies.PYODIDE} is under the Mozilla Public License 2.0. Its source, with the notices of
Emscripten and of the libraries built into it, is at https://github.com/pyodide/pyodide. Here its
call of getPyEMTrampolinePtr is replaced by 0. Python's standard library and NumPy are shipped in
part, and compiled."""


def site_files(pyodide: Files, numpy_wheel: Path, links: Mapping[str, str]) -> dict[str, bytes]:
    """`links` are more for the home page, by their words."""
    pyodide, numpy = _without_wasm_gc(pyodide), unzipped(numpy_wheel.read_bytes())
    python = python_parts(pyodide, numpy)
    late = {name: unzipped(python.pop(name)) for name in sorted(python.keys() - _EARLY)}
    early = {route: _json(recording).encode() for route, recording in recordings()}
    early |= {"wasm": pyodide["pyodide.asm.wasm"]} | python
    # Compressed here, as a plain file host may not; the page unpacks them as they come.
    parts = {name: gzip.compress(data, mtime=0) for name, data in early.items()}
    parts |= {name: zipped(files, zipfile.ZIP_DEFLATED) for name, files in late.items()}
    parts["worker"] = (_STATIC / "worker.js").read_bytes()
    parts["loader"], parts["runtime"] = pyodide["pyodide.mjs"], pyodide["pyodide.asm.mjs"]
    settings = {
        "sizes": {name: len(parts[name]) for name in ("wasm", "core")},
        "late": {name: _outermost(files) for name, files in late.items()},
    }
    licences, icon = _licences(numpy), (_HERE / "icon.png").read_bytes()

    def page(addresses: Mapping[str, str], links: Mapping[str, str], *more: Html) -> bytes:
        return _page(settings | {"parts": addresses, "links": links}, links, icon, *more).encode()

    paths = {name: _path(name, data) for name, data in parts.items()}
    links = {"Download the app": SINGLE_FILE, **links, "Licences": "licences.txt"}
    installable = (
        tag("link", rel="manifest", href="app.webmanifest"),
        tag("link", rel="apple-touch-icon", href="icon.png"),
    )
    # The snapshot would add 7 MB to the file, to save it a second.
    inline = {n: _data_address(_kind(n)[1], data) for n, data in parts.items() if n != "snapshot"}
    return {paths[name]: data for name, data in parts.items()} | {
        "index.html": page(paths, links, *installable),
        "app.webmanifest": _json(_MANIFEST).encode(),
        "icon.png": icon,
        "licences.txt": licences.encode("utf-8-sig"),  # a host may name no encoding
        "offline.js": (_STATIC / "offline.js").read_bytes(),
        SINGLE_FILE: page(inline, {}, tag("template", licences)),
        ".nojekyll": b"",
    }


def _outermost(files: Files) -> list[str]:
    """The modules whose import fetches these files. A package then finds its own."""
    names = set(map(module, files))
    return sorted(name for name in names if name.rpartition(".")[0] not in names)


def _without_wasm_gc(pyodide: Files) -> Files:
    """Python then calls C through JavaScript everywhere, as it must in older browsers.

    Otherwise a snapshot works only where wasm-GC does, and iOS 18 crashes (WebKit's bug 293113).
    """
    before, after = pyodide["pyodide.asm.mjs"].split(b"=getPyEMTrampolinePtr()")
    return {**pyodide, "pyodide.asm.mjs": before + b"=0" + after}


def _page(settings: object, links: Mapping[str, str], icon: bytes, *more: Html) -> str:
    def static(name: str) -> Html:
        return Html((_STATIC / name).read_text(encoding="utf-8"))

    def data(name: str, value: object) -> Html:
        return tag("script", Html(_json(value)), type="application/json", id=name)

    embedded = {"": still("", links=links), "*": still("*", StandIn)}
    head = (
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", name="description", content=_ABOUT),
        tag("meta", name="theme-color", content=_NIGHT, media="(prefers-color-scheme: dark)"),
        tag("meta", name="theme-color", content=_PAPER, media="(prefers-color-scheme: light)"),
        tag("link", rel="icon", href=_data_address("image/png", icon)),
        more,
    )
    unable = (
        "If this is inside another page, ",
        tag("a", "open Stonehenge in a new tab", href="", target="_blank"),
        ". It needs JavaScript, and Safari 16.4, Chrome 112, Firefox 115 or later. "
        "A teacher or a friend can also run “stonehenge serve” for you.",
    )
    # The home page is up before the browser has read the parts, which may be in this very file.
    body = (
        tag("p", unable, id="unable"),
        data("recordings", embedded),
        tag("script", static("site.js")),
        data("settings", settings),
    )
    return document(HomeScreen.title, static("page.css") + static("site.css"), body, head=head)


def _licences(numpy: Files) -> str:
    texts = {file.stem.title(): file.read_bytes() for file in sorted(_HERE.glob("licences/*"))}
    for name in ("stonehenge-nb", "MarkupSafe", *chain(*LIBRARIES.values())):
        found = (file for file in distribution(name).files or () if "LICEN" in file.name)
        texts[name] = b"\n".join(file.read_binary() for file in found)
    texts["NumPy"] = b"\n".join(text for name, text in numpy.items() if "/licenses/" in name)
    sections = (f"==== {name} ====\n\n{text.decode()}" for name, text in texts.items())
    return "\n\n".join([_NOTICE, *sections])


def _kind(part: str) -> tuple[str, str]:
    """Not .gz, which some hosts would unpack on the way."""
    return ("js", "text/javascript") if part in _SCRIPTS else ("bin", "application/octet-stream")


def _data_address(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def _path(part: str, data: bytes) -> str:
    """The service worker checks a part against the hash in its name."""
    name = re.sub(r"\W", "-", part, flags=re.ASCII)
    return f"parts/{name}-{hashlib.sha256(data).hexdigest()[:12]}.{_kind(part)[0]}"


def _json(value: object) -> str:
    """Safe inside a script element."""
    return json.dumps(value, separators=(",", ":")).replace("</", "<\\/").replace("<!", "\\u003c!")
