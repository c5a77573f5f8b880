"""A picture for each question, for pupils who find its words hard."""

from collections.abc import Iterable

from stonehenge_nb.drawing.shapes import Art, circle
from stonehenge_nb.games.stones.scene import pieces
from stonehenge_widgets.classroom import charts
from stonehenge_widgets.markup import Html, icon, tag


def dice(faces: Iterable[int | None], caption: str = "", lit: int = 0) -> Html:
    """None is a die that has yet to be rolled."""
    drawn = (
        icon(pieces.die(face, charts.PAIR) if face in (lit, None) else pieces.die(face))
        for face in faces
    )
    return tag("div.sh-picture", tag("div", drawn), caption and tag("p", caption))


def crowds() -> Html:
    """One game, a class's and the computer's, as ever more dots."""

    def crowd(title: str, side: int, colour: str) -> Html:
        gap = min(22, 126 / side)
        along = [gap * (at - (side - 1) / 2) for at in range(side)]
        dots = tuple(circle(x, y, gap * 0.4, colour) for x in along for y in along)
        return tag("figure", icon(Art(dots, 130, 130)), tag("figcaption", title))

    return tag(
        "div.sh-picture",
        tag(
            "div",
            crowd("One pair", 1, charts.PAIR),
            crowd("The class", 4, charts.CLASS),
            crowd("The computer", 16, charts.COMPUTER),
        ),
    )
