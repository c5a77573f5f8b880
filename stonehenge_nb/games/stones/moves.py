"""The moves of Stones."""

from stonehenge_nb import Move


class Roll(Move):
    notation = "roll"


class Die(Move):
    notation = "die {face:int}"
    face: int


class Place(Move):
    notation = "place {cell:cell}"
    cell: str


class Remove(Move):
    notation = "remove {seat:seat} {cell:cell}"
    seat: int
    cell: str


class Take(Move):
    notation = "take {seat:seat} {cell:cell}"
    seat: int
    cell: str


class Pass(Move):
    notation = "pass"
