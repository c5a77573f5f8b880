"""The screens of `#puzzles` and `#daily`."""

from stonehenge_nb import GAMES, StonehengeError
from stonehenge_nb.learning.puzzles.daily import games as daily_games
from stonehenge_widgets.puzzles.daily import DailyPuzzleScreen, DailyScreen
from stonehenge_widgets.puzzles.deal import DealScreen
from stonehenge_widgets.puzzles.menu import MenuScreen
from stonehenge_widgets.puzzles.practising import PracticeScreen
from stonehenge_widgets.screens.screen import Screen, Visit


def open_puzzles(page: Visit, address: str) -> Screen:
    if not address:
        return MenuScreen(page)
    game, _, id = address.partition("/")
    return PracticeScreen(page, _with_puzzles(game), id)


def open_daily(page: Visit, address: str) -> Screen:
    if not address:
        return DailyScreen(page)
    if address == "deal":
        return DealScreen(page)
    if address not in daily_games():
        raise StonehengeError(f"{GAMES[address].title} is not in the daily set.")
    return DailyPuzzleScreen(page, address)


def _with_puzzles(game: str) -> str:
    if not GAMES[game].puzzles:
        raise StonehengeError(f"{GAMES[game].title} has no puzzles.")
    return game
