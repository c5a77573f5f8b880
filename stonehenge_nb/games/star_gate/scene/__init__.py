"""The scene of The Star Gate, with the panels and the words beside its board."""

from collections.abc import Sequence

from stonehenge_nb.drawing import Art, Display, Event, Item, Panel, Row, Scene, art
from stonehenge_nb.toolbox import Card, count, listed, seat_name

from ..board import Result
from ..narration import disks_left, scoring
from ..state import StarGateView
from . import gate, rings
from .choices import chosen_card, menus, spots
from .gate import SEAT_COLOURS


def scene(view: StarGateView, events: Sequence[Event], display: Display) -> Scene:
    chosen = chosen_card(display.selection)
    # A round's result stays up until somebody starts on the next, so that it can be read.
    moved_on = view.queries or (view.step == "query" and display.selection)
    result = None if moved_on else view.last_round
    return Scene(
        still=rings.still(),
        live=(
            *(gate.scored(view, result) if result else gate.under_way(view, chosen)),
            *rings.pieces(view, chosen, shows_pool=result is None),
        ),
        description=_description(view),
        places=rings.places(view) | gate.places(view),
        panels=_panels(view, display),
        spots=spots(view, chosen),
        menus=menus(view, display),
    )


def _description(view: StarGateView) -> tuple[str, ...]:
    lines = [f"Round {view.round} of {view.rounds}: {seat_name(view.encoder)} is the encoder."]
    if view.is_clue_down:
        lead = seat_name(view.lead)
        lines.append(f"The clue is face down, with {disks_left(view.disks_left)}. Lead: {lead}.")
    for query, answer in zip(view.queries, (*view.answers, "not answered yet")):
        lines.append(f"Query {query.name}, which is {query.colour}: {answer}.")
    if view.discards:
        lines.append(f"Earlier clues: {listed(card.name for card in view.discards)}.")
    if view.last_round:
        lines.append(" ".join(["Last round:", *scoring(view.last_round)]))
    return tuple(lines)


def _panels(view: StarGateView, display: Display) -> tuple[Panel, ...]:
    found = [_seat(view, seat, display.names[seat]) for seat in range(view.players)]
    rows = _last_round(view.last_round, display) if view.last_round else []
    shown = view.last_round and view.last_round.clue
    if older := [card for card in view.discards if card != shown]:
        rows.append(Row("Earlier clues", _cards("discard", *older)))
    return (*found, Panel("", tuple(rows), name="history")) if rows else tuple(found)


def _cards(name: str, *cards: Card | None) -> tuple[Item, ...]:
    return tuple(Item(art.card_face(card), card.name, f"{name} {card}") for card in cards if card)


def _role(view: StarGateView, seat: int) -> str:
    if (disks := view.guessed_at[seat]) is not None:
        return f"guessed with {disks_left(disks)}"
    if seat == view.encoder and not view.is_over:
        return "encoder"
    return "lead decoder" * (seat == view.lead and view.is_clue_down)


def _seat(view: StarGateView, seat: int, name: str) -> Panel:
    is_own = seat == view.seat
    rows = []
    if is_own:
        rows = [Row("Hand", _cards("hand", *view.hand)), Row("Clue", _cards("clue", view.clue))]
        rows.append(Row("Guess", _cards("guess", view.guess)))
    # The role has a line of its own, as a phone has no room for it beside the name.
    rows.append(Row("Role" * is_own, text=_role(view, seat)))
    note = count(view.points[seat], "point").replace("-", "−")
    disk = art.disk(SEAT_COLOURS[seat])
    return Panel(name, tuple(rows), disk, note, seat == view.to_move, is_own, seat_name(seat))


def _last_round(result: Result, display: Display) -> list[Row]:
    guesses = tuple(
        Item(
            _signed(guess, seat),
            f"{display.names[seat]}: {guess.name} for {count(result.points[seat], 'point')}",
        )
        for seat, guess in enumerate(result.guesses)
        if guess
    )
    return [Row("Last clue, and its guesses", (*_cards("discard", result.clue), *guesses))]


def _signed(guess: Card, seat: int) -> Art:
    """A card with its guesser's disk in the corner."""
    disk = art.disk(SEAT_COLOURS[seat]).at(14, -21, 0.6)
    return Art((art.card_face(guess).at(-3, 2), disk), 48, 62)
