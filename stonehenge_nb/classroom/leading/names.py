"""Made-up names for pairs, so that nobody need give their own."""

import zlib
from collections.abc import Container
from itertools import count

_LOOKS = """Amber Azure Bold Brave Bright Bronze Calm Cheery Clever Copper Coral Cosmic Crimson
Daring Eager Emerald Gentle Golden Happy Hazel Indigo Jade Jolly Keen Kind Lilac Lively Lucky Lunar
Merry Mighty Misty Nimble Noble Olive Plucky Quick Rapid Royal Ruby Scarlet Silver Snowy Solar Sunny
Swift Violet"""
_ANIMALS = """Badgers Bears Bees Bison Cheetahs Condors Cranes Dolphins Doves Dragons Eagles
Falcons Finches Foxes Gazelles Geckos Hares Hawks Hedgehogs Herons Jaguars Kestrels Kiwis Koalas
Larks Lemurs Leopards Lions Llamas Meerkats Ocelots Orcas Otters Owls Pandas Panthers Parrots
Penguins Puffins Pumas Ravens Robins Seals Sparrows Swans Tigers Toucans Wolves"""
LOOKS, ANIMALS = _LOOKS.split(), _ANIMALS.split()


def name_for(mark: str, taken: Container[str] = ()) -> str:
    """The same name for the same mark, unless it is taken."""
    numbers = count(zlib.crc32(mark.encode(errors="replace")))
    names = (f"{LOOKS[n % len(LOOKS)]} {ANIMALS[n % len(ANIMALS)]}" for n in numbers)
    return next(name for name in names if name not in taken)
