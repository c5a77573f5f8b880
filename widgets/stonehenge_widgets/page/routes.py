"""Which screen an address opens. Screens are imported when first asked for."""

import pkgutil

from stonehenge_nb import storage
from stonehenge_nb.engine.errors import StonehengeError, quoted
from stonehenge_widgets.screens.home.front import HomeScreen
from stonehenge_widgets.screens.screen import Screen, Visit

# An address's first word → a function of the page and the rest of the address.
_OPENERS = {
    "": "page.routes:open_home",
    "learn": "screens.learn:LearnScreen",
    "example": "screens.example:open_example",
    "rules": "screens.rules:RulesScreen",
    "new": "screens.setup:SetupScreen",
    "play": "screens.play:PlayScreen",
    "saved": "screens.home.saved:open_saved",
    "progress": "screens.home.progress:ProgressScreen",
    "box": "screens.box:BoxScreen",
    "puzzles": "puzzles:open_puzzles",
    "daily": "puzzles:open_daily",
    "lesson": "classroom:open_lesson",
    "room": "rooms:open_room",
}


def open_home(page: Visit, rest: str) -> Screen:
    if not storage.is_shared():
        return HomeScreen(page, rest)
    from stonehenge_widgets.rooms import open_rooms

    return HomeScreen(page, rest, rooms=open_rooms)


def open_route(page: Visit, route: str) -> Screen:
    word, _, rest = route.partition("/")
    if word not in _OPENERS:
        raise StonehengeError(f"There is no page at {quoted('#' + route)}.")
    screen: Screen = pkgutil.resolve_name(f"stonehenge_widgets.{_OPENERS[word]}")(page, rest)
    return screen
