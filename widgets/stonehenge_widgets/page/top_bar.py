"""The bar across the top: the way home, and a game's tabs."""

from stonehenge_nb.drawing import art
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.learning.walkthroughs import has_walkthrough
from stonehenge_widgets.markup import Html, icon, link, tag
from stonehenge_widgets.screens.screen import Screen

ALONE = "cell"  # the route of a screen that stands alone in a notebook


def top_bar(screen: Screen, route: str, table_route: str | None) -> Html | None:
    if route == ALONE:
        return None
    home = link(
        (icon(art.trilithon()), tag("span", "Stonehenge")), "", class_="sh-home", aria_label="Home"
    )
    theme = tag(
        "button.sh-theme",
        icon(art.moon("currentColor")),
        type="button",
        data_theme_switch=True,
        aria_label="Switch between light and dark",
    )
    if screen.game is None:
        return tag("header.sh-bar", home, theme, data_key="bar")
    game = screen.game
    exist = {
        "learn": has_walkthrough(game),
        "play": True,
        "rules": GAMES[game].rules,
        "example": GAMES[game].examples,
    }
    here = route.partition("/")[0]
    if screen.is_table and here != "rules":
        here = "play"
    tabs = (
        link(
            word.title(),
            table_route if word == "play" and table_route else f"{word}/{screen.game}",
            aria_current="page" if word == here else None,
        )
        for word, exists in exist.items()
        if exists
    )
    title = GAMES[screen.game].title
    return tag(
        "header.sh-bar",
        home,
        tag("h1", title),
        tag("nav", tabs, aria_label=title),
        theme,
        data_key="bar",
    )
