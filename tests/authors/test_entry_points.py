"""Games that packages declare, sound and broken."""

import sys
from importlib import invalidate_caches

import pytest

import stonehenge_nb as sh
from stonehenge_nb.engine.registry import installed
from stonehenge_nb.games import INCLUDED
from stonehenge_nb.learning.walkthroughs import has_walkthrough, steps_of
from tests.authors.conftest import PIG


@pytest.fixture
def declare(tmp_path, monkeypatch):
    def install(points, **modules):
        (info := tmp_path / "theirs-1.dist-info").mkdir()
        (info / "METADATA").write_text("Name: theirs\nVersion: 1\n")
        (info / "entry_points.txt").write_text("\n".join(["[stonehenge.games]", *points]))
        for name, source in modules.items():
            (tmp_path / f"{name}.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)
        invalidate_caches()
        installed.cache_clear()

    yield install
    installed.cache_clear()
    for file in tmp_path.glob("*.py"):
        sys.modules.pop(file.stem, None)


def test_a_broken_package_is_reported_once_and_spoils_nothing(declare, caplog):
    points = ["pig = theirs:GAME", "sty = sty:GAME", "hog = theirs:GAME", "stones = theirs:GAME"]
    declare(points, theirs=PIG, sty="import no_such_library")
    for _ in range(2):
        assert list(sh.GAMES) == [*INCLUDED, "pig"]
    assert len(caplog.records) == 3
    assert sh.GAMES["stones"].title == "Stones"
    with pytest.raises(sh.InvalidSetup, match=r"sty:GAME cannot be loaded.*no_such_library"):
        sh.Match("sty")
    assert len(sh.GAMES) == 6


def test_a_package_can_bring_a_walkthrough(declare):
    steps = """walkthrough=sh.Lazy(lambda: [
        sh.Step("Roll", sh.start("pig"), marks="pot", script=sh.Task("Roll.", "roll"))])"""
    declare(["pig = theirs:GAME"], theirs=PIG.replace("opening=Pig", f"opening=Pig, {steps}"))
    assert has_walkthrough("pig")
    assert [step.title for step in steps_of("pig")] == ["Roll"]
