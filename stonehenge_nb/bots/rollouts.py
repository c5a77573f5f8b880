"""The bots and coach of a game that brings none: try each move, and play on at random."""

from heapq import nlargest
from random import Random

from stonehenge_nb.bots import search
from stonehenge_nb.bots.brain import BUDGET, Brain, Thinking, finish
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.state import CHANCE, State, View

HORIZON = 30  # steps of a rollout, so that a long game costs no more than a short one
_MOST_LISTED = 50 * HORIZON  # legal moves in a rollout, so that a wide game costs no more either
_ROLLOUTS_A_MOVE = 4  # the fewest that make a move worth trying
_NORMAL_BUDGET = BUDGET // 10


def _play_on(state: State, seat: int, rng: Random) -> float:
    listed = 0
    for _ in range(HORIZON):
        if state.to_move is None or listed > _MOST_LISTED:
            break
        moves = state._open_moves()
        listed += len(moves)
        state = state.apply(
            search.draw(state, rng) if state.to_move is CHANCE else rng.choice(moves)
        )
    return _lead(state, seat)


def _lead(state: State, seat: int) -> float:
    """The seat's lead in score. A win or a loss outweighs the scores."""
    scores, sides = state.scores, GAMES[state.game].teams or state.players
    rivals = [other for other in range(state.players) if (other - seat) % sides]
    if not rivals:
        return scores[seat]
    if not state.is_over:
        return scores[seat] - max(scores[other] for other in rivals)
    outcome = (seat in state.winners) - any(other in state.winners for other in rivals)
    return outcome * (1 + max(map(abs, scores)))


def _strong(view: View, rng: Random, budget: int) -> Thinking[Move]:
    """Of more moves than the budget can try, those that look best at once are tried."""
    seat = view.seat
    assert seat is not None
    moves = rng.sample(view.legal_moves(), len(view.legal_moves()))
    leads = {move: _lead(after, seat) for move, after in view.sample(rng)._successors()}
    moves = nlargest(max(2, budget // _ROLLOUTS_A_MOVE), moves, key=leads.__getitem__)
    return search.best_move(view, rng, budget, moves, _play_on)


def _normal(view: View, rng: Random) -> Move:
    return finish(_strong(view, rng, _NORMAL_BUDGET))


def _appraise(
    view: View, rng: Random, budget: int, moves: tuple[Move, ...]
) -> Thinking[dict[Move, float]]:
    return search.mean_worth(view, rng, budget, moves, _play_on)


BRAIN = Brain(
    normal=_normal,
    strong=_strong,
    appraise=_appraise,
    unit="points of lead when played on at random",
    noticeable=0.75,
    nudge=lambda view, move: "Think what each move leaves for the next player.",
    reason=lambda view, move: "It did best when the game was played on at random.",
)
