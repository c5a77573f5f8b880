"""Sun & Moon: two cults race to raise the trilithons."""

from functools import partial

from stonehenge_nb.engine import checks
from stonehenge_nb.engine.game import NOCTURNE, Game, Option
from stonehenge_nb.games.sun_moon import narration, positions, rules

GAME = Game(
    name="sun_moon",
    title="Sun & Moon",
    designer="Klaus-Jürgen Wrede",
    publisher=NOCTURNE,
    tagline="Save up cards, and race to raise the stone arches.",
    minutes=20,
    difficulty=2,
    players=(2, 4, 6),
    usual_players=2,
    has_secrets=True,
    teams=2,
    options=(
        Option(
            "track_length",
            "Spaces on the bluestone track",
            20,
            partial(checks.whole, low=2, high=40, rule=rules.TRACK),
            "Fewer make a shorter game. If you own the box, count yours.",
            examples=(2, 8, 40),
        ),
    ),
    rules=rules.RULES,
    opening=positions.opening,
    build=positions.build,
    narrate=narration.narrate,
    phrase=narration.phrase,
    prompt=narration.prompt,
    verdict=narration.verdict,
)
