"""A decoder's look ahead through the rest of the round: every answer, and when to guess.

Each possible clue gets one bit for each of its tickets, so counting bits weighs a set of clues.
"""

from collections.abc import Iterable
from dataclasses import replace

from stonehenge_nb.bots import Thinking
from stonehenge_nb.toolbox import BIT, NUMBER_CARDS, Card, bits

from ..state import StarGateView
from ..traits import YES_TO
from .beliefs import tickets
from .normal import evenest, open_spaces
from .stakes import Stakes

_SILENCE_EARLY = 0.2  # the chance that an unspent silence meets a query
_SILENCE_LATE = 0.7  # the same, with few cards or no disks left
_FEW = 3
_NODES_A_SLICE = 30


class Outlook:
    """Values are in the units of the stakes. `width` queries are tried at own turns."""

    def __init__(self, view: StarGateView, stakes: Stakes) -> None:
        self._view, self._stakes = view, stakes
        self._runs: dict[Card, int] = {}  # likeliest first
        used = 0
        for card, number in sorted(tickets(view).items(), key=lambda item: -item[1]):
            self._runs[card] = (1 << number) - 1 << used
            used += number
        self._all = (1 << used) - 1
        self._firsts = sum(run & -run for run in self._runs.values())
        self._yes = {
            space: sum(run for card, run in self._runs.items() if YES_TO[space] & BIT[card])
            for space in NUMBER_CARDS
        }
        self._open = open_spaces(view)
        self._shared = bits(replace(view, seat=None, hand=()).candidates())
        self._rotation = view.still_in()
        self._known: dict[tuple[int, int, int, int, bool], float] = {}
        self.width = 1
        self.nodes = 0

    def widen(self) -> None:
        self.width += 1
        self._known.clear()

    def likeliest(self) -> Card:
        return next(iter(self._runs))

    def guessing(self, card: Card) -> float:
        chance = self._runs.get(card, 0).bit_count() / self._all.bit_count()
        return self._stakes.worth(chance, self._view.disks_left)

    def waiting(self) -> Thinking[float]:
        view = self._view
        return self._wait(self._all, self._shared, 0, view.disks_left, 1, view.may_be_silent)

    def querying(self, space: Card) -> Thinking[float]:
        view = self._view
        return self._query(
            space, self._all, self._shared, 0, view.disks_left, 0, view.may_be_silent
        )

    def best_splits(self, number: int) -> list[Card]:
        return self._splits(self._all, self._open, number)

    def _splits(self, mine: int, spaces: Iterable[Card], number: int) -> list[Card]:
        """The most even queries, leaving out any that parts the cards as an earlier one does."""
        total, found = mine.bit_count(), {}
        for space in spaces:
            yes = mine & self._yes[space]
            found[min(yes, mine ^ yes)] = space
        ranked = sorted(found, key=lambda part: abs(2 * part.bit_count() - total))
        return [found[part] for part in ranked[:number]]

    def _decide(
        self, mine: int, shared: int, spent: int, disks: int, turn: int, silence: bool
    ) -> Thinking[float]:
        """After an answer: the better of guessing and waiting."""
        best = next(run for run in self._runs.values() if run & mine)
        now = self._stakes.worth(best.bit_count() / mine.bit_count(), disks)
        if not disks or now >= self._stakes.worth(1, disks - 1):
            return now
        key = mine, shared, disks, turn, silence
        if key not in self._known:
            self._known[key] = yield from self._wait(mine, shared, spent, disks, turn, silence)
        return max(now, self._known[key])

    def _wait(
        self, mine: int, shared: int, spent: int, disks: int, turn: int, silence: bool
    ) -> Thinking[float]:
        self.nodes += 1
        if not self.nodes % _NODES_A_SLICE:
            yield
        spaces = [space for space in self._open if not spent >> space.number & 1]
        is_mine = self._rotation[turn % len(self._rotation)] == self._view.seat
        if is_mine:
            tried = self._splits(mine, spaces, self.width)
        else:  # a rival halves what everybody knows
            even = evenest(shared, spaces)
            tried = even[:: -(-len(even) // min(self.width, 2))]
        values = []
        for space in tried:
            values.append(
                (yield from self._query(space, mine, shared, spent, disks, turn, silence))
            )
        return max(values) if is_mine else sum(values) / len(values)

    def _query(
        self, space: Card, mine: int, shared: int, spent: int, disks: int, turn: int, silence: bool
    ) -> Thinking[float]:
        spent, disks, turn = spent | 1 << space.number, disks - 1, turn + 1
        yes, value = mine & self._yes[space], 0.0
        for part, known in ((yes, shared & YES_TO[space]), (mine ^ yes, shared & ~YES_TO[space])):
            if part:
                worth = yield from self._decide(part, known, spent, disks, turn, silence)
                value += worth * part.bit_count() / mine.bit_count()
        if not silence:
            return value
        late = not disks or (mine & self._firsts).bit_count() <= _FEW
        risk = _SILENCE_LATE if late else _SILENCE_EARLY
        unanswered = yield from self._decide(mine, shared, spent, disks, turn, False)
        return (1 - risk) * value + risk * unanswered
