"""How a move of The Star Gate is chosen: a number, then its day or night. And the notepad.

The selection is a number, a card, or "guess" to open the numbers.
"""

from functools import cache

from stonehenge_nb.games.components import CARDS, COLOURS, NUMBER_CARDS, SPACES, Card, space_colour
from stonehenge_nb.games.star_gate.board import reward, spent_numbers
from stonehenge_nb.games.star_gate.moves import SILENCE, WAIT, Clue, Guess, Query
from stonehenge_nb.games.star_gate.notepad import trait_words
from stonehenge_nb.games.star_gate.state import StarGateView
from stonehenge_nb.games.star_gate.traits import saying_yes, shared_traits, traits
from stonehenge_nb.games.words import count, listed
from stonehenge_widgets.scenes import art
from stonehenge_widgets.scenes.scene import Choice, Display, Menu, Spot
from stonehenge_widgets.scenes.shapes import Art
from stonehenge_widgets.scenes.star_gate import rings

_FEW = 8  # so few cards left are named above the notepad
_NUMBERS = {str(number): number for number in SPACES}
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
    card, kind, found = chosen_card(selection), _NAMING[view.step], []
    number = card.number if card else _NUMBERS.get(selection)
    is_open = True
    if WAIT in view.legal_moves():
        is_open = selection == "guess" or selection in _NUMBERS
        now, later = (count(reward(view.disks_left - n), "point") for n in (0, 1))
        either = (
            Choice("Wait", str(WAIT), detail=f"next chance: {later}", primary=not selection),
            Choice("Guess", pick="" if is_open else "guess", detail=f"for {now}", pressed=is_open),
        )
        found.append(Menu("", either, columns=2))
    if is_open:
        found.append(Menu("", _numbers(view, number), columns=len(COLOURS)))
    if number:
        halves = tuple(
            Choice(
                f"{view.step.title()} {each.name}",
                str(kind(each)),
                art=art.card_face(each),
                primary=each == card and kind(each) in view.legal_moves(),
            )
            for each in (CARDS[f"{number}d"], CARDS[f"{number}n"])
        )
        found.append(Menu("", halves, columns=2))
    return found


def _numbers(view: StarGateView, picked: int | None) -> tuple[Choice, ...]:
    """Six to a row, so that each colour has its column."""
    spent = spent_numbers(view.queries) if view.step == "query" else set()
    return tuple(
        Choice(
            text,
            pick=text,
            art=_pip(space_colour(number)),
            spoken=f"{number}, {space_colour(number)}{', spent' * (number in spent)}",
            pressed=number == picked,
            crossed=number in spent,
        )
        for text, number in _NUMBERS.items()
    )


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
        else Spot(rings.space_box(card), f"{view.step.title()} {card.name}", str(kind(card)))
        for card in NUMBER_CARDS
    )
