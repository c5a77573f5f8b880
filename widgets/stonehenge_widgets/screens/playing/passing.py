"""The words and buttons by which one screen passes from person to person."""

from stonehenge_nb.engine.words import seat_name
from stonehenge_nb.tables.local import LocalTable
from stonehenge_widgets.markup import Content, Html, blocks, button, tag


def order(table: LocalTable) -> str:
    """What must happen before anybody can move, if anything."""
    if poll := table.poll:
        return poll.question
    return table.say(f"Pass the screen to {_whose(table)}.") * table.needs_handover


def hide_button(table: LocalTable) -> Html | None:
    """It keeps its place while there is nothing to hide, or Undo would slide under the tap."""
    if not table.keeps_secrets or table.is_over:
        return None
    is_idle = not table.may_hide
    return button("Hide", table.hide, aria_label="Hide my cards", data_hides=True, disabled=is_idle)


def cover(table: LocalTable, at: str) -> Content:
    return table.needs_handover and (
        tag("p", "Next to look"),
        tag("p.sh-big", table.names[table.chooser or 0]),
        _look_button(table, at, "Show my cards", leads=True),
        tag("p", "Everybody else, look away."),
    )


def questions(table: LocalTable, at: str) -> Content:
    if poll := table.poll:
        answer = table.answer_poll
        takers = (
            button(table.say(poll.taking_part.format(seat_name(seat))), answer, seat, at=at)
            for seat in poll.seats
        )
        nobody = button(poll.declining, answer, None, at=at, class_="sh-primary")
        return blocks.buttons(nobody, takers, role="group", data_deliberate=True)
    is_optional = table.may_look and not table.needs_handover
    return is_optional and _look_button(table, at, table.say(f"Show {_whose(table)}'s cards"))


def _whose(table: LocalTable) -> str:
    return seat_name(table.chooser or 0)


def _look_button(table: LocalTable, at: str, label: str, *, leads: bool = False) -> Html:
    look = button(label, table.look, at=at, class_=leads and "sh-primary", data_first=leads)
    return tag("div", look, role="group", aria_label=label, data_deliberate=True)
