"""The classes that a teacher's browser remembers."""

from __future__ import annotations

import json
import secrets
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

from stonehenge_nb.classroom.leading.book import Book
from stonehenge_nb.classroom.leading.pooled import Pooled
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.work import UnreadableWork

FORMAT = 2


@dataclass
class OwnClass:
    """A class on the server, whose book here holds only its name; or, without a code, all of it."""

    slug: str
    code: str = ""
    key: str = field(default_factory=lambda: secrets.token_hex(8))  # also tells classes apart
    book: Book = field(default_factory=Book)
    is_link_kept: bool = False

    @property
    def setup(self) -> Setup:
        return Setup.from_slug(self.slug)

    def read(self) -> Pooled:
        return Pooled(self.setup, self.book)

    def change(self, changed: Callable[[Pooled], Book]) -> None:
        self.book = changed(self.read())


def write_classes(classes: Iterable[OwnClass]) -> str:
    return json.dumps({"format": FORMAT, "classes": [asdict(each) for each in classes]})


def read_classes(text: str) -> list[OwnClass]:
    try:
        saved = json.loads(text)
        if saved["format"] <= FORMAT:
            return list(map(_read_class, saved["classes"]))
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise UnreadableWork("The classes saved in this browser are damaged.") from error
    raise UnreadableWork("The classes saved in this browser are from a later version.")


def _read_class(saved: dict[str, Any]) -> OwnClass:
    # Format 1 had the entries alone.
    book = saved.pop("book", None) or {"entries": saved.pop("entries")}
    own = OwnClass(**saved, book=Book.read(book))
    _ = own.read().tallies
    return own
