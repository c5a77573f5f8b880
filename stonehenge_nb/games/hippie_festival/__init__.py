"""Stonehenge Hippie Festival: shop, dance and steal your way to a secret goal."""

from stonehenge_nb.engine.game import NOCTURNE, Game
from stonehenge_nb.games.hippie_festival import narration, positions, rules

GAME = Game(
    name="hippie_festival",
    title="Stonehenge Hippie Festival",
    designer="Andrew Looney",
    publisher=NOCTURNE,
    tagline="Shop, dance and steal your way to a secret goal.",
    minutes=15,
    difficulty=2,
    players=(3, 4, 5, 6),
    usual_players=3,
    has_secrets=True,
    options=(),
    rules=rules.RULES,
    opening=positions.opening,
    build=positions.build,
    narrate=narration.narrate,
    phrase=narration.phrase,
    prompt=narration.prompt,
    verdict=narration.verdict,
)
