"""The docs' examples run, their links lead somewhere, and generated pages are current."""

import doctest
import re
import sys
from pathlib import Path
from types import ModuleType

import ipywidgets
import nbformat
import pytest

import stonehenge_nb as sh
from tools import rulings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# The examples in each release's docs, which must go on working. They are never edited.
RELEASED = sorted((ROOT / "tests" / "fixtures").glob("examples-*/*.txt"))


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page",
    [*(page for page in PAGES if "```pycon" in text_of(page)), *RELEASED],
    ids=lambda page: f"{page.parent.name}/{page.name}",
)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = re.sub(r"(?m)^```.*$", "", text_of(page))
    examples = doctest.DocTestParser().get_doctest(source, {}, page.name, str(page), 0)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    failed, tried = doctest.DocTestRunner(optionflags=flags).run(examples)
    assert tried and not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        file = page.parent / target if target else page
        assert file.exists(), target
        if heading:
            titles = re.findall(r"(?m)^#+ (.*)", text_of(file).lower())
            assert heading in [re.sub(r"[^\w -]", "", t).replace(" ", "-") for t in titles]


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in text_of(PAGES[0])] == []


def test_the_rulings_page_is_current():
    assert text_of(rulings.PAGE) == rulings.text()


NOTEBOOKS = [*sorted(ROOT.glob("notebooks/learn/*.ipynb")), ROOT / "notebooks" / "building.ipynb"]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.name)
def test_a_notebooks_prose_runs_and_its_sliders_work_at_every_stop(path, tmp_path, monkeypatch):
    def every_stop(function, **ranges):
        for name, stops in ranges.items():
            for stop in range(stops[0], stops[1] + 1) if isinstance(stops, tuple) else stops:
                function(**{name: stop})
        return ipywidgets.VBox()

    main = ModuleType("__main__")  # which the exercises import from
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "__main__", main)
    monkeypatch.setattr("ipywidgets.interactive", every_stop)
    monkeypatch.setattr("matplotlib.pyplot.show", lambda: None)
    cells, names = nbformat.read(path, 4).cells, vars(main)
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    prose = " ".join(cell.source for cell in cells if cell.cell_type == "markdown")
    for source in code + re.findall(r"`([\w.]+\(.*?\))`", prose):
        exec(source, names)
    assert any(isinstance(value, sh.State) for value in names.values())


def test_notebooks_link_to_each_other_and_show_no_raw_nested_tuple():
    paths = {path for path in ROOT.glob("notebooks/**/*.ipynb") if path.parent.name[0] != "."}
    linked = {ROOT / "notebooks" / "index.ipynb"}
    for path in paths:
        for cell in nbformat.read(path, 4).cells:
            links = re.findall(r"\]\((.*?\.ipynb)\)", cell.source)
            linked |= {(path.parent / link).resolve() for link in links}
            for output in cell.get("outputs", ()):
                assert not re.match(r"(?s)\(.*\(", output.get("data", {}).get("text/plain", ""))
    assert linked == paths
