"""Fields that both the pupils' and the teacher's pages have."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from stonehenge_nb.classroom.setups import Setup
from stonehenge_widgets.markup import Html, blocks, button, forms, join

_Value = TypeVar("_Value")


def switch(method: Callable[[_Value], None], chosen: object, labels: Mapping[_Value, str]) -> Html:
    each = (button(label, method, it, pressed=it == chosen) for it, label in labels.items())
    return blocks.buttons(each)


def die_and_track(setup: Setup, typed: forms.Fields) -> Html:
    die = forms.text_box("die", typed.get("die", " ".join(map(str, setup.die))))
    track = forms.text_box("track", typed.get("track", " ".join(setup.track)), rows=3)
    return join(
        forms.field(
            "Weights of the die's faces", die, "With 1 1 1 1 1 5, half of rolls are sixes."
        ),
        forms.field("The track", track, "Its spaces clockwise. Ours is a reconstruction."),
    )


def winner(won: str) -> Html:
    choices = ("", "Nobody yet"), ("first", "The first player"), ("second", "The second")
    return forms.field("Who won?", forms.select("winner", choices, won))
