"""Whole numbers as codes that people can copy by hand. The spelling is a stored format."""

import re
import unicodedata

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U
_LOOKALIKES = str.maketrans("OIL", "011")
_GROUP = 4


def plain(text: str) -> str:
    """A typed code without its letter case, spaces, dashes and look-alike letters."""
    text = unicodedata.normalize("NFKC", text).upper()
    return re.sub(r"[\s\-‐-―−\u200b\ufeff]", "", text).translate(_LOOKALIKES)


def spell(number: int, shortest: int) -> str:
    """The number's digits, lowest first, then a check digit, in groups of four."""
    digits: list[int] = []
    while number or len(digits) < shortest - 1 or (len(digits) + 1) % _GROUP:
        number, digit = divmod(number, len(ALPHABET))
        digits.append(digit)
    letters = "".join(ALPHABET[digit] for digit in [*digits, _remainder([*digits, 0])])
    return "-".join(letters[at : at + _GROUP] for at in range(0, len(letters), _GROUP))


def read(text: str) -> int | None:
    """The number that `spell` wrote, or None if the check fails."""
    digits = [ALPHABET.find(letter) for letter in plain(text)]
    if not digits or -1 in digits or len(digits) % _GROUP or _remainder(digits):
        return None
    return sum(digit * len(ALPHABET) ** place for place, digit in enumerate(digits[:-1]))


def _remainder(digits: list[int]) -> int:
    """Horner's rule in GF(32), which catches every wrong digit and every swap of neighbours."""
    remainder = 1
    for digit in digits:
        remainder <<= 1
        if remainder & 0b100000:
            remainder ^= 0b100101
        remainder ^= digit
    return remainder
