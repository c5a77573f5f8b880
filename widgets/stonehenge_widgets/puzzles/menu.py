"""`#puzzles`: the games that have them, and how far the visitor has come in each."""

from stonehenge_nb.drawing import cover_of
from stonehenge_nb.engine import checks
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.learning import puzzles
from stonehenge_nb.learning.puzzles import ladder
from stonehenge_nb.learning.puzzles.proof import LEVELS
from stonehenge_widgets.kept.keys import PRINTED
from stonehenge_widgets.markup import Content, Html, blocks, forms, icon, link, tag
from stonehenge_widgets.puzzles import paper
from stonehenge_widgets.puzzles.practising import how_far, standing_in
from stonehenge_widgets.screens.achievements import Progress
from stonehenge_widgets.screens.screen import Screen


def entry(game: str, route: str, title: str, note: str, end: Content = None) -> Html:
    """A row of a list of things to do."""
    words = tag("span", tag("b", title), " ", tag("small", note))
    return tag("li", link((icon(cover_of(game)), words, end), route))


class MenuScreen(Screen):
    title = "Puzzles"

    def print(self, fields: forms.Fields) -> None:
        game = checks.one_of("game", fields.get("game"), puzzles.games_with_puzzles())
        level = checks.whole("The level", fields.get("level"), LEVELS[0], LEVELS[-1])
        # Each printing takes up where the last left off.
        key = PRINTED / game / level
        chosen = ladder.coming(game, level, (), self.page.browser.kept.get(key) or "")[: paper.SET]
        self.page.browser.kept.set(key, chosen[-1].id)
        self.page.browser.print(paper.sheets(chosen, self.page.browser.address))

    def render(self) -> Html:
        games = [(game, GAMES[game].title) for game in puzzles.games_with_puzzles()]
        printing = forms.form(
            forms.field("Game", forms.select("game", games, "")),
            forms.field("Level", forms.select("level", zip(LEVELS, LEVELS), "")),
            tag("button", f"Print {paper.SET}", type="submit"),
            submit=self.print,
            class_="sh-buttons",
        )
        return blocks.sheet(
            tag("h1", "Puzzles"),
            tag("p", link("Try today's five", "daily"), "."),
            tag("ul.sh-entries", (self._game(*each) for each in games)),
            blocks.folded("Print a set, with its answers", printing),
            look="sh-puzzles",
        )

    def _game(self, game: str, title: str) -> Html:
        progress = Progress(self.page.browser)
        level = ladder.level_at(standing_in(game, progress))
        return entry(game, f"puzzles/{game}", title, how_far(game, level, progress))
