"""The scene of Battle of the Beanfield."""

from collections import Counter
from collections.abc import Iterator, Sequence

from stonehenge_nb.drawing.scene import Display, Scene
from stonehenge_nb.engine.events import Event
from stonehenge_nb.engine.words import listed
from stonehenge_nb.games.beanfield.board import ALL_HIPPIES, BOBBIES, ROUNDS
from stonehenge_nb.games.beanfield.narration import spoken
from stonehenge_nb.games.beanfield.refusals import takes
from stonehenge_nb.games.beanfield.scene import board
from stonehenge_nb.games.beanfield.scene.choices import choices
from stonehenge_nb.games.beanfield.scene.panels import panels
from stonehenge_nb.games.beanfield.state import BeanfieldView


def scene(view: BeanfieldView, events: Sequence[Event], display: Display) -> Scene:
    menus, spots = choices(view, display.selection)
    return Scene(
        still=board.still(),
        ground=board.prospects(view),
        live=board.pieces(view, events),
        description=tuple(_description(view)),
        places=board.places(),
        panels=panels(view),
        panels_title="Cards",
        spots=spots,
        menus=menus,
    )


def _description(view: BeanfieldView) -> Iterator[str]:
    when = f"Round {view.round} of {ROUNDS}" if view.round else "The set-up"
    yield f"{when}. The bus holds {view.scores[0]} of the {ALL_HIPPIES} hippies."
    if view.card:
        yield f"The card to place is the {spoken(view.card)}."
    for bobby in BOBBIES:
        under = view.card_of(bobby)
        card = f"the {under.name}, which takes {takes(under)}" if under else "no card"
        line = listed(f"{number} {colour}" for colour, number in Counter(view.line(bobby)).items())
        yield f"Bobby {bobby} has {card}. Held: {line or 'nobody'}.{_outlook(view, bobby)}"


def _outlook(view: BeanfieldView, bobby: int) -> str:
    if bobby not in view.waiting:
        return " Done for this round."
    if not (view.card and (view.round or view.setup_frees)):
        return ""
    if view.fits(bobby):
        return f" The card fits, and would free {view.would_free(bobby) or 'nobody'}."
    return " The card does not fit."
