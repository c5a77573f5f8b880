"""The moves of Sun & Moon."""

from stonehenge_nb import Move


class Draw(Move):
    notation = "card {colour:colour}"
    colour: str


class Replenish(Move):
    notation = "move {colour:colour} {space:int}"
    colour: str
    space: int


class Show(Move):
    notation = "show {colour:colour}"
    colour: str


class Build(Move):
    notation = "build {colour:colour} {space:int}"
    colour: str
    space: int


class Pay(Move):
    """Cards of the builder's colour from hand, blacks from hand, and own face-up blacks."""

    notation = "pay hand={hand:int} black={black:int} shown={shown:int}"
    hand: int
    black: int
    shown: int


class Strip(Move):
    notation = "strip {seat:seat}"
    seat: int
