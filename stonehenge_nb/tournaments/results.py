"""What a tournament found: standings, faults and every game."""

import math
import os
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from statistics import fmean
from typing import Any

from stonehenge_nb.bots import BuiltInBot
from stonehenge_nb.drawing.charts import Figure, intervals
from stonehenge_nb.engine import record
from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.errors import InvalidSetup, StonehengeError, quoted, unknown
from stonehenge_nb.engine.match import Match
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.seats import Bot, Seat
from stonehenge_nb.tournaments import statistics, summary
from stonehenge_nb.tournaments.referee import Fault, GameResult, Referee
from stonehenge_nb.tournaments.schedule import sides
from stonehenge_nb.tournaments.statistics import Average, Standing


class Results:
    """Shows as a table and a chart. `results["normal"]` is that bot's standing."""

    def __init__(
        self,
        referee: Referee,
        bots: Mapping[str, Bot],
        games: Sequence[GameResult],
        stopped: str | None,
        against: str | None,
    ) -> None:
        self._start, self._max_moves = referee.start, referee.max_moves
        self._sides = sides(referee.start)
        self._bots, self._against = bots, against
        self._games_of: dict[str, list[GameResult]] = {name: [] for name in bots}
        for game in games:
            for name in set(game.bots):
                self._games_of[name].append(game)
        self.games = tuple(games)
        self.stopped = stopped  # why it ended early, if it did
        self.faults: tuple[Fault, ...] = tuple(game.fault for game in games if game.fault)
        self.capped = sum(game.capped for game in games)

    @cached_property
    def standings(self) -> tuple[Standing, ...]:
        """Best first: by wins, or by score in a solo game."""

        def rank(standing: Standing) -> tuple[float, ...]:
            return tuple(figure.mean for figure in (standing.wins, standing.score) if figure)

        # A baseline's wins are against other rivals than anybody else's, so it is not ranked.
        names = (name for name in self._bots if name != self._against or self._sides == 1)
        return tuple(sorted(map(self._standing, names), key=rank, reverse=True))

    @cached_property
    def places(self) -> dict[str, int]:
        """A bot shares the place above if its interval meets that of the first bot there."""
        places, shared, lowest = {}, 1, math.inf
        for place, each in enumerate(self.standings, 1):
            if (figure := each.wins or each.score) and figure.high < lowest:
                shared, lowest = place, figure.low
            places[each.name] = shared
        return places

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Results):
            return NotImplemented
        return (self._start, self.games, self.stopped) == (other._start, other.games, other.stopped)

    def __hash__(self) -> int:
        return hash((self._start, len(self.games)))

    def __iter__(self) -> Iterator[Standing]:
        return iter(self.standings)

    def __getitem__(self, bot: str | Bot) -> Standing:
        return self._standing(self._name(bot))

    @public
    def lead(self, bot: str | Bot, rival: str | Bot) -> Average:
        """How far one bot is ahead of another, deal by deal: in wins, or in a solo game's score.

        An interval that holds 0 means that these games cannot tell the two apart.
        """
        name, other = self._name(bot), self._name(rival)
        ours, theirs = (self._by_deal(each, wins=self._sides > 1) for each in (name, other))
        gaps = [[fmean(ours[deal]) - fmean(theirs[deal])] for deal in ours if deal in theirs]
        if not gaps:
            raise StonehengeError(f"There is no deal that both {name} and {other} finished.")
        return statistics.mean(gaps)

    @public
    def replay(self, game: int | GameResult | Fault) -> Match:
        """A game, given by its number or its fault, as a match to watch, step through or save."""
        if isinstance(game, Fault):
            game = game.game
        number = game.number if isinstance(game, GameResult) else game
        found = next((each for each in self.games if each.number == number), None)
        if found is None:
            raise InvalidSetup(
                f"There is no game {quoted(number)} among these {len(self.games)}. "
                "They are numbered from 0."
            )
        rules = GAMES[self._start.game]
        seats = [self._seat(found.bots, seat) for seat in range(self._start.players)]
        match = Match(rules.name, seed=found.deal, seats=seats, **rules.options_of(self._start))
        for move in found.moves:
            match.play(move)
        return match

    def records(self) -> list[dict[str, Any]]:
        """A flat row for each seat of each game. `win` is its share: sides that tie split it."""
        return [
            {
                "game": game.number,
                "deal": game.deal,
                "seat": seat,
                "bot": bot,
                "score": self._lowest_score if self._is_at_fault(bot, game) else game.scores[seat],
                "win": float(share),
                "game_moves": len(game.moves),
                "capped": game.capped,
                "fault": repr(game.fault) if game.fault else "",
            }
            for game in self.games
            for seat, (bot, share) in enumerate(zip(game.bots, self._shares(game)))
        ]

    def chart(self) -> Figure:
        """Each bot's wins, or its score in a solo game, with the interval."""
        even = 1 / self._sides if self._sides > 1 else None
        figures = {each.name: each.wins if even else each.score for each in self.standings}
        known = {name: figure for name, figure in figures.items() if figure}
        return intervals("Wins" if even else "Mean score", known, even)

    def save_page(self, path: str | os.PathLike[str]) -> None:
        """Write one page to hand back: the table, the chart, and each bot's faults and a game."""
        record.write_file(path, summary.page(self))

    def _seat(self, names: tuple[str, ...], seat: int) -> Seat:
        name, bot = names[seat], self._bots[names[seat]]
        if names.count(name) > 1:
            name = f"{name[:25]} ({seat + 1})"
        return Seat(name, bot.level if isinstance(bot, BuiltInBot) and not bot.budget else bot)

    def _name(self, bot: str | Bot) -> str:
        """An entrant's name, from that or from the function itself."""
        for name, entrant in self._bots.items():
            if bot in (name, entrant):
                return name
        raise InvalidSetup(unknown("bot", bot, self._bots))

    def _by_deal(self, name: str, wins: bool) -> dict[int, list[float]]:
        deals = defaultdict(list)
        for game in self._games_of[name]:
            if wins or not game.fault:
                values = self._shares(game) if wins else game.scores
                own = [value for value, bot in zip(values, game.bots) if bot == name]
                deals[game.deal].append(fmean(own))
            elif self._is_at_fault(name, game):  # its rivals' scores were cut short: they get none
                deals[game.deal].append(self._lowest_score)
        return dict(deals)

    def _is_at_fault(self, name: str, game: GameResult) -> bool:
        return game.fault is not None and game.bots.index(name) not in game.winners

    @cached_property
    def _lowest_score(self) -> int:
        return min(0, *(min(game.scores) for game in self.games))

    def _shares(self, game: GameResult) -> list[float]:
        """Each seat's part of the win: sides that tie split it."""
        tied = len({seat % self._sides for seat in game.winners})
        return [1 / tied if seat in game.winners else 0 for seat in range(len(game.bots))]

    def _standing(self, name: str) -> Standing:
        wins, scores = (self._by_deal(name, wins).values() for wins in (True, False))
        games = self._games_of[name]
        seats = [(game, s) for game in games for s, bot in enumerate(game.bots) if bot == name]
        choices = sum(game.choices[seat] for game, seat in seats)
        return Standing(
            name,
            games=sum(map(len, wins)),
            wins=statistics.rate(wins) if wins and self._sides > 1 else None,
            score=statistics.mean(scores) if scores else None,
            faults=sum(self._is_at_fault(name, game) for game in games),
            seconds_a_move=sum(game.seconds[seat] for game, seat in seats) / max(1, choices),
        )

    def __repr__(self) -> str:
        return repr(summary.report(self))

    def _repr_html_(self) -> str:
        return summary.report(self)._repr_html_()
