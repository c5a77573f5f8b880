"""Who is looking at a screen that people share, and how it passes from one to the next."""

from collections.abc import Mapping
from dataclasses import replace

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.engine.match import Match
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.state import Poll
from stonehenge_nb.tables.base import Table


class LookingTable(Table):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._is_shared = len(self.people) > 1
        self.keeps_secrets = self._is_shared and match.game.has_secrets  # from one another
        own_bots = (number for number, seat in enumerate(match.seats) if callable(seat.bot))
        self.viewer = None if self._is_shared else (*self.people, *own_bots, 0)[0]
        self._passing: set[int] = set()  # have said that they pass in the poll under way
        self._volunteer: int | None = None  # has said that they do not
        self._followed, self._scores = match.move_number, match.state.scores
        self._hide()

    @property
    def chooser(self) -> int | None:
        seat = super().chooser
        return None if seat in self._passing else seat

    @property
    def poll(self) -> Poll | None:
        """A question for all the people at once, which saves a hand-over for each."""
        if not self._is_shared or self.chooser in (None, self._volunteer):
            return None
        poll = self._match.state.asking().poll
        return poll and replace(poll, seats=tuple(s for s in poll.seats if s in self.people))

    @property
    def may_look(self) -> bool:
        """Whether the chooser's secrets are hidden, and could be shown."""
        return self.chooser not in (None, self.viewer) and not self.poll

    @property
    def needs_handover(self) -> bool:
        return self.may_look and self._match.state.asking().private

    @property
    def aliases(self) -> Mapping[str, Move]:
        """Public words for the secret moves of a chooser who has not looked."""
        is_public = self.may_look and not self.needs_handover
        return self._match.state.asking().aliases if is_public else {}

    @property
    def may_hide(self) -> bool:
        """Whether secrets are on show that somebody else at the screen must not see."""
        return self.keeps_secrets and self.viewer is not None

    def hide(self) -> None:
        if self.may_hide:
            self.viewer = None
            self.revision += 1

    def look(self) -> None:
        """The chooser has the screen to themselves."""
        if self.may_look:
            self.viewer = self.chooser
            self.revision += 1

    def answer_poll(self, seat: int | None) -> None:
        """`seat` wants to take part, and those before it pass. With None, everybody passes."""
        poll = self.poll
        if poll is None or seat not in (None, *poll.seats):
            raise StonehengeError("That question is no longer open.")
        self._passing = set(poll.seats if seat is None else poll.seats[: poll.seats.index(seat)])
        self._volunteer = seat
        self.revision += 1
        self._hide()

    def _follow(self, match: Match) -> None:
        """The match has changed. Answers to a poll last until their seats have been asked."""
        self.revision += 1
        before, self._followed = self._followed, match.move_number
        poll = match.move_number > before and not match.state.is_over and match.state.asking().poll
        unasked = poll.seats if poll else ()
        self._passing.intersection_update(unasked)
        self._volunteer = self._volunteer if self._volunteer in unasked else None
        if match.state.scores != self._scores:
            self._scores = match.state.scores
            self.hide()  # everybody will want to see
        self._hide()

    def _hide(self) -> None:
        """A look lasts only as long as the viewer's own turn."""
        if self._is_shared and not self._match.game.has_secrets:
            self.viewer = self.chooser
        elif self.poll or self._match.state.to_move != self.viewer:
            self.hide()
