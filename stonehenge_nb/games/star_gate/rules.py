"""The numbered rules of The Star Gate."""

from stonehenge_nb.toolbox import Rulebook, Standing

RULES = Rulebook()

PLAYERS = RULES.add(
    "players",
    "Encoder and decoders",
    "Two to seven play, with pen and paper. In each round one player, the encoder, hides a card "
    "and the others, the decoders, work it out. Draw lots for the first encoder.",
)
PIECES = RULES.add(
    "pieces",
    "Your pieces",
    "Take the figure, bars and disks of one colour: 7 disks with two players, 8 with three or "
    "four, 9 with more.",
)
CODESTONE = RULES.add(
    "codestone",
    "The codestone",
    "One of those disks is your codestone, which marks your score. Put it on 30 of the outer "
    "ring. That leaves 6, 7 or 8 disks for queries.",
    Standing.RULING,
    "The sentence that introduces the codestone is cut off in our copy. Later the encoder puts "
    "out every disk except the codestone, so we count it as one of the 7, 8 or 9.",
    "spare_codestone",
)
CARDS = RULES.add(
    "cards",
    "The cards",
    "Leave out the five trilithon cards. Shuffle the other 60 and deal three each, face down.",
)

RULES.section("Queries and answers")
CLUE = RULES.add(
    "clue",
    "The clue",
    "The encoder lays one card face down as the clue, and puts their disks in the middle.",
)
QUERY = RULES.add(
    "query",
    "A query",
    "The lead decoder moves a disk from the middle to a day or night space of the inner ring. "
    "Each number may be queried only once a round.",
)
TRAITS = RULES.add(
    "traits",
    "Traits",
    "The traits of a card or space are day or night, its colour, and each of its digits. "
    "29 day has day, red, 2 and 9.",
)
DIGITS = RULES.add(
    "digits",
    "Digits",
    "A digit matches in either position. 10, 20 and 30 have a 0; 1 to 9 do not.",
    Standing.RULING,
    "In the rulebook's example the 2 of 12 matches the 2 of 29. It does not mention zeros, so we "
    "take the digits as a number is written.",
)
ANSWER = RULES.add(
    "answer",
    "Yes or no",
    "The encoder says yes if the query shares any trait with the clue, never which or how many. "
    "Otherwise the answer is no, marked with a bar.",
)
SILENCE = RULES.add(
    "silence",
    "Silence",
    "Once a round the encoder may stay silent instead, and marks that query with their figure. "
    "The disk and the number are still spent.",
)
LEAD = RULES.add(
    "lead",
    "The lead",
    "The player on the encoder's left leads first. After each query the lead passes clockwise.",
)

RULES.section("Guessing")
GUESS = RULES.add(
    "guess",
    "One guess",
    "After each answer, any decoder may secretly write down a card and the number of disks left "
    "in the middle. That decoder is then out of the round.",
)
ORDER = RULES.add(
    "order",
    "Who is asked",
    "Decoders guess or wait in turn, starting with the lead. Nobody, not even the encoder, reads "
    "a guess before the scoring. The lead skips the encoder and anyone who has guessed.",
    Standing.RULING,
    "The rulebook gives no order for guesses. It has them handed to the encoder and revealed at "
    "the scoring, and a decoder who has guessed is done for the round.",
)
LAST_DISK = RULES.add(
    "last_disk",
    "The last disk",
    "When the last disk has been answered, every decoder still in must guess.",
    Standing.RULING,
    "The rulebook calls this a last opportunity, but scoring starts only when all have guessed.",
)

RULES.section("Scoring")
SCORING = RULES.add(
    "scoring",
    "Points",
    "When all have guessed, show the clue. A right guess scores 1, plus the disks that were left "
    "when it was made. Each wrong guess scores the encoder 1.",
)
ERRORS = RULES.add(
    "errors",
    "Errors",
    "An encoder who gave a false answer loses 3 and gains nothing from wrong guesses. Right "
    "guesses score as usual.",
    option="errors",
)
LIMITS = RULES.add(
    "limits",
    "No limits",
    "Several errors in a round still cost 3. A score may fall below 0 or pass 30.",
    Standing.RULING,
    "The rulebook speaks of a single error, and puts no end to the scoring ring.",
)
NEXT_ROUND = RULES.add(
    "next_round",
    "The next round",
    "The encoder clears the inner ring, discards the clue and draws a card. The player on their "
    "left encodes next.",
)

RULES.section("Winning")
WINNING = RULES.add(
    "winning",
    "The end",
    "Each player encodes three times with two players, twice with three or four, and once with "
    "more. Then the highest score wins.",
)
TIES = RULES.add(
    "ties",
    "A tie",
    "Players who tie for the highest score share the win.",
    Standing.RULING,
    "The rulebook has no tie-break.",
)

RULES.index(
    players="how many players goes first",
    codestone="marker",
    cards="hand size",
    clue="secret hidden code crack",
    query="ask question",
    traits="match color notepad",
    answer="true",
    silence="pass skip refuse quiet",
    lead="turn order role",
    order="pass",
    last_disk="run out",
    scoring="score",
    errors="lie cheat mistake bluff penalty -3",
    limits="negative minus",
    winning="win winner game over goal finish",
    ties="draw equal",
)
