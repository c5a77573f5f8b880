"""What every game promises. Each docstring is told to an author whose game breaks it."""

import json
from collections.abc import Callable
from copy import deepcopy
from random import Random

from stonehenge_nb.bots import bot
from stonehenge_nb.contract.sample import Sample, Step, Unmet, any_move, expect, successor
from stonehenge_nb.drawing import mark_names
from stonehenge_nb.engine.errors import IllegalMove, UnreadableMove, quoted
from stonehenge_nb.engine.events import event
from stonehenge_nb.engine.match import Match
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.rulebook import Rule
from stonehenge_nb.engine.state import CHANCE, State

_MOVES_TRIED = 60  # in each position, so that a game with thousands is checked as quickly


def _any_seat(state: State, rng: Random) -> int | None:
    return rng.choice([None, *range(state.players)])


def _refusal(state: State, move: Move) -> tuple[Rule | None, str]:
    try:
        state.apply(move)
    except IllegalMove as error:
        return error.rule, str(error)
    raise Unmet(f"“{move}” is not listed as legal, yet it was played.")


def _rebuilt(sample: Sample, state: State) -> State:
    keywords = json.loads(json.dumps(state.keywords() | sample.game.options_of(state)))
    return sample.game.position(state.players, **keywords)


def values(sample: Sample, step: Step, rng: Random) -> None:
    """States and views never change, and can be hashed and copied."""
    for value in (step.after, step.after.view(0), step.after.view(None)):
        for name in value._field_names():
            held = getattr(value, name)
            try:
                hash(held)
            except TypeError:
                raise Unmet(f"{name} holds {quoted(held)}. Use a tuple or a frozenset.") from None
        copy = deepcopy(value)
        expect((copy, hash(copy)) == (value, hash(value)), "A copy differs from its original.")


def repeatable(sample: Sample, step: Step, rng: Random) -> None:
    """The same move in the same position always has the same result."""
    expect(
        step.before.apply(step.move) == step.after,
        "It had two. Leave luck to a step with to_move=sh.CHANCE and odds(), not to random.",
    )


def outcome(sample: Sample, step: Step, rng: Random) -> None:
    """Each seat has a score, and there are winners at the end and only then."""
    after = step.after
    expect(
        type(after.scores) is tuple and len(after.scores) == after.players,
        f"scores is {quoted(after.scores)}. It must be a tuple of {after.players} numbers.",
    )
    expect(
        bool(after.winners) == after.is_over and after.winners <= set(range(after.players)),
        f"winners is {set(after.winners) or 'empty'}, and to_move is {after.to_move}. End with "
        "won_by(seat), or in a draw with won_by(*all_who_tie).",
    )


def legality(sample: Sample, step: Step, rng: Random) -> None:
    """Each listed move can be played, and any other is refused with a reason."""
    state, legal = step.before, step.before.legal_moves()
    expect(len(set(legal)) == len(legal), "A move is listed twice.")
    for move in rng.sample(legal, min(len(legal), _MOVES_TRIED)):
        successor(state, move)
    for move in rng.choices(sample.moves, k=12):
        if move not in legal:
            rule, reason = _refusal(state, move)
            expect(rule in (None, *sample.game.rules.values()), f"{rule} is not in its rules.")
            expect(reason.endswith("."), f"The reason {reason!r} must be a sentence.")


def rebuilding(sample: Sample, step: Step, rng: Random) -> None:
    """Any position can be saved, and built again from its keywords."""
    expect(_rebuilt(sample, step.after) == step.after, "The next position came back changed.")


def sampling(sample: Sample, step: Step, rng: Random) -> None:
    """A view's sample is a whole position that gives the same view."""
    state, seat = step.after, _any_seat(step.after, rng)
    view = state.view(seat)
    twin = view.sample(rng)
    expect(twin.view(seat) == view, f"The sample for seat {seat} contradicts what it can see.")
    expect(_rebuilt(sample, twin) == twin, f"The sample for seat {seat} is no possible position.")
    expect(
        view.legal_moves() == (state.legal_moves() if seat == state.to_move else ()),
        "Only the mover's view has moves. Make views with as_view.",
    )
    if seat is not None and seat == state.to_move:
        expect(twin.legal_moves() == view.legal_moves(), "The legal moves depend on a secret.")


def discretion(sample: Sample, step: Step, rng: Random) -> None:
    """What a seat cannot know changes nothing that it is told."""
    state, move, after = step
    seat = _any_seat(state, rng)
    twin = state.view(seat).sample(rng)
    told = event(state, move, after, seat)
    for other in [move] if told.move else rng.choices(twin.legal_moves(), k=2):
        if other in twin.legal_moves() and twin.apply(other).view(seat) == after.view(seat):
            is_same = event(twin, other, twin.apply(other), seat) == told
            expect(is_same, f"What seat {seat} sees of this move depends on a secret.")
    if seat == state.to_move:
        for wrong in rng.choices(sample.moves, k=6):
            if wrong not in state.legal_moves():
                is_same = _refusal(twin, wrong) == _refusal(state, wrong)
                expect(is_same, f"The refusal of “{wrong}” depends on a secret.")


def witnessing(sample: Sample, step: Step, rng: Random) -> None:
    """A move that a seat sees is no secret from it."""
    state, move, after = step
    seat, other = _any_seat(state, rng), rng.choice(state.legal_moves())
    if event(state, move, after, seat).move and state.apply(other) != after:
        expect(
            state.apply(other).view(seat) != after.view(seat),
            f"Seat {seat} sees the move, though its view hides the result. "
            "Have witnesses(move) return the seats that may see it.",
        )


def asking(sample: Sample, step: Step, rng: Random) -> None:
    """People at one screen are asked the same, whatever the secrets."""

    def offer(state: State) -> object:
        asked = state.asking()
        hidden = asked.aliases.values()
        moves = None if asked.private else [m for m in state.legal_moves() if m not in hidden]
        plays_itself = not asked.deliberate and len(state.legal_moves()) == 1
        return moves, list(asked.aliases), asked.poll, plays_itself

    if isinstance(step.before.to_move, int):
        twin = step.before.view(None).sample(rng)
        expect(offer(twin) == offer(step.before), "The moves on show depend on a secret.")


def wording(sample: Sample, step: Step, rng: Random) -> None:
    """Each position has a prompt, or at the end a verdict."""
    game, state = sample.game, step.after
    if state.to_move is not CHANCE:
        for seat in (None, state.to_move):
            words = (game.verdict if state.is_over else game.prompt)(state.view(seat))
            expect(str(words).endswith((".", "?", "!")), f"{words!r} must be a sentence.")


def drawable(sample: Sample, step: Step, rng: Random) -> None:
    """Each position can be drawn."""
    seat = step.after.to_move if isinstance(step.after.to_move, int) else None
    mark_names(step.after.view(seat), [event(*step, seat)])


def notation(sample: Sample) -> None:
    """Each move is read back from its text, however that is typed."""
    state = sample.game.start()
    for move in sample.moves:
        for text in (str(move), f" {str(move).upper().replace(' ', '  ')}\n"):
            try:
                read = state.parse(text)
            except UnreadableMove:
                read = None
            expect(
                read is move is deepcopy(move),
                f"{move!r} is written “{move}”, which reads as {read!r}. Give each kind its own "
                "notation, in small letters, with its parts between spaces.",
            )


def secrecy(sample: Sample) -> None:
    """has_secrets says whether views hide anything."""
    rng = Random(0)
    hides = any(state.view(None).sample(rng) != state for state, _, _ in sample.steps[::5])
    expect(not hides or sample.game.has_secrets, "They do, so set has_secrets=True.")
    expect(hides or not sample.game.has_secrets, "They show everything. Write view() and a View.")


def saving(sample: Sample) -> None:
    """A bot can play a match, which can be saved and opened."""
    match = Match(sample.game.name, seed=1)
    for turn in range(40):
        if isinstance(seat := match.state.to_move, int):
            view, rng = match.state.view(seat), match.bot_rng()
            match.play(any_move(match.state, rng) if turn % 4 else bot(view.game)(view, rng))
    expect(Match.from_json(match.to_json()).state == match.state, "It opened changed.")


# Each with its stride: the costly ones are tried at every so many steps.
EACH_STEP: tuple[tuple[Callable[[Sample, Step, Random], None], int], ...] = (
    (values, 17),
    (repeatable, 1),
    (outcome, 1),
    (legality, 3),
    (rebuilding, 1),
    (sampling, 1),
    (discretion, 1),
    (witnessing, 1),
    (asking, 1),
    (wording, 1),
    (drawable, 37),
)
EACH_GAME = (secrecy, saving)
