"""What the visitor has done of one day's set. Each day has keys of its own."""

from datetime import timedelta

from stonehenge_nb import Match, StonehengeError
from stonehenge_nb.learning.puzzles import daily
from stonehenge_nb.learning.puzzles.attempt import Help
from stonehenge_widgets.kept.keys import DAILY_SITTING, DAILY_TRY, DEAL, PAR, SCORE, Sitting, Try
from stonehenge_widgets.screens.achievements import Progress
from stonehenge_widgets.screens.browser import Browser

_BREAK_SECONDS = 3600  # after so long away, a set from before midnight is over


class Today:
    def __init__(self, browser: Browser) -> None:
        """The day is yesterday while the visitor is still in the middle of its set."""
        self._browser, self._kept = browser, browser.kept
        self.day = browser.today() - timedelta(1)
        day, time = self._kept.get(DAILY_SITTING) or ("", 0)
        is_in_hand = day == str(self.day) and browser.now().timestamp() - time < _BREAK_SECONDS
        is_dealing = self.is_deal_begun and self.score is None
        if not (is_in_hand and (is_dealing or Progress(browser).daily(self.day) is None)):
            self.day = browser.today()

    @property
    def is_past(self) -> bool:
        return self.day != Today(self._browser).day

    def sit(self) -> None:
        """The visitor is at work on this set."""
        if not self.is_past:
            self._kept.set(DAILY_SITTING, Sitting(str(self.day), self._browser.now().timestamp()))

    def help(self, game: str) -> Help:
        """What the game's puzzle has needed so far."""
        tried = self._kept.get(DAILY_TRY / self.day / game)
        return Help(tried.help) if tried else Help.NONE

    @property
    def finished(self) -> dict[str, Help]:
        tries = ((game, self._kept.get(DAILY_TRY / self.day / game)) for game in daily.games())
        return {game: Help(tried.help) for game, tried in tries if tried and tried.is_done}

    def note(self, game: str, help: Help, *, is_done: bool) -> None:
        """A puzzle's first result stands."""
        self.sit()
        if game not in self.finished:
            most = max(help, self.help(game), key=list(Help).index)
            puzzle = daily.puzzle_of(self.day, game).id
            self._kept.set(DAILY_TRY / self.day / game, Try(puzzle, most, is_done))
        if len(self.finished) == len(daily.games()):
            Progress(self._browser).finish_daily(self.day, daily.squares(self.finished))

    @property
    def squares(self) -> str:
        return Progress(self._browser).daily(self.day) or daily.squares(self.finished)

    def deal(self) -> Match:
        """As far as it has been played."""
        match = daily.deal_of(self.day)
        try:
            for move in self._kept.get(DEAL / self.day) or ():
                match.play(move)
        except StonehengeError:
            self._kept.set_aside(DEAL / self.day)
            self.keep_deal(match)
        return match

    def keep_deal(self, match: Match) -> None:
        """The first score stands."""
        if self.score is None:
            self.sit()
            moves = [str(told.move) for told in match.events(0) if told.mover == 0]
            self._kept.set(DEAL / self.day, moves)
            if match.state.is_over:
                self._kept.set(SCORE / self.day, int(match.state.scores[0]))

    @property
    def is_deal_begun(self) -> bool:
        return bool(self._kept.get(DEAL / self.day))

    @property
    def score(self) -> int | None:
        return self._kept.get(SCORE / self.day)

    @property
    def par(self) -> int | None:
        return self._kept.get(PAR / self.day)

    def keep_par(self, par: int) -> None:
        self._kept.set(PAR / self.day, int(par))
