"""A tournament's results in words."""

from collections import Counter
from collections.abc import Mapping, Sequence

from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.state import State
from stonehenge_nb.engine.words import count
from stonehenge_nb.tournaments.referee import Fault, GameResult
from stonehenge_nb.tournaments.statistics import Standing


def changed_options(state: State) -> dict[str, object]:
    game = GAMES[state.game]
    usual = game.read_options({})
    return {name: value for name, value in game.options_of(state).items() if value != usual[name]}


def heading(start: State, games: Sequence[GameResult], against: str | None) -> str:
    changed = [f"{name}={value}" for name, value in changed_options(start).items()]
    setup = ", ".join([GAMES[start.game].title, count(start.players, "player"), *changed])
    deals = len({each.deal for each in games})
    setup += f", each against {against}" if against else ""
    return f"{setup}: {count(len(games), 'game')} on {count(deals, 'deal')}"


def table(standings: Sequence[Standing], places: Mapping[str, int]) -> list[tuple[str, ...]]:
    sharing = Counter(places.values())
    columns = {"Place": [f"{n}{'=' * (sharing[n] > 1)}" for n in places.values()]} if places else {}
    columns["Bot"] = [each.name for each in standings]
    columns["Games"] = [str(each.games) for each in standings]
    if any(each.wins for each in standings):
        columns["Wins"] = [f"{each.wins:.1%}" if each.wins else "" for each in standings]
    columns["Mean score"] = [f"{each.score:.2f}" if each.score else "" for each in standings]
    if any(each.faults for each in standings):
        columns["Faults"] = [str(each.faults) for each in standings]
    return [tuple(columns), *zip(*columns.values())]


def notes(
    games: Sequence[GameResult],
    places: Mapping[str, int],
    sides: int,
    max_moves: int,
    stopped: str | None,
) -> list[str]:
    even = f" An even share of the wins is {1 / sides:.0%}." if sides > 1 else ""
    said = [f"Brackets hold 95% intervals.{even}"] if games else []
    if len(set(places.values())) < len(places):
        said.append("= marks a tie: these games cannot tell a bot from the first in its place.")
    if stopped:
        said.append(f"The tournament stopped early: {stopped}.")
    if capped := sum(game.capped for game in games):
        said.append(
            f"{count(capped, 'game')} reached the cap of {count(max_moves, 'move')}, "
            "with no winner."
        )
    if faults := sum(bool(game.fault) for game in games):
        said.append(f"A fault loses the game, and ended {count(faults, 'game')}.")
    return said


def first_faults(faults: Sequence[Fault]) -> list[str]:
    first: dict[str, Fault] = {}
    for fault in faults:
        first.setdefault(fault.bot, fault)
    return [*map(str, first.values())]
