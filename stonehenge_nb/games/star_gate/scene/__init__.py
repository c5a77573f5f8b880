"""The scene of The Star Gate."""

from collections.abc import Sequence

from stonehenge_nb.drawing.scene import Display, Scene
from stonehenge_nb.engine.events import Event
from stonehenge_nb.engine.words import listed, seat_name
from stonehenge_nb.games.star_gate.narration import disks_left, scoring
from stonehenge_nb.games.star_gate.scene import middle, rings
from stonehenge_nb.games.star_gate.scene.choices import chosen_card, menus, spots
from stonehenge_nb.games.star_gate.scene.panels import panels
from stonehenge_nb.games.star_gate.state import StarGateView


def scene(view: StarGateView, events: Sequence[Event], display: Display) -> Scene:
    chosen = chosen_card(display.selection)
    # A round's result stays up until somebody starts on the next, so that it can be read.
    moved_on = view.queries or (view.step == "query" and display.selection)
    result = None if moved_on else view.last_round
    return Scene(
        still=rings.still(),
        live=(
            *(middle.scored(view, result) if result else middle.under_way(view, chosen)),
            *rings.pieces(view, chosen, shows_pool=result is None),
        ),
        description=_description(view),
        places=rings.places(view) | middle.places(view),
        panels=panels(view, display),
        spots=spots(view, chosen),
        menus=menus(view, display),
    )


def _description(view: StarGateView) -> tuple[str, ...]:
    lines = [f"Round {view.round} of {view.rounds}: {seat_name(view.encoder)} is the encoder."]
    if view.is_clue_down:
        lead = seat_name(view.lead)
        lines.append(f"The clue is face down, with {disks_left(view.disks_left)}. Lead: {lead}.")
    for query, answer in zip(view.queries, (*view.answers, "not answered yet")):
        lines.append(f"Query {query.name}, which is {query.colour}: {answer}.")
    if view.discards:
        lines.append(f"Earlier clues: {listed(card.name for card in view.discards)}.")
    if view.last_round:
        lines.append(" ".join(["Last round:", *scoring(view.last_round)]))
    return tuple(lines)
