"""Parts 6 and 7: questions about two players, which only a simulation can answer."""

from stonehenge_nb import probability
from stonehenge_nb.classroom.questions import Slip
from stonehenge_nb.classroom.second_lesson.findings import (
    CONTESTS,
    FIRST_GAMES,
    LOCKING,
    STRATEGY_GAMES,
    Answer,
    Findings,
    Part,
)
from stonehenge_nb.drawing.charts import (
    BLUE,
    CURVE_KEY,
    MARKER_KEY,
    Axes,
    Figure,
    area_key,
    intervals,
    logarithmic,
    rounded,
)
from stonehenge_nb.drawing.shapes import faded
from stonehenge_nb.games.stones.board import REMOVE
from stonehenge_nb.probability import estimate_share

_FEWEST_GAMES, _POINTS = 30, 150


def _first_answer(found: Findings) -> Answer:
    rate = found.two_players.win_rate(0)
    said = f"In {FIRST_GAMES:,} games, the first player's share of wins was {rate}."
    if 0.5 in rate:
        return Answer(2, f"{said} Even these are too few to tell it from a half.")
    needed = probability.games_to_tell(rate.value)
    rough = round(needed, 1 - len(str(needed)))
    return Answer(
        (needed > 100) + (needed > 1000),
        f"{said} So going first {'helps' if rate.value > 0.5 else 'hurts'}. It takes about "
        f"{rough:,} games before the margin is smaller than that {abs(rate.value - 0.5):.3f} "
        "gap from a half.",
    )


def _first_chart(found: Findings) -> Figure:
    wins = (found.two_players.winners == 0).cumsum()
    growth = (len(wins) / _FEWEST_GAMES) ** (1 / _POINTS)
    sizes = (round(_FEWEST_GAMES * growth**step) for step in range(_POINTS + 1))
    rates = {size: estimate_share(int(wins[size - 1]), size) for size in sizes}
    lows = [(size, rate.low) for size, rate in rates.items()]
    highs = [(size, rate.high) for size, rate in rates.items()]
    shares = [0.5, *(share for _, share in lows + highs)]
    across = logarithmic(_FEWEST_GAMES, len(wins))
    axes = Axes(across, rounded(min(shares), max(shares)))
    band = faded(BLUE, 0.35)
    keys = [(area_key(band), "95% interval"), (CURVE_KEY, "So far"), (MARKER_KEY, "A fair game")]
    return axes.figure(
        "The first player's share of wins, as the games add up",
        *axes.frame("Games played (log scale)", "First player's wins"),
        axes.area(lows + highs[::-1], band),
        axes.level(0.5),
        axes.curve((size, rate.value) for size, rate in rates.items()),
        keys=keys,
    )


FIRST = Part(
    "first",
    "Does going first matter?",
    minutes=5,
    question="Two players start on the same corner and choose at random. How many games would show "
    "whether going first helps?",
    choices=("Up to 100", "Up to 1,000", "More than 1,000"),
    task="With two players there are too many states to solve, so we simulate. A share $p$ measured"
    " from $n$ games is, 95 times in 100, within $1.96\\sqrt{p(1-p)/n}$ of the true chance.",
    code="""
    def margin(p, n):
        return BLANK
    """,
    solution="1.96 * (p * (1 - p) / n) ** 0.5",
    wrong={
        "1.96 * p * (1 - p) / n": "The square root is missing.",
        "(p * (1 - p) / n) ** 0.5": "The 1.96 is missing.",
        "1.96 * (p * (1 - p)) ** 0.5 / n": "The n belongs inside the square root.",
        "(1.96 * p * (1 - p) / n) ** 0.5": "The 1.96 belongs outside the square root.",
    },
    hint="In Python, the square root of x is x ** 0.5.",
    slip=Slip("“I won 7 of 10, so it helps.”", "Work out the margin for 10 games."),
    calls_for=lambda found: ["margin(0.5, 100)", "margin(0.7, 10)", "margin(0.2, 5000)"],
    answer=_first_answer,
    chart=_first_chart,
)


def _lock_answer(found: Findings) -> Answer:
    share = found.share_won(*LOCKING)
    return Answer(
        1 + (share.low > 0.5) - (share.high < 0.5),
        f"In {2 * STRATEGY_GAMES:,} games, half from each seat, the share won by locking rows "
        f"was {share}." + " R1 cannot remove a locked stone." * (REMOVE in found.setup.track),
    )


def _lock_chart(found: Findings) -> Figure:
    shares = {name: found.share_won(*pair) for name, pair in CONTESTS.items()}
    rows = {name: (share.value, share.low, share.high) for name, share in shares.items()}
    return intervals("Share of games won", rows, even=0.5)


LOCK = Part(
    "lock",
    "Does locking rows pay?",
    minutes=4,
    question="One player completes rows as early as possible. The other scatters. Who wins more?",
    choices=("The one who scatters", "Neither, to speak of", "The one who locks rows"),
    task="To be fair, each strategy must go first in half of the games. `winners` holds the winning"
    " seat of each game: 0 for whoever went first, and 1 for the other.",
    code="""
    def lockers_share(when_first, when_second):
        wins = (when_first.winners == 0).sum() + BLANK
        return wins / (len(when_first) + len(when_second))
    """,
    solution="(when_second.winners == 1).sum()",
    wrong={
        "(when_second.winners == 0).sum()": "In the second set, seat 0 is the other player.",
        "(when_first.winners == 1).sum()": "You used the first set of games twice.",
    },
    hint="In the second set of games, the player who locks rows sits in seat 1.",
    slip=Slip("Testing from one seat only.", "What else differs between the two players?"),
    calls_for=lambda found: ["lockers_share(*lesson.locking_games())"],
    answer=_lock_answer,
    chart=_lock_chart,
)
