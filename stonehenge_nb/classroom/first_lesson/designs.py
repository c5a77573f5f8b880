"""A pair's own track and die, and how it differs from the class's."""

from typing import NamedTuple

from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.engine.words import listed
from stonehenge_nb.games.stones.board import printed

GUESSES = ("shorter", "about the same", "longer")
VERDICTS = ("shorter", "too close to call", "longer")


class Trial(NamedTuple):
    """A design that a pair simulated."""

    slug: str
    predicted: int  # shorter, about the same, longer
    found: int
    mean: float

    def words(self, setup: Setup) -> str:
        return (
            f"{changes(Setup.from_slug(self.slug), setup)}. We said {GUESSES[self.predicted]}. "
            f"Games were {VERDICTS[self.found]}, at {self.mean:.1f} turns."
        )


def altered(design: Setup, setup: Setup) -> list[int]:
    if len(design.track) != len(setup.track):
        return []
    return [space for space, word in enumerate(design.track) if word != setup.track[space]]


def changes(design: Setup, setup: Setup) -> str:
    made, spaces = [], altered(design, setup)
    if len(design.track) != len(setup.track):
        made.append(f"a track of {len(design.track)}")
    elif len(spaces) == 1:
        old, new = (printed(each.track[spaces[0]]) for each in (setup, design))
        made.append(f"space {spaces[0]} from {old} to {new}")
    elif spaces:
        made.append(f"{len(spaces)} spaces changed")
    if design.die != setup.die:
        made.append("a new die")
    words = listed(made) or "nothing changed"
    return words[0].upper() + words[1:]
