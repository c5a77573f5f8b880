"""A tournament's results as a report, and as a page to hand back."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.seats import Seat
from stonehenge_nb.engine.state import State
from stonehenge_nb.engine.words import count
from stonehenge_nb.reports import Download, Part, Report, Table

if TYPE_CHECKING:
    from stonehenge_nb.tournaments.results import Results

_MOST_PROBLEMS = 5


def changed_options(state: State) -> dict[str, object]:
    game = GAMES[state.game]
    usual = game.read_options({})
    return {name: value for name, value in game.options_of(state).items() if value != usual[name]}


def report(results: Results) -> Report:
    first = {fault.bot: fault for fault in reversed(results.faults)}
    faults = sorted(first.values(), key=lambda fault: fault.game)
    return Report(_heading(results), [*_overview(results), *map(str, faults)])


def page(results: Results) -> str:
    how = (
        "To step through a game, download it. In the app, start to play, choose “Open a file” "
        "(under “More” on a phone), and then “Replay”."
    )
    bots = (Report(each.name, [*_about(results, each.name)]) for each in results)
    return Report(_heading(results), [*_overview(results), how, *bots]).page()


def _heading(results: Results) -> str:
    start, games = results._start, results.games
    setup = [GAMES[start.game].title, count(start.players, "player")]
    setup += (f"{name}={value}" for name, value in changed_options(start).items())
    setup += [f"each against {results._against}"] * bool(results._against)
    deals = len({each.deal for each in games})
    return f"{', '.join(setup)}: {count(len(games), 'game')} on {count(deals, 'deal')}"


def _overview(results: Results) -> Iterator[Part]:
    places = list(results.places.values()) if len(results.standings) > 2 else []
    columns = {
        "Place": [f"{place}{'=' * (places.count(place) > 1)}" for place in places],
        "Bot": [each.name for each in results],
        "Games": [str(each.games) for each in results],
        "Wins": [f"{each.wins:.1%}" if each.wins else "" for each in results],
        "Mean score": [f"{each.score:.2f}" if each.score else "" for each in results],
        "Faults": [str(each.faults) for each in results if results.faults],
    }
    shown = {heading: cells for heading, cells in columns.items() if any(cells)}
    yield Table([tuple(shown), *zip(*shown.values())])
    yield results.chart()
    if results.games:
        even = f" An even share of the wins is {1 / results._sides:.0%}." * (results._sides > 1)
        yield f"Brackets hold 95% intervals.{even}"
    if len(set(places)) < len(places):
        yield "= marks a tie: these games cannot tell a bot from the first in its place."
    if results.stopped:
        yield f"The tournament stopped early: {results.stopped}."
    if results.capped:
        cap = count(results._max_moves, "move")
        yield f"{count(results.capped, 'game')} reached the cap of {cap}, with no winner."
    if results.faults:
        yield f"A fault loses the game, and ended {count(len(results.faults), 'game')}."


def _about(results: Results, name: str) -> Iterator[Part]:
    faults = [fault for fault in results.faults if fault.bot == name]
    if out := next((fault for fault in faults if fault.is_out), None):
        yield repr(out)
    else:
        for problem, times in Counter(each.problem for each in faults).most_common(_MOST_PROBLEMS):
            yield f"In {count(times, 'game')}, it {problem}"
    games = [game for game in results._games_of[name] if game.moves]
    finished = [game for game in games if not game.fault]
    for words, some in (
        (", up to its fault", [game for game in games if game.fault and game.fault.bot == name]),
        (", which it lost", [g for g in finished if g.bots.index(name) not in g.winners]),
        ("", finished),
    ):
        if some:
            number, match = some[0].number, results.replay(some[0])
            if some[0].fault:  # with a person in its seats, the app waits where it went wrong
                match.seats = tuple(
                    Seat(seat.name) if bot == name else seat
                    for bot, seat in zip(some[0].bots, match.seats)
                )
            yield Download(f"Game {number}{words}", f"game-{number}.json", match.to_json())
            return
