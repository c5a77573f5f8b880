"""Parts 4 and 5: the track, and a game alone, as Markov chains."""

import math
from collections import Counter
from collections.abc import Iterator

from stonehenge_nb.classroom.questions import Slip, compared, percent
from stonehenge_nb.classroom.second_lesson.findings import (
    Answer,
    Findings,
    Part,
)
from stonehenge_nb.drawing.charts import (
    BLUE,
    CURVE_KEY,
    FONT,
    INK,
    MARKER_KEY,
    Axes,
    Figure,
    area_key,
    rounded,
    shares_of,
    whole_numbers,
)
from stonehenge_nb.drawing.shapes import Shape, Text, circle
from stonehenge_nb.games.stones.board import FIRST_PILE
from stonehenge_nb.probability.track import landing

_ROLLS = (2, 5, 20, 100)
_MOST_DOTS = 120


def _chain_answer(found: Findings) -> Answer:
    shares = found.track.long_run()
    return Answer(
        2,
        f"Each of the {len(shares)} spaces gets {shares[0]} of the landings, even with a "
        "loaded die. If all are equally likely now, then they still are one roll later.",
    )


def _chain_chart(found: Findings) -> Figure:
    track, gap = found.track, 14
    panels = {rolls: track.after_rolls(0, rolls) for rolls in _ROLLS}
    up = rounded(0, float(max(max(chances.values()) for chances in panels.values())))
    whole = Axes(whole_numbers(0, len(track) - 1, most_ticks=3), up)
    pitch = (whole.right - whole.left + gap) / len(panels)
    unlabelled = up._replace(ticks=dict.fromkeys(up.ticks, ""))
    shapes: list[Shape] = []
    for at, (rolls, chances) in enumerate(panels.items()):
        left = whole.left + at * pitch
        axes = Axes(
            whole.across, unlabelled if at else up, left, whole.top + 20, left + pitch - gap
        )
        shapes += (
            Text(left + (pitch - gap) / 2, axes.top - 13, f"After {rolls} rolls", FONT, INK),
            *axes.frame("Space", "" if at else "Chance"),
            *axes.bars(chances),
            axes.level(float(track.long_run()[0])),
        )
    label = "Where a pawn stands after more and more rolls"
    return whole.figure(label, *shapes, keys=[(MARKER_KEY, "The long run")])


CHAIN = Part(
    "chain",
    "The track as a Markov chain",
    minutes=5,
    question="After a great many rolls, which of the spaces that it can reach will a pawn have "
    "landed on most?",
    choices=("Those just after the start", "The corners", "All about equally"),
    task="Where a pawn goes next depends only on where it is now: the track is a *Markov chain*. "
    "Given the chance of standing on each space, find the chances one roll later.",
    code="""
    def one_roll_later(standing):
        later = Counter()
        for space, chance_here in standing.items():
            for end, chance_of_roll in track.next_roll(space).items():
                later[end] += BLANK
        return later
    """,
    solution="chance_here * chance_of_roll",
    wrong={"chance_of_roll": "You left out the chance of standing on the space."},
    hint="The pawn must be on that space, and then make that roll.",
    slip=Slip("“The start always shows.”", "Watch the peak. What does each roll do to it?"),
    calls_for=lambda found: (f"one_roll_later(track.after_rolls(0, {n}))" for n in (1, 2, 5)),
    answer=_chain_answer,
    chart=_chain_chart,
)


def _length_answer(found: Findings) -> Answer:
    shorter = float(found.lengths[: math.ceil(found.mean_length - 1e-6)].sum())
    return Answer(
        compared(round(shorter, 6), 0.5),
        f"The exact mean is {found.mean_length:.2f} turns, and {percent(shorter)} of games are "
        f"shorter. The likeliest length is {found.lengths.argmax()}. In {len(found.alone):,} "
        f"simulated games the mean was {found.alone.mean_turns()}.",
    )


def _length_calls(found: Findings) -> Iterator[str]:
    goal = found.setup.goal
    for placed in dict.fromkeys((0, goal - 1)):
        yield from (f"step({space, FIRST_PILE, placed})" for space in range(len(found.track)))
    # P2 can jump past a small goal, but not past a full area.
    ends = {landing(word, FIRST_PILE, goal - 1)[1] for word in found.track.words}
    yield from (f"step({0, FIRST_PILE, placed})" for placed in sorted({goal, max(goal, *ends)}))


def _length_chart(found: Findings) -> Figure:
    longest = int(found.lengths.cumsum().searchsorted(0.999))
    longest = max(longest, math.ceil(found.mean_length))
    exact = list(enumerate(found.lengths[: longest + 1].tolist()))
    played = shares_of(Counter(found.alone.turns.tolist()))
    seen = {turns: share for turns, share in played.items() if turns <= longest}
    highest = max([*seen.values(), *(chance for _, chance in exact)])
    axes = Axes(whole_numbers(0, longest), rounded(0, highest))
    keys = [
        (area_key(BLUE), f"{len(found.alone):,} games"),
        (CURVE_KEY, "Exact"),
        (MARKER_KEY, f"Mean, {found.mean_length:.1f}"),
    ]
    return axes.figure(
        "The length of a game alone, simulated and exact",
        *axes.frame("Turns, playing alone", "Chance"),
        *axes.bars(seen),
        axes.curve(exact),
        *(circle(*axes.at(*point), 1.8, INK) for point in exact if longest <= _MOST_DOTS),
        axes.upright(found.mean_length),
        keys=keys,
    )


LENGTH = Part(
    "length",
    "How long is a game?",
    minutes=7,
    question="Playing alone, what share of games are shorter than the mean?",
    choices=("Fewer than half", "Exactly half", "More than half"),
    task="A game alone is a Markov chain too. Its state is the pawn's space, the stones in the pile"
    " and the stones placed. Describe one step of it, and `probability.expected_steps` can solve "
    "it. At the end of the game there is no next state.",
    code="""
    def step(state):
        space, pile, placed = state
        if BLANK:
            return {}
        chances = Counter()
        for end, chance in track.next_roll(space).items():
            new_pile, new_placed = lesson.land(end, pile, placed)
            chances[BLANK] += chance
        return chances
    """,
    solution=("placed >= lesson.goal", "end, new_pile, new_placed"),
    wrong={
        ("True", "end"): "You ended the game before the goal was reached.",
        ("False", "space, new_pile, new_placed"): "The pawn has not moved: its new space is `end`.",
        ("False", "end, new_placed, new_pile"): "The order is space, pile, placed.",
    },
    hint="The game ends once lesson.goal stones are placed. A state is three numbers, in order.",
    slip=Slip("“The mean is the usual game.”", "How short can a game be? How long?"),
    calls_for=_length_calls,
    answer=_length_answer,
    chart=_length_chart,
)
