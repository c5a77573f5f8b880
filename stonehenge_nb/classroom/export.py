"""Tallies as tidy CSV, and the blank sheet to fill in."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Sequence

from stonehenge_nb.classroom import cells
from stonehenge_nb.classroom.setups import KIND_NAMES, PLAYERS
from stonehenge_nb.classroom.tallies import Tally
from stonehenge_nb.games.stones.board import FACES

TEMPLATE = "pair,1,2,3,4,5,6,winner\r\n"


def write_tallies(tallies: Iterable[Tally]) -> str:
    """One row a roll. Where only counts were kept, one row a face, with no turn or landing."""
    out = io.StringIO(newline="")
    out.write(
        "game,code,pair,dice,turn,player,face,count,space,landed_on,winner,goal,die,track\r\n"
    )
    for number, tally in enumerate(tallies, 1):
        setup = tally.setup
        game = [number, tally.code, cells.guarded(tally.pair), "real" if tally.is_real else "app"]
        winner = "" if tally.winner is None else tally.winner + 1
        rules = [setup.goal, " ".join(map(str, setup.die)), cells.guarded(" ".join(setup.track))]
        rolls: list[Sequence[object]] = [
            (turn + 1, turn % PLAYERS + 1, roll, 1, space, KIND_NAMES[setup.track[space]])
            for turn, (roll, space) in enumerate(zip(tally.rolls, tally.spaces))
        ] or [("", "", face, count, "", "") for face, count in zip(FACES, tally.counts)]
        csv.writer(out).writerows([*game, *roll, winner, *rules] for roll in rolls)
    return out.getvalue()
