"""The day's deal, played once through with no undo or hint, against the strong bot's par."""

from datetime import date

from stonehenge_nb.bots.brain import Thinking
from stonehenge_nb.learning.puzzles import daily
from stonehenge_nb.tables.local import LocalTable
from stonehenge_widgets.kept.keys import DEAL
from stonehenge_widgets.markup import Html, link_button, tag
from stonehenge_widgets.puzzles.today import Today
from stonehenge_widgets.screens.playing.screen import TableScreen
from stonehenge_widgets.screens.screen import Visit, in_slices


def against_par(score: int, par: int | None) -> str:
    if par is None:
        return f"{score} freed"
    if score == par:
        return f"{score} freed, level with par"
    return f"{score} freed, {abs(score - par)} {'above' if score > par else 'below'} par"


class Par:
    """Finds a day's par between clicks. The work outlasts a visit to another screen."""

    def __init__(self, page: Visit) -> None:
        self._page = page
        self._work: dict[date, Thinking[int]] = {}

    def find(self, today: Today) -> None:
        async def work() -> None:
            thinking = self._work.setdefault(today.day, daily.par_of(today.day))
            today.keep_par(await in_slices(thinking))
            del self._work[today.day]
            self._page.refresh()

        if today.par is None:
            self._page.run(work())


class DealScreen(TableScreen[LocalTable]):
    is_table = False  # so that the Play tab still leads to the visitor's own game

    def __init__(self, page: Visit) -> None:
        self._today, self._par = Today(page.browser), Par(page)
        super().__init__(page, LocalTable(daily.deal_of(self._today.day)))
        self.title = f"Daily: {self.title}"

    def enter(self) -> None:
        self._take_up()
        super().enter()
        self._par.find(self._today)

    def stored_elsewhere(self, key: str) -> None:
        if key == (DEAL / self._today.day).name and not self._today.is_past:
            self._take_up()

    def keep_up(self) -> None:
        super().keep_up()
        if self._today.is_past and not self._today.is_deal_begun:
            self.enter()

    def _take_up(self) -> None:
        self._today = Today(self.page.browser)
        self.sit_at(LocalTable(self._today.deal(), self.page.refresh))
        self.table.gives_hints = self.table.takes_back = False  # either would show cards to come

    def changed(self) -> None:
        super().changed()
        self._today.keep_deal(self.table.match)

    def render(self) -> Html:
        par = "" if self._today.par is None else f" Par is {self._today.par}."
        share = link_button("Share your result", "daily", "sh-primary")
        result = tag("p", par or "Working out par…"), share
        back = link_button("Daily", "daily", data_key="back")
        return self.layout(note=par, result=result, tools=back)
