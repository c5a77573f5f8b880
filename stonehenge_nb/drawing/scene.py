"""A scene: everything that one seat is shown, as plain data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from stonehenge_nb.drawing.shapes import Art, Group, Point, Shape
from stonehenge_nb.engine.words import with_names

SIZE = 720  # every board is this square, whatever the screen; a phone shows it at about half
CENTRE = (SIZE / 2, SIZE / 2)


@dataclass(frozen=True)
class Display:
    """The state of the screen, as opposed to that of the game."""

    names: tuple[str, ...]
    offered: tuple[str, ...] = ()  # the texts that can be played now
    selection: str = ""  # the last pick; cleared by every move
    marks: tuple[str, ...] = ()
    suggests: bool = True  # False in a task, where no choice may be gold or made in advance

    def say(self, text: str) -> str:
        return with_names(text, self.names)


class Box(NamedTuple):
    """An area of the board, centred on (x, y)."""

    x: float
    y: float
    width: float
    height: float
    round: bool = True
    turn: float = 0


class Sprite(NamedTuple):
    """A piece. The browser animates it when it moves, comes or goes between two scenes."""

    key: str
    art: Art
    x: float
    y: float
    scale: float = 1
    entrance: str = "pop"  # or "flip", "roll", "drop"; or "slide", from where its like has left
    origin: Point | None = None  # where a new piece flies in from
    via: tuple[Point, ...] = ()  # points that its last move passed through

    @property
    def shape(self) -> Group:
        return self.art.at(self.x, self.y, self.scale)


Piece = Shape | Sprite


class Spot(NamedTuple):
    """A button on the board: a shortcut for pointers, as the menus hold every choice too."""

    box: Box
    label: str
    move: str | None = None  # unmarked if it is not on offer; a click then shows the refusal
    pick: str | None = None
    quiet: bool = False  # a pick that is not marked
    confirms: bool = False  # it was picked by the click before, so a double click may play it


class Choice(NamedTuple):
    """A button beside the board. It plays `move`, or makes `pick` the selection."""

    label: str
    move: str | None = None  # dimmed if it is not on offer; a click then shows the refusal
    pick: str | None = None
    art: Art | None = None
    detail: str = ""  # a second, smaller line
    spoken: str = ""  # for a screen reader and a tooltip, where the label alone says too little
    primary: bool = False
    pressed: bool | None = None
    crossed: bool = False


class Menu(NamedTuple):
    title: str
    choices: tuple[Choice, ...] = ()
    note: str = ""
    columns: int = 0  # 0 lets the buttons flow; a phone fits 8, in about three rows in all
    folded: bool = False  # in a drawer, which a button with its title opens
    beside: bool = False  # it shares its rows with the menu before
    asks: str = ""  # what to do next, where a pick has overtaken the game's own prompt


Choices = tuple[tuple[Menu, ...], tuple[Spot, ...]]


class Item(NamedTuple):
    art: Art
    label: str
    name: str = ""  # for marks


class Row(NamedTuple):
    label: str
    items: tuple[Item, ...] = ()
    text: str = ""


class Panel(NamedTuple):
    """What lies beside the board: a seat's cards and score, or the deck."""

    title: str
    rows: tuple[Row, ...] = ()
    art: Art | None = None
    note: str = ""  # at the end of the title line: a score, a role
    active: bool = False
    own: bool = False  # the viewer's, which a small screen puts first
    name: str = ""  # for marks
    spare: bool = False  # it repeats the board or is for reference, so a phone keeps it a tap away

    @property
    def words(self) -> str:
        rows = (
            ": ".join(filter(None, [row.label, ", ".join(contents)]))
            for row in self.rows
            if (contents := [*filter(None, [row.text, *(item.label for item in row.items)])])
        )
        return ". ".join(filter(None, [self.title, self.note, *rows])) + "."


@dataclass(frozen=True, kw_only=True)
class Scene:
    still: tuple[Shape, ...]  # the background; cached, since it is repainted only when it changes
    # Lights and labels under the pieces, which can change without the pieces being repainted.
    ground: tuple[Shape, ...] = ()
    live: tuple[Piece, ...]
    description: tuple[str, ...]  # the board in sentences
    places: Mapping[str, Box] = field(default_factory=dict)  # what a mark can point at
    panels: tuple[Panel, ...] = ()
    panels_title: str = "Players"  # on the button that spreads them out on a phone
    legend: tuple[Row, ...] = ()  # for a notebook's marks and shades
    shaded: tuple[str, ...] = ()  # places
    spots: tuple[Spot, ...] = ()
    menus: tuple[Menu, ...] = ()

    @property
    def background(self) -> tuple[Shape, ...]:
        return self.still + self.ground

    @property
    def live_shapes(self) -> tuple[Shape, ...]:
        return tuple(each.shape if isinstance(each, Sprite) else each for each in self.live)
