"""What the visitor has done of one day's set. Each part has a key, which the next day reuses."""

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.engine.match import Match
from stonehenge_nb.learning.puzzles import daily
from stonehenge_nb.learning.puzzles.attempt import Help
from stonehenge_widgets.screens.achievements import Progress
from stonehenge_widgets.screens.browser import Browser


class Today:
    def __init__(self, browser: Browser) -> None:
        self._browser, self.day = browser, browser.today()

    def help(self, game: str) -> Help:
        """What the game's puzzle has needed so far."""
        text = self._get(f"help/{game}")
        return Help(text) if text in set(Help) else Help.NONE

    @property
    def finished(self) -> dict[str, Help]:
        return {game: self.help(game) for game in daily.games() if self._get(f"done/{game}")}

    def note(self, game: str, help: Help, *, is_done: bool) -> None:
        """A puzzle's first result stands."""
        if game in self.finished:
            return
        self._set(f"help/{game}", max(help, self.help(game), key=list(Help).index))
        if is_done:
            self._set(f"done/{game}", "yes")
        if len(self.finished) == len(daily.games()):
            Progress(self._browser).finish_daily(self.day, daily.squares(self.finished))

    @property
    def squares(self) -> str:
        return Progress(self._browser).daily(self.day) or daily.squares(self.finished)

    def deal(self) -> Match:
        """As far as it has been played."""
        match = daily.deal_of(self.day)
        try:
            for move in filter(None, self._get("deal").split(",")):
                match.play(move)
        except StonehengeError as error:
            raise StonehengeError(f"Today's deal was not stored whole. {error}") from error
        return match

    def keep_deal(self, match: Match) -> None:
        """The first score stands."""
        if self.score is None:
            moves = (str(told.move) for told in match.events(0) if told.mover == 0)
            self._set("deal", ",".join(moves))
            if match.state.is_over:
                self._set("score", str(match.state.scores[0]))

    @property
    def is_deal_begun(self) -> bool:
        return bool(self._get("deal"))

    @property
    def score(self) -> int | None:
        return self._number("score")

    @property
    def par(self) -> int | None:
        return self._number("par")

    def keep_par(self, par: int) -> None:
        self._set("par", str(par))

    def _number(self, key: str) -> int | None:
        return int(text) if (text := self._get(key)).isdecimal() else None

    def _get(self, key: str) -> str:
        day, _, text = (self._browser.get(f"daily/{key}") or "").partition(" ")
        return text if day == str(self.day) else ""

    def _set(self, key: str, text: str) -> None:
        if self._get(key) != text:
            self._browser.set(f"daily/{key}", f"{self.day} {text}")
