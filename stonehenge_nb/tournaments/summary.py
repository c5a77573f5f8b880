"""A tournament's results in words."""

from collections.abc import Sequence
from typing import NamedTuple

from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.state import State
from stonehenge_nb.engine.words import count
from stonehenge_nb.tournaments.referee import Fault, GameResult
from stonehenge_nb.tournaments.statistics import Standing


class Summary(NamedTuple):
    heading: str
    rows: list[tuple[str, ...]]  # the header first
    notes: list[str]

    def text(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self.rows)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in self.rows]
        return "\n".join([self.heading, *lines, *self.notes])


def changed_options(state: State) -> dict[str, object]:
    game = GAMES[state.game]
    usual = game.read_options({})
    return {name: value for name, value in game.options_of(state).items() if value != usual[name]}


def heading(start: State, games: Sequence[GameResult]) -> str:
    changed = [f"{name}={value}" for name, value in changed_options(start).items()]
    setup = ", ".join([GAMES[start.game].title, count(start.players, "player"), *changed])
    deals = len({each.deal for each in games})
    return f"{setup}: {count(len(games), 'game')} on {count(deals, 'deal')}"


def table(standings: Sequence[Standing]) -> list[tuple[str, ...]]:
    columns = {"Bot": [each.name for each in standings]}
    columns["Games"] = [str(each.games) for each in standings]
    if any(each.wins for each in standings):
        columns["Wins"] = [f"{each.wins:.1%}" if each.wins else "" for each in standings]
    columns["Mean score"] = [f"{each.score:.2f}" if each.score else "" for each in standings]
    if any(each.faults for each in standings):
        columns["Faults"] = [str(each.faults) for each in standings]
    return [tuple(columns), *zip(*columns.values())]


def notes(
    games: Sequence[GameResult], sides: int, max_moves: int, stopped: str | None
) -> list[str]:
    even = f" An even share of the wins is {1 / sides:.0%}." if sides > 1 else ""
    said = [f"Brackets hold 95% intervals.{even}"] if games else []
    if stopped:
        said.append(f"The tournament stopped early: {stopped}.")
    if capped := sum(game.capped for game in games):
        said.append(
            f"{count(capped, 'game')} reached the cap of {count(max_moves, 'move')}, "
            "with no winner."
        )
    if faults := [game.fault for game in games if game.fault]:
        said.append(f"A fault loses the game, and ended {count(len(faults), 'game')}.")
        first: dict[str, Fault] = {}
        for fault in faults:
            first.setdefault(fault.bot, fault)
        said += map(str, first.values())
    return said
