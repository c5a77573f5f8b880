"""Worked examples: stages beside the board, from a notebook's position or from controls."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from stonehenge_nb.drawing import plain_names
from stonehenge_nb.drawing.scene import Display
from stonehenge_nb.engine import checks
from stonehenge_nb.engine.errors import InvalidSetup, StonehengeError, quoted
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.state import State
from stonehenge_nb.engine.words import with_names
from stonehenge_nb.learning.examples import examples_of
from stonehenge_nb.learning.examples.stages import Control, Stage, stages
from stonehenge_widgets.kept.keys import EXAMPLE
from stonehenge_widgets.markup import Html, Rendering, button, field, join, link, select, tag
from stonehenge_widgets.markup.board import BoardMarkup, cited, status
from stonehenge_widgets.screens.screen import Action, Screen, Visit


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

    def on_stage(self, action: Action) -> None:
        self._index = checks.whole("The stage", action.value, 0, len(self._stages) - 1)

    def on_pick(self, action: Action) -> None:
        self._selection = action.value

    def controls(self) -> object:
        return None

    def tools(self) -> object:
        return None

    def render(self) -> Html:
        stage, index = self._stages[self._index], self._index
        board = self._board(stage, self._selection)
        onward = button(
            "Next stage",
            "stage",
            index + 1,
            class_="sh-onward sh-primary",
            disabled=stage is self._stages[-1],
            data_repeat=True,
        )
        back = button(
            "Back", "stage", index - 1, disabled=not index, data_repeat=True, data_key="back"
        )
        return board.layout(
            tag("ol.sh-stages", map(self._stage, range(len(self._stages)))),
            self.status(stage),
            self.controls(),
            tools=(back, self.tools(), onward),
            more=board.description(),
            class_="sh-example",
        )

    def handout(self) -> list[Rendering]:
        return [Rendering(tag("p", self._told(s)), self._board(s).scene) for s in self._stages]

    def _board(self, stage: Stage, selection: str = "") -> BoardMarkup:
        display = Display(self._names, selection=selection, marks=stage.remark.marks)
        return BoardMarkup.of(stage.view, stage.events, display)

    def status(self, stage: Stage) -> Html:
        return status(self._told(stage), tone="refused" if stage.is_slip else "")

    def _told(self, stage: Stage) -> Html:
        heading, text = (self._say(words) for words in (stage.remark.heading, stage.remark.words))
        rule = stage.broken and tag("small.sh-cited", cited(stage.broken))
        return join(tag("strong", heading), tag("span", ". ", text, " ", rule))

    def _say(self, words: str) -> str:
        return with_names(words, self._names)

    def _stage(self, index: int) -> Html:
        stage = self._stages[index]
        is_shown = str(index == self._index).lower()
        look = stage.is_slip and "sh-slip"
        return tag(
            "li", button(self._told(stage), "stage", index, aria_pressed=is_shown, class_=look)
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

    def on_edit(self, action: Action) -> None:
        self._set(action.form)
        self.page.browser.kept.set(self._key, {name: str(v) for name, v in self._values.items()})

    def on_reset(self, action: Action) -> None:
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

    def status(self, stage: Stage) -> Html:
        if self._problem:
            why = with_names(str(self._problem), self._names)
            return status(tag("strong", "That cannot be. "), why, tone="refused")
        if stage is self._stages[0]:
            return status(tag("strong", self._case.title), ". ", self._case.text)
        return super().status(stage)

    def tools(self) -> object:
        return button("Reset", "reset")

    def controls(self) -> object:
        others = (
            link(case.title, f"example/{self.game}/{number}", class_="sh-button")
            for number, case in enumerate(self._cases, 1)
            if case is not self._case
        )
        groups = (
            tag("fieldset", title and tag("legend", title), map(self._control, controls))
            for title, controls in groupby(self._case.controls, lambda control: control.group)
        )
        return tag(
            "form.sh-controls",
            groups,
            len(self._cases) > 1 and tag("fieldset", tag("legend", "Another example"), others),
            class_=self._problem and "sh-stale",
            data_change="edit",
        )

    def _control(self, control: Control) -> Html:
        choices = ((choice, choice) for choice in control.choices)
        return field(control.label, select(control.name, choices, self._values[control.name]))


def open_example(page: Visit, address: str) -> Screen:
    game, _, number = address.partition("/")
    cases = examples_of(game).cases
    if not cases:
        raise StonehengeError(f"The rulebook of {GAMES[game].title} has no worked example.")
    return ExampleScreen(page, game, checks.whole("The example", number or 1, 1, len(cases)) - 1)
