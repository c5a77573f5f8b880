"""The numbered rules of Stones."""

from stonehenge_nb.toolbox import Rulebook, Standing

RULES = Rulebook()

PLAYERS = RULES.add(
    "players",
    "Players",
    "Two to four play. Whoever chose the game starts, and turns go clockwise.",
)
ALONE = RULES.add(
    "alone",
    "Playing alone",
    "One person may play alone and count the turns. R1 and TAKE then do nothing.",
    Standing.RULING,
    "The rulebook has no game for one. We add it for the probability lessons.",
)
STONES = RULES.add(
    "stones",
    "Stones and pawns",
    "There are 72 stones. Take four each as your pile and leave the rest in the box. Each player "
    "has an area of 16 cells, four by four, and a pawn, which starts on a corner of the track.",
)
TRACK = RULES.add(
    "track",
    "The track",
    "The track has 36 spaces, numbered clockwise from 0. Each half reads: SAFE +1 P1 +2 P2 R1 +1 "
    "P1 −1 TAKE P1 +2 P2 +1 R1 P1 +2 P2.",
    Standing.RECONSTRUCTION,
    "The rulebook names the kinds of space and says that the corners are SAFE or TAKE, but does "
    "not list the track, and we have not seen the board. If you own it, type in the real one.",
    "track",
)
STARTS = RULES.add(
    "starts",
    "Which corner",
    "Pawns take the corners clockwise from space 0. Two players take opposite corners.",
    Standing.RULING,
    "The rulebook allows any corner. Opposite corners give two players the same spaces ahead.",
    "starts",
)

RULES.section("A turn")
ROLL = RULES.add(
    "roll",
    "Roll and move",
    "Roll the die, move your pawn that many spaces clockwise, and do what its new space says.",
    option="die",
)
SHARING = RULES.add(
    "sharing",
    "Sharing a space",
    "Any number of pawns may stand on one space.",
    Standing.RULING,
    "The rulebook gives no effect for landing on another pawn, and no way to avoid it.",
)
GAIN = RULES.add(
    "gain",
    "+1 and +2",
    "Move that many stones from the box to your pile, as far as the box lasts.",
)
LOSE = RULES.add(
    "lose",
    "−1",
    "Return one stone from your pile to the box, if you have one.",
)
PLACE = RULES.add(
    "place",
    "P1 and P2",
    "Place that many stones from your pile on empty cells of your own area, as far as your pile "
    "lasts.",
)

RULES.section("Raids and defences")
REMOVE = RULES.add(
    "remove",
    "R1",
    "Remove one stone from another player's area and return it to the box. You must if you can.",
    Standing.RULING,
    "The rulebook does not say whether you may decline. It words R1 as an order, and TAKE as "
    "something that you can do.",
)
LOCK = RULES.add(
    "lock",
    "Locked stones",
    "Four stones in a row or a column are locked while the line stays full. R1 cannot remove them.",
    Standing.RULING,
    "The lock is printed, but not what becomes of the other three stones when TAKE breaks the "
    "line. They are no longer four in a row, so we unlock them.",
)
DIAGONALS = RULES.add(
    "diagonals",
    "Diagonals",
    "Four stones on a long diagonal are locked too.",
    Standing.RULING,
    "The rulebook says only that four in a row lock, and we have not seen its diagram. Diagonals "
    "count in most games of four in a row.",
    "diagonals",
)
TAKE = RULES.add(
    "take",
    "TAKE",
    "You may take one placed stone, even a locked one, and add it to your pile.",
)
OPPONENTS = RULES.add(
    "opponents",
    "Only from an opponent",
    "You cannot take a stone from your own area.",
    Standing.RULING,
    "The rulebook lets you take from any player. We read that as any opponent, as it says for R1.",
)
SAFE = RULES.add(
    "safe",
    "SAFE",
    "While your pawn stands on SAFE, nobody can remove or take your stones.",
)

RULES.section("Winning")
WINNING = RULES.add(
    "winning",
    "A full area",
    "The first player to place 16 stones wins at once.",
    option="goal",
)

RULES.index(
    players="how many players goes first order",
    alone="solo solitaire",
    roll="dice turn",
    sharing="same bump",
    gain="plus gain collect gather",
    lose="minus lose",
    place="put",
    remove="attack knock",
    lock="line protect loose padlock",
    take="steal rob attack raid pass",
    opponents="steal",
    safe="protect shield immune",
    winning="fill winner end game over goal finish",
)
