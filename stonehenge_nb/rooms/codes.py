"""The short code that names a room."""

import re
import secrets
import unicodedata
from urllib.parse import unquote

from stonehenge_nb.engine.errors import quoted
from stonehenge_nb.rooms.roster import RoomError

LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # no vowels, so no words; nothing that looks like 0 or 1
LENGTH = 6
_MISREAD = str.maketrans("2568U", "ZSGBV")
_LONGEST_LINK = 500


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(LENGTH))


def spaced(code: str) -> str:
    return f"{code[:3]} {code[3:]}"


def read_code(text: str) -> str:
    """The code in what somebody typed or pasted: any case or spacing, or the whole link."""
    typed = unquote(text[:_LONGEST_LINK]).rpartition("room/")[2]
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()
    if not code:
        raise RoomError(f"Type the room's code: {LENGTH} letters, shown on the host's screen.")
    if len(code) != LENGTH:
        raise RoomError(f"A room's code has {LENGTH} letters, and {quoted(typed)} has {len(code)}.")
    code = code.translate(_MISREAD)
    for letter in code:
        if letter not in LETTERS:
            raise RoomError(f"No room's code has {quoted(letter)} in it. Look at the code again.")
    return code
