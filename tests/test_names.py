"""A name cannot change the direction of the sentence that it stands in."""

import pytest

import stonehenge_nb as sh
from stonehenge_nb.engine.words import with_names


@pytest.mark.parametrize("mark", "\u200f\u202b\u202e\u2067\u2069")
def test_direction_marks_are_left_out(mark):
    assert sh.Seat(f"{mark}Ann{mark}").name == "Ann"
    assert sh.Seat(mark).name == "?"


def test_a_right_to_left_name_is_set_apart():
    assert with_names("p1 gives p2 3.", ["Zoë", "שרה"]) == "Zoë gives \u2068שרה\u2069 3."
