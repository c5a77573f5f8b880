"""What the printed pages share."""

from collections.abc import Iterable, Mapping, Sequence

from stonehenge_nb.classroom.first_lesson.activities import Boxes, OnPaper
from stonehenge_nb.classroom.questions import Slip
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.drawing.charts import Figure
from stonehenge_widgets.markup import Content, Html, blocks, document, join, tag

# Sized for the smaller of A4 and Letter in each direction.
_CSS = """
@page { margin: 12mm; }
body { max-width: 186mm; margin: 0 auto; font: 10pt/1.28 Arial, "Liberation Sans", sans-serif;
  color: #111; print-color-adjust: exact; }
@media screen { body { padding: 12mm; } }
h1 { font: 700 17pt/1.15 Georgia, serif; margin: 0; }
h2 { font-size: 11pt; margin: 7pt 0 2pt; break-after: avoid; }
p, ul { margin: 3pt 0; } ul { padding-left: 14pt; }
header { border-bottom: 1.5pt solid #111; padding-bottom: 3pt; margin-bottom: 5pt; }
header p, small { color: #444; font-size: 9pt; margin: 1pt 0 0; }
section, tr { break-inside: avoid; }
section { display: flow-root; }
table { border-collapse: collapse; margin: 4pt 0; }
.plan, .summary { width: 100%; font-size: 9pt; }
:is(.plan, .summary) :is(th, td) { border-top: 0.5pt solid #999; padding: 3pt 8pt 3pt 0;
  text-align: left; vertical-align: top; overflow-wrap: anywhere; white-space: pre-wrap; }
.plan :is(b, i), .summary b { display: block; }
.plan tr > :first-child { white-space: nowrap; } .plan tbody th { font-weight: 400; }
.plan td:last-child, .summary th { width: 40%; } .summary tbody th { font-weight: 400; }
.pairs th { width: 30mm; } .pairs td:nth-child(2) { width: 52mm; }
.pairs td:nth-child(2) div { display: inline-block; width: 25mm; }
.boxes :is(th, td) { border: 0.6pt solid #333; height: 6.4mm; min-width: 6.4mm; padding: 0;
  text-align: center; }
.boxes th { background: #eee; font-size: 9pt; }
.wide { clear: both; width: 100%; table-layout: fixed; } .wide th:first-child { width: 30mm; }
.choice { display: inline-block; margin-right: 14pt; }
.choice::before { content: ""; display: inline-block; width: 9pt; height: 9pt; margin-right: 4pt;
  border: 0.8pt solid #111; vertical-align: -1.5pt; }
.line { height: 7mm; border-bottom: 0.5pt solid #777; overflow: hidden; }
.line:has(small) { height: 6mm; line-height: 7mm; }
code { font-size: 9pt; white-space: nowrap; }
.aside { float: right; margin: 0 0 2pt 10pt; }
.sh-abreast { display: flex; gap: 10mm; } .sh-on-a-phone { display: none; }
figure { flex: 1; margin: 4pt 0; } .sh-votes { width: 100%; margin: 0; }
.summary .sh-votes :is(th, td) { width: 50%; border: 0; padding: 0; white-space: nowrap; }
.sh-votes i { display: inline-block; height: 7pt; margin-right: 4pt; background: #6180e6; }
svg { display: block; width: 100%; height: auto; }
pre { margin: 2pt 0; padding: 2pt 6pt; background: #f3f3f3; font-size: 8pt; line-height: 1.15;
  white-space: pre-wrap; overflow: hidden; }
.rules { columns: 2; font-size: 9pt; } .rules p { margin: 0 0 2pt; break-inside: avoid; }
"""


def page(title: str, kind: str, setup: Setup, *body: Content) -> str:
    track = " The track is a reconstruction." * setup.has_usual_track
    heading = tag("header", tag("h1", title), tag("p", f"{kind}. For {setup}.{track}"))
    return document(f"{title} {kind}", _CSS, heading, body)


def picture(figure: Figure, millimetres: int, *, aside: bool = True) -> Html:
    return tag(
        "div.figure" + ".aside" * aside,
        Html(figure.svg),
        style=f"width:{millimetres}mm" + ";margin:auto" * (not aside),
    )


def names() -> Html:
    return tag("p", f"Names: {'_' * 50}  Date: {'_' * 14}", style="margin-top:10pt")


def asking(prompt: str, choices: Iterable[str]) -> Html:
    return join(tag("p", prompt), tag("p", (tag("span.choice", choice) for choice in choices)))


def lines(number: int) -> Html:
    return join(tag("div.line") for _ in range(number))


def section(title: str, words: Content, parts: OnPaper, last: Content = None) -> Html:
    """A picture or a square table goes beside the words, and other parts go under them."""
    beside, under = [], []
    for part in parts:
        if isinstance(part, Figure):
            beside.append(picture(part, 76))
        elif isinstance(part, str):
            under.append(tag("p", part))
        elif len(part.rows) == len(part.heading) - 1:
            beside.append(_boxes(part, "aside"))
        else:
            under.append(_boxes(part, "wide"))
    return tag("section", beside, tag("h2", title), words, under, last)


def _boxes(boxes: Boxes, look: str) -> Html:
    rows = ([*row, *[""] * (len(boxes.heading) - len(row))] for row in boxes.rows)
    return blocks.table(boxes.heading, rows, class_=f"boxes {look}")


def timetable(heading: str, parts: Iterable[tuple[int, str, str, Sequence[Slip]]]) -> Html:
    """Each part is its minutes, its title, what happens, and its likely wrong answers."""
    rows, clock = [], 0
    for minutes, title, happening, slips in parts:
        wrong = join(join(tag("i", slip.answer), slip.ask) for slip in slips)
        rows.append((f"{clock}–{clock + minutes}", join(tag("b", title, " "), happening), wrong))
        clock += minutes
    titles = (f"{clock} min", heading, "Likely wrong answer, and what to ask")
    return blocks.table(titles, rows, class_="plan")


def standards(met: Mapping[str, str]) -> Html:
    listed = (join(tag("b", code), f": {what}. ") for code, what in met.items())
    return join(tag("h2", "Standards (Common Core, and England)"), tag("p", listed))
