"""`#puzzles`: the games that have them, and how far the visitor has come in each."""

from stonehenge_nb.drawing import cover_of
from stonehenge_nb.engine import checks
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.learning import puzzles
from stonehenge_nb.learning.puzzles import ladder
from stonehenge_nb.learning.puzzles.proof import LEVELS
from stonehenge_widgets.kept.keys import PRINTED
from stonehenge_widgets.markup import Html, Rendering, field, icon, link, select, tag
from stonehenge_widgets.puzzles import paper
from stonehenge_widgets.puzzles.practising import standing_in
from stonehenge_widgets.screens.achievements import Progress
from stonehenge_widgets.screens.screen import Action, Screen


def entry(game: str, route: str, title: str, note: object, end: object = None) -> Html:
    """A row of a list of things to do."""
    words = tag("span", tag("b", title), " ", tag("small", note))
    return tag("li", link((icon(cover_of(game)), words, end), route))


class MenuScreen(Screen):
    title = "Puzzles"

    def on_print(self, action: Action) -> None:
        game = checks.one_of("game", action.form.get("game"), puzzles.games_with_puzzles())
        level = checks.whole("The level", action.form.get("level"), LEVELS[0], LEVELS[-1])
        # Each printing takes up where the last left off.
        key = PRINTED / game / level
        chosen = ladder.coming(game, level, (), self.page.browser.kept.get(key) or "")[: paper.SET]
        self.page.browser.kept.set(key, chosen[-1].id)
        self.page.browser.print(paper.sheets(chosen, self.page.browser.address))

    def render(self) -> Rendering:
        games = ((game, GAMES[game].title) for game in puzzles.games_with_puzzles())
        printing = tag(
            "form.sh-buttons",
            field("Game", select("game", games, "")),
            field("Level", select("level", zip(LEVELS, LEVELS), "")),
            tag("button", f"Print {paper.SET}", type="submit"),
            data_submit="print",
        )
        sheet = tag(
            "div.sh-sheet.sh-puzzles",
            tag("h1", "Puzzles"),
            tag("p", link("Try today's five", "daily"), "."),
            tag("ul.sh-entries", map(self._game, puzzles.games_with_puzzles())),
            tag("details", tag("summary", "Print a set, with its answers"), printing),
        )
        return Rendering(sheet)

    def _game(self, game: str) -> Html:
        progress, every = Progress(self.page.browser), puzzles.puzzles(game)
        done = len(progress.solved(game) & {puzzle.id for puzzle in every})
        level = ladder.level_at(standing_in(game, progress))
        note = f"Level {level} · {done} of {len(every)} solved"
        return entry(game, f"puzzles/{game}", GAMES[game].title, note)
