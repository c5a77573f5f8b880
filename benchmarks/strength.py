"""How strong the bots are: against each other, and against OpenSpiel's search at equal CPU time.

python -m benchmarks.strength [GAME ...] [--only normal|strong|openspiel] [--scale X] [--budget N]
"""

import argparse
import statistics
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

import stonehenge_nb as sh
from stonehenge_nb.bots.brain import BUDGET

SEED = 90_210  # no bot was tuned on these deals
PILOT_SEED = SEED + 1
PILOTS = 2
PILOT_SHARE = 12  # a pilot has this many times fewer games than its row
FEWEST_SIMULATIONS = 2  # the first only expands the root
EXPLORATION = 1.4  # standard deviations of a random game's return


class Row(NamedTuple):
    target: float | None  # None: better than the opponents, or no worse where luck rules
    games: int
    budget: int | None = None


class Plan(NamedTuple):
    players: int
    normal: Row
    strong: Row
    openspiel: Row
    mostly_luck: bool = False


PLANS = {
    "beanfield": Plan(1, Row(58.5, 2000), Row(60.0, 800, 300), Row(None, 28)),
    "sun_moon": Plan(2, Row(0.90, 1000), Row(0.65, 120, 100), Row(None, 30)),
    "star_gate": Plan(3, Row(0.95, 3000), Row(0.45, 300, 40), Row(None, 30)),
    "hippie_festival": Plan(4, Row(0.85, 600), Row(0.35, 480, 280), Row(None, 20)),
    "stones": Plan(2, Row(0.58, 3000), Row(None, 300), Row(None, 120), mostly_luck=True),
}


@dataclass(frozen=True)
class OpenSpielSearch:
    """OpenSpiel's Python ISMCTS, or its MCTS where nothing is hidden, with random rollouts."""

    simulations: int
    exploration: float

    def __call__(self, view, rng):
        import numpy as np
        from open_spiel.python.algorithms import ismcts, mcts

        from stonehenge_nb.adapters.openspiel import spiel_state

        if len(view.legal_moves()) == 1:
            return view.legal_moves()[0]
        state = spiel_state(view.sample(rng))
        game, luck = state.get_game(), np.random.RandomState(rng.getrandbits(32))
        rollouts = mcts.RandomRolloutEvaluator(random_state=luck)
        if sh.GAMES[view.game].has_secrets:
            search = ismcts.ISMCTSBot(
                game,
                rollouts,
                self.exploration,
                self.simulations,
                random_state=luck,
                use_observation_string=True,  # cheaper, and lets transpositions share a node
            )
            search.set_resampler(lambda at, seat: at.resample_from_infostate(seat, rng.random))
        else:
            search = mcts.MCTSBot(
                game, self.exploration, self.simulations, rollouts, random_state=luck
            )
        return state.action_to_string(search.step(state))


def exploration(name, players):
    """UCT's constant, on the scale of this game's returns."""
    if players > 1:  # one winner on 1, and the others on -1 / (players - 1)
        return EXPLORATION / (players - 1) ** 0.5
    games = sh.tournament(name, ["random"], 200, seed=PILOT_SEED, workers=1, progress=False).games
    return EXPLORATION * statistics.stdev(game.scores[0] for game in games)


def equal_time_search(name, players, strong, games):
    """As many simulations as take the CPU time that `strong` takes, found in short pilots."""
    import open_spiel.python.algorithms.ismcts  # noqa: F401  (so that no move pays for the import)

    import stonehenge_nb.adapters.openspiel  # noqa: F401

    search = OpenSpielSearch(FEWEST_SIMULATIONS, exploration(name, players))
    for pilot in range(PILOTS):
        bots = {"strong": strong, "search": search}
        results = sh.tournament(
            name, bots, games, players=players, seed=PILOT_SEED + pilot, workers=1, progress=False
        )
        ratio = results["strong"].seconds_a_move / results["search"].seconds_a_move
        simulations = max(FEWEST_SIMULATIONS, ceil(search.simulations * ratio))
        if simulations == search.simulations:
            break
        search = OpenSpielSearch(simulations, search.exploration)
    return search


def verdict(figure, target):
    if figure.mean < target:
        return "missed" if figure.high < target else "missed, within the interval"
    return "met" if figure.low >= target else "met, within the interval"


def measure(name, kind, scale, workers, budget):
    plan = PLANS[name]
    row, solo = getattr(plan, kind), plan.players == 1
    level = "normal" if kind == "normal" else "strong"
    budget = None if kind == "normal" else budget or row.budget or BUDGET
    bots = {level: sh.bot(name, level, budget=budget)}
    games = max(2 * plan.players, round(row.games * scale))
    if kind == "openspiel":
        rival = "ISMCTS" if sh.GAMES[name].has_secrets else "MCTS"
        bots[rival] = equal_time_search(name, plan.players, bots[level], ceil(games / PILOT_SHARE))
    else:
        rival = "random" if kind == "normal" else "normal"
        bots[rival] = rival
    results = sh.tournament(name, bots, games, players=plan.players, seed=SEED, workers=workers)
    if results.faults or results.stopped:
        raise SystemExit(repr(results))

    ours, theirs = results[level], results[rival]
    figure, style = (ours.score, ".2f") if solo else (ours.wins, ".1%")
    if row.target is not None:
        judged = f"{row.target:{'.1f' if solo else '.0%'}}: {verdict(figure, row.target)}"
    else:
        edge, even = (results.lead(level, rival), 0) if solo else (figure, 1 / plan.players)
        found = "better" if edge.low > even else "worse" if edge.high < even else "a tie"
        is_met = found != "worse" if plan.mostly_luck else found == "better"
        wanted = "no worse" if plan.mostly_luck else "better"
        judged = f"{wanted}: {'met' if is_met else 'missed'}" + f" ({found})" * (found != wanted)
    against = rival
    if kind == "openspiel":
        against += f", {bots[rival].simulations} simulations, c = {bots[rival].exploration:.2f}"
    if solo:
        against += f": {theirs.score.mean:.2f}; lead {results.lead(level, rival):+.2f}"
    return (
        f"{sh.GAMES[name].title}, {plan.players}",
        f"strong, budget {budget}" if budget else level,
        against,
        f"{ours.games:,}",
        f"{figure:{style}}",
        judged,
        f"{ours.seconds_a_move * 1000:.3g} and {theirs.seconds_a_move * 1000:.3g}",
        str(results.capped),
    )


def main():
    kinds = ("normal", "strong", "openspiel")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(PLANS))
    parser.add_argument("--only", choices=kinds, action="append")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the numbers of games")
    parser.add_argument("--budget", type=int, help="strong's, in place of each row's own")
    parser.add_argument("--workers", type=int)
    asked = parser.parse_args()
    if unknown := set(asked.games) - set(PLANS):
        parser.error(f"no plan for {', '.join(sorted(unknown))}")
    header = "Game, players | Bot | Against | Games | Result | Target | CPU ms a move | Capped"
    print(f"| {header} |\n{'|---' * 8}|")
    for kind in asked.only or kinds:
        for name in asked.games or PLANS:
            print(
                "| "
                + " | ".join(measure(name, kind, asked.scale, asked.workers, asked.budget))
                + " |",
                flush=True,
            )


if __name__ == "__main__":
    main()
