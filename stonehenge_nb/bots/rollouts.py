"""The bots of a game that brings none: try each move, and play on at random."""

from random import Random

from stonehenge_nb.bots import search
from stonehenge_nb.bots.brain import BUDGET, Brain, Thinking, finish
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.state import CHANCE, State, View

HORIZON = 30  # steps of a rollout, so that a long game costs no more than a short one
_NORMAL_BUDGET = BUDGET // 10


def _play_on(state: State, seat: int, rng: Random) -> float:
    """The seat's lead in score at the horizon. A win or a loss outweighs the scores."""
    for _ in range(HORIZON):
        if state.to_move is None:
            break
        is_luck = state.to_move is CHANCE
        state = state.apply(search.draw(state, rng) if is_luck else rng.choice(state.legal_moves()))
    scores, sides = state.scores, GAMES[state.game].teams or state.players
    rivals = [other for other in range(state.players) if (other - seat) % sides]
    if not rivals:
        return scores[seat]
    if not state.is_over:
        return scores[seat] - max(scores[other] for other in rivals)
    outcome = (seat in state.winners) - any(other in state.winners for other in rivals)
    return outcome * (1 + max(map(abs, scores)))


def _strong(view: View, rng: Random, budget: int) -> Thinking[Move]:
    moves = view.legal_moves()
    return search.best_move(view, rng, budget, rng.sample(moves, len(moves)), _play_on)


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
    unit="points of lead in random play",
    noticeable=1,
    nudge=lambda view, move: "Think what each move leaves for the next player.",
    reason=lambda view, move: "It did best when the game was played on at random.",
)
