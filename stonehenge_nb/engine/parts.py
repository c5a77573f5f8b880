"""The types of a game's optional parts, and `Lazy`, which loads one when it is first used."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

if TYPE_CHECKING:
    from stonehenge_nb import bots, drawing
    from stonehenge_nb.engine import seats
    from stonehenge_nb.learning import box, examples
    from stonehenge_nb.learning.puzzles.puzzle import Puzzle
    from stonehenge_nb.learning.walkthroughs.steps import Step
    from stonehenge_nb.toolbox import layout

# draw(view), or draw(view, events, display) for a scene with choices of its own.
Draw: TypeAlias = "Callable[..., drawing.Grid | drawing.Ring | drawing.Scene]"
Cover: TypeAlias = "drawing.Art"  # for the home page
Bots: TypeAlias = "Mapping[str, seats.Bot] | bots.Brain"  # by level; a Brain is the coach too
Walkthrough: TypeAlias = "Sequence[Step]"
Puzzles: TypeAlias = "Sequence[Puzzle]"
Examples: TypeAlias = "examples.Examples"
# (the public view of the opening, its scene) → the stages of laying out the real pieces.
Box: TypeAlias = "Callable[[Any, drawing.Scene], Sequence[box.Stage]]"
# The first state → the numbers of the moves and features, for PettingZoo and OpenSpiel.
Layout: TypeAlias = "Callable[[Any], layout.Layout]"

_Part = TypeVar("_Part", covariant=True)
_Loaded = TypeVar("_Loaded")


@dataclass(frozen=True)
class Lazy(Generic[_Part]):
    """Stands for any part of a `Game`. `load()` imports or builds it, once."""

    load: Callable[[], _Part]

    @cached_property
    def part(self) -> _Part:
        return self.load()

    def __reduce__(self) -> tuple[Any, ...]:
        return Lazy, (self.load,)


@dataclass(frozen=True, init=False)
class Unimported(Lazy[Any]):
    """Stands for a package: `Unimported("pig").bots.BRAIN` is a lazy `BRAIN` from `pig.bots`."""

    load: Callable[[], Any] = field(compare=False)
    _name: str

    def __init__(self, name: str) -> None:
        module, _, attribute = name.rpartition(".")
        vars(self).update(_name=name, load=partial(resolve_name, f"{module}:{attribute}"))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or hasattr(Lazy, name):
            return object.__getattribute__(self, name)  # which raises the real error
        return Unimported(f"{self._name}.{name}")

    def __call__(self, *given: object) -> Any:
        return self.part(*given)

    def __reduce__(self) -> tuple[Any, ...]:
        return Unimported, (self._name,)


def loaded(part: Lazy[_Loaded] | _Loaded) -> _Loaded:
    return part.part if isinstance(part, Lazy) else part
