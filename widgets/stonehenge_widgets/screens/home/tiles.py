"""The home page's tiles: one for each game, and the other ways in."""

from stonehenge_nb import GAMES, Game
from stonehenge_nb.drawing import art, cover_of
from stonehenge_nb.drawing.shapes import Art, Text, circle, rect, star
from stonehenge_nb.engine.words import count, listed
from stonehenge_nb.learning.walkthroughs import has_walkthrough
from stonehenge_widgets.markup import Html, icon, link, tag
from stonehenge_widgets.screens.achievements import Progress

_DIFFICULTIES = {1: "Easy", 2: "Medium", 3: "Hard"}


def player_counts(game: Game) -> str:
    low, high = min(game.players), max(game.players)
    if high == 1:
        return "Solo"
    is_run = high > low and len(game.players) == high - low + 1
    return (f"{low}–{high}" if is_run else listed(game.players, "or")) + " players"


def _achievements(game: str, progress: Progress) -> list[str]:
    solved, beaten = len(progress.solved(game)), progress.beaten(game)
    return [
        *["Learned"] * progress.has_learned(game),
        *[count(solved, "puzzle")] * bool(solved),
        *(f"Beat the {level} bot" for level in beaten[-1:]),
    ]


def game_tile(game: Game, progress: Progress, *, is_next: bool, is_first: bool) -> Html:
    """`is_next` marks the one to learn now, and `is_first` says so to a newcomer."""

    def way(label: str, is_main: bool) -> Html:
        look = "sh-button" + " sh-main" * is_main + " sh-primary" * (is_main and is_next)
        spoken = f"{label}: {game.title}"
        return link(label, f"{label.lower()}/{game.name}", class_=look, aria_label=spoken)

    facts = (
        _DIFFICULTIES.get(game.difficulty or 0),
        game.minutes and f"{game.minutes} min",
        player_counts(game),
    )
    won = [tag("li", each) for each in _achievements(game.name, progress)]
    can_learn = has_walkthrough(game.name)
    is_new = can_learn and not progress.has_learned(game.name)
    return tag(
        "section.sh-tile",
        tag("div.sh-thumb", icon(cover_of(game.name)), is_first and tag("b", "Start here")),
        tag(
            "div.sh-about",
            tag("h2", game.title),
            tag("p.sh-facts", " · ".join(fact.replace(" ", "\xa0") for fact in facts if fact)),
            tag("ul.sh-won", won) if won else game.tagline and tag("p.sh-small", game.tagline),
        ),
        tag("div.sh-ways", can_learn and way("Learn", is_new), way("Play", not is_new)),
        data_key=game.name,
    )


def _door(title: str, detail: str, route: str, *picture: Art) -> Html:
    night = circle(0, 0, 20, art.NIGHT_FACE)
    sign = icon(Art((night, *(each.at(0, 0) for each in picture)), 40, 40))
    words = tag("span", tag("b", title), tag("small", " ", detail))
    return link((sign, words), route, class_="sh-button sh-door")


def doors(progress: Progress, *, is_daily_done: bool) -> Html:
    streak, solved = progress.streak(), sum(len(progress.solved(game)) for game in GAMES)
    daily = f"{streak}-day streak{' ✓' * is_daily_done}" if streak else "New every day"
    puzzles = f"{solved} solved" if solved else "Find the best move"
    heights = enumerate((8, 15, 22, 15, 8))
    bars = tuple(rect(5.5 * (n - 2), 10 - high / 2, 4, high, art.GOLD) for n, high in heights)
    query = Text(0, 0, "?", 26, art.GOLD, bold=True, serif=True)
    gold_star = star(0, 1, 13, 5.6, 5, art.GOLD)
    return tag(
        "div.sh-doors",
        _door("Daily", daily, "daily", art.sun()),
        _door("Puzzles", puzzles, "puzzles", Art((query,), 24, 24)),
        _door("Start the lesson", "Dice, ages 12–14", "lesson", Art(bars, 28, 24)),
        _door("For teachers", "Run a class", "lesson/teacher", Art((gold_star,), 26, 26)),
    )
