"""The pieces that most screens are built from."""

from collections.abc import Iterable

from stonehenge_widgets.markup import Content, Html, tag


def sheet(*children: Content, look: str = "sh-narrow") -> Html:
    """The whole of a screen that has no board."""
    return tag("div.sh-sheet", children, class_=look)


def card(heading: Content, *children: Content, level: int = 2, **attributes: object) -> Html:
    return tag("section.sh-card", heading and tag(f"h{level}", heading), children, **attributes)


def buttons(*children: Content, **attributes: object) -> Html:
    return tag("div.sh-buttons", children, **attributes)


def small(*words: Content) -> Html:
    return tag("p.sh-small", words)


def notice(words: Content, **attributes: object) -> Html | None:
    """What went wrong, if anything did."""
    return tag("p.sh-notice", words, role="alert", **attributes) if words else None


def folded(summary: Content, *children: Content, key: str = "", **attributes: object) -> Html:
    """Only the browser knows whether it is open. Give it a `key` if its summary changes."""
    return tag("details", tag("summary", summary), children, data_key=key or summary, **attributes)


def confirm(deed: str, button: Html, warning: Content = None) -> Html:
    """A button that is folded away under the name of its deed, so that a stray tap does nothing."""
    return folded(deed, warning and small(warning), button, class_="sh-closing")


def table(
    headings: Iterable[Content], rows: Iterable[Iterable[Content]], **attributes: object
) -> Html:
    """The first cell of each row is its heading."""
    head = tag("tr", (tag("th", each, scope="col") if each else tag("td") for each in headings))
    body = (
        tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in rest))
        for first, *rest in rows
    )
    return tag("table", tag("thead", head), tag("tbody", body), **attributes)
