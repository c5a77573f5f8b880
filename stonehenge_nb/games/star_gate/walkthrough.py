"""The walkthrough of The Star Gate."""

from typing import Any, cast

from stonehenge_nb import Move, Step, Task, position
from stonehenge_nb.toolbox import CARDS, NUMBER_CARDS, count, listed

from . import rules
from .board import PENALTY, TIMES_ENCODING, WRONG_GUESS, reward
from .moves import SILENCE, WAIT, Guess, Query
from .notepad import trait_words
from .state import StarGateState
from .traits import shared_traits, traits, true_answer

_CLUE = CARDS["29d"]
_TIMES = {
    players: ("once", "twice", "three times")[times - 1]
    for players, times in TIMES_ENCODING.items()
}
_OPEN_NOTEPAD = "Open the notepad: it crosses out every card that cannot be the clue."


def _position(**keywords: Any) -> StarGateState:
    return cast(StarGateState, position("star_gate", 3, **keywords))


def _encoding(clue: str = _CLUE, **keywords: Any) -> StarGateState:
    """With errors allowed, so that the learner can give a wrong answer and see why it is."""
    return _position(errors=True, clue=clue, hands={0: "8n 14d"}, **keywords)


def _decoding(hand: str = "4d 18n 27n", round: int = 3, **keywords: Any) -> StarGateState:
    """The third seat encodes, which puts the learner on its left."""
    return _position(round=round, hands={0: hand}, **keywords)


def _left(state: StarGateState) -> list[str]:
    return [card.name for card in state.view(0).candidates()]


def _answer(text: str, clue: str = _CLUE) -> Task:
    query = CARDS[text]
    shared = trait_words(shared_traits(query, CARDS[clue])) or "nothing"

    def judge(before: StarGateState, move: Move, after: StarGateState) -> str | None:
        if move is SILENCE:
            return "Silence is allowed, but keep it for later. Say yes or no."
        is_true = move.kind == true_answer(query, CARDS[clue])
        return None if is_true else f"That is false: {query.name} shares {shared} with your clue."

    hint = f"{query.name} has {trait_words(traits(query))}. Is any of those on your clue?"
    goal = f"Does {query.name} share a trait with your clue?"
    return Task(goal, true_answer(query, CARDS[clue]), hint, judge)


def _guess(goal: str, solution: str, hint: str) -> Task:
    """Any card that the notepad leaves will do."""

    def judge(before: StarGateState, move: Move, after: StarGateState) -> str | None:
        if not isinstance(move, Guess):
            return "You can name it already, and waiting only costs a point."
        note = before.view(0).notepad().get(move.card)
        return note and f"It cannot be that: {note.reason}"

    return Task(goal, f"guess {solution}", (hint, _OPEN_NOTEPAD), judge)


def _splitting(before: StarGateState, move: Query, after: StarGateState) -> str | None:
    cards = before.view(0).candidates()
    answers = {true_answer(move.card, card) for card in cards}
    if len(answers) == 1:
        return f"Both cards would say {answers.pop()} to {move.card.name}, so you learn nothing."
    if true_answer(move.card, _CLUE) == "no":
        return "That would tell them apart too. This time, find one that only 29 day shares."
    return None


def _waiting(before: StarGateState, move: Move, after: StarGateState) -> str | None:
    odds = f"1 in {len(_left(before))}"
    return None if move is WAIT else f"That is a {odds} shot, and it puts you out of the round."


_START = _position(hands={0: "29d 8n 14d"})
_SILENCE = _encoding(queries="5n 3n 9n", step="answer")
_GIVEN_AWAY = _SILENCE.apply(true_answer(_SILENCE.queries[-1], _CLUE)).view(None).candidates()
_FIRST_QUERY = _decoding(clue="29d")
_AFTER_TWO = _decoding(clue="29d", queries="3n 5n")
_TWO_LEFT = _decoding(clue="29d", hand="5d 11d 17d", queries="3n 5n")
_SURE = _decoding(clue="29d", hand="5d 11d 17d", queries="3n 5n 9n", step="guess")
_LAST_DISK = _decoding(
    clue="26n",
    queries="12d 5d 4d 1d 8d 7n 16d",
    answers="yes no no no yes yes silence",
    points=[2, 1, 3],
)
_ERROR = _encoding(queries="5n 3n 19n", answers="yes no", guesses={1: ("17d", 5)})
_FINISH = _decoding(
    round=6,
    clue="9n",
    hand="4d 18n 30d",
    queries="12d 3d 19d",
    step="guess",
    points=[6, 5, 9],
)

STEPS = (
    Step(
        "Crack the code",
        _START,
        "One player, the encoder, hides a card. The others, the decoders, ask yes-or-no "
        "questions. Name it soon to score more. The ringed disk is your codestone: it counts your "
        "points.",
        teaches=(rules.PLAYERS, rules.CODESTONE),
        marks=("p1 codestone",),
    ),
    Step(
        "Hide a clue",
        _START,
        f"You hide a card from your hand as the clue. The deck has {len(NUMBER_CARDS)}: a day "
        "and a night card of each number. Each question, or query, will use up one of your "
        f"{_START.disks} disks.",
        teaches=(rules.PIECES, rules.CARDS, rules.CLUE),
        marks=("disks",),
        script=(Task("Hide one of your cards.", "clue 29d", "Any will do.", also="*"),),
        success="Only you can see it. The others see a card face down.",
    ),
    Step(
        "Yes or no",
        _encoding(queries="3n", step="answer"),
        f"A card's traits are day or night, its colour and its digits. Your clue has "
        f"{trait_words(traits(_CLUE))}. A query is a disk on the inner ring: say yes if that "
        "space shares any trait.",
        teaches=(rules.TRAITS, rules.ANSWER),
        marks=("clue", "3n"),
        script=(_answer("3n"),),
        success="A bar marks each no. Any day space, or any red one, would have had a yes.",
    ),
    Step(
        "Digits",
        _encoding("20d", queries="12n", step="answer"),
        "Here is another clue. A digit matches wherever it stands in the number. 10, 20 and "
        "30 have the digit 0, but 1 to 9 do not. However many traits match, you say only yes.",
        teaches=(rules.DIGITS,),
        marks=("clue",),
        script=(_answer("12n", "20d"),),
        success="The 2 of 12 matches the 2 of 20, and one shared trait is enough.",
    ),
    Step(
        "Silence",
        _SILENCE,
        "Once a round you may refuse to answer, and the disk is spent all the same. The "
        f"decoders are down to {count(len(_SILENCE.view(None).candidates()), 'card')}, and an "
        f"answer to {_SILENCE.queries[-1].name} would leave {len(_GIVEN_AWAY)}.",
        teaches=(rules.SILENCE,),
        marks=("9n",),
        script=(
            Task(
                "Keep your secret, without lying.",
                "silence",
                "You do not have to say yes or no.",
                "A yes gives your clue away, and a no is false.",
            ),
        ),
        success="Your figure marks the silence. Nobody may query that number again this round.",
    ),
    Step(
        "Make a query",
        _FIRST_QUERY,
        "Now p3 encodes. You sit on their left, so you query first. After each answer every "
        "decoder may guess or wait, and the next one queries. A number can be queried once a "
        "round.",
        teaches=(rules.QUERY, rules.LEAD),
        marks=("3n",),
        script=(
            Task("Query 3 night.", "query 3n", "3 night is in the lower row, under 1–6."),
            "no",
            Task("Guess or wait?", "wait", "Many cards still fit that answer.", _waiting),
            *("wait", "query 5n", "yes"),
        ),
        success="It is not night, so it is day. Then that yes means red or the digit 5.",
    ),
    Step(
        "Use the notepad",
        _TWO_LEFT,
        f"The answers leave {count(len(_AFTER_TWO.view(None).candidates()), 'card')}, but "
        "your own cards and earlier clues are out too. The notepad shows that only "
        f"{listed(_left(_TWO_LEFT))} are left. A good query splits them.",
        teaches=(rules.QUERY, rules.TRAITS),
        marks=("25d", "29d"),
        script=(
            Task(
                "Find a query that shares a trait with 29 day, but none with 25 day.",
                "query 9n",
                ("A day space would match both.", "What has 29 that 25 has not?"),
                _splitting,
            ),
            "yes",
        ),
        success="That yes settles it.",
    ),
    Step(
        "Guess, and score",
        _SURE,
        "You get one secret guess a round, scored when all have guessed. A right one pays "
        f"{reward(0)}, plus the disks left as you make it: {reward(0)} + {_SURE.disks_left} disks "
        f"= {reward(_SURE.disks_left)} points now. A wrong one gives the encoder {WRONG_GUESS}.",
        teaches=(rules.GUESS, rules.ORDER, rules.SCORING, rules.NEXT_ROUND),
        marks=("stake",),
        script=(
            _guess("Name the clue.", "29d", "It is a day card, and 9 night got a yes."),
            *("wait", "query 2n", "yes", "guess 29d", "card 10d"),
        ),
        success=lambda state: (
            f"Guessing first paid you {state.points[0]}. The encoder drew a new card, and the "
            "player on their left encodes next."
        ),
    ),
    Step(
        "The last disk",
        _LAST_DISK,
        "When the disks are gone, nobody may wait. The encoder met the last query "
        f"with silence, and {count(len(_left(_LAST_DISK)), 'card')} still fit.",
        teaches=(rules.LAST_DISK,),
        marks=("answers",),
        script=(
            _guess("Guess a card that fits every answer.", "26n", "Start with each no."),
            "guess 2n",
        ),
        success=lambda state: (
            "A lucky hit."
            if state.last_round.points[0]
            else "It fitted, but it was not the one. Sometimes you have to take a chance."
        ),
    ),
    Step(
        "An error",
        _ERROR,
        f"An encoder who answers falsely, once or often, loses {PENALTY} and gains nothing "
        "from wrong guesses. Scores can go below 0, or past 30. In a game, errors are an option.",
        teaches=(rules.ERRORS, rules.LIMITS),
        marks=("19n",),
        script=(
            Task(
                "Just this once, give the false answer.",
                "no",
                "19 night and your clue share a digit.",
                "That is by the rules. To see what an error costs, say what is not true.",
            ),
            "guess 25d",
        ),
        success=lambda state: f"Both guessed wrongly, and still you lost {-state.points[0]}.",
    ),
    Step(
        "Win the game",
        _FINISH,
        f"Everybody encodes {_TIMES[2]} with two players, {_TIMES[3]} with three or four, "
        f"and {_TIMES[5]} with more. Most points win; a tie is shared. In this last round you "
        f"are {max(_FINISH.points) - _FINISH.points[0]} behind.",
        teaches=(rules.WINNING, rules.TIES),
        marks=("answers",),
        script=(
            _guess("Work out the clue, and guess it.", "9n", "Start with each no."),
            *("wait", "query 5d", "no", "guess 9n"),
        ),
        success="You have opened the star gate, and won.",
    ),
)
