"""The numbered rules of Battle of the Beanfield."""

from stonehenge_nb.toolbox import Rulebook, Standing

RULES = Rulebook()

PLAYERS = RULES.add(
    "players",
    "One driver",
    "You play alone, as the driver of a stalled bus. Get as many hippies aboard as you can. The "
    "empty card box is the bus.",
)
BOBBIES = RULES.add(
    "bobbies",
    "Eight bobbies",
    "Stand eight figures in a row, with room for a card in front of each. These are the bobbies, "
    "1 to 8 from the left.",
)
HIPPIES = RULES.add(
    "hippies",
    "The hippies",
    "Mix 65 bars: five orange, and ten each of white, blue, green, yellow, red and black. These "
    "are the hippies. Draw them at random, one for each bobby in turn, until every bobby has a "
    "line of eight. The one left over starts in the bus.",
)
FIRST_CARDS = RULES.add(
    "first_cards",
    "The first cards",
    "Shuffle all 65 cards. Turn up eight, one at a time, and give each to any bobby who has none.",
)
SETUP_FREES = RULES.add(
    "setup_frees",
    "Nobody is freed yet",
    "Those first eight cards free nobody.",
    Standing.RULING,
    "The rulebook's set-up only places the cards. Freeing first appears under the seven rounds, "
    "as the reward for fitting a card on a bobby's card.",
    "setup_frees",
)

RULES.section("A round")
ROUND = RULES.add(
    "round",
    "One card for each bobby",
    "In a round you turn up eight cards, one at a time. Before you see the next, play or dump "
    "each on a bobby who has had no card this round.",
)
DAY = RULES.add(
    "day",
    "Day: equal or higher",
    "A number fits on a day card if it is equal or higher. Its colour does not matter, nor "
    "whether it is day or night.",
)
NIGHT = RULES.add(
    "night",
    "Night: equal or lower",
    "A number fits on a night card if it is equal or lower.",
)
TRILITHON = RULES.add(
    "trilithon",
    "Trilithons are wild",
    "A trilithon card fits on any card, and any card fits on a trilithon.",
)
FREEING = RULES.add(
    "freeing",
    "Play a card to free hippies",
    "You may play a card only where it fits. Every hippie of the played card's colour in that "
    "bobby's line goes to the bus. You may play it even if there are none.",
    Standing.RULING,
    "The rulebook frees hippies “of that color” without saying which of the two cards it means. "
    "The card just played is the subject of that passage.",
)
ORANGE = RULES.add(
    "orange",
    "Trilithons free orange",
    "A trilithon card frees the orange hippies in the line, whatever colour is printed on it.",
)
DUMP = RULES.add(
    "dump",
    "Or dump it",
    "Instead of playing a card you may dump it, whether or not it fits anywhere. A dumped card "
    "frees nobody.",
)
NEW_CARD = RULES.add(
    "new_card",
    "The bobby's new card",
    "Played or dumped, the card becomes that bobby's card: next round's card must fit on it.",
)

RULES.section("The end")
SCORE = RULES.add(
    "score",
    "Drive away",
    "The game ends after seven rounds, with one card unseen. You score one for each hippie in "
    "the bus, counting the one who started there: 65 at most.",
)

RULES.index(
    players="solo solitaire how many players",
    bobbies="police roadblock",
    round="turn done",
    day="up sun bigger greater",
    night="down moon smaller less",
    trilithon="joker",
    freeing="group rescue save color",
    dump="discard pass skip stuck throw away",
    score="win winner points game over goal finish",
)
