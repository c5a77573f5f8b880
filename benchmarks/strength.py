"""How strong the bots are: normal against random, and strong against normal.

python -m benchmarks.strength [GAME ...] [--only normal|strong] [--scale X] [--budget N]
"""

import argparse
from typing import NamedTuple

import stonehenge_nb as sh
from stonehenge_nb.bots.brain import BUDGET

SEED = 90_210  # no bot was tuned on these deals


class Row(NamedTuple):
    target: float
    games: int
    budget: int | None = None


class Plan(NamedTuple):
    players: int
    normal: Row
    strong: Row


PLANS = {
    "beanfield": Plan(1, Row(58.5, 2000), Row(61.0, 800)),
    "sun_moon": Plan(2, Row(0.90, 1000), Row(0.65, 120, 100)),
    "star_gate": Plan(3, Row(0.95, 3000), Row(0.45, 300, 40)),
    "hippie_festival": Plan(4, Row(0.85, 600), Row(0.35, 480, 280)),
    "stones": Plan(2, Row(0.58, 3000), Row(0.5, 300)),
}


def verdict(figure, target):
    if figure.mean < target:
        return "missed" if figure.high < target else "missed, within the interval"
    return "met" if figure.low >= target else "met, within the interval"


def measure(name, kind, scale, workers, budget):
    plan = PLANS[name]
    row, solo = getattr(plan, kind), plan.players == 1
    budget = None if kind == "normal" else budget or row.budget or BUDGET
    bots = {kind: sh.bot(name, kind, budget=budget)}
    games = max(2 * plan.players, round(row.games * scale))
    rival = "random" if kind == "normal" else "normal"
    bots[rival] = rival
    results = sh.tournament(name, bots, games, players=plan.players, seed=SEED, workers=workers)
    if results.faults or results.stopped:
        raise SystemExit(repr(results))

    ours, theirs = results[kind], results[rival]
    figure, style = (ours.score, ".2f") if solo else (ours.wins, ".1%")
    judged = f"{row.target:{'.1f' if solo else '.0%'}}: {verdict(figure, row.target)}"
    against = rival
    if solo:
        against += f": {theirs.score.mean:.2f}; lead {results.lead(kind, rival):+.2f}"
    return (
        f"{sh.GAMES[name].title}, {plan.players}",
        f"strong, budget {budget}" if budget else kind,
        against,
        f"{ours.games:,}",
        f"{figure:{style}}",
        judged,
        f"{ours.seconds_a_move * 1000:.3g} and {theirs.seconds_a_move * 1000:.3g}",
        str(results.capped),
    )


def main():
    kinds = ("normal", "strong")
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
