"""Zip files, and the modules in them. This runs on Pyodide too."""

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


def unpack(data: bytes, folder: str) -> None:
    zipfile.ZipFile(io.BytesIO(data)).extractall(folder)


def module(path: str) -> str:
    return path.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def top_module(path_or_module: str) -> str:
    return module(path_or_module).partition(".")[0]
