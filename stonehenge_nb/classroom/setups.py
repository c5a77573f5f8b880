"""What a class plays with: a track, a die and a goal."""

from __future__ import annotations

import hashlib
import math
import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from stonehenge_nb.engine.errors import InvalidSetup, quoted
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.games.stones.board import TRACK
from stonehenge_nb.probability import Track

CLASS_GOAL = 6  # about 25 turns for a pair, which fits into ten minutes
PLAYERS = 2
# Each kind of space in plain words, which a spreadsheet does not take for a sum.
KIND_NAMES = {
    "+1": "gain 1",
    "+2": "gain 2",
    "-1": "lose 1",
    "P1": "place 1",
    "P2": "place 2",
    "R1": "remove 1",
    "TAKE": "take",
    "SAFE": "safe",
}
_LETTERS = dict(zip(KIND_NAMES, "gGlpPrts"))  # in links and tally codes: a stored format


@dataclass(frozen=True)
class Setup:
    track: tuple[str, ...]
    die: tuple[int, ...]
    goal: int

    @classmethod
    def read(cls, track: object = None, die: object = None, goal: object = None) -> Setup:
        """Checked by the rules model. Each may be text from a form, or None for the usual."""
        given = {"track": track, "die": die, "goal": CLASS_GOAL if goal is None else goal}
        options = GAMES["stones"].read_options({k: v for k, v in given.items() if v is not None})
        GAMES["stones"].start(PLAYERS, **options)  # refuses a track that cannot be won
        shared = math.gcd(*options["die"])
        weights = tuple(weight // shared for weight in options["die"])
        return cls(tuple(options["track"]), weights, options["goal"])

    @classmethod
    @lru_cache(maxsize=64)
    def from_slug(cls, slug: str) -> Setup:
        """Capitals matter only in a track's own letters, where g and G are different spaces."""
        found = re.fullmatch(
            rf"(?i:goal(\d+)(?:-die([\d.]+))?)(?:-(?i:track)([{''.join(_LETTERS.values())}]+))?",
            slug.strip(),
        )
        if not found:
            raise InvalidSetup(f"{quoted(slug)} in the link is damaged. Ask for the link again.")
        goal, die, letters = found.groups()
        kinds = dict(zip(_LETTERS.values(), _LETTERS))
        return cls.read(letters and [kinds[each] for each in letters], die and die.split("."), goal)

    @property
    def slug(self) -> str:
        """The whole set-up as one word, for a link."""
        die = "" if self.is_fair else "-die" + ".".join(map(str, self.die))
        track = "" if self.has_usual_track else "-track" + self._letters
        return f"goal{self.goal}{die}{track}"

    @property
    def options(self) -> dict[str, Any]:
        return {"track": self.track, "die": self.die, "goal": self.goal}

    @property
    def ring(self) -> dict[str, Any]:
        """The options that decide where a pawn goes."""
        return {"track": self.track, "die": self.die}

    @cached_property
    def chances(self) -> Track:
        return Track(**self.ring)

    @property
    def is_fair(self) -> bool:
        return len(set(self.die)) == 1

    @property
    def has_usual_track(self) -> bool:
        return self.track == TRACK

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(kind for kind in KIND_NAMES if kind in self.track)

    @property
    def fingerprint(self) -> int:
        """A number that differs between tracks and dice."""
        text = f"{self._letters}:{','.join(map(str, self.die))}"
        return int.from_bytes(hashlib.sha256(text.encode()).digest()[:4])

    @property
    def _letters(self) -> str:
        return "".join(_LETTERS[kind] for kind in self.track)

    def __str__(self) -> str:
        track = "the usual track" if self.has_usual_track else "your own track"
        die = "a fair die" if self.is_fair else f"a die loaded {':'.join(map(str, self.die))}"
        return f"{track} of {len(self.track)} spaces, {die} and a goal of {self.goal}"
