"""The walkthrough of Battle of the Beanfield."""

from typing import Any, cast

from stonehenge_nb import Step, Task, position
from stonehenge_nb.toolbox import Card, count

from . import rules
from .board import ALL_HIPPIES, BOBBIES, FREES, LINE, ROUNDS
from .moves import Dump, Play
from .refusals import takes
from .state import BeanfieldState

_LINES = (
    "blue blue green red red red",
    "black green orange white white yellow",
    "blue blue blue green red yellow",
    "black orange orange red red white",
    "black black blue green yellow",
    "green green green white yellow",
    "blue red white white yellow",
    "black blue green orange yellow yellow",
)


def _position(**keywords: Any) -> BeanfieldState:
    return cast(BeanfieldState, position("beanfield", **keywords))


def _midway(cards: str, card: str, **keywords: Any) -> BeanfieldState:
    return _position(cards=cards, card=card, **{"lines": _LINES, "round": 2, **keywords})


def _card(state: BeanfieldState, bobby: int | None = None) -> Card:
    """That bobby's card, or the turned one."""
    card = state.card_of(bobby) if bobby else state.card
    assert card
    return card


def _free_most(state: BeanfieldState, hint: str, goal: str = "") -> Task:
    """The task of freeing as many as the turned card can."""
    best = max(state.waiting, key=state.would_free)
    most, colour = state.would_free(best), FREES[_card(state)]

    def judge(before: BeanfieldState, move: Play | Dump, after: BeanfieldState) -> str | None:
        freed = after.scores[0] - before.scores[0]
        if freed == most:
            return None
        if isinstance(move, Dump):
            return "That dumped the card, and a dumped card frees nobody. Play it where it fits."
        if not freed:
            return f"It fits there, but bobby {move.bobby} holds no {colour} hippie."
        return f"That freed {freed}, and another bobby would have let {most} go."

    goal = goal or f"Free {count(most, f'{colour} hippie')}."
    return Task(goal, str(Play(best)), hint, judge)


_OPENING = _position(round=0)
_SET_UP = _position(round=0, cards=["9d", "21n", None, "14d", "4n", "26d", None, "18n"], card="8d")
_DAY = _midway("9d 21d 24d 19d 16d 26d 28d 13d", "11n")
_NIGHT = _midway("9n 21n 16n 6n 4n 10n 3n 12n", "14d")
_EQUAL = _midway("20d 4n 8n 19d 25d 27n 22d 30d", "27d")
_WILD = _midway("9d 21n 24d 1n 16d 26d Tblue 13d", "Tred")
_ON_WILD = _WILD.apply("play 4").apply("card 19n")
_NO_FIT = _midway(
    "29d 21n 24d 6n 16d 26d 3n 28n",
    "15d",
    lines=[*_LINES[:3], "", *_LINES[4:]],
    waiting=[1, 3, 4, 6],
    round=6,
)
_ROUND_ENDS = _midway("9d 21n 28d 6n 16d 26d 3n 12n", "25n", waiting=[3])
_NEXT_ROUND = _ROUND_ENDS.apply("dump 3").apply("card 14d")
_EASY_CARD = _midway(
    "27d 21n 24d 6n 16d 26d 3n 28d",
    "5d",
    lines={1: "green", 2: "black white", 3: "blue red", 7: "yellow", 8: _LINES[7]},
    waiting=[1, 8],
    round=4,
)
_LAST_CARDS = _position(
    lines={1: "red red blue blue blue", 2: "red", 5: "green", 7: "white white"},
    cards="1d 3d 24d 6n 16d 26d 3n 12n",
    card="11n",
    waiting=[1, 2],
    deck="8d 14n",
)

STEPS = (
    Step(
        "The roadblock",
        _OPENING,
        f"Your bus has stalled in a beanfield. {len(BOBBIES)} bobbies, the police in blue, "
        f"each hold a line of {LINE} of your hippie friends. You play alone, turning up cards to "
        "free them.",
        teaches=(rules.PLAYERS, rules.BOBBIES, rules.HIPPIES),
        marks=("bus", "bobby 1", "line 1"),
    ),
    Step(
        "A card for every bobby",
        _SET_UP,
        "First every bobby needs a card. Turn them up one at a time, and give each to any "
        "bobby who has none. These cards free nobody: they only decide what can be played next.",
        teaches=(rules.FIRST_CARDS, rules.SETUP_FREES),
        marks=("card",),
        script=(
            Task("Give this card to bobby 3.", "play 3", "Each bobby wears his number."),
            "card 23n",
            Task("Give the next card to the bobby who has none.", "play 7", "One place is empty."),
        ),
        success=f"The set-up is done, and the first of {ROUNDS} rounds can begin.",
    ),
    Step(
        "Day cards go up",
        _DAY,
        "Play a card where it fits, and every hippie of its colour in that line runs to the "
        "bus. A day card, with the sun, takes an equal or higher number: "
        f"bobby 1's takes {takes(_card(_DAY, 1))}.",
        teaches=(rules.DAY, rules.FREEING),
        marks=("card",),
        script=(_free_most(_DAY, "The numbers that fit are written under each bobby's card."),),
        success="They are on the bus. Only your card's colour counts, never the bobby's.",
    ),
    Step(
        "Night cards go down",
        _NIGHT,
        "A night card, with the moon, takes an equal or lower number. It is the bobby's card "
        f"that decides: yours may be day or night. Where does your {_card(_NIGHT).number} fit?",
        teaches=(rules.NIGHT,),
        marks=("card",),
        script=(
            _free_most(
                _NIGHT,
                f"It fits in {count(sum(map(_NIGHT.fits, BOBBIES)), 'place')}. "
                f"Which line has {FREES[_card(_NIGHT)]} hippies?",
            ),
        ),
        success="The sun rises and the night falls: day goes up, night goes down.",
    ),
    Step(
        "Take the biggest group",
        _EQUAL,
        "An equal number fits too. A card often fits in several places, and the hippies that "
        "it would free light up. One card frees a whole colour from a line, so look for groups.",
        teaches=(rules.FREEING, rules.NIGHT),
        marks=("card",),
        script=(_free_most(_EQUAL, "Count the lit hippies.", "Free as many as you can."),),
        success="A bobby gets only one card a round, so make each one count.",
    ),
    Step(
        "Trilithons are wild",
        _WILD,
        "The ringed cards show a stone arch, a trilithon. It fits on anything, and anything "
        "fits on it. Whatever its colour, it frees only orange hippies, which no other card does.",
        teaches=(rules.TRILITHON, rules.ORANGE),
        marks=("card", "card 7"),
        script=(
            _free_most(_WILD, "Orange hippies wear a cross."),
            f"card {_ON_WILD.card}",
            Task("Now play this card on a trilithon.", "play 7", "One waiting bobby holds one."),
        ),
        success=f"There are only {sum(c.is_trilithon for c in _OPENING.deck)} trilithons, so "
        "orange hippies are the hardest to free.",
    ),
    Step(
        "When nothing fits",
        _NO_FIT,
        "Every card must go to a bobby who is still waiting this round. If it does not fit, "
        "or you would rather not play it, dump it. That frees nobody, and it uses up that "
        "bobby's turn.",
        teaches=(rules.DUMP, rules.ROUND),
        marks=("card",),
        script=(
            Task(
                "Dump this card where it does no harm.",
                "dump 4",
                "One bobby has nobody left to guard.",
                "That bobby still holds hippies, and has now lost this round's chance.",
            ),
        ),
        success="A bobby with an empty line is the perfect bin.",
    ),
    Step(
        "A new round",
        _ROUND_ENDS,
        "The round ends when every bobby has had a card, so the last one leaves you no "
        "choice. Played or dumped, it becomes that bobby's card, and next round you must fit it.",
        teaches=(rules.ROUND, rules.NEW_CARD),
        marks=("card 3",),
        script=(
            Task("Dump it on the bobby who is waiting.", "dump 3", "The others are marked “done”."),
            f"card {_NEXT_ROUND.card}",
            _free_most(_NEXT_ROUND, "Try the card that you have just dumped."),
        ),
        success=f"That would never have fitted on the {_card(_ROUND_ENDS, 3).name}. "
        "A dump can open a line.",
    ),
    Step(
        "Think of next round",
        _EASY_CARD,
        "Low day cards and high night cards are easy to follow. This one frees nobody now, "
        f"but {len(_EASY_CARD.fitting(_card(_EASY_CARD)))} of the {len(_EASY_CARD.deck)} unseen "
        "cards will fit on it. Give easy cards to the lines with the most colours left.",
        teaches=(rules.NEW_CARD,),
        marks=("card",),
        script=(
            Task(
                "Dump it on the bobby who needs an easy card most.",
                "dump 8",
                "Each colour in a line needs a card of its own.",
                "That bobby needs just one more card. The other line needs one every round.",
            ),
        ),
        success="Awkward cards, high days and low nights, belong on short or empty lines.",
    ),
    Step(
        "The last cards",
        _LAST_CARDS,
        f"The game ends after round {ROUNDS}, with one card unseen. You score every hippie "
        "in the bus. Look at the ringed cards, still to come, before you grab the biggest group.",
        teaches=(rules.SCORE,),
        marks=("unseen blue", "bus"),
        script=(
            Task(
                "Place the last two cards to free the most hippies.",
                "play 2",
                "Both unseen cards are blue. Who should still be waiting when one comes?",
                "The next card is sure to be blue. Free a red from bobby 2, and keep bobby 1 "
                "for it.",
            ),
            "card 14n",
            _free_most(_LAST_CARDS.apply("play 2").apply("card 14n"), "One bobby is left."),
        ),
        success=lambda state: f"You drove off with {state.scores[0]} of the {ALL_HIPPIES}.",
    ),
)
