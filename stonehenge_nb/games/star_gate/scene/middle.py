"""Inside the gate: the clue, the round's queries in a row, their traits, and the result."""

from functools import cache

from stonehenge_nb.drawing import art
from stonehenge_nb.drawing.scene import CENTRE, Box, Sprite
from stonehenge_nb.drawing.shapes import Art, Point, Shape, Text, line, rect
from stonehenge_nb.engine.components import COLOURS, Card
from stonehenge_nb.engine.words import count
from stonehenge_nb.games.star_gate.board import Result, decoders_from, reward
from stonehenge_nb.games.star_gate.scene.gate import SEAT_COLOURS, STARLIGHT
from stonehenge_nb.games.star_gate.state import StarGateView
from stonehenge_nb.games.star_gate.traits import shared_traits, traits

RADIUS = 186
_X, _Y = CENTRE
_TITLE, _CLUE, _QUERIES, _ANSWERS, _TRAITS, _STAKE, _SLIPS = (
    _Y + down for down in (-157, -98, -20, 21, 66, 110, 146)
)
_GOOD, _BAD, _QUIET = "#8ff0b0", "#ffa79e", "#c3c9e8"
_WORDS = {"yes": ("yes", _GOOD), "no": ("no", _BAD), "silence": ("shh", _QUIET)}

Drawn = list[Shape | Sprite]


def _pitch(slots: int) -> float:
    return min(48, 352 / slots)


def slot(index: int, slots: int, y: float = _QUERIES) -> Point:
    """A disk waits here until it is spent, and the query then takes its place."""
    return round(_X + (index - (slots - 1) / 2) * _pitch(slots), 1), y


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def under_way(view: StarGateView, chosen: Card | None) -> Drawn:
    drawn: Drawn = [_title(f"Round {view.round} of {view.rounds}")]
    if view.is_clue_down:
        face = art.card_face(view.clue) if view.clue else art.card_back("?")
        drawn.append(Sprite(f"clue {view.round}", face, _X, _CLUE, 1.35, entrance="drop"))
    else:
        drawn.append(rect(_X, _CLUE, 52, 73, "#ffffff10", "#ffffff60", 1.5, 8))
    drawn += _query_row(view, view.disks)
    drawn += _comparison(view, chosen)
    if view.is_clue_down:
        # Before a query, the next chance to guess comes with one disk fewer.
        points = reward(view.disks_left - (view.step == "query"))
        drawn.append(Text(_X, _STAKE, f"A right guess: {count(points, 'point')}", 19, _QUIET))
    guessed = [seat for seat, disks in enumerate(view.guessed_at) if disks is not None]
    for index, seat in enumerate(guessed):
        x = _X + (index - (len(guessed) - 1) / 2) * 40
        drawn.append(Sprite(f"slip {seat}", _slip(seat), x, _SLIPS, entrance="drop"))
    return drawn


def _title(words: str) -> Text:
    return Text(_X, _TITLE, words, 20, STARLIGHT, bold=True, serif=True)


def _query_row(played: StarGateView | Result, slots: int) -> Drawn:
    drawn: Drawn = []
    scale = min(1, _pitch(slots) / 42)
    for index, query in enumerate(played.queries):
        point = slot(index, slots)
        drawn.append(Sprite(f"query {query}", art.card_face(query), *point, scale, "flip"))
    for index, answer in enumerate(played.answers):
        word, colour = _WORDS[answer]
        drawn.append(Text(*slot(index, slots, _ANSWERS), word, 19, colour, bold=slots < 8))
    return drawn


def _comparison(view: StarGateView, chosen: Card | None) -> Drawn:
    """The traits of the card in question, lit where the encoder sees them in the clue."""
    card = chosen or (view.queries[-1] if view.queries else None)
    # With errors allowed, comparing is the encoder's own job.
    is_unaided = view.errors and view.step == "answer"
    shared = shared_traits(card, view.clue) if card and view.clue and not is_unaided else ()
    drawn: Drawn = []
    if view.clue:
        half, colour, *digits = (_chip(each, each in shared) for each in traits(view.clue))
        drawn.append(half.at(_X - 40 - half.width / 2, _CLUE - 14))
        drawn.append(colour.at(_X - 40 - colour.width / 2, _CLUE + 21))
        drawn += (digit.at(_X + 57 + 38 * n, _CLUE + 3) for n, digit in enumerate(digits))
    if card:
        row = [art.card_face(card), *(_chip(each, each in shared) for each in traits(card))]
        x = _X - sum(each.width + 4 for each in row) / 2
        for each in row:
            drawn.append(each.at(x + each.width / 2 + 2, _TRAITS, 0.85 if each is row[0] else 1))
            x += each.width + 4
    return drawn


@cache
def _chip(trait: str, is_lit: bool) -> Art:
    fill, edge, ink = (art.GOLD, art.CHALK, art.INK) if is_lit else ("#1d2350", "#6a72ad", _QUIET)
    if trait.isdigit():
        return Art(
            (rect(0, 0, 33, 31, fill, edge, 1.5, 9), Text(0, 0, trait, 21, ink, True)), 33, 31
        )
    width = 39 + 10 * len(trait)
    sign = art.sun("#c47a10") if trait == "day" else art.moon("#7f90d8")
    icon = art.disk(trait).at(0, 0, 0.72) if trait in COLOURS else sign.at(0, 0, 0.85)
    shapes = (
        rect(0, 0, width, 31, fill, edge, 1.5, 9),
        icon._replace(x=15 - width / 2),
        Text(12, -1, trait, 19, ink),
    )
    return Art(shapes, width, 31)


@cache
def _slip(seat: int) -> Art:
    """A folded guess."""
    paper = rect(0, 0, 36, 28, "#fdf3d5", art.INK, 1.5, 3)
    fold = line(((-17, -13), (0, 2), (17, -13)), "#a8966a", 1.5)
    return Art((paper, fold, art.disk(SEAT_COLOURS[seat]).at(0, 2, 0.66)), 38, 30)


def scored(view: StarGateView, result: Result) -> Drawn:
    number = view.round - (view.step not in ("draw", "over"))
    drawn: Drawn = [
        _title(f"Round {number} scored"),
        Text(_X - 38, _CLUE, "The clue", 19, _QUIET, align="right"),
        Sprite(f"shown {number}", art.card_face(result.clue), _X, _CLUE, 1.35, entrance="flip"),
        *_query_row(result, view.disks),
    ]
    for query in result.errors:
        x, y = slot(result.queries.index(query), view.disks, _ANSWERS)
        drawn.append(rect(x, y - 27, _pitch(view.disks), 86, None, "#ff6b5e", 3, 7))
    seats = (result.encoder, *decoders_from(view.players, result.encoder, result.encoder))
    pitch = min(64, 266 / len(seats))
    for index, seat in enumerate(seats):
        x = _X + (index - (len(seats) - 1) / 2) * pitch
        guess, points, colour = result.guesses[seat], result.points[seat], SEAT_COLOURS[seat]
        if guess:
            drawn.append(Sprite(f"guess {seat}", art.card_face(guess), x, _TRAITS, 0.9, "flip"))
            drawn.append(art.disk(colour).at(x, _TRAITS + 34, 0.66))
        else:
            drawn.append(art.figure(colour).at(x, _TRAITS + 10, 0.85))
        ink = _GOOD if points > 0 else _BAD if points else _QUIET
        drawn.append(Text(x, _TRAITS + 60, signed(points), 21, ink, bold=True))
    return drawn


def places(view: StarGateView) -> dict[str, Box]:
    return {
        "clue": Box(_X, _CLUE, 54, 75, round=False),
        "disks": Box(_X, _QUERIES, _pitch(view.disks) * view.disks - 6, 52, round=False),
        "answers": Box(_X, _QUERIES + 11, _pitch(view.disks) * view.disks - 4, 80, round=False),
        "stake": Box(_X, _STAKE, 230, 22, round=False),
    }
