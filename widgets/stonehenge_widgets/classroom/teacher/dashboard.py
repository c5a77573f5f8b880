"""The teacher's own view of a lesson: every pair against every step, and her notes."""

import time
from collections import Counter
from collections.abc import Iterator

from stonehenge_nb.classroom.first_lesson.steps import STEPS, minutes
from stonehenge_nb.classroom.leading.classes import Class
from stonehenge_nb.classroom.leading.reports import Report, Writeup
from stonehenge_nb.engine.words import count
from stonehenge_widgets.classroom import charts
from stonehenge_widgets.classroom.teacher.leading import LeadingScreen
from stonehenge_widgets.classroom.teacher.projector import quoted_work
from stonehenge_widgets.markup import Content, Html, blocks, button, forms, join, tag

_SIGNS = {"done": "✓", "wrong": "✗", "working": "•", "stuck": "!"}


class Dashboard:
    def __init__(self, screen: LeadingScreen) -> None:
        self._screen = screen
        self._looked_at = "", ""  # a step, and where the class was when she looked at it

    def look(self, step: str, focus: str) -> None:
        self._looked_at = step, focus

    def pace(self, fields: forms.Fields) -> None:
        with self._screen.changing() as own:
            own.pacing.hold(fields.get("first", ""), fields.get("last", ""))
            own.pacing.is_self_paced = bool(fields.get("own"))

    def project(self, step: str, stamp: int) -> None:
        with self._screen.changing() as own:
            own.pick(step, stamp)

    def remove_pair(self, voter: str, is_removed: bool) -> None:
        with self._screen.changing() as own:
            (own.remove if is_removed else own.put_back)([voter])

    def render(self, own: Class) -> Html:
        step, focus = self._looked_at
        if focus != own.pacing.focus or step not in own.pacing.steps:
            step = own.pacing.focus
        pairs = blocks.card(None, self._grid(own, step), self._pacing(own), self._removing(own))
        notes = blocks.card(None, self._notes(own, step))
        return join(self._screen.remote(own), tag("div.sh-halves", pairs, notes))

    def _grid(self, own: Class, looked_at: str) -> Content:
        pacing, is_live, counted = own.pacing, bool(self._screen.code), Counter[str]()

        def heading(number: int, step: str) -> Html:
            title, look = STEPS[step].title, step == pacing.focus and "sh-focus"
            label, is_on = (tag("b", number), tag("span", title)), step == looked_at
            return button(
                label, self.look, step, pacing.focus, pressed=is_on, class_=look, aria_label=title
            )

        def cell(pair: Report, step: str) -> Content:
            status = own.status(pair, step)
            counted["stuck"] += status == "stuck"
            look = f"sh-{status}" + " sh-here" * (pair.step == step)
            sign = _SIGNS.get(status)
            return sign and tag("i", sign, role="img", aria_label=status, title=status, class_=look)

        def row(pair: Report) -> list[Content]:
            note = "gone" if own.is_gone(pair) else "cannot save" * pair.is_unsaved
            counted[note] += is_live and bool(note)
            name = pair.name, is_live and note and tag("small", f" {note}")
            return [name, *(cell(pair, step) for step in pacing.steps)]

        rows = list(map(row, own.pairs))
        troubles = (f"{number} {word}" for word, number in (+counted).items())
        summary = count(len(rows), "pair"), *troubles, count(len(own.games), "game")
        headings = "", *(heading(*each) for each in enumerate(pacing.steps, 1))
        nobody = "The projector shows pairs how to start."
        nobody += " Later, paste their codes under Games." * (not is_live)
        key = " · ".join(f"{sign} {status}" for status, sign in _SIGNS.items())
        return (
            tag("p.sh-label", " · ".join(summary)),
            blocks.table(headings, rows, class_="sh-pairs"),
            blocks.small(key) if rows else tag("p.sh-waiting", nobody),
        )

    def _pacing(self, own: Class) -> Content:
        pacing = own.pacing
        steps = [(step, f"{n}. {STEPS[step].title}") for n, step in enumerate(pacing.steps, 1)]
        form = forms.form(
            forms.field("Pairs can open", forms.select("first", steps, pacing.held[0])),
            forms.field("to", forms.select("last", steps, pacing.held[-1])),
            forms.checkbox("own", "They show answers themselves", pacing.is_self_paced),
            change=self.pace,
            class_="sh-row-form sh-pace",
        )
        return self._screen.code and blocks.folded("Let pairs go at their own pace", form)

    def _removing(self, own: Class) -> Content:
        buttons = []
        for pair in own.all_pairs:
            is_in = pair.voter not in own.removed
            label = f"{'Remove' if is_in else 'Put back'} {pair.name}"
            buttons.append(button(label, self.remove_pair, pair.voter, is_in, data_key=pair.voter))
        out = len(buttons) - len(own.pairs)
        summary = "Remove a pair" + f" ({out} removed)" * bool(out)
        return buttons and blocks.folded(summary, blocks.buttons(buttons), key="removing")

    def _notes(self, own: Class, step: str) -> Iterator[Content]:
        """For the teacher's eyes: the plan, the votes so far, and what pairs have written."""
        pacing, asked, is_live = own.pacing, STEPS[step].activity(own.setup), self._screen.code
        begins = minutes(pacing.steps[: pacing.steps.index(step)])
        when = f"Minutes {begins}–{begins + STEPS[step].minutes}"
        if step == pacing.focus and is_live and pacing.since:
            when += f" · {int(time.time() - pacing.since) // 60} min here"
        bring = "Project this step" if step in pacing.held or not is_live else "Take the class here"
        title = tag("div", tag("h2", STEPS[step].title), blocks.small(when))
        heard = "If you hear ", tag("i", asked.slip.answer), " ask: ", tag("b", asked.slip.ask)
        yield tag(
            "div.sh-between",
            title,
            step != pacing.focus and button(bring, self._screen.bring, step),
        )
        yield tag("p", asked.teacher)
        if question := asked.question:
            yield tag("h3", question.prompt)
            yield charts.votes(question.choices, own.votes(question.id), question.right)
        yield tag("p.sh-heard", heard)
        if writing := asked.writing:
            yield tag("h3", writing.prompt), blocks.small(f"A good answer: {writing.good}")
            yield (self._written(own, writeup) for writeup in own.writeups(step))

    def _written(self, own: Class, writeup: Writeup) -> Html:
        is_on, label = writeup in own.picked, f"Project the work of the {writeup.name}"
        pick = button(
            "Project", self.project, writeup.step, writeup.stamp, pressed=is_on, aria_label=label
        )
        key = f"{writeup.voter} {is_on}"
        return tag("div.sh-written", quoted_work(writeup, own.setup), pick, data_key=key)
