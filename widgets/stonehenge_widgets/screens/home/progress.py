"""What the visitor has achieved, and the file that carries it to another browser."""

from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.words import count
from stonehenge_nb.learning.walkthroughs import has_walkthrough
from stonehenge_widgets.kept.keys import SAVE
from stonehenge_widgets.markup import Html, Rendering, button, link, tag, upload
from stonehenge_widgets.screens.achievements import Progress
from stonehenge_widgets.screens.home import progress_file
from stonehenge_widgets.screens.screen import Action, Screen, Visit


class ProgressScreen(Screen):
    title = "Your progress"

    def __init__(self, page: Visit, address: str = "") -> None:
        super().__init__(page)
        self._progress, self._news = Progress(page.browser), ""

    def enter(self) -> None:
        self._news = ""

    def on_download(self, action: Action) -> None:
        text = progress_file.write(self.page.browser.kept)
        self.page.browser.download("stonehenge-progress.json", text, "application/json")

    def on_merge(self, action: Action) -> None:
        self._news = ""
        added = progress_file.merge(self.page.browser.kept, action.file)
        games = sum(key.name.startswith(f"{SAVE.name}/") for key in added)
        with_games = f", with {count(games, 'saved game')}" * bool(games)
        self._news = (
            f"Added that file's progress{with_games}."
            if added
            else "Everything in that file is here already."
        )

    def _row(self, game: str) -> Html:
        progress, solved = self._progress, len(self._progress.solved(game))
        to_learn = link("Start", f"learn/{game}") if has_walkthrough(game) else "–"
        return tag(
            "tr",
            tag("th", GAMES[game].title, scope="row"),
            tag("td", "✓" if progress.has_learned(game) else to_learn),
            tag("td", link(solved, f"puzzles/{game}") if GAMES[game].puzzles else "–"),
            tag("td", ", ".join(progress.beaten(game)) or "–"),
        )

    def render(self) -> Rendering:
        headings = ("Game", "Learned", "Puzzles", "Bots beaten")
        table = tag(
            "table.sh-achieved",
            tag("thead", tag("tr", (tag("th", words, scope="col") for words in headings))),
            tag("tbody", map(self._row, GAMES)),
        )
        streak = count(self._progress.streak(), "day")
        chooser = upload(
            "Add from a file",
            "merge",
            accept=".json,application/json,text/plain",
            limit=progress_file.LARGEST_BYTES,
            too_large=progress_file.TOO_LARGE,
        )
        card = tag(
            "section.sh-card",
            tag("h1", self.title),
            table,
            tag("p", link("Daily", "daily"), f" streak: {streak}."),
            tag("p.sh-small", "One file takes all this, and your saved games, to another browser."),
            tag("div.sh-buttons", button("Download", "download"), chooser),
            tag("p", self._news, role="status"),
        )
        return Rendering(tag("div.sh-sheet.sh-narrow", card))
