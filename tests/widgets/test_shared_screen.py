"""A secret shows only to its owner, after a deliberate act."""

from functools import lru_cache
from html.parser import HTMLParser
from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.bots.brain import finish
from stonehenge_nb.drawing import scene_of
from stonehenge_nb.drawing.scene import Display
from stonehenge_nb.engine.words import with_names
from stonehenge_nb.tables.local import LocalTable
from stonehenge_nb.tables.looking import LookingTable
from stonehenge_widgets.screens.play import in_hand
from stonehenge_widgets.screens.playing.screen import TableScreen
from tests.tab import Tab, with_saves

WITH_SECRETS = [name for name, game in sh.GAMES.items() if game.has_secrets]
SEATS = ["Ann", "Bo", "random", "Cy"]
ONWARD = {"move", "pick", "look", "answer_poll"}
WANDERED = {*ONWARD, "hide", "undo", "replay", "seek", "leave_replay", "play_from_here"}
EVERYTHING = {"look", "hide", "move", "bot", "away", "reload", "undo", "replay", "seek"}


class Shared(Tab):
    """A tab that comes back from a reload to the game that it saved."""

    def __init__(self, match, route=None):
        self.game = match.game.name
        super().__init__(route or f"play/{self.game}", with_saves(match))

    @property
    def screen(self):
        return self.page.screen_at(f"play/{self.game}")

    def reloaded(self):
        self.page.close()
        return Shared(sh.Match.from_json(in_hand(self.page.browser, self.game).text), self.route)


class Reading(HTMLParser):
    """A page's pieces of text, its labels and its buttons."""

    def __init__(self, html):
        super().__init__()
        self.words, self.buttons, self._open = set(), [], []
        self.feed(html)

    def handle_starttag(self, name, attributes):
        given = dict(attributes)
        if name != "button":  # those name the board's spaces, which are called as cards are
            self.words |= {given.get("aria-label"), given.get("title")} - {None}
        if name not in ("input", "br", "hr", "img"):
            self._open.append(given)
        if given.get("data-action") in ("look", "rematch"):
            assert any("data-deliberate" in each for each in self._open)
        if "data-move" in given:
            self.buttons.append(("move", given["data-move"]))
        elif "data-pick" in given:
            self.buttons.append(("pick", given["data-pick"]))
        elif given.get("data-action") in WANDERED and "disabled" not in given:
            self.buttons.append((given["data-action"], given.get("data-value") or ""))

    def handle_endtag(self, name):
        self._open.pop()

    def handle_data(self, text):
        self.words.add(text.strip())


def drawn(scene):
    rows = (row for panel in scene.panels for row in panel.rows)
    return {*scene.live, *scene.background, *(row for row in rows if row.items)}


def known_to(seat, match, number):
    """All that can be drawn or said of that position for that seat, straight from the model."""
    names, events = tuple(each.name for each in match.seats), match.events(seat)[:number]
    return _known(match.state_at(number).view(seat).offering(), events, names)


@lru_cache(maxsize=32)
def _known(view, events, names):
    scene = scene_of(view, events, Display(names))
    lines = (*scene.description, *(told.text for told in events))
    labels = (item.label for panel in scene.panels for row in panel.rows for item in row.items)
    words = {*(with_names(line, names) for line in lines), *(p.words for p in scene.panels)}
    return {*drawn(scene), *words, *labels}


def secrets_in(tab, looker):
    """What the page holds that some seat knows and `looker` does not."""
    match, page = tab.screen.match, Reading(tab.html)
    if match.state.is_over or tab.page.screen is not tab.screen:
        return set()
    back = tab.screen.looking_back
    number = match.move_number if back is None else back.at
    shown = drawn(tab.screen.render().scene) | page.words
    allowed = known_to(looker, match, number) | known_to(None, match, number)
    known = (known_to(seat, match, number) for seat in range(len(match.seats)))
    found = shown & set().union(*known) - allowed
    if match.state.asking().private and match.state.to_move != looker:
        found |= set(tab.all("move"))
    return found


def by_kind(rng, buttons):
    """So that sixty cards to pick from do not crowd out one Undo."""
    kind = rng.choice(sorted({action for action, _ in buttons}))
    return rng.choice([each for each in buttons if each[0] == kind])


def wander(game, seed=1):
    """Returns what was done. `looker` has asked to look, in this turn and at this sitting."""
    rng, done, looker = Random(seed), set(), None
    tab = Shared(sh.Match(game, seats=SEATS, seed=seed))
    for step in range(2000):
        match, page, luck = tab.screen.match, Reading(tab.html), rng.random()
        scores = match.state.scores
        if match.state.is_over or (step > 200 and done >= EVERYTHING):
            break
        if tab.route != f"play/{game}" and luck < 0.8:
            action = "back"
            tab.go(f"play/{game}")
        elif luck < 0.03 or tab.route != f"play/{game}":
            action, tab, looker = "reload", tab.reloaded(), None
        elif luck < 0.07:
            action, looker = "away", None
            tab.go(rng.choice([f"rules/{game}", f"rules/{game}", f"new/{game}", ""]))
        elif tab.screen.table.is_moving_itself and not tab.screen.looking_back:
            action = "bot"
            finish(tab.screen.table.advance())
            tab.show(tab.page.frame())
        else:
            onward = [each for each in page.buttons if each[0] in ONWARD]
            action, value = by_kind(rng, onward if onward and luck > 0.3 else page.buttons)
            at, mover = "".join(tab.all("at")), match.state.to_move
            for _ in range(rng.choice([1, 2])):
                tab.force(action, value, at=at)
            looker = {"look": mover, "hide": None}.get(action, looker)
        state = tab.screen.match.state
        if state.to_move != looker or state.scores != scores:
            looker = None
        done.add(action)
        assert not secrets_in(tab, looker), f"A secret is on show after {action}"
    tab.page.close()
    return done


@pytest.mark.parametrize("game", WITH_SECRETS)
async def test_wandering_never_finds_another_seats_secret(game):
    assert wander(game) >= EVERYTHING


def hide(table):
    """Does not."""


@pytest.mark.parametrize(
    ("game", "kind", "method", "fault"),
    [
        ("sun_moon", TableScreen, "look_away", lambda screen: None),
        ("hippie_festival", LocalTable, "hide", hide),
        ("star_gate", LookingTable, "_hide", lambda table: None),
        ("star_gate", LocalTable, "viewer", property(lambda t: t.chooser, lambda t, seat: None)),
    ],
)
async def test_wandering_does_find_one_that_is_let_out(game, kind, method, fault, monkeypatch):
    monkeypatch.setattr(kind, method, fault, raising=method != "viewer")
    with pytest.raises(AssertionError, match="A secret is on show"):
        wander(game)


async def test_a_round_is_not_scored_beside_the_next_encoders_hand():
    match = sh.Match("star_gate", seats=["Ann", "Bo"], seed=3)
    for move in (match.state.legal_moves()[0], "query 5n", "silence"):
        match.play(move)
    tab = Shared(match)
    tab.act("answer_poll", 1)
    tab.act("look")
    tab.act("move", "guess 29d")
    assert tab.screen.match.state.encoder == 1 and "Pass the screen to Bo" in tab.text
    assert not secrets_in(tab, None)


async def test_hiding_takes_the_hint_and_a_half_typed_move_too():
    tab = Shared(sh.Match("sun_moon", seats=["Ann", "Bo"], seed=1))
    tab.act("look")
    tab.act("hint")
    tab.act("hint")
    await tab.until(lambda: tab.all("hinted"))
    tab.act("hide")
    assert "sh-advice" not in tab.html and not tab.all("hinted")
    assert "wipe" in [request["kind"] for request in tab.frames[-1]["requests"]]


async def test_a_page_drawn_afresh_hides_the_cards_and_a_resized_one_does_not():
    tab = Shared(sh.Match("sun_moon", seats=["Ann", "Bo"], seed=1))
    tab.act("look")
    tab.tell(type="hello", isRepeat=True)
    assert "sh-own" in tab.html
    tab.tell(type="hello")
    assert "sh-own" not in tab.html and "look" in tab.all("action")


async def test_looking_and_hiding_leave_the_save_its_date():
    tab, match = Tab("play/sun_moon"), sh.Match("sun_moon", seats=["Ann", "Bo"], seed=1)
    tab.act("open_file", file=match.to_json().encode())
    before = in_hand(tab.page.browser, "sun_moon")
    tab.act("look")
    assert "sh-own" in tab.html
    tab.go("")
    assert in_hand(tab.page.browser, "sun_moon") == before and before.text == match.to_json()


async def test_one_person_and_open_games_have_nothing_to_hide():
    for game, seats in (("sun_moon", ["Ann", "normal"]), ("stones", ["Ann", "Bo"])):
        tab = Shared(sh.Match(game, seats=seats, seed=1))
        tab.go(f"rules/{game}")
        tab.go(f"play/{game}")
        assert not {"hide", "look"} & set(tab.all("action")) and tab.all("move") + tab.all("pick")


@pytest.mark.parametrize("game", [name for name, game in sh.GAMES.items() if 4 in game.players])
def test_play_goes_on_from_no_earlier_than_undo_reaches(game):
    match, rng, reached = sh.Match(game, seats=list("ABCD"), seed=1), Random(1), set()
    table = LocalTable(match)
    while match.move_number < 90 and not table.is_over:
        match.play(rng.choice(match.state.legal_moves()))
        undone = LocalTable(sh.Match.from_json(match.to_json()))
        while undone.last_choice is not None:
            undone.return_to(undone.last_choice)
        choices = (n for n in range(match.move_number) if len(match.state_at(n).legal_moves()) > 1)
        for number in choices:
            assert table.can_return_to(number) == (number >= undone.move_number)
            reached.add(table.can_return_to(number))
    assert reached == {True, False}
    with pytest.raises(sh.StonehengeError, match="cannot go back"):
        table.return_to(0)
