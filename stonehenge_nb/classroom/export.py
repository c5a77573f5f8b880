"""Tallies as tidy CSV, and the blank sheet to fill in."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from stonehenge_nb.classroom import cells
from stonehenge_nb.classroom.setups import KIND_NAMES, PLAYERS
from stonehenge_nb.classroom.tallies import Tally
from stonehenge_nb.games.stones.board import FACES

TEMPLATE = "pair,1,2,3,4,5,6,winner\r\n"
_HEADING = "game,code,pair,dice,turn,player,face,count,space,landed_on,winner,goal,die,track"


def write_tallies(tallies: Iterable[Tally]) -> str:
    """One row a roll, or one row a face if those would be too many to read back.

    Either way nothing is lost: a game's code holds its rolls, and is what tells it from others.
    """
    games = list(tallies)
    if sum(len(tally.rolls) or len(FACES) for tally in games) < cells.MOST_ROWS:
        text = _write(games, has_rolls=True)
        if len(text.encode("utf-8-sig")) <= cells.LARGEST_FILE:
            return text
    return _write(games, has_rolls=False)


def _write(tallies: Sequence[Tally], has_rolls: bool) -> str:
    writer = csv.writer(out := io.StringIO(newline=""))
    writer.writerow(_HEADING.split(","))
    for number, tally in enumerate(tallies, 1):
        setup, pair = tally.setup, cells.guarded(tally.pair)
        dice = "real" if tally.is_real else "app"
        winner = "" if tally.winner is None else tally.winner + 1
        code, die, track = tally.code, " ".join(map(str, setup.die)), " ".join(setup.track)
        for row in _by_roll(tally) if has_rolls and tally.rolls else _by_face(tally):
            rules = setup.goal, die, cells.guarded(track)
            writer.writerow([number, code, pair, dice, *row, winner, *rules])
            code = die = track = ""  # these are long, so they are on a game's first row alone
    return out.getvalue()


def _by_roll(tally: Tally) -> Iterator[Sequence[object]]:
    for turn, (roll, space) in enumerate(zip(tally.rolls, tally.spaces)):
        yield turn + 1, turn % PLAYERS + 1, roll, 1, space, KIND_NAMES[tally.setup.track[space]]


def _by_face(tally: Tally) -> Iterator[Sequence[object]]:
    return (("", "", face, count, "", "") for face, count in zip(FACES, tally.counts))
