"""The review and the replay, by their buttons."""

import stonehenge_nb as sh
from tests.playing import played
from tests.tab import Tab, with_saves


def finished():
    match = played(sh.Match("stones", seats=["You", "normal"], seed=1, goal=6), 999)
    return Tab("play/stones", with_saves(match))


async def test_a_slip_can_be_seen_and_tried_again_and_the_game_stays_as_it_was():
    tab = finished()
    record, at = tab.page.screen.match.to_json(), tab.all("at")[0]
    tab.press("Review")
    await tab.until("The decisions that mattered most")
    tab.act("retry")
    assert "Find a better move" in tab.text
    tab.act("move", tab.all("move")[0], at=at)  # a late click, meant for the game
    assert "Find a better move" in tab.text
    tab.act("typed", move="dance")
    assert "sh-refused" in tab.html
    tab.act("move", tab.all("move")[0])
    await tab.until(lambda: "sh-good" in tab.html or "Try again" in tab.text)
    tab.press("Answer")
    tab.act("outcome")
    assert "Better" in tab.text and 'aria-pressed="true"' in tab.html
    tab.press("Back")
    tab.press("Done")
    assert "Game over" in tab.text and tab.page.screen.match.to_json() == record


async def test_play_goes_on_from_a_move_of_the_replay():
    tab = finished()
    tab.press("Replay")
    tab.act("seek", 2)
    tab.press("Back")
    assert "Replay, move 1 of" in tab.text
    number = tab.page.screen.looking_back.at
    tab.press("Play on from here")
    assert tab.page.screen.match.move_number == number and "Replay, move" not in tab.text
    tab.page.close()
