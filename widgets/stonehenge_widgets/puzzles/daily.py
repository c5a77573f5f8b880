"""`#daily`: the date's five puzzles and its deal, and a result to share."""

from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.words import count
from stonehenge_nb.learning.puzzles import daily
from stonehenge_nb.learning.puzzles.attempt import Attempt, Help
from stonehenge_widgets.kept.keys import DAILY_SITTING
from stonehenge_widgets.markup import Content, Html, blocks, button, link, link_button, tag
from stonehenge_widgets.markup.board import onward
from stonehenge_widgets.puzzles.deal import Par, against_par
from stonehenge_widgets.puzzles.menu import entry
from stonehenge_widgets.puzzles.solving import copy_link, solving
from stonehenge_widgets.puzzles.today import Today
from stonehenge_widgets.screens.achievements import Progress
from stonehenge_widgets.screens.screen import Screen, Visit
from stonehenge_widgets.screens.tutoring import TutorScreen

_RESULTS = {Help.NONE: "First try", Help.SOME: "With help", Help.ANSWER: "Answer shown"}


class DailyScreen(Screen):
    title = "Daily puzzles"

    def __init__(self, page: Visit) -> None:
        super().__init__(page)
        self._par = Par(page)

    def enter(self) -> None:
        today = Today(self.page.browser)
        if today.score is not None:
            self._par.find(today)

    def move_on(self) -> None:
        self.page.browser.kept.set(DAILY_SITTING, None)

    def render(self) -> Html:
        today, streak = Today(self.page.browser), Progress(self.page.browser).streak()
        day, finished = today.day, today.finished
        entries = (
            entry(
                game,
                f"daily/{game}",
                GAMES[game].title,
                f"Level {daily.level_of(day, game)}",
                game in finished
                and tag("span.sh-went", _RESULTS[finished[game]], class_=f"sh-{finished[game]}"),
            )
            for game in daily.games()
        )
        aim = f"Streak: {count(streak, 'day')}." if streak else "Solve all five to start a streak."
        words: Content = f"The same for everybody today. {aim}"
        if day != self.page.browser.today():
            words = "It still counts if you finish now. ", button("Go to today's", self.move_on)
        return blocks.sheet(
            tag("h1", f"{day:%A} {day.day} {day:%B}"),
            tag("p", words),
            tag("ul.sh-entries", entries, daily.DEALT_GAME in GAMES and self._deal(today)),
            (bool(finished) or today.score is not None) and self._sharing(today),
            link("More puzzles", "puzzles"),
            look="sh-puzzles",
        )

    def _deal(self, today: Today) -> Html:
        note = "Carry on" if today.is_deal_begun else "A whole game, against par"
        if today.score is not None:
            note = against_par(today.score, today.par)
        return entry(daily.DEALT_GAME, "daily/deal", "Today's deal", note)

    def _sharing(self, today: Today) -> Html:
        lines = [f"Stonehenge daily, {today.day}", today.squares]
        if today.score is not None:
            lines[-1] += f" {against_par(today.score, today.par)}"
        address = self.page.browser.address
        # A file's address means nothing on another machine.
        text = "\n".join(lines + [f"{address}#daily"] * address.startswith("http"))
        return tag(
            "div.sh-share",
            tag("p", lines[0], tag("br"), lines[1]),
            tag("button.sh-primary", "Copy to share", type="button", data_copy=text),
        )


class DailyPuzzleScreen(TutorScreen[Attempt]):
    def __init__(self, page: Visit, game: str) -> None:
        self._game, self._today = game, Today(page.browser)
        super().__init__(page, Attempt(daily.puzzle_of(self._today.day, game)))
        self.title = f"Daily: {GAMES[game].title}"

    def enter(self) -> None:
        self._today = today = Today(self.page.browser)
        puzzle, help = daily.puzzle_of(today.day, self._game), today.help(self._game)
        if (puzzle, help) != (self.tutor.puzzle, self.tutor.help):
            self.tutor = Attempt(puzzle, help)
        super().enter()

    def keep_up(self) -> None:
        super().keep_up()
        if self._today.is_past and not self.tutor.is_done:
            self.enter()

    def changed(self) -> None:
        super().changed()
        attempt = self.tutor
        self._today.note(self._game, attempt.help, is_done=attempt.is_done)
        if attempt.is_done and attempt.help is not Help.ANSWER:
            Progress(self.page.browser).solve(self._game, attempt.puzzle.id)

    def render(self) -> Html:
        games, is_done = daily.games(), self.tutor.is_done
        number = games.index(self._game) + 1
        left = (f"daily/{game}" for game in games[number:] if game not in self._today.finished)
        way_on = link_button("Next" if is_done else "Skip", next(left, "daily"), **onward(is_done))
        label = f"Daily, {number} of {len(games)} · Level {self.tutor.puzzle.level}"
        return solving(self, label, way_on, copy_link(self))
