"""Whole numbers as codes that people can copy by hand. The spelling is a stored format."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U
_LOOKALIKES = str.maketrans("OIL", "011")
_GROUP = 4
_DASH = "[-‐-―−]"
_WORD = r"[^\W_]{3,5}"
_TIGHT = rf"{_WORD}(?:{_DASH}{_WORD}){{2,200}}"
# Not part of a longer word, an address or a number with a decimal point. Nor does a short name
# join the code after it, as in "Sam - H2JE-ZGPP-4V0M".
_CANDIDATE = re.compile(
    rf"""(?<![\w@/])(?<!\w{_DASH})(?<!\w\.)(?:
        (?P<dashed>{_TIGHT}
            | (?!(?:{_WORD}\ ?{_DASH}\ ?){{1,3}}{_TIGHT}){_WORD}(?:\ ?{_DASH}\ ?{_WORD}){{2,200}})
        | (?P<run>[^\W_]{{11,800}})
        | [^\W_]{{4}}(?:\ [^\W_]{{4}}){{2,200}}
    )(?![\w@/]|{_DASH}\w|\.\w)""",
    re.VERBOSE,
)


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


def find(text: str) -> Iterator[re.Match[str]]:
    """What was meant as a code, among other words. A miscopied one is found too, if it can be."""
    for found in _CANDIDATE.finditer(text):
        letters = re.sub(r"\W", "", found[0])
        is_mixed = not (letters.isalpha() or letters.isdigit())
        # One word in 32 passes the check, and any phrase of four-letter words might.
        signs = is_mixed, letters.isupper(), bool(found["dashed"]), read(found[0]) is not None
        if sum(signs) + (is_mixed and bool(found["run"])) >= 2:
            yield found


def pack(fields: Iterable[tuple[int, int]], rest: int = 0) -> int:
    """One number from values, each with how many there could be. The first is lowest."""
    for value, size in reversed(list(fields)):
        rest = rest * size + value
    return rest


def unpack(number: int, sizes: Iterable[int]) -> tuple[list[int], int]:
    values = []
    for size in sizes:
        number, value = divmod(number, size)
        values.append(value)
    return values, number


def _remainder(digits: list[int]) -> int:
    """Horner's rule in GF(32), which catches every wrong digit and every swap of neighbours."""
    remainder = 1
    for digit in digits:
        remainder <<= 1
        if remainder & 0b100000:
            remainder ^= 0b100101
        remainder ^= digit
    return remainder
