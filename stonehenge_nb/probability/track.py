"""Exact chances for a pawn on the track, found by asking the rules model what each roll does."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Any, cast

from stonehenge_nb.engine import checks
from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.errors import InvalidSetup, quoted
from stonehenge_nb.engine.registry import GAMES, start
from stonehenge_nb.engine.state import CHANCE
from stonehenge_nb.games.stones import board
from stonehenge_nb.games.stones.moves import Die, Remove, Take
from stonehenge_nb.games.stones.state import StonesState, StonesView

MOST_ROLLS = 1000
Chances = dict[int, Fraction]


@public
class Track:
    """A ring of spaces and the die that moves pawns round it. Both default to the game's own."""

    def __init__(self, track: object = None, die: object = None) -> None:
        given = {name: v for name, v in (("track", track), ("die", die)) if v is not None}
        options = GAMES["stones"].read_options(given)
        self.words: tuple[str, ...] = options["track"]
        self.die: tuple[int, ...] = options["die"]
        self._weights, self._after = _ask_model(self.words, self.die)
        self._total = sum(self._weights.values())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Track) and (self.words, self.die) == (other.words, other.die)

    def __hash__(self) -> int:
        return hash((self.words, self.die))

    def __len__(self) -> int:
        return len(self.words)

    def __repr__(self) -> str:
        return f"Track({' '.join(self.words)!r}, die={self.die})"

    @property
    def faces(self) -> Chances:
        """The chance of each face that can come up."""
        return {face: Fraction(weight, self._total) for face, weight in self._weights.items()}

    def after(self, space: int, face: int) -> int:
        """Where that roll takes a pawn."""
        checks.require(face in [*self._weights], f"This die never shows {quoted(face)}.")
        return self._after[self._space(space)][face]

    def next_roll(self, space: int) -> Chances:
        """Where one roll may land."""
        return self.after_rolls(space, 1)

    def after_rolls(self, space: int, rolls: int) -> Chances:
        """Where the pawn may stand after that many rolls."""
        rolls = checks.whole("The number of rolls", rolls, 0, MOST_ROLLS)
        ways = {self._space(space): 1}
        for _ in range(rolls):
            ways = self._roll(ways)
        return {end: Fraction(count, self._total**rolls) for end, count in ways.items()}

    def landing_within(self, space: int, rolls: int, target: int | str) -> Fraction:
        """The chance that at least one of the next rolls lands on a space, or a kind of space."""
        rolls = checks.whole("The number of rolls", rolls, 0, MOST_ROLLS)
        if isinstance(target, str):
            word = Track([target] * board.CORNERS).words[0]
            wanted = {each for each, there in enumerate(self.words) if there == word}
        else:
            wanted = {self._space(target)}
        misses = {self._space(space): 1}
        for _ in range(rolls):
            misses = {end: ways for end, ways in self._roll(misses).items() if end not in wanted}
        return 1 - Fraction(sum(misses.values()), self._total**rolls)

    def ever_landing(self, ahead: int) -> Fraction:
        """The chance of landing exactly that far ahead, and not stepping over it."""
        ahead = checks.whole("The distance ahead", ahead, 0, MOST_ROLLS)
        faces, chances = self.faces.items(), [Fraction(1)]
        for far in range(1, ahead + 1):
            last_rolls = (chance * chances[far - face] for face, chance in faces if face <= far)
            chances.append(sum(last_rolls, Fraction()))
        return chances[ahead]

    def long_run(self, space: int = 0) -> Chances:
        """Each space's share of all landings, for a pawn that starts on `space`."""
        # Every space is entered with the same total chance as it is left, so all that can be
        # reached share alike, however the die is loaded.
        reached = _alone(self.words, self.die).reachable(self._space(space))
        return dict.fromkeys(reached, Fraction(1, len(reached)))

    def by_kind(self, chances: Mapping[int, Any]) -> dict[str, Any]:
        """Chances or counts by space, added up for each kind of space on the track."""
        is_dict = hasattr(chances, "items")
        checks.require(is_dict, f"chances must be like {{space: 0.25}}, not {quoted(chances)}.")
        totals: dict[str, Any] = {word: 0 for word in board.SPACE_WORDS if word in self.words}
        for space, chance in chances.items():
            totals[self.words[self._space(space)]] += chance
        return totals

    def expected_gain(self, space: int | None = None, pile: int = board.FIRST_PILE) -> Fraction:
        """The mean stones that a roll brings from the box, less those it returns.

        It is for one player alone, on `space` or, without one, over the long run.
        """
        return self._expected(space, pile, lambda left, placed: left + placed - int(pile))

    def expected_placed(self, space: int | None = None, pile: int = board.FIRST_PILE) -> Fraction:
        """The mean stones that a roll places, from `space` or over the long run."""
        return self._expected(space, pile, lambda left, placed: placed)

    def _expected(self, space: int | None, pile: int, value: Callable[[int, int], int]) -> Fraction:
        pile = checks.whole("The pile", pile, 0, board.ALL_STONES)
        kinds = self.by_kind(self.long_run() if space is None else self.next_roll(space))
        worth = (chance * value(*landing(word, pile, 0)) for word, chance in kinds.items())
        return sum(worth, Fraction())

    def _roll(self, ways: Mapping[int, int]) -> dict[int, int]:
        after = Counter[int]()
        for space, count in ways.items():
            for face, weight in self._weights.items():
                after[self._after[space][face]] += count * weight
        return after

    def _space(self, space: object) -> int:
        return checks.whole("A space", space, 0, len(self.words) - 1)


@public
def risk_of_hit(position: StonesState | StonesView, seat: int) -> Fraction:
    """The chance that `seat` loses a stone before its pawn moves again, if all pick on it.

    On the seat's own turn, it is the risk of the round that follows, were its pawn to stay put.
    """
    if not isinstance(position, StonesState | StonesView):
        raise InvalidSetup(f"That needs a position of Stones, not {quoted(position)}.")
    state = position.sample() if isinstance(position, StonesView) else position
    seat = checks.whole("The seat", seat, 0, state.players - 1)
    if state.turn == seat and not state.is_over:
        following = (seat + 1) % state.players
        state = replace(state, turn=following, to_move=following, step="roll", to_place=0)
    return _risk(state, seat)


def _risk(state: StonesState, seat: int) -> Fraction:
    if state.is_over or state.turn == seat:
        return Fraction(0)
    if odds := state.chances():
        risks = (weight * _risk(state.apply(move), seat) for move, weight in odds.items())
        return sum(risks, Fraction()) / sum(odds.values())
    moves = state.legal_moves()
    if any(isinstance(move, Remove | Take) and move.seat == seat for move in moves):
        return Fraction(1)
    return _risk(state.apply(moves[0]), seat)


@lru_cache(maxsize=16384)
def landing(word: str, pile: int, placed: int) -> tuple[int, int]:
    """The pile and the placed stones of a player alone, after landing on that kind of space."""
    state = replace(
        _alone((word,) * board.CORNERS, board.FAIR_DIE),
        piles=(pile,),
        areas=(board.CELLS[:placed],),
        box=board.ALL_STONES - pile - placed,
    ).apply(Die(1))
    while state.step == "place":
        state = state.apply(state.legal_moves()[0])
    return state.piles[0], state.scores[0]


@lru_cache(maxsize=64)
def _alone(words: tuple[str, ...], die: tuple[int, ...]) -> StonesState:
    """One player whose die is in the air. Unlike a real game, the track need not be winnable."""
    usual = cast(StonesState, start("stones", 1))
    return replace(usual, track=words, die=die, step="die", to_move=CHANCE)


@lru_cache(maxsize=64)
def _ask_model(
    words: tuple[str, ...], die: tuple[int, ...]
) -> tuple[dict[int, int], list[dict[int, int]]]:
    """Each face's weight, and where it leads from each space."""
    rolling = _alone(words, die)
    weights = {cast(Die, move).face: weight for move, weight in rolling.chances().items()}
    standing = (replace(rolling, pawns=(space,)) for space in range(len(words)))
    return weights, [{f: state.apply(Die(f)).pawns[0] for f in weights} for state in standing]
