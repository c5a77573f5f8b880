"""The numbered rules of Sun & Moon."""

from stonehenge_nb.toolbox import Rulebook, Standing

RULES = Rulebook()

PLAYERS = RULES.add(
    "players",
    "Two teams",
    "Two, four or six play, sun (orange) and moon (black) sitting alternately. The youngest "
    "starts (here, the sun) and turns go clockwise. On your turn you either replenish or build.",
)
BOARD = RULES.add(
    "board",
    "The ring",
    "Four white bars cut the outer ring into quarters: 27–4, 5–11, 12–19 and 20–26. The first is "
    "the building quarter. Stand the white, blue, green, yellow and red cultists on 30, 1, 2, 3 "
    "and 4, in any order. Mark a trilithon site with a disk of each colour, and keep the parts "
    "beside the board. Cultists belong to nobody, and no two share a space.",
)
CARDS = RULES.add(
    "cards",
    "The cards",
    "Shuffle the 60 numbered cards and deal three each. Only colour counts, and there are ten of "
    "each. Hands are hidden, even from team-mates. Deal each team a secret trilithon card.",
    Standing.RULING,
    "The deal is printed, but not who may see a hand. The rulebook lets a whole team see its "
    "trilithon card, and tells cards in hand from face-up ones, so we take a hand to be private.",
)
TRACK = RULES.add(
    "track",
    "The bluestone track",
    "The orange and black figures start on the first of the track's 20 spaces.",
    Standing.RECONSTRUCTION,
    "The rulebook gives no length and we have not seen the board. One published review counts 20.",
    "track_length",
)

RULES.section("Replenishing")
REPLENISH = RULES.add(
    "replenish",
    "Move a cultist",
    "Move any one cultist clockwise to a free space of the next quarter.",
)
SHOW = RULES.add(
    "show",
    "Draw two, show one",
    "Then draw two cards. Lay one face up in front of you and keep the other in your hand.",
)
RESHUFFLE = RULES.add(
    "reshuffle",
    "An empty deck",
    "When you must draw from an empty deck, the discards become the deck. If there are none you "
    "draw nothing, and a lone card goes to your hand.",
    Standing.RULING,
    "The rulebook never says what happens when the deck runs out, and most games get that far.",
)

RULES.section("Building")
BUILD = RULES.add(
    "build",
    "Go to the building quarter",
    "Move a cultist clockwise to a free space of the building quarter, pay, and add a part to the "
    "trilithon of its colour. A finished trilithon gets no fourth part, but you may still build.",
)
PASSING = RULES.add(
    "passing",
    "Pass another cultist",
    "The builder must pass at least one other cultist on its way.",
)
COST = RULES.add(
    "cost",
    "The cost",
    "You need one card for each quarter moved, plus one for each part of that trilithon that "
    "already stands.",
)
LAP = RULES.add(
    "lap",
    "A whole lap",
    "A cultist that starts in the building quarter goes all the way round: four quarters. It may "
    "end on the space it left.",
    Standing.RULING,
    "The rulebook does not cover this case. All five cultists start in the building quarter, so "
    "counting no quarters would make the first builds free.",
)
PAYMENT = RULES.add(
    "payment",
    "What counts",
    "Your team's face-up cards of the builder's colour always count. Add any cards of that colour "
    "from your hand, and any blacks from your hand or face up in front of you. A team-mate's "
    "blacks never count.",
)
STEPS = RULES.add(
    "steps",
    "Steps",
    "Your team moves one step along the track, and one more for each card above the cost.",
)
SECRET = RULES.add(
    "secret",
    "The secret trilithon",
    "When a trilithon gets its third part, a team whose secret it is shows the card and moves two "
    "steps, whoever built it.",
)
DISCARD = RULES.add(
    "discard",
    "Discard and draw",
    "The cards you paid are discarded, with every face-up card of that colour on both teams. Your "
    "turn ends by drawing one card.",
)
STRIP = RULES.add(
    "strip",
    "Blacks strip blacks",
    "Before you draw, discard one face-up black of an opponent for each black you paid, whether "
    "it came from your hand or from the table.",
    Standing.RULING,
    "The rule could mean face-up blacks only, but in the rulebook's example a black that the "
    "player adds to three reds from the hand strips one.",
)

RULES.section("Winning")
WINNING = RULES.add(
    "winning",
    "The last bluestone",
    "The first team to reach the last space wins at once, before any secret is shown. Steps to "
    "spare do no harm.",
    Standing.RULING,
    "The rulebook speaks of landing on the last space. Face-up cards count whether you like it or "
    "not, so we do not ask for an exact count.",
)

RULES.index(
    players="how many players order partner goes first",
    board="pawns figures",
    cards="hand size limit",
    replenish="turn",
    reshuffle="reshuffle run out",
    passing="overtake jump",
    cost="price pay",
    payment="wild joker pay",
    steps="gain score points overpay extra",
    secret="bonus hidden",
    strip="steal attack remove",
    winning="race stones win winner end game over goal finish",
)
