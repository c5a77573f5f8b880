"""The moves of Stonehenge Hippie Festival."""

from stonehenge_nb import Move


class Start(Move):
    notation = "start {space:int}"
    space: int


class Keep(Move):
    notation = "keep"


class Swap(Move):
    notation = "swap"


class Shop(Move):
    notation = "shop"


class Jump(Move):
    notation = "jump {space:int}"
    space: int


class Slide(Move):
    notation = "slide {space:int}"
    space: int


class Dance(Move):
    notation = "dance {seat:seat}"
    seat: int


class Steal(Move):
    notation = "steal {seat:seat} {colour:colour}"
    seat: int
    colour: str


class Tag(Move):
    notation = "tag {trilithon:int}"
    trilithon: int


class Retag(Move):
    """A tag by a player whose three flags are all out."""

    notation = "tag {trilithon:int} from {source:int}"
    trilithon: int
    source: int


class Snack(Move):
    """Taken in place of one that is sold out."""

    notation = "snack {colour:colour}"
    colour: str


class Step(Move):
    notation = "step {space:int}"
    space: int


class Stay(Move):
    notation = "stay"


class Eat(Move):
    notation = "eat {colour:colour}"
    colour: str
