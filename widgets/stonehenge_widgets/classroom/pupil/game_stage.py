"""The step in which a pair plays, and their tally fills itself in."""

from collections.abc import Callable

from stonehenge_nb.bots import bot
from stonehenge_nb.bots.brain import Thinking
from stonehenge_nb.classroom.experiments import Counts
from stonehenge_nb.classroom.first_lesson.charts import PAIR, Size
from stonehenge_nb.classroom.setups import PLAYERS
from stonehenge_nb.classroom.tallies import Tally, fresh_seed, read_code, read_rolls, read_winner
from stonehenge_nb.engine.errors import InvalidRecord
from stonehenge_nb.engine.match import Match
from stonehenge_nb.engine.words import count
from stonehenge_nb.games.stones.moves import Roll
from stonehenge_nb.tables.local import LocalTable
from stonehenge_widgets.classroom import charts, fields
from stonehenge_widgets.classroom.pupil import entrance
from stonehenge_widgets.classroom.pupil.pair import Pair
from stonehenge_widgets.classroom.pupil.stage import Stage, instruction
from stonehenge_widgets.markup import Content, Html, blocks, button, forms, tag
from stonehenge_widgets.screens.playing.screen import TableScreen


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


class Play(Stage):
    def __init__(self, pair: Pair, step: str, way_on: Callable[[], Html | None]) -> None:
        super().__init__(pair, step, way_on)
        self._game = TableScreen(self.page, self._table_for(self._saved_match()))
        self._kept_at = self._game.chooser.at
        self._is_at_table = not self._game.table.is_over
        self._typed = "", ""  # the rolls and winner of a game that is being corrected

    def _saved_match(self) -> Match | None:
        try:
            return Match.from_json(self.work.record) if self.work.record else None
        except InvalidRecord as error:
            self.page.notice = f"This is a new game, as the saved one would not open. {error}"
            return None

    def _table_for(self, match: Match | None) -> _HelpedTable:
        match = match or Match("stones", PLAYERS, seed=fresh_seed(), **self.setup.options)
        table = _HelpedTable(match, self.page.refresh)
        table.is_helping = self.work.is_helped
        table.gives_hints = table.takes_back = not table.is_helping
        return table

    def enter(self) -> None:
        self._game.enter()

    def stored_elsewhere(self, key: str) -> None:
        # The table is left at rest: a die in the air is the other tab's to land.
        if self.work.record != self._game.table.match.to_json() and (match := self._saved_match()):
            self._game.sit_at(self._table_for(match))
            self._kept_at = self._game.chooser.at

    def close(self) -> None:
        self._game.close()

    def keep_up(self) -> None:
        self._game.keep_up()
        if self._game.chooser.at != self._kept_at:
            self._kept_at, match = self._game.chooser.at, self._game.table.match
            self.work.record = match.to_json()
            if (tally := Tally.of_match(match)).turns and tally.code not in self.work.codes:
                self.work.keep(tally)
            self.pair.save()

    def helped(self, is_on: bool) -> None:
        self.work.is_helped = is_on
        self._game.sit_at(self._table_for(self._game.table.match))
        self._game.enter()

    def tally(self) -> None:
        self._is_at_table = False

    def again(self) -> None:
        if self._game.table.is_over:
            self._game.sit_at(self._table_for(None))
        self._is_at_table = True

    def real(self, form: forms.Fields) -> None:
        rolls, winner = read_rolls(form.get("rolls", "")), read_winner(form.get("winner", ""))
        self.work.keep(Tally.of_real_dice(self.setup, rolls, winner, serial=fresh_seed()))
        self.said, self._typed = f"Added your {count(len(rolls), 'roll')}.", ("", "")
        self.page.browser.clear("input[name=rolls]")

    def withdraw(self, code: str) -> None:
        self.work.codes.remove(code)
        tally = read_code(code, self.setup)
        self._typed = " ".join(map(str, tally.rolls)), tally.won
        self.said = "Taken out. Correct it and add it again, or leave it out."
        self.said += " If your teacher has its code, tell them." * (not self.pair.is_live)

    def render(self) -> Html:
        if not self._is_at_table:
            return super().render()
        helped = forms.checkbox("helped", "Place stones for us", self.work.is_helped, self.helped)
        first = not self.work.codes and instruction(self.asked.tasks[0].words)
        see = button("See our tally", self.tally, class_="sh-primary")
        table = self._game.layout(
            questions=self.stretch() if self._game.table.is_over else (first, helped),
            result=(see, button("Play again", self.again)),
            tools=button("Tally", self.tally, data_key="tally"),
            more=tag("div.sh-corner", self.help(), self._chart((300, 140))),
        )
        return tag("div.sh-playing", table, data_key="table")

    def controls(self) -> Content:
        return button("Play again" if self._game.table.is_over else "Back to our game", self.again)

    def _chart(self, size: Size) -> Html:
        ours = charts.Sample(
            "Our tally", Counts(faces=Counts.of_tallies(self.work.tallies).faces), PAIR
        )
        return charts.shares(self.setup, [ours], "faces", False, size)

    def picture(self) -> Content:
        rolls, winner = self._typed
        box = forms.text_box("rolls", rolls, placeholder="3 5 1 6 2 …")
        form = forms.form(
            forms.field("Both players' rolls, in order", box),
            fields.winner(winner),
            tag("button", "Add our game", type="submit"),
            submit=self.real,
            class_="sh-row-form",
            data_key=f"real {rolls}",
        )
        typed = (
            tag(
                "div.sh-between",
                tag("span", " ".join(map(str, tally.rolls))),
                button("Change or remove", self.withdraw, tally.code),
            )
            for tally in self.work.tallies
            if tally.is_real
        )
        real = blocks.folded("We played with a real die", form, typed)
        return self._chart((820, 280)), entrance.codes(self.pair), real
