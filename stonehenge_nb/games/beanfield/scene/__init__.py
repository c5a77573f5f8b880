"""The scene of Battle of the Beanfield, with the panels and the words beside its board."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from stonehenge_nb.drawing import Display, Event, Item, Panel, Row, Scene, art
from stonehenge_nb.drawing.shapes import Art, Group, Shape, Text, line, rect
from stonehenge_nb.toolbox import DECK, Card, count, listed

from ..board import ALL_HIPPIES, BOBBIES, FREES, HIPPIE_COLOURS, ROUNDS, Board
from ..narration import spoken
from ..refusals import takes
from ..state import BeanfieldView
from . import board
from .choices import choices

_CARDS_OF = {hue: tuple(card for card in DECK if FREES[card] == hue) for hue in HIPPIE_COLOURS}
_ACROSS, _CHIP_WIDTH, _CHIP_HEIGHT = 5, 41, 23
_SEEN = "#7f849c"  # reads on the light theme and the dark


def scene(view: BeanfieldView, events: Sequence[Event], display: Display) -> Scene:
    menus, spots = choices(view, display.selection)
    return Scene(
        still=board.still(),
        ground=board.prospects(view, display.suggests),
        live=tuple(board.pieces(view, events)),
        description=tuple(_description(view)),
        places=board.places(),
        panels=_panels(view),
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


def _panels(view: Board) -> tuple[Panel, ...]:
    held, deck = sum(view.lines, ()), set(view.deck)
    rows = []
    for colour, cards in _CARDS_OF.items():
        unseen = tuple(card for card in cards if card in deck)
        label = f"{colour.title()}: {count(len(unseen), 'card')}, {held.count(colour)} to free"
        words = listed(card.name for card in unseen) or "all seen"
        rows.append(Row(label, (Item(_strip(colour, unseen), words, f"unseen {colour}"),)))
    left = str(len(view.deck))
    return (Panel("Cards to come", tuple(rows), note=left, name="unseen", spare=True),)


@lru_cache(maxsize=256)
def _strip(colour: str, unseen: tuple[Card, ...]) -> Art:
    cards = _CARDS_OF[colour]
    rows = len(cards) // _ACROSS
    shapes: list[Shape] = [art.disk(colour).at(-104, 0, 0.8)]
    for index, card in enumerate(cards):
        row, place = divmod(index, _ACROSS)
        x, y = -67 + _CHIP_WIDTH * place, _CHIP_HEIGHT * (row - (rows - 1) / 2)
        shapes.append(Group(_chip(card, card in unseen), x, y))
    return Art(tuple(shapes), 236, _CHIP_HEIGHT * rows + 2)


def _chip(card: Card, is_unseen: bool) -> tuple[Shape, ...]:
    fill, ink = (art.NIGHT_FACE, art.CHALK) if card.is_night else (art.DAY_FACE, art.INK)
    if not is_unseen:
        ink = _SEEN
    face: tuple[Shape, ...]
    if card.is_trilithon:
        face = (art.trilithon(3, _SEEN).at(-8, 0, 0.19), art.symbol(card.colour, ink).at(9, 0, 0.5))
    else:
        sign = art.moon(ink) if card.is_night else art.sun("#d97b00" if is_unseen else ink)
        face = (Text(-6, 0, str(card.number), 13, ink, bold=is_unseen), sign.at(11, 0, 0.45))
    if is_unseen:
        return (rect(0, 0, _CHIP_WIDTH - 3, _CHIP_HEIGHT - 3, fill, art.CARD_EDGE, 1, 4), *face)
    return (*face, line(((-17, 0), (17, 0)), _SEEN, 1.2))
