"""The numbers in the learn notebooks' words, which nbval does not see, against the rules."""

from pathlib import Path
from statistics import mean

import nbformat
import pytest

import stonehenge_nb as sh
from stonehenge_nb.games.beanfield import board as beanfield
from stonehenge_nb.games.hippie_festival import board as festival
from stonehenge_nb.games.hippie_festival import goals
from stonehenge_nb.games.star_gate import board as star_gate
from stonehenge_nb.games.stones import board as stones
from stonehenge_nb.games.sun_moon import board as sun_moon
from stonehenge_nb.toolbox import COLOURS, SPACES, listed, space_colour

FOLDER = Path(__file__).parents[1] / "notebooks" / "learn"
WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]


def row(*cells):
    return f"| {' | '.join(map(str, cells))} |"


def span(spaces):
    return f"{spaces[0]}–{spaces[-1]}"


def colour_table():
    yield row(*map(str.title, COLOURS))
    yield row(*(", ".join(str(n) for n in SPACES if space_colour(n) == each) for each in COLOURS))


def sun_moon_facts():
    steps = sh.start("sun_moon").last_step
    yield listed([span(quarter) for quarter in sun_moon.QUARTERS])
    yield f"starts with {WORDS[sun_moon.HAND_DEALT]} cards"
    yield f"{WORDS[sun_moon.PARTS]} stone **parts**"
    yield f"track's {steps + 1} spaces, so the first to take {steps} steps"


def star_gate_facts():
    tables = list(star_gate.DISKS)
    yield from colour_table()
    yield f"holds {WORDS[star_gate.HAND]} cards"
    yield row("Players", *tables)
    yield row("Queries in a round", *(sh.start("star_gate", players=n).disks for n in tables))
    yield row("Rounds in a game", *(n * star_gate.TIMES_ENCODING[n] for n in tables))


def festival_facts():
    yield from colour_table()
    yield f"Hold {WORDS[goals.SNACKS_TO_STOCK]} snacks"
    yield f"**flags** on {WORDS[goals.FLAGS_EACH]}"
    yield row("Trilithon", *festival.TRILITHONS)
    yield row("Spaces near it", *map(span, festival.TRILITHONS.values()))


def beanfield_facts():
    yield from colour_table()
    yield f"{WORDS[len(beanfield.BOBBIES)].title()} **bobbies**"
    yield f"a line of {WORDS[beanfield.LINE]}"
    yield f"which makes {beanfield.ALL_HIPPIES}"
    yield f"{WORDS[beanfield.ROUNDS]} rounds"


def stones_facts():
    track = [stones.printed(word) for word in stones.TRACK]
    corners, opposite = stones.corners(len(track), 4), stones.corners(len(track), 2)
    yield f"starts with {WORDS[stones.FIRST_PILE]} stones"
    yield f"of {len(stones.CELLS)} cells"
    yield f"{listed(map(str, corners))}. Two players take {listed(map(str, opposite))}."
    for corner in corners:
        side = range(corner, corner + corners[1])
        yield row(*(f"{space}: {track[space]}" for space in side))


FACTS = {
    "sun_moon": sun_moon_facts,
    "star_gate": star_gate_facts,
    "hippie_festival": festival_facts,
    "beanfield": beanfield_facts,
    "stones": stones_facts,
}


def summary(game):
    return nbformat.read(FOLDER / f"{game}.ipynb", as_version=4).cells[0].source


@pytest.mark.parametrize("game", FACTS)
def test_a_summary_agrees_with_the_rules(game):
    text = summary(game)
    assert [fact for fact in FACTS[game]() if fact not in text] == []


def greedy(view, rng):
    state = view.sample(rng)
    return max(view.legal_moves(), key=lambda move: state.apply(move).scores[0])


@pytest.mark.parametrize(
    ("bot", "claim"),
    [("random", "random scores about"), (greedy, "you can scores about"), ("normal", "To reach")],
)
def test_beanfield_says_truly_what_a_good_score_is(bot, claim):
    games = sh.tournament("beanfield", [bot], games=30, workers=1).games
    nearest_five = 5 * round(mean(game.scores[0] for game in games) / 5)
    assert f"{claim} {nearest_five}" in summary("beanfield")
