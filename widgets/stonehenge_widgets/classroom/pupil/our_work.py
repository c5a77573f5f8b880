"""Our work: the codes and the one page that a pair hands in, and deleting it all."""

from __future__ import annotations

from stonehenge_nb.classroom.experiments import Counts
from stonehenge_nb.classroom.first_lesson import TITLE
from stonehenge_nb.classroom.first_lesson.steps import CORE, EXTENSIONS, FOLLOW_UP, Plan, in_order
from stonehenge_nb.classroom.leading.reports import Report, name_of
from stonehenge_nb.classroom.leading.summary import answers
from stonehenge_nb.classroom.work import Work
from stonehenge_nb.games.stones.board import FACES
from stonehenge_widgets.classroom import charts
from stonehenge_widgets.classroom.comparing import Sample, many
from stonehenge_widgets.classroom.pupil import joining
from stonehenge_widgets.classroom.pupil.pair import Pair
from stonehenge_widgets.markup import Html, Rendering, button, document, field, join, link, tag
from stonehenge_widgets.screens.screen import Action

_CSS = """
@page { margin: 12mm; }
body { font: 12.5px/1.3 system-ui, sans-serif; color: #111; max-width: 186mm; margin: 8px auto; }
h1 { font: 700 21px Georgia, serif; margin: 0 0 4px; } p { margin: 3px 0; }
table { border-collapse: collapse; width: 100%; table-layout: fixed; }
th, td { border-top: 1px solid #bbb; padding: 3px 6px 3px 0; text-align: left; vertical-align: top;
  overflow-wrap: anywhere; white-space: pre-wrap; }
th { font-weight: 400; color: #444; width: 55%; } td { font-weight: 600; }
.sh-abreast { display: flex; gap: 20px; margin: 6px 0; } figure { margin: 0; }
"""


class OurWork:
    def __init__(self, pair: Pair) -> None:
        self._pair, self._is_clearing = pair, False

    def act(self, action: Action) -> None:
        pair, browser = self._pair, self._pair.page.browser
        if action.name == "clear":
            self._is_clearing = not action.value
            if action.value == "yes":
                pair.delete()
        elif action.name in ("download", "print"):
            page = hand_in(pair.work, action.form.get("names", "")[:100], pair.pacing.answers_shown)
            if action.name == "print":
                browser.print(page)
            else:
                browser.download("stones-answers.html", page, "text/html")

    def render(self) -> Rendering:
        pair, work = self._pair, self._pair.work
        names = tag("input", name="names", autocomplete="off", maxlength=100)
        more = Plan(work.setup, in_order(FOLLOW_UP + EXTENSIONS))
        in_class = f", in class {work.class_code}" * bool(pair.served)
        is_alone = not work.class_code and tuple(work.steps) == CORE
        html = tag(
            "div.sh-sheet.sh-our-work",
            tag("h1", "Our work", tabindex=-1),
            tag("p", f"You are the {pair.report.name}{in_class}."),
            handing_in(pair),
            tag(
                "form.sh-row-form",
                field("Your names, for the page only", names),
                tag("button.sh-primary", "Download our answers", type="submit"),
                button("Print", "print"),
                data_submit="download",
            ),
            is_alone and tag("p", link("Go further: the follow-up lesson", f"lesson/{more.word}")),
            tag(
                "details",
                tag("summary", "Join another class" if pair.served else "Join a class"),
                joining.form(),
                tag("p.sh-small", f"You are playing with {work.setup}."),
                data_key="joining",
            ),
            self._clearing(),
            data_key="our-work",
        )
        return Rendering(html)

    def _clearing(self) -> Html:
        if not self._is_clearing:
            clear = (
                button("Leave it for the next pair", "not_us"),
                button("Delete our work", "clear"),
            )
            return tag("div.sh-buttons", clear, data_key="clear")
        return tag(
            "div.sh-buttons.sh-confirm",
            tag("p", "This deletes your answers and games from this computer."),
            button("Keep them", "clear", "no"),
            button("Yes, delete", "clear", "yes"),
            data_key="clear",
        )


def handing_in(pair: Pair) -> Html:
    """The codes that carry a pair's games and predictions, where no server does."""
    work = pair.work
    codes = [*work.codes, *[pair.report.code(work.setup)] * bool(work.answers)]
    if pair.is_live or not codes:
        return join()
    return tag(
        "div.sh-codes",
        tag("p", f"Give your teacher {'this code' if len(codes) == 1 else 'these codes'}:"),
        (tag("code", code) for code in codes),
        tag("button", "Copy", type="button", data_copy=", ".join(codes)),
    )


def hand_in(work: Work, names: str, shown: tuple[str, ...] = ()) -> str:
    """A right prediction is ticked only if its answer has been shown."""
    rows = [
        (asked, (said or "—") + " ✓" * bool(is_right and step in (*work.revealed, *shown)))
        for step, asked, said, is_right in answers(Report.of(work), work.setup, tuple(work.steps))
    ]
    samples = (
        Sample("Our games", Counts.of_tallies(work.tallies), charts.PAIR),
        Sample("The computer's", work.simulated, charts.COMPUTER),
    )
    top = charts.ceiling({0: 0.2}, *(charts.shares_of(each.games.faces) for each in samples))
    figures = (
        charts.figure(
            title,
            many(games.rolls, "roll"),
            charts.Bars(FACES, games.faces, colour, top=top).html((300, 120)),
        )
        for title, games, colour, _ in samples
    )
    return document(
        f"Stones: {names or 'our answers'}",
        _CSS,
        tag("h1", f"Stones: {TITLE}"),
        tag("p", "Names: ", tag("b", names or "_" * 40), f" (the {name_of(work)})"),
        tag("p", f"Played with {work.setup}. Tally codes: {', '.join(work.codes) or 'none'}."),
        tag("div.sh-abreast", figures),
        tag("table", (tag("tr", tag("th", asked), tag("td", said)) for asked, said in rows)),
    )
