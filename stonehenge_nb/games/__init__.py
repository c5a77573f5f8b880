"""The games, each whole in its own folder, and declared as any package's entry point is."""

INCLUDED = {
    "sun_moon": "stonehenge_nb.games.sun_moon.game:GAME",
    "star_gate": "stonehenge_nb.games.star_gate.game:GAME",
    "hippie_festival": "stonehenge_nb.games.hippie_festival.game:GAME",
    "beanfield": "stonehenge_nb.games.beanfield.game:GAME",
    "stones": "stonehenge_nb.games.stones.game:GAME",
}
