from pathlib import Path

import pytest

import stonehenge_nb as sh

PIG = (Path(__file__).parent / "pig" / "pig_game.py").read_text()


@pytest.fixture
def cell():
    """Runs Pig's source as a notebook would, with each (old, new) edit made, and registers it."""

    def run(*edits, source=PIG):
        for old, new in edits:
            assert old in source
            source = source.replace(old, new)
        names = {"__name__": "__main__"}
        exec(source, names)
        sh.register(names["GAME"])
        return names

    return run


@pytest.fixture
def pig(cell):
    return cell()
