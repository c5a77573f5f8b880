"""The shapes that a table of tallies may have, by name."""

from stonehenge_nb.classroom.importing.shapes.by_column import BY_COLUMN
from stonehenge_nb.classroom.importing.shapes.by_row import BY_ROW
from stonehenge_nb.classroom.importing.shapes.long_form import LONG
from stonehenge_nb.classroom.importing.shapes.rolls import ALONG, DOWN

SHAPES = {shape.name: shape for shape in (BY_ROW, BY_COLUMN, LONG, ALONG, DOWN)}
