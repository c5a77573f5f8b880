"""The moves of Battle of the Beanfield. Bobbies are numbered from 1."""

from stonehenge_nb import Move


class Hippie(Move):
    """Chance lines up the next hippie."""

    notation = "hippie {colour:colour}"
    colour: str


class Play(Move):
    notation = "play {bobby:int}"
    bobby: int


class Dump(Move):
    notation = "dump {bobby:int}"
    bobby: int
