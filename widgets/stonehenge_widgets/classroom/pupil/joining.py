"""The way in: who the pair are, and a class's code, a teacher's word, or neither."""

from datetime import datetime

from stonehenge_nb import storage
from stonehenge_nb.classroom.first_lesson import TITLE
from stonehenge_nb.classroom.leading.reports import name_of
from stonehenge_nb.classroom.work import Work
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


def who(pair: Pair) -> Html:
    """Names the earlier pairs, and shows nothing that they wrote."""
    zone = pair.page.browser.now().tzinfo

    def about(work: Work) -> str:
        # A sheet from an older version has only its place in the order.
        when = f"{datetime.fromtimestamp(work.used, zone):%a %d %b, %H:%M}" * (work.used > 1e6)
        return " · ".join(filter(None, [work.class_code and f"Class {work.class_code}", when]))

    last, *others = pair.earlier
    more = (
        button((name_of(each), tag("small", about(each))), "carry_on", each.voter)
        for each in others
    )
    return tag(
        "div.sh-joining",
        tag("h1", f"Are you the {name_of(last)}?", tabindex=-1, data_first=True),
        tag("p", about(last)),
        button("No, we are a new pair", "new_pair", class_="sh-primary"),
        button("Yes, carry on", "carry_on", last.voter),
        others and tag("details", tag("summary", "We were here before them"), more, data_key="old"),
        data_key="who",
    )
