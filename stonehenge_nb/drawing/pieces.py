"""The pieces that a `Grid` or a `Ring` takes, each as a drawing and its name."""

from collections.abc import Callable

from stonehenge_nb.drawing import art
from stonehenge_nb.drawing.scene import Item
from stonehenge_nb.drawing.shapes import Art, Text, rect
from stonehenge_nb.engine.components import Card
from stonehenge_nb.engine.errors import InvalidSetup, quoted

_KINDS: dict[str, Callable[[str], Art]] = {
    "figure": art.figure,
    "disk": art.disk,
    "bar": art.bar,
    "card": art.colour_card,
}


def pieces_in(given: object, usual_kind: str) -> list[Item]:
    """One piece, a list of them, or none. A bare colour is a piece of the `usual_kind`."""
    if isinstance(given, Item):
        return [given]
    if isinstance(given, Art):
        return [Item(given, "a piece")]
    if isinstance(given, Card):
        return [Item(art.card_face(given), given.name)]
    if isinstance(given, list | tuple):
        return [piece for each in given for piece in pieces_in(each, usual_kind)]
    if not isinstance(given, str | int | float | None):
        raise InvalidSetup(f"A piece is a text, a colour or a drawing, not {quoted(given)}.")
    text = "" if given is None else str(given).strip()
    text = text if isinstance(given, str) else text.replace("-", "−")
    colour, _, kind = text.partition(" ")
    if colour in art.PAINT and (kind := kind or usual_kind) in _KINDS:
        return [Item(_KINDS[kind](colour), f"{colour} {kind}")]
    return [Item(_tile(text), text)] if text else []


def _tile(text: str) -> Art:
    """Dark on light, so that it reads on any space and in either theme."""
    width = max(38, 14 * len(text) + 10)
    face = rect(0, 0, width, 38, art.CHALK, art.INK, 1.5, 19)
    # The margin lets the space's colour, and the ring of a legal move, show round it.
    return Art((face, Text(0, 0, text, 23, art.INK, bold=True)), width + 10, 48)
