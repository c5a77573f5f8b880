"""What a pair sees outside the steps: the way in, who they are, and what they hand in."""

from datetime import datetime

from stonehenge_nb import storage
from stonehenge_nb.classroom.first_lesson.activities import Dice
from stonehenge_nb.classroom.first_lesson.steps import CORE, LATER, TITLE, Plan
from stonehenge_nb.classroom.work import Work
from stonehenge_widgets.classroom import charts
from stonehenge_widgets.classroom.kit.results import hand_in
from stonehenge_widgets.classroom.pupil.pair import Pair
from stonehenge_widgets.markup import Content, Html, blocks, button, forms, link, tag


def _joining(pair: Pair, *, is_first: bool = False) -> Html:
    box = forms.text_box("class", spellcheck="false", data_first=is_first)
    field = forms.field("Class code" if storage.is_shared() else "Set-up word", box)
    join = tag("button", "Join", type="submit", class_=is_first and "sh-primary")
    return forms.form(field, join, submit=pair.join, class_="sh-row-form")


def welcome(pair: Pair) -> Html:
    if storage.is_shared():
        ways = _joining(pair, is_first=True), button("Start without a class", pair.start)
    else:
        start = button("Start", pair.start, class_="sh-primary", data_first=True)
        ways = start, blocks.folded("We have a set-up word", _joining(pair))
    return tag(
        "div.sh-joining",
        charts.cue(Dice([3, 6, None])),
        tag("h1", TITLE, tabindex=-1),
        tag("p", "Sit in pairs, with one screen between you."),
        ways,
        blocks.small("Teaching? ", link("Set up a class", "lesson/teacher")),
    )


def who(pair: Pair) -> Html:
    """Names the earlier pairs, and shows nothing that they wrote."""
    zone = pair.page.browser.now().tzinfo

    def about(work: Work) -> str:
        # A sheet from an older version has only its place in the order.
        when = f"{datetime.fromtimestamp(work.used, zone):%a %d %b, %H:%M}" * (work.used > 1e6)
        return " · ".join(filter(None, [work.class_code and f"Class {work.class_code}", when]))

    last, *others = pair.earlier
    more = [button((it.title, tag("small", about(it))), pair.carry_on, it.voter) for it in others]
    return tag(
        "div.sh-joining",
        tag("h1", f"Are you the {last.title}?", tabindex=-1, data_first=True),
        tag("p", about(last)),
        button("No, we are a new pair", pair.new_pair),
        button("Yes, carry on", pair.carry_on, last.voter),
        more and blocks.folded("We were here before them", more),
        data_key="who",
    )


def codes(pair: Pair) -> Content:
    """The codes that carry a pair's games and predictions, where no server does."""
    work = pair.work
    given = [*work.codes, *[work.report.code(work.setup)] * bool(work.answers)]
    if pair.is_live or not given:
        return None
    return tag(
        "div.sh-codes",
        tag("p", f"Give your teacher {'this code' if len(given) == 1 else 'these codes'}:"),
        (tag("code", code) for code in given),
        tag("button", "Copy", type="button", data_copy=", ".join(given)),
    )


class OurWork:
    def __init__(self, pair: Pair) -> None:
        self._pair, self._names = pair, ""  # which are never stored

    def sign(self, names: str) -> None:
        self._names = names[:100]

    def hand_in(self, is_printed: bool) -> None:
        pair = self._pair
        page = hand_in(pair.work, self._names, pair.pacing.answers_shown)
        if is_printed:
            pair.page.browser.print(page)
        else:
            pair.page.browser.download("stones-answers.html", page, "text/html")

    def render(self) -> Html:
        pair, work = self._pair, self._pair.work
        names = forms.text_box("names", self._names, self.sign, maxlength=100)
        further = link("Go further: the follow-up lesson", f"lesson/{Plan(work.setup, LATER).word}")
        in_class = f", in class {work.class_code}" * bool(pair.served)
        setup = blocks.small(f"You are playing with {work.setup}.")
        warning = "This deletes your answers and games from this computer."
        return blocks.sheet(
            tag("h1", "Our work", tabindex=-1),
            tag("p", f"You are the {work.title}{in_class}."),
            codes(pair),
            tag(
                "div.sh-row-form",
                forms.field("Your names, for the page only", names),
                button("Download our answers", self.hand_in, False, class_="sh-primary"),
                button("Print", self.hand_in, True),
            ),
            not work.class_code and work.steps == CORE and tag("p", further),
            blocks.buttons(button("Leave it for the next pair", pair.make_way)),
            blocks.folded("Join a class", _joining(pair), setup),
            blocks.confirm("Delete our work", button("Yes, delete", pair.delete), warning),
            look="sh-our-work",
        )
