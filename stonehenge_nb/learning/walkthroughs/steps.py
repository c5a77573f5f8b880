"""`sh.Step`: a page of a walkthrough, and the rehearsal that checks it."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from stonehenge_nb.drawing import Display, mark_names, plain_names, scene_of, shading
from stonehenge_nb.engine.checks import require
from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.errors import InvalidSetup, StonehengeError, quoted, unknown
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.rulebook import Rule
from stonehenge_nb.engine.state import State
from stonehenge_nb.engine.words import seat_name
from stonehenge_nb.learning.walkthroughs.tutor import Task, Tutor, several

# True while a page waits for a lazy walkthrough, as rehearsing a whole one takes too long.
IS_AWAITED = ContextVar("IS_AWAITED", default=False)


def id_from(title: str) -> str:
    return re.sub(r"\W+", "-", title.casefold()).strip("-") or title


@public
@dataclass(frozen=True)
class Step:
    """A page of a walkthrough: a position, some text, and perhaps something to do.

    script: the learner's tasks, among the moves of chance and of other players.
    marks: places to point at, as a Board of the position names them.
    shades, legend, format: numbers on places, as on a Board. They go once the script is played.
    success: what to say at the end, or a function of the last state that returns it.
    teaches: the game's rules to quote, or their ids.
    seat: the learner's. In any text, p1 and p2 become the players' names.
    id: what browsers keep progress by. It follows from the title: keep it if you change that.
    """

    title: str
    position: State
    text: str = ""
    _: KW_ONLY
    id: str = ""
    teaches: Sequence[Rule] = ()
    marks: Sequence[str] = ()
    shades: Mapping[str, Any] = field(default_factory=dict, hash=False)
    legend: str = ""
    format: str = ""
    script: Sequence[Task | str] = ()
    success: str | Callable[[Any], str] = ""
    seat: int = 0

    def __post_init__(self) -> None:
        is_titled = isinstance(self.title, str) and self.title.strip()
        require(is_titled, f"A step starts with its title, not {quoted(self.title)}.")
        vars(self)["id"] = self.id or id_from(self.title)
        if not isinstance(self.position, State) or GAMES.knows(self.position):
            self.check()  # or else `sh.register` will

    def check(self) -> None:
        """Refuse a step that is badly formed, or that cannot be played through."""
        try:
            self._read()
            if not IS_AWAITED.get():
                _rehearse(self)
        except StonehengeError as error:
            rule = getattr(error, "rule", None)
            raise InvalidSetup(f"Step “{self.title}”: {error}", rule) from None

    def _read(self) -> None:
        if not isinstance(self.position, State):
            raise InvalidSetup(f"It needs an sh.position(...), not {quoted(self.position)}.")
        self.position._check_seat(self.seat)
        script = [str(each) if isinstance(each, Move) else each for each in several(self.script)]
        texts = [self.text, "" if callable(self.success) else self.success]
        for each in script:
            is_known = isinstance(each, Task | str)
            require(is_known, f"A script holds tasks and moves, not {quoted(each)}.")
            if isinstance(each, Task):
                texts += [
                    each.goal,
                    each.also,
                    *each.hints,
                    "" if callable(each.judge) else each.judge,
                ]
                require(each.judge, "A task's judge must say why another move fails.")
        for text in texts:
            require(isinstance(text, str), f"{quoted(text)} is not text.")
        rules = GAMES[self.position.game].rules
        taught = [getattr(each, "id", each) for each in several(self.teaches)]
        for rule in taught:
            require(rule in [*rules], unknown("rule", rule, rules))
        marks = map(str, several(self.marks))
        shades = shading.read_shades(self.shades)
        shading.check_wording(self.legend, self.format)
        display = Display(plain_names(self.position.players))
        places = scene_of(self.position.view(self.seat), (), display).places if shades else ()
        vars(self).update(
            shades=dict(zip(shading.place_names(shades, places), shades.values())),
            script=tuple(script),
            marks=tuple(f"space {mark}" if mark.isdecimal() else mark for mark in marks),
            teaches=tuple(rules[rule] for rule in taught),
        )


def _rehearse(step: Step) -> None:
    """Refuse a step in which a learner could get stuck, or whose marks point at nothing."""
    names: set[str] = set()
    try:
        begun = Tutor(step)
    except StonehengeError as error:
        raise InvalidSetup(f"Its script cannot be played. {error}") from None
    for tutor in _solving(begun):
        if not names.issuperset(step.marks):
            names |= mark_names(tutor.view, tutor.events)
        for move in tutor.view.legal_moves():
            if tutor.task and move is not tutor.state.parse(tutor.task.solution):
                _try_instead(tutor.fork(), move)
    for mark in step.marks:
        require(mark in names, unknown("place", mark, sorted(names)))


def _try_instead(tutor: Tutor, move: Move) -> None:
    try:
        tutor.play(move)
        if not tutor.miss:
            list(_solving(tutor))
    except StonehengeError as error:
        raise InvalidSetup(f"The judge accepts “{move}”, which leads nowhere. {error}") from None


def _solving(tutor: Tutor) -> Iterable[Tutor]:
    """Plays the script by its solutions, and yields at each position."""
    while not tutor.is_done:
        task, mover = tutor.task, tutor.state.to_move
        if task and mover != tutor.step.seat:
            who = seat_name(mover) if isinstance(mover, int) else "chance" if mover else "nobody"
            raise InvalidSetup(
                f"The task “{task.goal}” comes when {who} is to move. A script holds every move, "
                "those of chance and of other players too."
            )
        before = tutor.fork()
        try:
            tutor.go_on()
        except StonehengeError as error:
            move = tutor.step.script[len(tutor.events)]
            what = f"The solution “{move.solution}”" if isinstance(move, Task) else f"“{move}”"
            raise InvalidSetup(f"{what} cannot be played. {error}") from None
        require(
            not tutor.miss,
            f"The judge turns down its own solution, with {quoted(tutor.miss)}. It must return "
            "None for a move that will do, and a sentence for one that will not.",
        )
        yield before
    yield tutor
