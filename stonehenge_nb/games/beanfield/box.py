"""Laying out Battle of the Beanfield."""

from collections import Counter

from stonehenge_nb.drawing import art
from stonehenge_nb.drawing.scene import Scene
from stonehenge_nb.engine.components import DECK
from stonehenge_nb.games.beanfield import rules
from stonehenge_nb.games.beanfield.board import BOBBIES, HIPPIE_COLOURS, LINE
from stonehenge_nb.games.beanfield.state import BeanfieldView
from stonehenge_nb.learning.box import Stage


def stages(view: BeanfieldView, scene: Scene) -> tuple[Stage, ...]:
    places = scene.places
    hippies = Counter([*view.bus, *(colour for n in BOBBIES for colour in view.line(n))])
    return (
        Stage(
            title="The bobbies",
            text=f"Stand any {len(BOBBIES)} figures in a row, with room for a card in front of "
            "each. They are the bobbies: the police.",
            rule=rules.BOBBIES,
            pieces=((art.figure("blue"), len(BOBBIES)),),
            boxes=tuple(places[f"bobby {number}"] for number in BOBBIES),
        ),
        Stage(
            title="The hippies",
            text="Mix these bars, the hippies. Draw them blind, one for each bobby in turn, until "
            f"each has a line of {LINE}. Yours will differ from these.",
            rule=rules.HIPPIES,
            pieces=tuple((art.bar(colour), hippies[colour]) for colour in HIPPIE_COLOURS),
            boxes=tuple(places[f"line {number}"] for number in BOBBIES),
        ),
        Stage(
            title="The bus",
            text="The empty card box is the bus. Put in the hippie who is left over.",
            rule=rules.HIPPIES,
            pieces=tuple((art.bar(colour), 1) for colour in view.bus),
            boxes=(places["bus"],),
        ),
        Stage(
            title="The first cards",
            text=f"Shuffle all the cards. Turn up {len(BOBBIES)}, one at a time, and give each to "
            "any bobby who has none.",
            rule=rules.FIRST_CARDS,
            pieces=((art.card_back(), len(DECK)),),
            boxes=(places["deck"], places["card"]),
        ),
    )
