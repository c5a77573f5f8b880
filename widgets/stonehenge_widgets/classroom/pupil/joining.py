"""The way in: a class's code, a teacher's word, or neither."""

from stonehenge_nb import storage
from stonehenge_nb.classroom.first_lesson import TITLE
from stonehenge_widgets.classroom.pupil.pair import Pair
from stonehenge_widgets.classroom.pupil.pictures import dice
from stonehenge_widgets.markup import Html, button, field, link, tag


def form(*, is_first: bool = False) -> Html:
    label = "Class code" if storage.is_shared() else "Set-up word"
    box = tag("input", name="class", autocomplete="off", spellcheck="false", data_first=is_first)
    join = tag("button", "Join", type="submit", class_=is_first and "sh-primary")
    return tag("form.sh-row-form", field(label, box), join, data_submit="join")


def welcome(pair: Pair) -> Html:
    first = pair.pacing.focus
    if storage.is_shared():
        ways = form(is_first=True), button("Start without a class", "step", first)
    else:
        word = tag("details", tag("summary", "We have a set-up word"), form(), data_key="word")
        ways = button("Start", "step", first, class_="sh-primary", data_first=True), word
    return tag(
        "div.sh-joining",
        dice([3, 6, None]),
        tag("h1", TITLE, tabindex=-1),
        tag("p", "Sit in pairs, with one screen between you."),
        ways,
        tag("p.sh-small", "Teaching? ", link("Set up a class", "lesson/teacher")),
    )


def warning() -> Html:
    return tag(
        "div.sh-joining",
        tag("h1", "Start a clean sheet?", tabindex=-1),
        tag("p", "Your answers are for another class or game. They will stay under Our work."),
        button("Yes, join", "invited", "yes", class_="sh-primary", data_first=True),
        button("No, stay here", "invited", "no"),
    )
