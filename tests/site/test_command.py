"""`stonehenge site`, when things go wrong."""

import gzip
import shutil

import pytest
from click.testing import CliRunner

from stonehenge_widgets.cli import main
from stonehenge_widgets.site import supplies


def build(*words):
    return CliRunner().invoke(main, ["site", *map(str, words)])


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture
def earlier(site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "my site")
    (folder / "CNAME").write_text("ours")
    return folder


@pytest.fixture
def pyodide(tmp_path):
    (folder := tmp_path / "pyodide").mkdir()
    for name, data in supplies.pyodide().items():
        (folder / name).write_bytes(data)
    return folder


def test_it_has_its_licences_and_meets_its_sizes(site):
    licences = (site / "licences.txt").read_text(encoding="utf-8-sig")
    for words in (
        "Mozilla Public",
        "PYTHON SOFTWARE",
        "NumPy Developers",
        "Pallets",
        "TAHRI",
        "openpyxl",
        "MIT License",
    ):
        assert words in licences
        assert words in (site / "stonehenge.html").read_text(encoding="utf-8")
    assert (site / "stonehenge.html").stat().st_size < 17_000_000
    first = [*site.glob("parts/wasm-*"), *site.glob("parts/core-*"), *site.glob("parts/*.js")]
    first += site / "index.html", max(site.glob("parts/learn-*"), key=lambda f: f.stat().st_size)
    assert sum(len(gzip.compress(file.read_bytes())) for file in first) < 6_000_000


def test_a_rebuild_replaces_only_its_own_files_and_is_the_same_site(earlier, pyodide):
    before = contents(earlier)
    (earlier / "parts" / "stale.bin").touch()
    assert build(earlier, "--pyodide", pyodide).exit_code == 0
    assert contents(earlier) == before


def test_somebody_elses_page_is_never_replaced(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "already has its own index.html" in build(tmp_path).output
    assert contents(tmp_path) == {tmp_path / "index.html": b"mine"}


@pytest.mark.parametrize(
    ("npm", "words"),
    [
        (None, "npm, which is not installed. Install Node.js"),
        ("echo 'network is unreachable' >&2; exit 1", "--pyodide PATH.\nnetwork is unreachable"),
        (f"echo cut > pyodide-{supplies.PYODIDE}.tgz", "is no folder or tar archive"),
    ],
)
def test_without_pyodide_it_says_what_to_do(earlier, tmp_path, monkeypatch, npm, words):
    (tools := tmp_path / "bin").mkdir()
    if npm:
        (tools / "npm").write_text(f"#!/bin/sh\n{npm}")
        (tools / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tools))
    monkeypatch.setenv("STONEHENGE_CACHE", str(tmp_path / "cache"))
    before, result = contents(earlier), build(earlier)
    assert (result.exit_code, contents(earlier)) == (1, before)
    assert words in result.output


def test_a_wrong_hash_or_a_failed_pip_leaves_the_site(earlier, pyodide, tmp_path, monkeypatch):
    before = contents(earlier)
    monkeypatch.setenv("STONEHENGE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    assert ".whl could not be fetched" in build(earlier, "--pyodide", pyodide).output
    with (pyodide / "pyodide.asm.wasm").open("ab") as file:
        file.write(b"!")
    assert "has the wrong hash" in build(earlier, "--pyodide", pyodide).output
    assert contents(earlier) == before
