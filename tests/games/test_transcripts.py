"""One readable game each. After a meant change, run with UPDATE_GOLDEN=1 and read the diff."""

import os
from pathlib import Path

import pytest

import stonehenge_nb as sh
from tests.playing import any_move


def transcript(name):
    match = sh.Match(name, seed=2007)
    while not match.state.is_over:
        match.play(any_move(match.state, match.bot_rng()))
    lines = [f"{match.game.title}, {match.state.players} playing, deal {match.seed}, seen by p1"]
    for move, told in zip(match.history, match.events(0), strict=True):
        mover = "chance" if told.mover is sh.CHANCE else f"p{told.mover + 1}"
        lines.append(f"{mover:<7}{move!s:<28}{told}".rstrip())
    return "\n".join([*lines, match.game.verdict(match.state.view(0)), ""])


@pytest.mark.parametrize("name", sh.GAMES)
def test_golden_transcript(name):
    golden = Path(__file__).parent / "transcripts" / f"{name}.txt"
    if os.environ.get("UPDATE_GOLDEN"):
        golden.write_text(transcript(name), encoding="utf-8")
    assert transcript(name) == golden.read_text(encoding="utf-8")
