"""The walkthrough of Stonehenge Hippie Festival."""

from typing import Any, cast

from stonehenge_nb import Move, Step, Task, position
from stonehenge_nb.toolbox import CARDS, COLOURS

from . import rules
from .board import OWN_SNACKS, SNACKS_A_COLOUR, STALLS, slide_spaces
from .goals import FLAGS_EACH, SNACKS_TO_STOCK
from .narration import standing
from .state import HippieFestivalState

_SECRET = CARDS["17d"]
_COLOUR, _DATE = _SECRET.colour, _SECRET.number
_SECRETS = (_SECRET, "2n", "9n", "30n")
_RIVALS = ("blue blue yellow", "green green red")


def _position(
    space: int, held: str, card: str | None, rivals: tuple[str, ...] = _RIVALS, **keywords: Any
) -> HippieFestivalState:
    """The learner's space, snacks and action card, and the other seats' snacks."""
    players = 1 + len(rivals)
    usual = {
        "dudes": [space, 22, 29, 6][:players],
        "snacks": [held, *rivals],
        "secrets": _SECRETS[:players],
        "action_card": card,
    }
    return cast(HippieFestivalState, position("hippie_festival", players, **usual | keywords))


def _progress(state: HippieFestivalState, goal: int) -> str:
    return standing(state.view(0).progress()[goal])


def _winning(before: HippieFestivalState, move: Move, after: HippieFestivalState) -> str | None:
    return None if after.is_over else f"You have {_progress(after, 0)}, or {_progress(after, 1)}."


_KEEP = Task("Keep your secret.", "keep", "Choose “Keep my secret”.", "That gives up your goals.")
_BESIDE = "Choose a marked space next to your dude."
_ARRIVING = position("hippie_festival", 3, step="cut")
_SHOPPING = _position(23, "white white red", "8d", dudes=[23, 12, 29])
_SLIDING = _position(9, "white white red red red", "13n")
_REACH = slide_spaces(_SLIDING.dudes[0], _SLIDING.discards[-1].colour)
_STEALING = _position(9, "white red red red", "6d", ("blue blue red", "green"), dudes=[9, 9, 29])
_SWAPPING = _position(4, "white white blue", "26n", step="choose")
_EATING = _position(13, "white white red red red red", None, step="flip", turn=2)
_COUPLES = _position(
    20, "white red", "3d", ("blue yellow", "green " * 5, "yellow white"), dudes=[20, 20, 27, 6]
)
_RETAGGING = _position(
    20, "white red", "30d", dudes=[20, 2, 26], flags={1: 0, 2: 0, 3: 0, 4: 2, 5: 2}
)
_TAGGING = _position(13, "white white", "30d", secrets={0: "Tblue"}, flags={1: 0, 2: 0, 3: 1})
_SELLING_OUT = _position(
    16, "white blue yellow red black", "2d", ("yellow " * 5 + "blue", "yellow " * 4 + "red")
)

STEPS = (
    Step(
        "A festival with a secret",
        _SHOPPING,
        "The white figure is your dude, and every space is a snack stall. Your secret card, the "
        f"{_COLOUR} {_SECRET.name}, gives you two ways to win: hold {SNACKS_TO_STOCK} {_COLOUR} "
        f"snacks, or stand on {_DATE} with a snack of every colour. A heart marks that date.",
        teaches=(rules.PLAYERS, rules.SECRET),
        marks=("p1 dude", "secret", "stock goal", "date goal", f"space {_DATE}"),
    ),
    Step(
        "Arrive at the festival",
        _ARRIVING,
        "Each draws a card, and stands on its number. The lowest starts; ties draw again. A card "
        "with a trilithon, a stone arch, counts 0, and lets you pick any space of its colour.",
        teaches=(rules.FIRST, rules.TIES, rules.START),
        script=(
            *("card Tred", "card 12n", "card 29d"),
            Task("Yours is red. Choose a red space.", "start 23", "Any will do.", also="*"),
            *(f"card {_SECRET}", "card 2n", "card 9n"),
        ),
        success=f"You start with {OWN_SNACKS} snacks of your dude's colour and one of your "
        "space's. Then all the cards are shuffled, and everybody gets a secret one.",
    ),
    Step(
        "Go shopping",
        _SHOPPING,
        "On your turn you take one action. The simplest is to shop: take a snack of your stall's "
        f"colour, and step aside. Your stall sells {STALLS[_SHOPPING.dudes[0]]}.",
        id="your-secret-goals",
        teaches=(rules.BOARD, rules.SHOP),
        marks=("p1 dude", "stock goal"),
        script=(
            Task("Shop.", "shop", "Choose Shop, or your own dude."),
            Task(
                "A shopper cannot stay at the stall. Step one space.", "step 24", _BESIDE, also="*"
            ),
        ),
        success=lambda state: f"That is a whole turn, and you have {_progress(state, 0)}.",
    ),
    Step(
        "Jump at a bargain",
        _position(24, "white white red red", "5n"),
        "Each turn begins by flipping an action card, and a used-up deck is shuffled. You may jump "
        "to the card's number, even if you are on it, and take a snack there without stepping off.",
        teaches=(rules.FLIP, rules.RESHUFFLE, rules.JUMP, rules.STANDING_STILL),
        marks=("action card",),
        script=(
            Task(
                f"Get another {_COLOUR} snack this turn.",
                "jump 5",
                "What colour is the action card?",
                f"That brings no {_COLOUR} snack. Look at the action card.",
            ),
        ),
        success="You are still at that stall, so next turn you could shop there too.",
    ),
    Step(
        "Slide through the crowd",
        _SLIDING,
        "A slide takes no snack, but you choose where to go: either way, stopping short of "
        f"the next space of the action card's colour. This card is "
        f"{_SLIDING.discards[-1].colour}, so you can reach {_REACH[0]} to {_REACH[-1]}.",
        teaches=(rules.SLIDE, rules.STANDING_STILL),
        marks=(f"space {_REACH[0] - 1}", f"space {_REACH[-1] + 1}"),
        script=(
            Task(
                f"Get ready to shop for {_COLOUR} next turn.",
                "slide 11",
                f"Choose Slide, then a {_COLOUR} stall.",
                f"That does not end at a {_COLOUR} stall.",
            ),
        ),
        success="A slide is longest when you start on the action card's own colour.",
    ),
    Step(
        "Steal",
        _STEALING,
        "Dudes may share a space. As your action you can take any one snack from somebody on "
        "yours, and then you must run one space.",
        teaches=(rules.STEAL,),
        marks=("p2 dude", f"p2 {_COLOUR}"),
        script=(
            Task(
                "Steal the snack that you are collecting.",
                f"steal p2 {_COLOUR}",
                f"Choose Steal, then {_COLOUR}.",
                f"You are collecting {_COLOUR}, and p2 has one.",
            ),
            Task("Run away.", "step 10", _BESIDE, also="*"),
        ),
        success="Everybody can see your snacks, so take care whom you stop beside.",
    ),
    Step(
        "Change your mind",
        _SWAPPING,
        "After the flip you may discard your secret and draw a new one. The old secret "
        "becomes your action card. Here you are far from both your goals, so there is little to "
        "lose.",
        teaches=(rules.SWAP,),
        marks=("secret", "action card"),
        script=(
            Task("Swap your secret card.", "swap", "Choose Swap.", "That keeps two distant goals."),
            "card 19n",
            Task("Now jump with your old secret.", f"jump {_DATE}", "The action card has changed."),
        ),
        success=lambda state: f"Now you have {_progress(state, 0)}, or {_progress(state, 1)}.",
    ),
    Step(
        "Everybody dance",
        _EATING,
        "Whoever flips a trilithon card, or swaps one away, leads a dance and may move one "
        "space. Everybody else eats a snack, which goes back to the centre. It is p3's turn.",
        teaches=(rules.SINGLES, rules.EATING),
        marks=("action card",),
        script=(
            *("card Tgreen", "step 28"),
            Task(
                "Eat the snack that you can spare.",
                "eat white",
                f"You are collecting {_COLOUR}.",
                f"That sets you back from {_progress(_EATING, 0)}.",
            ),
            "eat yellow",
        ),
        success="A spare snack protects the ones you need. Now p3's turn goes on as usual.",
    ),
    Step(
        "Dance as a couple",
        _COUPLES,
        "If you share a space, your action can be a dance with that player. You may move one "
        "space, and everybody but you and your partner eats. Look at p3's snacks: one more might "
        "win.",
        teaches=(rules.COUPLES,),
        marks=("p2 dude", "p3 green"),
        script=(
            Task(
                "Make p3 eat.",
                "dance p2",
                "You cannot reach p3, but p2 is right here.",
                "That leaves p3 with every snack.",
            ),
            Task("Lead the dance: step, or stay.", "step 19", _BESIDE, also="*"),
            *("eat green", "eat white"),
        ),
        success=lambda state: f"With nothing spare, p3 is down to {state.snacks[2].green} green.",
    ),
    Step(
        "Win with flags",
        _TAGGING,
        "Now your secret is a trilithon card. In place of a date, it wins with flags on "
        f"{FLAGS_EACH} trilithons. To tag one, stand between or at its orange bars. Your flag "
        "sends any other home.",
        teaches=(rules.TAG, rules.FLAGS),
        marks=("secret", "flags goal", "p1 dude"),
        script=(Task("Win this turn.", "tag 3", "Somebody else's flag is no obstacle.", _winning),),
        success="You win. Only a trilithon card counts flags, but anybody may hang them.",
    ),
    Step(
        "Spoil their flags",
        _RETAGGING,
        "Flags cannot win with your secret, but they can stop a rival, and p3 needs just one more. "
        f"All {FLAGS_EACH} of yours are out, so tagging moves one.",
        id="flags-on-the-stones",
        teaches=(rules.RETAG,),
        marks=("trilithon 4", "trilithon 5"),
        script=(
            Task(
                "Push out one of p3's flags.",
                "tag 4 from 1",
                "Choose Tag, then the flag to move.",
                "p3's flags still fly.",
                also="tag *",
            ),
        ),
        success="That sets p3 back. Next, the other two ways to win.",
    ),
    Step(
        "Win by stocking up",
        _position(10, "red " * (SNACKS_TO_STOCK - 1), None, step="flip"),
        "This time you lead the dance, and still get your action afterwards. A trilithon as "
        "action card lets you jump to any space of its colour. Goals count only when your own turn "
        "ends.",
        teaches=(rules.STOCK, rules.SINGLES, rules.WINNING),
        marks=("stock goal",),
        script=(
            "card Tblue",
            Task(
                "Use the dance so that you can win this turn.",
                "step 11",
                _BESIDE,
                f"From there no action gets you a {_COLOUR} snack.",
            ),
            *("eat blue", "eat green"),
            _KEEP,
            Task("Get the last snack.", "shop", "Look at your stall.", "You are still one short."),
            Task("Finish your turn.", "step 12", _BESIDE, also="*"),
        ),
        success=f"{SNACKS_TO_STOCK} {_COLOUR} snacks, and your turn is over: you win.",
    ),
    Step(
        "Keep your date",
        _SELLING_OUT,
        f"There are only {SNACKS_A_COLOUR} snacks of each colour. When the one you should get "
        f"is sold out, you may take any other. For your date you need all {len(COLOURS)} colours, "
        f"and to end your turn on {_DATE}.",
        teaches=(rules.SOLD_OUT, rules.DATE, rules.WINNING),
        marks=("yellow pile", "date goal", f"space {_DATE}"),
        script=(
            Task(
                "Win this turn.",
                "shop",
                "Your stall is sold out, and shopping ends with a step.",
                "That leaves you a colour short. Where could you get any colour you like?",
            ),
            Task(
                "Take the colour that you lack.",
                "snack green",
                "One snack in your goal is only an outline.",
                "You have that colour already.",
            ),
            Task("Keep your date.", f"step {_DATE}", _BESIDE, _winning),
        ),
        success="Every colour, at the right place: you win.",
    ),
)
