"""What a browser keeps about rooms: a token for each, and the name last used."""

from stonehenge_nb.rooms import Directory, new_token
from stonehenge_widgets.kept.keys import NAME, SEAT, Seat
from stonehenge_widgets.screens.browser import Browser
from stonehenge_widgets.screens.screen import Visit

_LISTED = 100


def directory_of(page: Visit) -> Directory:
    return Directory(limits=page.limits)


class Keyring:
    def __init__(self, browser: Browser) -> None:
        self._browser, self._kept = browser, browser.kept

    @property
    def name(self) -> str:
        return self._kept.get(NAME) or ""

    @property
    def codes(self) -> list[str]:
        """The rooms where this browser has taken a seat, the latest first."""
        seats = self._kept.all(SEAT)
        return sorted(seats, key=lambda code: -seats[code].time)[:_LISTED]

    def kept(self, code: str) -> str | None:
        seat = self._kept.get(SEAT / code)
        return seat.token if seat else None

    def token(self, code: str) -> str:
        """The one that is kept, or else a new one."""
        return self.kept(code) or new_token()

    def keep(self, code: str, token: str, name: str) -> None:
        """Only once there is a seat, so that a tab that watches never replaces another's token."""
        self._kept.set(SEAT / code, Seat(token, self._browser.now().timestamp()))
        if name.strip():
            self._kept.set(NAME, name.strip())
