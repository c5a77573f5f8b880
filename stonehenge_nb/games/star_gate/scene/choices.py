"""How a move of The Star Gate is chosen: a run of numbers, then a card. And the notepad.

The selection is a card, or the name of a run.
"""

from functools import cache

from stonehenge_nb.drawing import Art, Choice, Display, Menu, Spot, art
from stonehenge_nb.toolbox import CARDS, COLOURS, NUMBER_CARDS, SPACES, Card, count, listed

from ..board import reward
from ..moves import SILENCE, WAIT, Clue, Guess, Query
from ..notepad import trait_words
from ..state import StarGateView
from ..traits import saying_yes, shared_traits, traits
from . import rings

_FEW = 8  # so few cards left are named above the notepad
# Six numbers to a run, so that each colour keeps its column.
_RUNS = {f"{first}–{first + 5}": range(first, first + 6) for first in SPACES[:: len(COLOURS)]}
_NAMING: dict[str, type[Query | Guess]] = {"query": Query, "guess": Guess}


def chosen_card(selection: str) -> Card | None:
    return CARDS[selection] if selection in NUMBER_CARDS else None


@cache
def _pip(colour: str) -> Art:
    return Art((art.disk(colour).at(0, 0, 0.6),), 18, 18)


def menus(view: StarGateView, display: Display) -> tuple[Menu, ...]:
    found: list[Menu] = []
    if view.legal_moves() or display.offered:
        if view.step == "clue":
            found = [_clues(view)]
        elif view.step == "answer":
            found = [_answers(view, display)]
        else:
            found = _naming(view, display.selection)
    # The notepad is always there, so that it stays open or shut as the player left it.
    return () if view.is_over else (*found, _notepad(view, chosen_card(display.selection)))


def _clues(view: StarGateView) -> Menu:
    cards = tuple(
        Choice(
            str(card.number),
            str(Clue(card)),
            art=art.card_face(card),
            detail=traits(card)[0],
            spoken=f"{card.name}, {card.colour}",
        )
        for card in view.hand
    )
    return Menu("Hide as the clue", cards, columns=3)


def _answers(view: StarGateView, display: Display) -> Menu:
    query = view.queries[-1]
    note = f"{query.name} has {trait_words(traits(query))}."
    if view.clue and not view.errors:
        shared = shared_traits(query, view.clue)
        note = f"{query.name} shares {trait_words(shared) or 'nothing'} with your clue."
    spoken: tuple[Choice, ...] = (
        Choice("Yes", "yes", detail="it shares one"),
        Choice("No", "no", detail="it shares none"),
    )
    if "answer" in display.offered:
        spoken = (Choice("Answer", "answer", detail="the table tells the truth", primary=True),)
    detail = "once a round" if view.may_be_silent else "used"
    silence = Choice("Stay silent", str(SILENCE), detail=detail)
    return Menu("", (*spoken, silence), note, columns=len(spoken) + 1)


def _naming(view: StarGateView, selection: str) -> list[Menu]:
    card, kind = chosen_card(selection), _NAMING[view.step]
    waiting: tuple[Choice, ...] = ()
    if WAIT in view.legal_moves():
        if not (card or selection in _RUNS):
            now, later = (count(reward(view.disks_left - n), "point") for n in (0, 1))
            either = (
                Choice("Wait", str(WAIT), detail=f"next chance: {later}", primary=True),
                Choice("Guess", pick=next(iter(_RUNS)), detail=f"for {now}"),
            )
            return [Menu("", either, columns=2)]
        waiting = (Choice("Wait", str(WAIT)),)
    shown = next(
        (run for name, run in _RUNS.items() if name == selection or (card and card.number in run)),
        next(iter(_RUNS.values())),
    )
    tabs = (
        *waiting,
        *(Choice(name, pick=name, pressed=run is shown) for name, run in _RUNS.items()),
    )
    cards = tuple(
        Choice(
            "",
            str(kind(each)),
            art=art.card_face(each),
            spoken=f"{view.step.title()} {each.name}, {each.colour}",
            primary=each == card and kind(each) in view.legal_moves(),
            pressed=each == card or None,
        )
        for each in (CARDS[f"{number}{half}"] for half in "dn" for number in shown)
    )
    asks = ""
    if card and kind(card) in view.legal_moves():
        asks = f"Choose {card.name} again to {view.step} it."
    return [Menu("", tabs, columns=len(tabs)), Menu("", cards, columns=len(shown), asks=asks)]


def _notepad(view: StarGateView, chosen: Card | None) -> Menu:
    notes = view.notepad()
    left = [card for card in NUMBER_CARDS if card not in notes]
    whose = " by what everybody knows" * (view.seat in (None, view.encoder))
    names = f": {listed(card.name for card in left)}" * (len(left) <= _FEW)
    words = f"{count(len(left), 'card')} left{whose}{names}. Choose any card below to see why."
    if not left:
        words = "No card fits every answer, so the encoder has erred."
    if chosen in notes:
        words = notes[chosen].reason
    elif chosen:
        words = f"{chosen.name} could be the clue: 1 of {len(left)}."
    if chosen and view.step == "query" and Query(chosen) in view.legal_moves() and left:
        yes = saying_yes(chosen, left)
        words += f" As a query: {yes} would say yes, {len(left) - yes} no."
    cards = tuple(
        Choice(
            card,
            pick=card,
            art=_pip(card.colour),
            spoken=card.name + ", crossed out" * (card in notes),
            pressed=card == chosen or None,
            crossed=card in notes,
        )
        for card in NUMBER_CARDS
    )
    return Menu("Notepad", cards, words, columns=len(COLOURS), folded=True)


def spots(view: StarGateView, chosen: Card | None) -> tuple[Spot, ...]:
    """The spaces are narrow, so one click chooses and a second plays."""
    legal = set(view.legal_moves())
    if not legal or view.step not in _NAMING:
        return ()
    kind = _NAMING[view.step]
    return tuple(
        Spot(rings.space_box(card), card.name, pick=str(card), quiet=True)
        if card != chosen and kind(card) in legal
        else Spot(
            rings.space_box(card),
            f"{view.step.title()} {card.name}",
            str(kind(card)),
            confirms=card == chosen,
        )
        for card in NUMBER_CARDS
    )
