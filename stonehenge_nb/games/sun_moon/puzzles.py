"""Puzzles of Sun & Moon."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from stonehenge_nb.learning.puzzles.kind import Kind, Try
from stonehenge_nb.learning.puzzles.puzzle import mined
from stonehenge_nb.toolbox import TRILITHON_COLOURS, Rule, count, listed, seat_name

from . import rules
from .board import SECRET_STEPS, quarters_to_build, team_of
from .moves import Build, Pay, Replenish
from .refusals import cost_sum
from .state import SunMoonView

_Try = Try[SunMoonView]


def _action(tried: _Try) -> Build | Replenish:
    assert isinstance(tried.moves[0], Build | Replenish)
    return tried.moves[0]


def _finishes_secret(tried: _Try) -> bool:
    view, colour = tried.before, _action(tried).colour
    return view.finishes(colour) and view.secrets[team_of(view.turn)] == colour


def _face_up(view: SunMoonView, seat: int) -> str:
    cards = Counter(view.shown[seat])
    return listed(f"{number} {colour}" for colour, number in cards.items()) or "nothing"


class _Turn(Kind[SunMoonView]):
    is_aided = False

    def idea(self, tried: _Try) -> str:
        return f"{_action(tried).kind.title()} {_action(tried).colour}"


class Furthest(_Turn):
    name, title = "furthest", "Go furthest"
    steps, players = ("action", "pay"), (2, 4)
    rules = (rules.COST, rules.PAYMENT, rules.STEPS, rules.PASSING, rules.SECRET)
    method = (
        "For each colour, count your hand, your team's face-up cards and your blacks. "
        "Then take off the cost: the quarters to go, and the parts standing."
    )
    short = "You can go further."
    order = "Build, and gain as many steps as you can this turn."

    def setting(self, view: SunMoonView) -> str:
        mates = (seat for seat in range(team_of(view.turn), view.players, 2) if seat != view.turn)
        return " ".join(f"Your team-mate shows {_face_up(view, seat)}." for seat in mates)

    def worth(self, tried: _Try) -> int:
        team = team_of(tried.before.turn)
        return tried.after.steps[team] - tried.before.steps[team]

    def looks(self, tried: _Try) -> float:
        """Build the colour of which you have most cards."""
        view, action = tried.before, _action(tried)
        return view.spendable(view.hand, action.colour) if isinstance(action, Build) else 0

    def outcome(self, tried: _Try) -> str:
        view, colour, pay = tried.before, _action(tried).colour, tried.moves[-1]
        if not isinstance(pay, Pay):
            return "Replenishing gains no steps."
        cards, cost = replace(view, building=colour).counted(pay), view.cost(colour)
        return (
            f"{colour.title()} gains {count(self.worth(tried), 'step')}: 1 for building, "
            f"{cards - cost} for paying {count(cards, 'card')} against a cost of {cost} "
            f"({cost_sum(view, colour)})"
            + f", and {SECRET_STEPS} for finishing your secret" * _finishes_secret(tried)
            + "."
        )

    def pointer(self, right: _Try) -> str:
        return f"The best build gains {count(self.worth(right), 'step')}."

    def rule(self, right: _Try) -> Rule:
        return rules.SECRET if _finishes_secret(right) else rules.STEPS

    def marks(self, tried: _Try) -> Sequence[str]:
        return [_action(tried).colour]

    def suits(self, view: SunMoonView) -> bool:
        return len({m.colour for m in view.legal_moves() if isinstance(m, Build)}) >= 3

    def is_dull(self, right: Sequence[_Try], wrong: Sequence[_Try]) -> bool:
        # At the end of the track the steps are cut short, and the sum would not add up.
        is_late = max(right[0].after.steps) >= right[0].after.last_step - SECRET_STEPS
        return is_late or self.worth(right[0]) < 2 or len({*map(self.idea, right)}) > 1


def _as_rival(view: SunMoonView) -> SunMoonView:
    """The board, with the turn given to the seat after the solver's."""
    assert view.seat is not None
    return replace(view, turn=(view.seat + 1) % view.players)


def _threats(view: SunMoonView) -> list[str]:
    """The colours that the next player could build with no card from their hand."""
    board = _as_rival(view)
    return [
        colour
        for colour in TRILITHON_COLOURS
        if board.spendable((), colour) >= board.cost(colour) and board.build_spaces(colour)
    ]


class Spoil(_Turn):
    name, title = "spoil", "Spoil their plan"
    steps, players = ("action", "pay", "strip"), (2,)
    rules = (rules.COST, rules.LAP, rules.PASSING, rules.DISCARD, rules.STRIP)
    method = (
        "A build is spoilt if its cultist must go a whole lap, if it has nobody to pass, "
        "or if your own build discards the cards for it."
    )

    def goal(self, view: SunMoonView) -> str:
        rival = seat_name(_as_rival(view).turn)
        return f"Play your turn so that {rival} cannot build with face-up cards alone."

    def setting(self, view: SunMoonView) -> str:
        rival = _as_rival(view).turn
        return f"{seat_name(rival)} shows {_face_up(view, rival)}."

    def worth(self, tried: _Try) -> int:
        return int(not _threats(tried.after))

    def looks(self, tried: _Try) -> float:
        """Move a cultist that they could build with; failing that, build with it."""
        action = _action(tried)
        return (action.colour in _threats(tried.before)) * (1 + isinstance(action, Replenish))

    def outcome(self, tried: _Try) -> str:
        board = _as_rival(tried.after)
        rival = seat_name(board.turn)

        def sums(colour: str) -> str:
            cards = count(board.spendable((), colour), "face-up card")
            return (
                f"costs {board.cost(colour)} ({cost_sum(board, colour)}), and {rival} has {cards}"
            )

        if left := _threats(tried.after):
            return f"{rival} can build {left[0]}: it {sums(left[0])} for it."
        return " ".join(
            f"{colour.title()} now {sums(colour)} for it."
            if board.build_spaces(colour)
            else f"{colour.title()} now has nobody to pass."
            for colour in _threats(tried.before)
        )

    def pointer(self, right: _Try) -> str:
        way = "Build something" if isinstance(_action(right), Build) else "Replenish"
        return f"The danger is {listed(_threats(right.before))}. {way}."

    def rule(self, right: _Try) -> Rule:
        colour, action = _threats(right.before)[0], _action(right)
        if not right.after.build_spaces(colour):
            return rules.PASSING
        if isinstance(action, Replenish):
            return rules.LAP
        return rules.DISCARD if action.colour == colour else rules.STRIP

    def marks(self, tried: _Try) -> Sequence[str]:
        return _threats(tried.after) or _threats(tried.before)

    def suits(self, view: SunMoonView) -> bool:
        # Near the end, a secret that the solver cannot see might finish the game in mid-try.
        return bool(_threats(view)) and max(view.steps) < view.last_step - SECRET_STEPS

    def is_dull(self, right: Sequence[_Try], wrong: Sequence[_Try]) -> bool:
        view = right[0].before
        others = [c for c in TRILITHON_COLOURS if quarters_to_build(view.cultists.of(c)) == 1]
        return any(tried.after.is_over for tried in (*right, *wrong)) or (
            others == _threats(view) == [_action(right[0]).colour]  # the one cultist in sight
        )


KINDS = (Furthest(), Spoil())
PUZZLES = mined("sun_moon", __package__, KINDS)
