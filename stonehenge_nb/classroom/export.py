"""A class's games and answers as tidy CSV, and the blank sheet to fill in."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from stonehenge_nb.classroom import cells
from stonehenge_nb.classroom.first_lesson.steps import STEPS
from stonehenge_nb.classroom.leading.classes import Class
from stonehenge_nb.classroom.setups import KIND_NAMES, PLAYERS
from stonehenge_nb.classroom.tallies import Tally
from stonehenge_nb.games.stones.board import FACES

TEMPLATE = "pair,1,2,3,4,5,6,winner\r\n"
_HEADING = "game,code,pair,dice,turn,player,face,count,space,landed_on,winner,goal,die,track"


def write_answers(own: Class) -> str:
    """A row for each pair and question."""
    marks = {True: "yes", False: "no", None: ""}
    rows = (
        (pair.name, STEPS[step].title, question, said, marks[is_right])
        for pair in own.pairs
        for step, question, said, is_right in pair.said(*own.plan)
    )
    # A comma is safe inside quotes, so a sentence such as "+1, +2" changes only in front.
    guarded = ([cells.guarded(cell, ";") for cell in row] for row in rows)
    return _csv("pair,step,question,answer,right", guarded)


def write_tallies(tallies: Sequence[Tally]) -> str:
    """One row a roll, or one row a face if those would be too many to read back.

    Either way nothing is lost: a game's code holds its rolls, and is what tells it from others.
    """
    if sum(len(tally.rolls) or len(FACES) for tally in tallies) < cells.MOST_ROWS:
        text = _csv(_HEADING, _games(tallies, has_rolls=True))
        if len(text.encode("utf-8-sig")) <= cells.LARGEST_FILE:
            return text
    return _csv(_HEADING, _games(tallies, has_rolls=False))


def _csv(heading: str, rows: Iterable[Sequence[object]]) -> str:
    csv.writer(out := io.StringIO(newline="")).writerows([heading.split(","), *rows])
    return out.getvalue()


def _games(tallies: Sequence[Tally], has_rolls: bool) -> Iterator[Sequence[object]]:
    for number, tally in enumerate(tallies, 1):
        setup, pair = tally.setup, cells.guarded(tally.pair)
        dice = "real" if tally.is_real else "app"
        winner = "" if tally.winner is None else tally.winner + 1
        code, die, track = tally.code, " ".join(map(str, setup.die)), " ".join(setup.track)
        by_face = (("", "", face, count, "", "") for face, count in zip(FACES, tally.counts))
        for row in _by_roll(tally) if has_rolls and tally.rolls else by_face:
            yield number, code, pair, dice, *row, winner, setup.goal, die, cells.guarded(track)
            code = die = track = ""  # these are long, so they are on a game's first row alone


def _by_roll(tally: Tally) -> Iterator[Sequence[object]]:
    for turn, (roll, space) in enumerate(zip(tally.rolls, tally.spaces)):
        yield turn + 1, turn % PLAYERS + 1, roll, 1, space, KIND_NAMES[tally.setup.track[space]]
