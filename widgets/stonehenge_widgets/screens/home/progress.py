"""What the visitor has achieved, and the file that carries it to another browser."""

from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.words import count
from stonehenge_nb.learning.walkthroughs import has_walkthrough
from stonehenge_widgets.kept.keys import SAVE
from stonehenge_widgets.markup import Content, Html, blocks, button, forms, link, tag
from stonehenge_widgets.screens.achievements import Progress
from stonehenge_widgets.screens.home import progress_file
from stonehenge_widgets.screens.screen import Screen, Visit


class ProgressScreen(Screen):
    title = "Your progress"

    def __init__(self, page: Visit, address: str = "") -> None:
        super().__init__(page)
        self._progress, self._news = Progress(page.browser), ""

    def enter(self) -> None:
        self._news = ""

    def download(self) -> None:
        text = progress_file.write(self.page.browser.kept)
        self.page.browser.download("stonehenge-progress.json", text, "application/json")

    def merge(self, file: forms.File) -> None:
        self._news = ""
        added = progress_file.merge(self.page.browser.kept, file.data)
        games = sum(key.name.startswith(f"{SAVE.name}/") for key in added)
        with_games = f", with {count(games, 'saved game')}" * bool(games)
        self._news = (
            f"Added that file's progress{with_games}."
            if added
            else "Everything in that file is here already."
        )

    def _row(self, game: str) -> tuple[Content, ...]:
        progress, solved = self._progress, len(self._progress.solved(game))
        to_learn = link("Start", f"learn/{game}") if has_walkthrough(game) else "–"
        return (
            GAMES[game].title,
            "✓" if progress.has_learned(game) else to_learn,
            link(solved, f"puzzles/{game}") if GAMES[game].puzzles else "–",
            ", ".join(progress.beaten(game)) or "–",
        )

    def render(self) -> Html:
        headings = ("Game", "Learned", "Puzzles", "Bots beaten")
        chooser = forms.upload(
            "Add from a file",
            self.merge,
            accept=forms.JSON,
            limit=progress_file.LARGEST_BYTES,
            too_large=progress_file.TOO_LARGE,
        )
        card = blocks.card(
            self.title,
            blocks.table(headings, map(self._row, GAMES), class_="sh-achieved"),
            tag("p", link("Daily", "daily"), f" streak: {count(self._progress.streak(), 'day')}."),
            blocks.small("One file takes all this, and your saved games, to another browser."),
            blocks.buttons(button("Download", self.download), chooser),
            tag("p", self._news, role="status"),
            level=1,
        )
        return blocks.sheet(card)
