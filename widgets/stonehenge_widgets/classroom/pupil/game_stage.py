"""The step in which a pair plays, and their tally fills itself in."""

from __future__ import annotations

from stonehenge_nb.bots import bot
from stonehenge_nb.bots.brain import Thinking
from stonehenge_nb.classroom.experiments import Counts
from stonehenge_nb.classroom.setups import PLAYERS
from stonehenge_nb.classroom.tallies import Tally, fresh_seed
from stonehenge_nb.classroom.typed import read_rolls, read_winner
from stonehenge_nb.engine.errors import InvalidRecord
from stonehenge_nb.engine.match import Match
from stonehenge_nb.games.stones.board import FACES
from stonehenge_nb.games.stones.moves import Roll
from stonehenge_nb.tables.local import LocalTable
from stonehenge_widgets.classroom import charts
from stonehenge_widgets.classroom.comparing import WINNERS, many
from stonehenge_widgets.classroom.pupil import asking
from stonehenge_widgets.classroom.pupil.our_work import handing_in
from stonehenge_widgets.classroom.pupil.pair import Pair
from stonehenge_widgets.classroom.pupil.stage import Stage
from stonehenge_widgets.markup import Html, Rendering, button, field, join, select, tag
from stonehenge_widgets.screens.local import LocalScreen
from stonehenge_widgets.screens.replay import Replay
from stonehenge_widgets.screens.screen import Action


class _HelpedTable(LocalTable):
    """The normal bot can make every choice but the roll, so that the time goes on the dice."""

    is_helping = False

    @property
    def _is_helped(self) -> bool:
        state = self.match.state
        is_choice = isinstance(state.to_move, int) and not isinstance(state.legal_moves()[0], Roll)
        return self.is_helping and is_choice

    @property
    def chooser(self) -> int | None:
        return None if self._is_helped else super().chooser

    def advance(self) -> Thinking[None]:
        state = self.match.state
        if self._is_helped and isinstance(state.to_move, int):
            self._commit(bot(state.game)(state.view(state.to_move), self.match.bot_rng()))
        else:
            yield from super().advance()


class _PairsTable(LocalScreen):
    def __init__(self, stage: GameStage, match: Match) -> None:
        super().__init__(stage.page, match)
        self._stage = stage
        self.sit_at(match)

    def sit_at(self, match: Match) -> None:
        self.close()
        table = _HelpedTable(match, self.page.refresh)
        table.is_helping = self._stage.work.is_helped
        table.gives_hints = not table.is_helping
        self.show(table)
        self.replay = Replay(self.page, table)

    def changed(self) -> None:
        super().changed()
        self._stage.keep(self.match)

    def on_helped(self, action: Action) -> None:
        self._stage.work.is_helped = bool(action.form.get("helped"))
        self.sit_at(self.match)

    def undo_button(self) -> object:
        return not self._stage.work.is_helped and super().undo_button()

    def questions(self) -> object:
        stage, asked = self._stage, self._stage.activity
        if self.table.is_over:
            return asking.stretch(asked.stretch)
        box = tag("input", type="checkbox", name="helped", checked=stage.work.is_helped)
        return (
            not stage.work.codes and asking.instruction(asked.tasks[0].words),
            tag("form", tag("label.sh-check", box, "Place stones for us"), data_change="helped"),
        )

    def tools(self) -> object:
        return button("Tally", "tally", data_key="tally")

    def extras(self) -> object:
        return tag("div.sh-corner", self._stage.help(), self._stage.chart((300, 140)))

    def result_buttons(self) -> object:
        return button("See our tally", "tally", class_="sh-primary"), button("Play again", "again")


class GameStage(Stage):
    step = "play"

    def __init__(self, pair: Pair) -> None:
        super().__init__(pair)
        self._table = _PairsTable(self, self._saved_match() or self._new_match())
        self._is_at_table = not self._table.table.is_over
        self._typed = "", ""  # the rolls and winner of a game that is being corrected

    def _saved_match(self) -> Match | None:
        try:
            return Match.from_json(self.work.record) if self.work.record else None
        except InvalidRecord as error:
            self.page.notice = f"This is a new game, as the saved one would not open. {error}"
            return None

    def _new_match(self) -> Match:
        return Match("stones", PLAYERS, seed=fresh_seed(), **self.setup.options)

    def enter(self) -> None:
        self._table.enter()

    def follow(self) -> None:
        # The table is left at rest: a die in the air is the other tab's to land.
        if self.work.record != self._table.match.to_json() and (match := self._saved_match()):
            self._table.sit_at(match)

    def leave(self) -> None:
        self._table.close()

    def keep(self, match: Match) -> None:
        self.work.record, tally = match.to_json(), Tally.of_match(match)
        if tally.turns and tally.code not in self.work.codes:
            self.work.keep(tally)
        self.pair.save()

    def act(self, action: Action) -> None:
        super().act(action)
        if self._is_at_table:
            self._table.act(action)

    def on_tally(self, action: Action) -> None:
        self._is_at_table = False

    def on_again(self, action: Action) -> None:
        if self._table.table.is_over:
            self._table.sit_at(self._new_match())
            self._table.changed()
        self._is_at_table = True

    def on_real(self, action: Action) -> None:
        rolls = read_rolls(action.form.get("rolls", ""))
        winner = read_winner(action.form.get("winner", ""))
        self.work.keep(Tally.of_rolls(self.setup, rolls, winner, serial=fresh_seed()))
        self.said, self._typed = f"Added your {many(len(rolls), 'roll')}.", ("", "")
        self.page.browser.clear("input[name=rolls]")

    def on_withdraw(self, action: Action) -> None:
        for tally in self.work.tallies:
            if tally.is_real and tally.code == action.value:
                self.work.codes.remove(tally.code)
                winner = "" if tally.winner is None else WINNERS[tally.winner + 1][0]
                self._typed = " ".join(map(str, tally.rolls)), winner
                self.said = "Taken out. Correct it and add it again, or leave it out."
                self.said += " If your teacher has its code, tell them." * (not self.pair.is_live)

    def render(self) -> Rendering:
        if self._is_at_table:
            table, scene = self._table.render()
            return Rendering(tag("div.sh-playing", table, data_key="table"), scene)
        return super().render()

    def controls(self) -> object:
        return button("Play again" if self._table.table.is_over else "Back to our game", "again")

    def chart(self, *sizes: charts.Size) -> Html:
        games = Counts.of_tallies(self.work.tallies)
        bars = charts.Bars(FACES, games.faces, charts.PAIR).html(*sizes)
        return charts.figure("Our tally", many(games.rolls, "roll"), bars)

    def picture(self) -> object:
        rolls, winner = self._typed
        box = tag("input", name="rolls", value=rolls, placeholder="3 5 1 6 2 …", autocomplete="off")
        form = tag(
            "form.sh-row-form",
            field("Both players' rolls, in order", box),
            field("Who won?", select("winner", WINNERS, winner)),
            tag("button", "Add our game", type="submit"),
            data_submit="real",
            data_key=f"real {rolls}",
        )
        typed = (
            tag(
                "div.sh-between",
                tag("span", " ".join(map(str, tally.rolls))),
                button("Change or remove", "withdraw", tally.code),
            )
            for tally in self.work.tallies
            if tally.is_real
        )
        summary = tag("summary", "We played with a real die")
        return join(
            self.chart((820, 280), (charts.PHONE_WIDTH, 200)),
            handing_in(self.pair),
            tag("details", summary, form, typed, data_key="real"),
        )
