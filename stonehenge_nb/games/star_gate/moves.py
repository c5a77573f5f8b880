"""The moves of The Star Gate."""

from stonehenge_nb import Move
from stonehenge_nb.toolbox import Card


class Clue(Move):
    notation = "clue {card:card}"
    card: Card


class Query(Move):
    notation = "query {card:card}"
    card: Card


class Yes(Move):
    notation = "yes"


class No(Move):
    notation = "no"


class Silence(Move):
    notation = "silence"


class Guess(Move):
    notation = "guess {card:card}"
    card: Card


class Wait(Move):
    notation = "wait"


YES, NO, SILENCE, WAIT = Yes(), No(), Silence(), Wait()
ANSWERS: dict[str, Move] = {"yes": YES, "no": NO, "silence": SILENCE}
