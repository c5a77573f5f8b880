from xml.etree import ElementTree

import pytest

from stonehenge_nb.classroom import rings
from stonehenge_nb.classroom.first_lesson.steps import STEPS
from stonehenge_nb.classroom.second_lesson.findings import Findings
from stonehenge_nb.classroom.second_lesson.lesson import EXERCISES
from stonehenge_nb.drawing import charts as axes
from stonehenge_nb.drawing.shapes import Group, Path
from tests.classroom.helpers import ODD_SETUPS, USUAL


@pytest.mark.parametrize(
    ("scale", "ticks"),
    [
        (axes.rounded(0, 0.36), "0% 10% 20% 30% 40%"),
        (axes.rounded(0, 0.3), "0% 5% 10% 15% 20% 25% 30%"),
        (axes.rounded(0.493, 0.507), "49% 49.5% 50% 50.5% 51%"),
        (axes.whole_numbers(3, 3), "3"),
        (axes.whole_numbers(9, 98, most_ticks=8), "20 40 60 80"),
        (axes.logarithmic(30, 100_000), "100 1,000 10,000 100,000"),
    ],
)
def test_ticks_are_round(scale, ticks):
    assert list(scale.ticks.values()) == ticks.split()


def test_a_log_axis_gives_each_power_the_same_room():
    assert axes.logarithmic(10, 1000).share(100) == pytest.approx(0.5)


def points(shapes, x=0, y=0):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from points(shape.shapes, x + shape.x, y + shape.y)
        else:
            steps = shape.steps if isinstance(shape, Path) else [shape]
            yield from ((x + step[0], y + step[1]) for step in steps)


@pytest.mark.parametrize("setup", [USUAL, *ODD_SETUPS])
def test_every_figure_is_sound_svg_and_stays_on_its_paper(setup):
    findings = Findings(setup)
    figures = [part.chart(findings) for part in EXERCISES.values()]
    figures += [rings.track(setup.track), rings.board(setup.track)]
    for figure in [*figures, *STEPS["lengths"].activity(setup).key()]:
        assert ElementTree.fromstring(figure.svg).get("aria-label")
        for x, y in points(figure.shapes):
            assert (0 <= x <= figure.width, 0 <= y <= figure.height) == (True, True), figure
