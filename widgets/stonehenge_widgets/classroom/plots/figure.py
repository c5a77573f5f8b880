"""A finished figure, for a notebook and for paper alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from stonehenge_nb.drawing.shapes import Shape, rect
from stonehenge_nb.drawing.svg import drawing

INK, PAPER = "#1d2140", "#ffffff"
LETTER = 0.58  # a letter's width, roughly, as a share of its size


@dataclass(frozen=True, repr=False)
class Figure:
    label: str
    shapes: Sequence[Shape]
    width: float
    height: float
    scale: float = 1  # pixels to a unit, on a screen

    @property
    def svg(self) -> str:
        # A notebook shows SVG as an image, which cannot see the theme, so it brings its own paper.
        paper = rect(self.width / 2, self.height / 2, self.width, self.height, PAPER)
        return drawing((paper, *self.shapes), self.width, self.height, self.label, scale=self.scale)

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return f"<chart: {self.label}>"
