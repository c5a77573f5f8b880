"""A game told in words: the latest news, the log and the result."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from stonehenge_nb import GAMES, View
from stonehenge_nb.drawing.scene import Display, Panel
from stonehenge_nb.engine.events import Event
from stonehenge_nb.engine.words import listed, seat_name, with_names
from stonehenge_nb.tables.base import Table
from stonehenge_widgets.markup import Content, Html, icon, tag
from stonehenge_widgets.markup.board import status

LOG_LINES = 30  # the replay reaches the rest
_NEWS_LENGTH = 115


def latest(events: Sequence[Event]) -> str:
    """The last sentences, as many as fit a status line."""
    news = ""
    for told in islice(filter(str, reversed(events)), 3):
        if news and len(news) + len(told.text) > _NEWS_LENGTH:
            break
        news = f"{told.text} {news}".strip()
    return news


def news(events: Sequence[Event], display: Display, order: str) -> Html:
    """The status line in mid-game: what has just happened, and what to do next."""
    last = display.say(latest(events))
    return status(last and tag("span", last, " "), tag("b", order))


def ending(view: View, display: Display) -> Html:
    verdict = display.say(GAMES[view.game].verdict(view))
    return status(tag("span", "Game over. ", verdict), tone="good")


def log(events: Sequence[Event], names: Sequence[str]) -> Html:
    """Newest first."""
    numbers = (number for number in reversed(range(len(events))) if events[number].text)
    lines = (_line(n, events[n].text, *names) for n in islice(numbers, LOG_LINES))
    return tag("ol.sh-log", lines, aria_label="Log, newest first", tabindex=0, data_key="log")


@lru_cache(maxsize=4096)
def _line(number: int, text: str, *names: str) -> Html:
    return tag("li", with_names(text, names), data_key=number)


def says_only_who_won(view: View) -> bool:
    return all(score == (seat in view.winners) for seat, score in enumerate(view.scores))


def result(table: Table, view: View, panels: Sequence[Panel], buttons: Content) -> Html:
    """A podium: a stone for each seat, as tall as its score."""
    emblems = {panel.name: panel.art for panel in panels}
    scores, winners = view.scores, sorted(view.winners)
    low, high = min(0, *scores), max(1, *scores)
    shown = [str(score).replace("-", "−") for score in scores]
    if says_only_who_won(view):
        shown = ["★" * score for score in scores]
    stones = (
        tag(
            "li",
            (emblem := emblems.get(seat_name(seat))) and icon(emblem),
            tag("span", table.names[seat]),
            tag("b", shown[seat]),
            style=f"--share:{(scores[seat] - low) / (high - low):.2f}",
            class_=seat in winners and "sh-winner",
        )
        for seat in sorted(range(view.players), key=lambda s: (s not in winners, -scores[s]))
    )
    if view.players == 1:
        heading = f"Score: {scores[0]}"
    else:
        heading = f"{listed(table.names[seat] for seat in winners) or 'Nobody'} won"
    return tag(
        "div.sh-result",
        tag("h2", heading),
        view.players > 1 and tag("ol", stones, aria_label="Scores"),
        tag("div.sh-buttons", buttons),
        data_deliberate=True,
    )


def sparks() -> Html:
    """They rise over the board once, when somebody at this screen has won."""
    each = (tag("i", style=f"--x:{n * 37 % 100};--n:{n % 7}") for n in range(28))
    return tag("div.sh-sparks", each, aria_hidden="true")
