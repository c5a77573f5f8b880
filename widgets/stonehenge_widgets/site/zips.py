"""Zip files, and the modules in them. This runs on Pyodide too."""

import io
import zipfile
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path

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


def package_files(name: str, *endings: str) -> dict[str, bytes]:
    """An installed package's files, or those with these endings, by their names in a wheel."""
    spec = find_spec(name)
    assert spec is not None
    if not spec.submodule_search_locations:
        return {f"{name}.py": Path(str(spec.origin)).read_bytes()}
    return {
        path: file.read_bytes()
        for folder in map(Path, spec.submodule_search_locations)
        for file in sorted(folder.rglob("*"))
        if (path := f"{name}/{file.relative_to(folder).as_posix()}").endswith(endings or "")
        if file.is_file() and "/__pycache__/" not in path and "/." not in path
    }
