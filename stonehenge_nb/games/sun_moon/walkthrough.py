"""The walkthrough of Sun & Moon."""

from typing import Any, cast

from stonehenge_nb import Move, Step, Task, position
from stonehenge_nb.toolbox import count

from . import rules
from .board import BUILDING_QUARTER, SECRET_STEPS, quarter_name
from .moves import Build, Pay
from .refusals import cost_sum
from .state import SunMoonState


def _position(hand: str, players: int = 2, **keywords: Any) -> SunMoonState:
    hands = [hand, "white yellow green", "blue white", "yellow green"][:players]
    return cast(SunMoonState, position("sun_moon", players, hands=hands, **keywords))


def _replenish(colour: str, space: int, goal: str) -> Task:
    how = f"Choose the {colour} cultist, then Replenish, then a marked space."
    miss = f"That is allowed, but this time replenish with {colour}."
    return Task(goal, f"move {colour} {space}", how, miss, also=f"move {colour} *")


def _build(colour: str, space: int, goal: str, *hints: str) -> Task:
    def judge(before: SunMoonState, move: Move, after: SunMoonState) -> str | None:
        if not isinstance(move, Build):
            return "That replenishes, which gains no steps."
        return None if move.colour == colour else f"{move.colour.title()} does not meet this goal."

    how = f"Choose the {colour} cultist, then Build, then a marked space."
    return Task(goal, f"build {colour} {space}", (*hints, how), judge)


def _pay_all(state: SunMoonState, colour: str, goal: str = "") -> Task:
    """The task of paying every card that can count."""
    hand, most = state.hands[0], state.spendable(state.hands[0], colour)
    pay = Pay(hand.count(colour), hand.count("black"), state.shown[0].count("black"))
    gain = count(state.gain(most, state.cost(colour)), "step")

    def judge(before: SunMoonState, move: Pay, after: SunMoonState) -> str | None:
        return None if move is pay else f"You could have counted {most} cards, for {gain}."

    hint = "Set every row to its highest number, then press Pay."
    return Task(goal or f"Pay so that you gain {gain}.", str(pay), hint, judge)


_SPREAD = {"white": 8, "blue": 28, "green": 14, "yellow": 10, "red": 22}
_OPENING = _position("red red blue")
_FIRST_BUILD = _position("red blue", cultists=_SPREAD)
_PASSING = _position(
    "red green green", cultists={"white": 6, "blue": 8, "green": 14, "yellow": 10, "red": 24}
)
_EXTRA = _position("green green green green green", cultists=_SPREAD, parts={"green": 1})
_FACE_UP = _position(
    "red", 4, cultists=_SPREAD, shown={0: "red", 1: "red red blue", 2: "red black"}, steps=(4, 5)
)
_BLACKS = _position(
    "green black",
    4,
    cultists=_SPREAD,
    shown={0: "black", 1: "black", 3: "black blue"},
    steps=(7, 7),
)
_LAP = _position("blue blue blue blue", cultists=_SPREAD, steps=(9, 10))
_SECRET = _position(
    "red red red green green green green",
    cultists=_SPREAD,
    parts={"green": 2, "red": 2, "white": 1},
    secrets=("green", "red"),
    steps=(10, 12),
)
_EMPTY_DECK = _position(
    "red blue",
    cultists=_SPREAD,
    parts={"green": 3, "red": 2, "white": 1},
    steps=(13, 15),
    discards={"white": 9, "blue": 9, "green": 9, "yellow": 9, "red": 8, "black": 10},
)
_FINISH = _position(
    "red red red red red black white white white",
    cultists=_SPREAD,
    parts={"green": 3, "red": 3, "yellow": 1},
    shown={0: "red"},
    steps=(15, 18),
)

STEPS = (
    Step(
        "A race among the stones",
        _OPENING,
        f"You are the sun, racing the moon {_OPENING.last_step} steps along the blue stones. "
        "You earn steps by building trilithons: stone arches, like the ringed outline. Each turn, "
        "you get cards or you build.",
        teaches=(rules.PLAYERS, rules.TRACK),
        marks=("sun", "finish", "green trilithon"),
    ),
    Step(
        "Get cards",
        _OPENING,
        "The five hooded figures are cultists, and belong to nobody. To replenish, move one "
        "clockwise past a white bar, into the next quarter, and draw two cards. Only their colour "
        "matters.",
        teaches=(rules.BOARD, rules.CARDS, rules.REPLENISH, rules.SHOW),
        marks=("red",),
        script=(
            _replenish("red", 8, "Choose the red cultist, and replenish."),
            *("card red", "card green"),
            Task(
                "Lay one card face up, and hide the other.",
                "show green",
                "Either will do.",
                also="*",
            ),
        ),
        success="That is a whole turn. You can spend both cards later.",
    ),
    Step(
        "Build",
        _FIRST_BUILD,
        "To build, bring a cultist clockwise into the building quarter, "
        f"{quarter_name(BUILDING_QUARTER)}, passing another cultist on the way. It costs one card "
        "of its colour for each quarter it moves. "
        f"Red is close: it costs {_FIRST_BUILD.cost('red')}.",
        teaches=(rules.BUILD, rules.COST),
        marks=("red", "building quarter"),
        script=(
            _build("red", 30, "Build with red.", "Red must go past blue."),
            _pay_all(_FIRST_BUILD, "red", "Pay the red card."),
            "card yellow",
        ),
        success="A red stone stands, the sun is on its way, and a builder always draws one card.",
    ),
    Step(
        "You must pass somebody",
        _PASSING,
        "A cultist that passes nobody on its way cannot build, however many cards you hold. "
        "You have the cards for red and for green, but only one of them can build.",
        teaches=(rules.PASSING,),
        marks=("red", "green"),
        script=(
            _build("green", 29, "Find the cultist that can build.", "Who has somebody ahead?"),
            _pay_all(_PASSING, "green", "Pay for it."),
            "card blue",
        ),
        success="Green passed red. Moving a cultist out of the way is how you block the moon.",
    ),
    Step(
        "More cards, more steps",
        _EXTRA,
        "Each part that already stands adds a card to the cost, so green costs "
        f"{_EXTRA.cost('green')}: {cost_sum(_EXTRA, 'green')}. Paying the cost gains one step, and "
        "every card beyond it gains another. Big builds win the game.",
        teaches=(rules.COST, rules.STEPS),
        marks=("green", "green trilithon", "hand green"),
        script=(_build("green", 1, "Build with green."), _pay_all(_EXTRA, "green"), "card red"),
        success="The cost is paid once, so one big build beats two small ones.",
    ),
    Step(
        "Face-up cards",
        _FACE_UP,
        "Four or six play in teams, and p3 is on yours. Your team's face-up cards of the "
        "builder's colour count. Then every face-up card of that colour is discarded, on both "
        "teams.",
        teaches=(rules.PAYMENT, rules.DISCARD),
        marks=("p1 red", "p2 red", "p3 red"),
        script=(
            _build("red", 2, "Build in the colour that p2 is saving.", "See what p2 has face up."),
            _pay_all(_FACE_UP, "red"),
            "card white",
        ),
        success="Your team-mate's card helped, and p2's were wasted. Face-up cards are at risk.",
    ),
    Step(
        "Black is wild",
        _BLACKS,
        "A black card counts as any colour, from your hand or face up in front of you, but a "
        "team-mate's never does. Each black you pay also strips a face-up black from an opponent.",
        teaches=(rules.PAYMENT, rules.STRIP),
        marks=("hand black", "p1 black", "p2 black", "p4 black"),
        script=(
            _build("green", 27, "Build with green."),
            _pay_all(_BLACKS, "green", "Pay your green and both your blacks."),
            Task("Strip a black from p2, who plays next.", "strip p2", "Choose p2 below."),
            Task("You paid another black, so strip again.", "strip p4", "One is left."),
        ),
        success="Blacks are safest in your hand.",
    ),
    Step(
        "The long way round",
        _LAP,
        "A cultist that already stands in the building quarter has to go all the way round. "
        f"That makes blue dear: {cost_sum(_LAP, 'blue')}. It may end where it began.",
        teaches=(rules.LAP,),
        marks=("blue",),
        script=(
            _build("blue", 28, "Take blue round the ring to build."),
            _pay_all(_LAP, "blue"),
            "card black",
        ),
        success="A lot of cards for so little. Replenish with a cultist first, to bring it closer.",
    ),
    Step(
        "Your secret trilithon",
        _SECRET,
        "Each team has a secret colour. When that trilithon gets its third part, the team "
        f"gains {SECRET_STEPS} steps, whoever built it. Two are nearly finished, and one of them "
        "might be the moon's.",
        teaches=(rules.SECRET,),
        marks=("sun secret", "green trilithon", "red trilithon"),
        script=(
            _build("green", 3, "Finish your own trilithon.", "Your secret lies beside your hand."),
            _pay_all(_SECRET, "green", "Pay for it."),
            "card blue",
        ),
        success=lambda state: f"With the bonus, the sun has {count(state.steps[0], 'step')}.",
    ),
    Step(
        "When the deck runs out",
        _EMPTY_DECK,
        f"The deck is down to {count(sum(_EMPTY_DECK.deck), 'card')}. When it is empty, the "
        "discards become a new deck.",
        teaches=(rules.RESHUFFLE,),
        marks=("piles",),
        script=(
            _replenish("white", 15, "Replenish with white, and watch the deck."),
            *("card red", "card black"),
            Task(
                "Show a card, and keep the more useful one safe.",
                "show red",
                "Which of the two counts as any colour?",
                "A face-up black can be stripped. Keep it in your hand.",
            ),
        ),
        success="The black is safe in your hand.",
    ),
    Step(
        "Win the game",
        _FINISH,
        "The moon is about to win. You may still build on a finished trilithon: it costs as "
        "if all its parts stand. Reach the last stone and you win at once.",
        teaches=(rules.WINNING, rules.BUILD),
        marks=("sun", "finish"),
        script=(
            _build(
                "red",
                30,
                f"Find the build that gains {_FINISH.last_step - _FINISH.steps[0]} steps.",
                "Count each colour with your black, and take off its cost.",
            ),
            _pay_all(_FINISH, "red"),
        ),
        success="The sun wins.",
    ),
)
