"""What lies beside the board, as HTML: each seat's cards and score, the deck, a legend."""

from collections.abc import Sequence
from functools import lru_cache

from stonehenge_nb.drawing.scene import Panel, Row
from stonehenge_widgets.markup import Html, icon, tag


def panels(found: Sequence[Panel], marks: tuple[str, ...], page: str) -> Html:
    return tag(
        "div.sh-panels",
        (_panel(panel, marks) for panel in found),
        class_=all(panel.spare and not _is_wanted(panel, marks) for panel in found) and "sh-spare",
        role="group",
        aria_label="Beside the board",
        tabindex=0,  # so that a keyboard can scroll it
        data_key=f"panels {page}",
    )


def legend(rows: Sequence[Row]) -> Html:
    keys = (
        tag("span", row.label, (icon(item.art, item.label) for item in row.items), row.text)
        for row in rows
    )
    return tag("div.sh-legend", keys, data_key="legend")


def _is_wanted(panel: Panel, marks: tuple[str, ...]) -> bool:
    """Whether a mark points at it, or at something in it."""
    names = {panel.name, *(item.name for row in panel.rows for item in row.items)}
    return not names.isdisjoint(marks)


@lru_cache(maxsize=64)
def _panel(panel: Panel, marks: tuple[str, ...]) -> Html:
    rows = (
        tag(
            "div.sh-row",
            tag("span.sh-label", row.label),
            row.text and tag("span", row.text),
            row.items
            and tag(
                "div.sh-items",
                (
                    tag(
                        "span.sh-item",
                        icon(item.art, item.label),
                        title=item.label,
                        class_=item.name in marks and "sh-marked",
                        data_key=item.name or item.label,
                    )
                    for item in row.items
                ),
            ),
            class_=any(item.name in marks for item in row.items) and "sh-wanted",
        )
        for row in panel.rows
        if row.items or row.text
    )
    heading = panel.title and tag(
        "p.sh-heading",
        panel.art and icon(panel.art),
        tag("b", panel.title),
        tag("span", panel.note),
    )
    classes = {
        "sh-active": panel.active,
        "sh-own": panel.own,
        "sh-marked": panel.name in marks,
        "sh-wanted": _is_wanted(panel, marks),
    }
    return tag(
        "div.sh-panel",
        heading,
        tag("div.sh-rows", rows),
        class_=" ".join(name for name, applies in classes.items() if applies),
    )
