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


def write(files: Files, folder: str | Path) -> None:
    for name, data in files.items():
        (file := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)


def module(path: str) -> str:
    return path.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def package_files(*names: str, endings: tuple[str, ...] = (".py", ".json")) -> dict[str, bytes]:
    """Installed packages' modules and data, by their names in a wheel."""
    found = {}
    for spec in filter(None, map(find_spec, names)):
        if not spec.submodule_search_locations:
            found[f"{spec.name}.py"] = Path(str(spec.origin)).read_bytes()
        for folder in map(Path, spec.submodule_search_locations or ()):
            for file in sorted(folder.rglob("*")):
                path = f"{spec.name}/{file.relative_to(folder).as_posix()}"
                if path.endswith(endings) and "/." not in path:
                    found[path] = file.read_bytes()
    return found
