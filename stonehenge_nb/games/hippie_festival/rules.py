"""The numbered rules of Stonehenge Hippie Festival."""

from stonehenge_nb.toolbox import Rulebook, Standing

RULES = Rulebook()

PLAYERS = RULES.add(
    "players",
    "The hippies",
    "Three to six play. Each has a figure, the dude, and three disks, the flags.",
)
BOARD = RULES.add(
    "board",
    "The festival",
    "Stand up the five trilithons. Orange bars on the inner ring mark the spaces near each: 3–8, "
    "8–13, 13–18, 18–23 and 23–28. The other bars, ten of each colour, are snacks: pile them in "
    "the centre.",
)
FIRST = RULES.add(
    "first",
    "Who starts",
    "Deal everyone a card face up. The lowest starts, and a trilithon counts 0. Players tied for "
    "lowest get new cards.",
)
START = RULES.add(
    "start",
    "Dudes and snacks",
    "Stand your dude on your card's number, or for a trilithon on any space of its colour. Take "
    "two snacks of your dude's colour and one of that space's.",
)
TIES = RULES.add(
    "ties",
    "Ties and turns",
    "After a tie, your first card places your dude. If the deck cannot break the tie, the earliest "
    "tied seat starts. Turns go clockwise.",
    Standing.RULING,
    "The rulebook does not say which card places a player who was dealt several. The first is the "
    "one that everybody has. Nor does it say which way turns go.",
)
SECRET = RULES.add(
    "secret",
    "The secret card",
    "Shuffle all 65 cards and deal everyone one secret card. It shows two goals.",
)

RULES.section("Winning")
STOCK = RULES.add("stock", "Stock up", "Any card: hold at least six snacks of its colour.")
DATE = RULES.add(
    "date",
    "Keep a date",
    "A numbered card: stand on its number with a snack of every colour.",
)
FLAGS = RULES.add("flags", "Flag the stones", "A trilithon card: fly flags on three trilithons.")
WINNING = RULES.add(
    "winning",
    "The end of your turn",
    "You win if you meet either goal when your own turn ends.",
)

RULES.section("A turn")
FLIP = RULES.add(
    "flip",
    "The action card",
    "Flip the top card onto the discards: it is your action card. Your turn ends with one action.",
)
SWAP = RULES.add(
    "swap",
    "Change your mind",
    "Before acting, you may discard your secret to be the action card instead, and draw a new one.",
)
RESHUFFLE = RULES.add(
    "reshuffle",
    "An empty deck",
    "To draw from an empty deck, shuffle all the discards but the top one.",
    Standing.RULING,
    "The rulebook never says what happens when the deck runs out. The top discard stays because "
    "it may be the action card.",
)
SINGLES = RULES.add(
    "singles",
    "A singles dance",
    "Whenever you flip or discard a trilithon, you may move one space, and everyone else who has "
    "snacks eats one of their choice. Your turn then goes on.",
)
EATING = RULES.add(
    "eating",
    "Eating",
    "After a swap, draw before dancing. The leader moves first, then the others eat, clockwise. "
    "Eaten snacks return to the centre.",
    Standing.RULING,
    "The rulebook gives no order, and does not say where a discarded snack goes. If snacks left "
    "the game, a long one could make goals impossible.",
)

RULES.section("The six actions")
SHOP = RULES.add(
    "shop",
    "Shop",
    "Take a snack of your space's colour, then step one space either way.",
)
JUMP = RULES.add(
    "jump",
    "Jump",
    "Go to the action card's number, or for a trilithon to any space of its colour. Take a snack "
    "of that colour.",
)
SOLD_OUT = RULES.add(
    "sold_out",
    "Sold out",
    "A stall whose colour has run out hands over any colour that the centre still has.",
)
SLIDE = RULES.add(
    "slide",
    "Slide",
    "Move either way, stopping short of the next space of the action card's colour.",
)
STANDING_STILL = RULES.add(
    "standing_still",
    "Staying put",
    "A slide must move. You may jump to the space you are on, and shop when nothing is left.",
    Standing.RULING,
    "The rulebook covers none of these. It speaks of sliding into a space, which we read as "
    "another one, and it puts no condition on jumping or shopping.",
)
COUPLES = RULES.add(
    "couples",
    "Dance",
    "Name a partner on your space. Dance as for a trilithon, but your partner eats nothing.",
)
STEAL = RULES.add(
    "steal",
    "Steal",
    "Take any one snack from a player on your space, then step one space either way.",
)
TAG = RULES.add(
    "tag",
    "Tag",
    "Put your flag on a trilithon that you are near, pushing out any other. Spaces 29, 30, 1 and "
    "2 are near none.",
)
RETAG = RULES.add(
    "retag",
    "Flags",
    "Anyone may tag, but not where their flag already flies. A flag pushed out goes home. With "
    "all three out, move one.",
    Standing.RULING,
    "The rulebook gives each player three flags and does not tie tagging to a goal, but is silent "
    "on a fourth tag and on where a flag goes.",
)

RULES.index(
    players="how many players pawn",
    board="food sandwich water granola banana apple brownie white blue green yellow red black",
    first="goes first",
    secret="hidden mission objective",
    winning="win winner game over finish",
    swap="swap exchange replace",
    reshuffle="reshuffle run out",
    singles="wild",
    eating="lose",
    shop="buy",
    date="heart",
    slide="crowd",
    jump="teleport wild bargain",
    sold_out="empty gone wild",
    standing_still="pass skip",
    couples="couples pair",
    steal="rob attack",
    tag="claim capture",
    retag="replace",
)
