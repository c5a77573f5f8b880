"""Zip files as dicts of files by name. This also runs on Pyodide, while the site is compiled."""

import io
import zipfile
from collections.abc import Mapping

Files = Mapping[str, bytes]


def unzipped(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def zipped(files: Files, compression: int = zipfile.ZIP_STORED) -> bytes:
    """The same bytes for the same files, so that an unchanged site keeps its version."""
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, compression, 9)
    return out.getvalue()


def top_module(name: str) -> str:
    """Of a file's path, or of a module's dotted name."""
    return name.partition("/")[0].partition(".")[0]
