"""The games, each whole in its own folder, and declared as any package's entry point is."""

INCLUDED = {
    "sun_moon": "stonehenge_nb.games.sun_moon:GAME",
    "star_gate": "stonehenge_nb.games.star_gate:GAME",
    "hippie_festival": "stonehenge_nb.games.hippie_festival:GAME",
    "beanfield": "stonehenge_nb.games.beanfield:GAME",
    "stones": "stonehenge_nb.games.stones:GAME",
}
