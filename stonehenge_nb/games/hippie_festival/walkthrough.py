"""The walkthrough of Stonehenge Hippie Festival."""

from typing import Any

from stonehenge_nb.engine.components import CARDS, COLOURS, DECK
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.words import count
from stonehenge_nb.games.hippie_festival import rules
from stonehenge_nb.games.hippie_festival.board import (
    OWN_SNACKS,
    SNACKS_A_COLOUR,
    STALLS,
    slide_spaces,
)
from stonehenge_nb.games.hippie_festival.goals import FLAGS_EACH, SNACKS_TO_STOCK
from stonehenge_nb.games.hippie_festival.narration import standing
from stonehenge_nb.games.hippie_festival.state import HippieFestivalState
from stonehenge_nb.learning.walkthroughs.positions import built
from stonehenge_nb.learning.walkthroughs.steps import Judge, Step, Task, any_move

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
    return built(HippieFestivalState, players, **usual | keywords)


def _progress(state: HippieFestivalState, goal: int) -> str:
    return standing(state.view(0).progress()[goal])


def _winning(miss: str) -> Judge:
    def judge(before: HippieFestivalState, move: Move, after: HippieFestivalState) -> str | None:
        if after.is_over:
            return None
        return f"That leaves {_progress(after, 0)}, or {_progress(after, 1)}. {miss}"

    return judge


def _keep() -> Task:
    return Task(
        "Keep your secret card.",
        "keep",
        ("Choose “Keep my secret”.",),
        "That gives up your goals. Keep them this time.",
    )


def _step(goal: str, space: int, judge: Judge | str = any_move) -> Task:
    return Task(goal, f"step {space}", ("Choose a marked space next to your dude.",), judge)


_ARRIVING = built(HippieFestivalState, 3, step="cut")
_SHOPPING = _position(23, "white white red", None, step="flip", dudes=[23, 12, 29])
_SLIDING = _position(9, "white white red red red", "13n")
_REACH = slide_spaces(_SLIDING.dudes[0], _SLIDING.discards[-1].colour)
_STEALING = _position(9, "white red red red", "6d", ("blue blue red", "green"), dudes=[9, 9, 29])
_SWAPPING = _position(4, "white white blue", "26n", step="choose")
_EATING = _position(13, "white white red red red red", None, step="flip", turn=2)
_COUPLES = _position(
    20, "white red", "3d", ("blue yellow", "green " * 5, "yellow white"), dudes=[20, 20, 27, 6]
)
_RETAGGING = _position(
    20,
    "white red",
    "30d",
    dudes=[20, 2, 26],
    flags={1: 0, 2: 0, 3: 0, 4: 2, 5: 2},
    discards=[card for card in DECK if card not in (*_SECRETS[:3], "30d")],
)
_TAGGING = _position(13, "white white", "30d", secrets={0: "Tblue"}, flags={1: 0, 2: 0, 3: 1})
_SELLING_OUT = _position(
    16, "white blue yellow red black", "2d", ("yellow " * 5 + "blue", "yellow " * 4 + "red")
)

STEPS = (
    Step(
        id="a-festival-with-a-secret",
        title="A festival with a secret",
        position=_SHOPPING,
        text="The white figure is your dude, and every space is a snack stall. Your secret card "
        "says how you win: by collecting snacks, or by hanging flags on the trilithons, the stone "
        "arches.",
        teaches=(rules.PLAYERS,),
        marks=("p1 dude", "secret", "trilithon 3"),
    ),
    Step(
        id="arrive-at-the-festival",
        title="Arrive at the festival",
        position=_ARRIVING,
        text="Each draws a card, and stands on its number. The lowest starts; ties draw again. "
        "A card with a trilithon on it counts 0, and lets you pick any space of its colour.",
        teaches=(rules.FIRST, rules.TIES, rules.START),
        script=(
            *("card Tred", "card 12n", "card 29d"),
            Task(
                "You drew the red trilithon. Choose a red space.",
                "start 23",
                ("The red spaces have a diamond, and are ringed.",),
            ),
            *(f"card {_SECRET}", "card 2n", "card 9n"),
        ),
        success=f"You start with {OWN_SNACKS} snacks of your dude's colour and one of your "
        "space's. Then all the cards are shuffled, and everybody gets a secret one.",
    ),
    Step(
        id="your-secret-goals",
        title="Your secret goals",
        position=_SHOPPING,
        text=f"Your secret is the {_COLOUR} {_SECRET.name}. To win, hold {SNACKS_TO_STOCK} "
        f"{_COLOUR} snacks, or keep a date at the heart, on {_DATE}, with every colour. Each turn, "
        "flip an action card and take one action.",
        teaches=(rules.SECRET, rules.BOARD, rules.FLIP, rules.SHOP),
        marks=("secret", f"space {_DATE}"),
        script=(
            "card 8d",
            _keep(),
            Task(
                f"Every space is a stall, and yours sells {STALLS[_SHOPPING.dudes[0]]}. Shop.",
                "shop",
                ("Choose Shop, or your own dude.",),
                "That is another action. You will meet it soon, but shop first.",
            ),
            _step("A shopper cannot stay at the stall. Step one space.", 24),
        ),
        success=lambda state: f"That is a whole turn, and you have {_progress(state, 0)}.",
    ),
    Step(
        id="jump-at-a-bargain",
        title="Jump at a bargain",
        position=_position(24, "white white red red", "5n"),
        text="The action card advertises a stall. You may jump straight to its number, however "
        "far, and take a snack there without stepping off. You may even jump on the spot.",
        teaches=(rules.JUMP, rules.STANDING_STILL),
        marks=("action card",),
        script=(
            Task(
                f"Get another {_COLOUR} snack this turn.",
                "jump 5",
                ("What colour is the action card?",),
                f"That brings no {_COLOUR} snack. Look at the action card.",
            ),
        ),
        success="You are still at that stall, so next turn you could shop there too.",
    ),
    Step(
        id="slide-through-the-crowd",
        title="Slide through the crowd",
        position=_SLIDING,
        text="A slide takes no snack, but you choose where to go: either way, stopping short of "
        f"the next space of the action card's colour. This card is "
        f"{_SLIDING.discards[-1].colour}, so you can reach {_REACH[0]} to {_REACH[-1]}.",
        teaches=(rules.SLIDE, rules.STANDING_STILL),
        marks=(f"space {_REACH[0] - 1}", f"space {_REACH[-1] + 1}"),
        script=(
            Task(
                f"Get ready to shop for {_COLOUR} next turn.",
                "slide 11",
                (f"Choose Slide, then a {_COLOUR} stall.",),
                f"That does not end at a {_COLOUR} stall.",
            ),
        ),
        success="A slide is longest when you start on the action card's own colour.",
    ),
    Step(
        id="steal",
        title="Steal",
        position=_STEALING,
        text="Dudes may share a space. As your action you can take any one snack from somebody on "
        "yours, and then you must run one space.",
        teaches=(rules.STEAL,),
        marks=("p2 dude", f"p2 {_COLOUR}"),
        script=(
            Task(
                "Steal the snack that you are collecting.",
                f"steal p2 {_COLOUR}",
                (f"Choose Steal, then {_COLOUR}.",),
                f"You are collecting {_COLOUR}, and p2 has one.",
            ),
            _step("Run away.", 10),
        ),
        success="Everybody can see your snacks, so take care whom you stop beside.",
    ),
    Step(
        id="change-your-mind",
        title="Change your mind",
        position=_SWAPPING,
        text="After the flip you may discard your secret and draw a new one. The old secret "
        "becomes your action card. Here you are far from both your goals, so there is little to "
        "lose.",
        teaches=(rules.SWAP,),
        marks=("secret", "action card"),
        script=(
            Task(
                "Swap your secret card.",
                "swap",
                ("Choose “Swap it for new goals”.",),
                "That keeps two distant goals. Try your luck.",
            ),
            "card 19n",
            Task(
                "You have new goals. Now use your old secret to jump.",
                f"jump {_DATE}",
                ("The action card has changed.",),
                "That is allowed, but see where your old secret takes you.",
            ),
        ),
        success=lambda state: f"Now you have {_progress(state, 0)}, or {_progress(state, 1)}.",
    ),
    Step(
        id="everybody-dance",
        title="Everybody dance",
        position=_EATING,
        text="Whoever flips a trilithon card, or swaps one away, leads a dance and may move one "
        "space. Everybody else eats a snack, which goes back to the centre. It is p3's turn.",
        teaches=(rules.SINGLES, rules.EATING),
        marks=("action card",),
        script=(
            *("card Tgreen", "step 28"),
            Task(
                "Eat the snack that you can spare.",
                "eat white",
                (f"You are collecting {_COLOUR}.",),
                f"That sets you back from {_progress(_EATING, 0)}.",
            ),
            "eat yellow",
        ),
        success="A spare snack protects the ones you need. Now p3's turn goes on as usual.",
    ),
    Step(
        id="dance-as-a-couple",
        title="Dance as a couple",
        position=_COUPLES,
        text="If you share a space, your action can be a dance with that player. You may move one "
        "space, and everybody but you and your partner eats. Look at p3's snacks: one more might "
        "win.",
        teaches=(rules.COUPLES,),
        marks=("p2 dude", "p3 green"),
        script=(
            Task(
                "Make p3 eat.",
                "dance p2",
                ("You cannot reach p3, but p2 is right here.",),
                "That leaves p3 with every snack.",
            ),
            _step("Lead the dance: step, or stay.", 19),
            *("eat green", "eat white"),
        ),
        success=lambda state: f"With nothing spare, p3 is down to {state.snacks[2].green} green.",
    ),
    Step(
        id="flags-on-the-stones",
        title="Flags on the stones",
        position=_RETAGGING,
        text="Tagging hangs your flag on the trilithon between your nearest orange bars, and sends "
        f"any other home. All {FLAGS_EACH} of yours are out, so move one. Watch the empty deck, "
        "too.",
        teaches=(rules.TAG, rules.RETAG, rules.RESHUFFLE),
        marks=("trilithon 4", "deck"),
        script=(
            Task(
                "p3 is collecting flags. Push one out.",
                "tag 4 from 1",
                ("Choose Tag, then the flag to move.",),
                lambda before, move, after: None if move.kind == "tag" else "p3's flags still fly.",
            ),
        ),
        success=lambda state: (
            f"The discards, all but the top one, became a new deck of "
            f"{count(len(state.deck), 'card')}. You have not won: only a trilithon card "
            "counts flags."
        ),
    ),
    Step(
        id="win-with-flags",
        title="Win with flags",
        position=_TAGGING,
        text=f"Now your secret is a trilithon card. In place of a date, it wins with flags on "
        f"{FLAGS_EACH} trilithons. A space at an orange bar between two of them is near both.",
        teaches=(rules.FLAGS,),
        marks=("secret", "flags goal"),
        script=(
            Task(
                "Win this turn.",
                "tag 3",
                ("Somebody else's flag is no obstacle.",),
                _winning("You are near a trilithon that is not yours yet."),
            ),
        ),
        success="You win. Next, the other two goals.",
    ),
    Step(
        id="win-by-stocking-up",
        title="Win by stocking up",
        position=_position(10, "red " * (SNACKS_TO_STOCK - 1), None, step="flip"),
        text="This time you lead the dance, and still get your action afterwards. A trilithon as "
        "action card lets you jump to any space of its colour. Goals count only when your own turn "
        "ends.",
        teaches=(rules.STOCK, rules.SINGLES, rules.WINNING),
        marks=("stock goal",),
        script=(
            "card Tblue",
            _step(
                "Use the dance so that you can win this turn.",
                11,
                f"From there no action gets you a {_COLOUR} snack.",
            ),
            *("eat blue", "eat green"),
            _keep(),
            Task(
                "Get the last snack.", "shop", ("Look at your stall.",), "You are still one short."
            ),
            _step("Finish your turn.", 12),
        ),
        success=f"{SNACKS_TO_STOCK} {_COLOUR} snacks, and your turn is over: you win.",
    ),
    Step(
        id="keep-your-date",
        title="Keep your date",
        position=_SELLING_OUT,
        text=f"There are only {SNACKS_A_COLOUR} snacks of each colour. When the one you should get "
        f"is sold out, you may take any other. For your date you need all {len(COLOURS)} colours, "
        f"and to end your turn on {_DATE}.",
        teaches=(rules.SOLD_OUT, rules.DATE, rules.WINNING),
        marks=("yellow pile", "date goal", f"space {_DATE}"),
        script=(
            Task(
                "Win this turn.",
                "shop",
                ("Your stall is sold out, and shopping ends with a step.",),
                "That leaves you a colour short. Where could you get any colour you like?",
            ),
            Task(
                "Take the colour that you lack.",
                "snack green",
                ("One snack in your goal is only an outline.",),
                "You have that colour already.",
            ),
            _step("Keep your date.", _DATE, _winning("Your friends are the other way.")),
        ),
        success="You win, and you know every rule. Now play a real game.",
    ),
)
