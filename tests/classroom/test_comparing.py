"""The charts take whatever a few rolls bring."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stonehenge_nb.classroom.experiments import Counts
from stonehenge_widgets.classroom import charts
from tests.classroom.helpers import ODD_SETUPS, USUAL


def charted(setup, of, faces=None, spaces=None):
    sample = charts.Sample("Ours", Counts(1, Counter(faces), Counter(spaces)), "#fff")
    return charts.shares(setup, [sample], of, True, (280, 320))


def test_the_biggest_gap_can_be_at_a_face_that_never_came_up():
    page = charted(USUAL, "faces", dict.fromkeys(range(1, 6), 6))
    assert "Biggest gap: 16.7 points" in page


@pytest.mark.parametrize("setup", [USUAL, *ODD_SETUPS])
@given(counts=st.dictionaries(st.integers(1, 3), st.integers(1, 30), min_size=1))
def test_any_few_rolls_have_a_chart_and_a_gap(setup, counts):
    assert "Biggest gap" in charted(setup, "faces", faces=counts)
    assert "Biggest gap" in charted(setup, "spaces", spaces=counts)
