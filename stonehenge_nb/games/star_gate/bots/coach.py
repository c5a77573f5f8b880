"""The coach's words. Odds treat every card left on the notepad as equally likely."""

from stonehenge_nb import Move
from stonehenge_nb.toolbox import NUMBER_CARDS, Card, count

from ..board import PENALTY, reward
from ..moves import SILENCE, Clue, Guess, Query, Wait
from ..state import StarGateView
from ..traits import false_answers, saying_yes, true_answer
from .normal import ALIKE, left_after, look_alikes, open_spaces


def nudge(view: StarGateView, move: Move) -> str:
    if view.step == "clue":
        return "Which of your cards shares its digits with many others? Those are hard to pin down."
    if view.step == "answer":
        cards = count(left_after(view, "silence"), "card")
        return f"The answers so far leave {cards}. How many would this one leave?"
    cards = count(len(view.candidates()), "card")
    if isinstance(move, Query):
        if len(view.candidates()) == 1:
            return "Your notepad leaves 1 card, so no query can tell you more."
        half = "day" if move.card.is_day else "night"
        return f"Your notepad leaves {cards}. Look for a {half} space that splits what is left."
    points = count(reward(view.disks_left), "point")
    if not view.disks_left:
        return f"Your notepad leaves {cards}. Choose among what it has not crossed out."
    return f"Your notepad leaves {cards}, and a right guess pays {points}. Can a query beat that?"


def reason(view: StarGateView, move: Move) -> str:
    match move:
        case Clue(card):
            alike = count(look_alikes(card), "look-alike")
            return (
                f"{card.name} has {alike}: cards that give the same answer to at least "
                f"{len(NUMBER_CARDS) - ALIKE} of the {len(NUMBER_CARDS)} queries. The more it has, "
                "the harder it is to find."
            )
        case Query(card):
            return _query_reason(view, card)
        case Guess(card):
            return _guess_reason(view, card)
        case Wait():
            return _wait_reason(view)
    return _answer_reason(view, move)


def _query_reason(view: StarGateView, space: Card) -> str:
    cards = view.candidates()
    yes = saying_yes(space, cards)
    if len(cards) == 1:
        return f"Only {cards[0].name} is left, so no query can tell you more."
    if yes in (0, len(cards)):
        answer = "yes" if yes else "no"
        return f"{space.name} tells you nothing: all {len(cards)} cards left would say {answer}."
    return (
        f"{space.name} splits the {len(cards)} cards left: {yes} would say yes and "
        f"{len(cards) - yes} no."
    )


def _guess_reason(view: StarGateView, card: Card) -> str:
    cards, points = view.candidates(), reward(view.disks_left)
    if card not in cards:
        return view.notepad()[card].reason
    doubt = ", if the answers were true" if view.errors else ""
    if len(cards) == 1:
        return f"{card.name} is the only card left{doubt}, and scores {count(points, 'point')}."
    behind = max(view.points) - view.points[view.seat or 0]
    urge = f" You are {behind} behind." if behind and view.disks_left else ""
    return (
        f"{card.name} is 1 of {len(cards)} cards left{doubt}: a {1 / len(cards):.0%} chance of "
        f"{count(points, 'point')}, or {points / len(cards):.2g} on average.{urge}"
    )


def _wait_reason(view: StarGateView) -> str:
    cards = view.candidates()
    now, later = reward(view.disks_left), reward(view.disks_left - 1)
    if len(cards) == 1:
        return f"Only {cards[0].name} is left, so waiting just turns {now} points into {later}."
    yeses = [saying_yes(space, cards) for space in open_spaces(view)]
    most = min(max(yes, len(cards) - yes) for yes in yeses)
    silence = ", unless the encoder is silent" if view.may_be_silent else ""
    return (
        f"A guess now is a 1 in {len(cards)} chance of {now} points. After another query it pays "
        f"{later}, and the best query leaves at most {count(most, 'card')}{silence}."
    )


def _answer_reason(view: StarGateView, move: Move) -> str:
    assert view.clue
    truth = true_answer(view.queries[-1], view.clue)
    now, left = left_after(view, "silence"), left_after(view, truth)
    if move is SILENCE:
        return (
            f"Silence costs the decoders a disk and keeps {count(now, 'card')} in play, where "
            f"the answer would leave {left}."
        )
    if move.kind != truth:
        if false_answers(view.queries, view.answers, view.clue):
            return "That answer is false, but you have erred already and it costs no more."
        return f"That answer is false: it costs {PENALTY} points and any from wrong guesses."
    kept = ", and keeps your silence for later" if view.may_be_silent else ""
    return f"The true answer leaves {left} of the {count(now, 'card')} in play{kept}."
