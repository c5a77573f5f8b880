"""Worked examples: stages beside the board, from a notebook's position or from controls."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from stonehenge_nb import GAMES, Move, State
from stonehenge_nb.drawing import plain_names
from stonehenge_nb.drawing.scene import Display
from stonehenge_nb.engine import checks
from stonehenge_nb.engine.errors import InvalidSetup, StonehengeError, quoted
from stonehenge_nb.engine.words import with_names
from stonehenge_nb.learning.examples import Stage, examples_of, stages
from stonehenge_widgets.kept.keys import EXAMPLE
from stonehenge_widgets.markup import Content, Html, button, forms, join, link, tag
from stonehenge_widgets.markup.board import BoardMarkup, cited, status, stepper
from stonehenge_widgets.markup.controls import given_text
from stonehenge_widgets.screens.screen import Screen, Visit


class StagesScreen(Screen):
    def __init__(
        self,
        page: Visit,
        position: State,
        moves: Sequence[Move | str],
        seat: int,
        names: Sequence[str],
    ) -> None:
        super().__init__(page)
        self._index = 0
        self._selection = ""
        self.show(position, moves, seat, names)

    def show(
        self, position: State, moves: Sequence[Move | str], seat: int, names: Sequence[str]
    ) -> None:
        if not isinstance(position, State):
            raise InvalidSetup(f"An example starts from sh.position(...), not {quoted(position)}.")
        if names and len(names) != position.players:
            raise InvalidSetup(f"There are {position.players} players but {len(names)} names.")
        self.game, self.title = position.game, f"{GAMES[position.game].title}: a worked example"
        self._stages = stages(examples_of(position.game), position, moves, seat)
        self._names = tuple(map(str, names)) or plain_names(position.players)
        last = len(self._stages) - 1
        self._index = last if self._stages[last].is_slip else min(self._index, last)

    @property
    def state(self) -> State:
        return self._stages[self._index].state

    def stage(self, index: int) -> None:
        self._index = index

    def pick(self, selection: str) -> None:
        self._selection = selection

    def render(self) -> Html:
        return self.layout()

    def layout(self, said: Html | None = None, form: Content = None, tool: Content = None) -> Html:
        stage, numbers = self._stages[self._index], range(len(self._stages))
        board = self._board(stage, self._selection)
        return board.layout(
            tag("ol.sh-stages", map(self._row, numbers)),
            said or status(self._told(stage), tone="refused" if stage.is_slip else ""),
            form,
            tools=(stepper(self.stage, numbers, self._index, data_repeat=True), tool),
            more=board.description(),
            controls=[given_text(self.pick)],
            class_="sh-example",
        )

    def handout(self) -> list[Html]:
        return [tag("p", self._told(s)).having(scene=self._board(s).scene) for s in self._stages]

    def _board(self, stage: Stage, selection: str = "") -> BoardMarkup:
        display = Display(self._names, selection=selection, marks=stage.remark.marks)
        return BoardMarkup.of(stage.view, stage.events, display)

    def _told(self, stage: Stage) -> Html:
        heading, text = (self._say(words) for words in (stage.remark.heading, stage.remark.words))
        rule = stage.broken is not None and tag("small.sh-cited", cited(stage.broken))
        return join(tag("strong", heading), tag("span", ". ", text, " ", rule))

    def _say(self, words: str) -> str:
        return with_names(words, self._names)

    def _row(self, index: int) -> Html:
        stage, is_shown = self._stages[index], index == self._index
        look = stage.is_slip and "sh-slip"
        return tag(
            "li", button(self._told(stage), self.stage, index, pressed=is_shown, class_=look)
        )

    def __repr__(self) -> str:
        told = (f"{stage.remark.heading}. {stage.remark.words}" for stage in self._stages[1:])
        return self._say("\n".join(told)) or self.title


class ExampleScreen(StagesScreen):
    """One of a game's examples, with controls in place of code."""

    def __init__(self, page: Visit, game: str, number: int) -> None:
        self._cases = examples_of(game).cases
        self._case = case = self._cases[number]
        self._values = {control.name: control.default for control in case.controls}
        self._key = EXAMPLE / game / case.title
        self._problem: InvalidSetup | None = None
        super().__init__(page, *case.script(self._values), case.seat, case.names)

    def enter(self) -> None:
        self._set(self.page.browser.kept.get(self._key) or {})

    def edit(self, fields: forms.Fields) -> None:
        self._set(fields)
        self.page.browser.kept.set(self._key, {name: str(v) for name, v in self._values.items()})

    def reset(self) -> None:
        self._index = 0
        self._set({})
        self.page.browser.kept.set(self._key, None)

    def _set(self, texts: Mapping[str, str]) -> None:
        """A control that `texts` does not name takes the rulebook's value."""
        for control in self._case.controls:
            by_text = {str(choice): choice for choice in control.choices}
            self._values[control.name] = by_text.get(texts.get(control.name, ""), control.default)
        self._problem = None
        try:
            self.show(*self._case.script(self._values), self._case.seat, self._case.names)
        except InvalidSetup as error:
            self._problem = error

    def render(self) -> Html:
        said = None
        if self._problem:
            why = self._say(str(self._problem))
            said = status(tag("strong", "That cannot be. "), why, tone="refused")
        elif not self._index:
            said = status(tag("strong", self._case.title), ". ", self._case.text)
        following = (self._cases.index(self._case) + 1) % len(self._cases) + 1
        route = f"example/{self.game}/{following}"
        other = len(self._cases) > 1 and link(f"Example {following}", route, data_key="example")
        return self.layout(said, self._form(), (button("Reset", self.reset), other))

    def _form(self) -> Html:
        def field(name: str, label: str, choices: Sequence[object]) -> Html:
            options = [(choice, str(choice)) for choice in choices]
            return forms.field(label, forms.select(name, options, self._values[name]))

        groups = [
            (title, [field(each.name, each.label, each.choices) for each in controls])
            for title, controls in groupby(self._case.controls, lambda control: control.group)
        ]
        sets = (tag("fieldset", title and tag("legend", title), fields) for title, fields in groups)
        look = "sh-controls sh-stale" if self._problem else "sh-controls"
        return forms.form(sets, change=self.edit, class_=look)


def open_example(page: Visit, address: str) -> Screen:
    game, _, number = address.partition("/")
    cases = examples_of(game).cases
    if not cases:
        raise StonehengeError(f"The rulebook of {GAMES[game].title} has no worked example.")
    return ExampleScreen(page, game, checks.whole("The example", number or 1, 1, len(cases)) - 1)
