"""Laying out Battle of the Beanfield."""

from collections import Counter

from stonehenge_nb.drawing import Scene, art
from stonehenge_nb.learning.box import Stage
from stonehenge_nb.toolbox import DECK

from . import rules
from .board import BOBBIES, HIPPIE_COLOURS, LINE
from .state import BeanfieldView


def stages(view: BeanfieldView, scene: Scene) -> tuple[Stage, ...]:
    places = scene.places
    hippies = Counter([*view.bus, *(colour for n in BOBBIES for colour in view.line(n))])
    return (
        Stage(
            "The bobbies",
            rules.BOBBIES,
            f"Stand any {len(BOBBIES)} figures in a row, with room for a card in front of "
            "each. They are the bobbies: the police.",
            pieces=((art.figure("blue"), len(BOBBIES)),),
            boxes=tuple(places[f"bobby {number}"] for number in BOBBIES),
        ),
        Stage(
            "The hippies",
            rules.HIPPIES,
            "Mix these bars, the hippies. Draw them blind, one for each bobby in turn, until "
            f"each has a line of {LINE}. Yours will differ from these.",
            pieces=tuple((art.bar(colour), hippies[colour]) for colour in HIPPIE_COLOURS),
            boxes=tuple(places[f"line {number}"] for number in BOBBIES),
        ),
        Stage(
            "The bus",
            rules.HIPPIES,
            "The empty card box is the bus. Put in the hippie who is left over.",
            pieces=tuple((art.bar(colour), 1) for colour in view.bus),
            boxes=(places["bus"],),
        ),
        Stage(
            "The first cards",
            rules.FIRST_CARDS,
            f"Shuffle all the cards. Turn up {len(BOBBIES)}, one at a time, and give each to "
            "any bobby who has none.",
            pieces=((art.card_back(), len(DECK)),),
            boxes=(places["deck"], places["card"]),
        ),
    )
