"""Setting up, sharing a screen, pace, undo, replay, the coach and bad input."""

import json
import re

import nbformat
from playwright.sync_api import expect

import stonehenge_nb as sh
from tests.browser.playing import Mouse, on_both_hosts, on_both_servers
from tests.playing import played

COUNT_ANIMATIONS = """() => {
    window.flights = 0;
    new MutationObserver((changes) => changes.forEach((c) => (flights += c.addedNodes.length)))
        .observe(document.querySelector(".sh-canvases"), { childList: true, subtree: true });
}"""


def at_table(open_app, match, **options):
    player = Mouse(open_app(f"#play/{match.game.name}", **options))
    player.sit_down_to(match)
    return player


def replenish(player):
    player.choose("pick", "red")
    player.use(".sh-spots [data-move]")


def test_set_up_with_names_options_and_a_deal_number(open_app):
    player = Mouse(open_app("#new/stones"))
    form = player.board
    form.get_by_label("Players").select_option("3")
    form.get_by_label("Who is in seat 2").select_option("person")
    form.get_by_label("Who is in seat 3").select_option("strong")
    form.get_by_label("Name for seat 1").fill("<b>Zoë</b>")
    form.get_by_label("Name for seat 2").fill("$x$")
    player.use(".sh-options summary")
    form.get_by_label("Deal number").fill("12,345")
    form.locator("[name=track]").fill("safe +1 banana p1")
    player.press("Start")
    expect(form.locator(".sh-notice")).to_contain_text("banana")
    form.locator("[name=track]").fill("Safe, +2\np1, −1; safe +1 P2 r1")
    player.press("Start")

    match = player.saved()
    assert match.seats == (sh.Seat("<b>Zoë</b>"), sh.Seat("$x$"), sh.Seat("Cedar", "strong"))
    assert (match.seed, len(match.state.track)) == (12345, 8)
    expect(player.status).to_contain_text("<b>Zoë</b>:")
    expect(form.locator(".sh-panels")).to_contain_text("$x$")


def test_the_defaults_start_in_one_click_and_the_earlier_game_is_kept(open_app):
    player = at_table(open_app, played(sh.Match("beanfield", seed=77, seats=["Ann"]), 9))
    player.press("New game")
    player.press("Start")
    assert player.saved().seed != 77
    player.press("New game")
    player.use(".sh-shelf button:has-text('Ann')")
    expect(player.board.locator(".sh-deal")).to_have_text("Deal number 77")


@on_both_servers
def test_nothing_sent_before_a_handover_depends_on_the_hands(pages, host):
    def frames_for(hands, secrets):
        page = pages.new_context().new_page()
        received = []
        page.on("websocket", lambda socket: socket.on("framereceived", received.append))
        page.goto(f"{host.url}#new/sun_moon")
        player = Mouse(page)
        start = sh.position("sun_moon", hands=hands, secrets=secrets)
        record = sh.Match(start, seats=["Ann", "Bo"], seed=len(hands[0])).to_json()
        file = {"name": "game.json", "mimeType": "application/json", "buffer": record.encode()}
        page.locator("input[type=file]").set_input_files(file)
        expect(player.status).to_contain_text("Pass the screen to Ann")
        texts = (m if isinstance(m, str) else m.decode(errors="replace") for m in received)
        frames = [
            json.JSONDecoder().raw_decode(text, text.index('{"html"'))[0]
            for text in texts
            if '{"html"' in text and "play/sun_moon" in text and "sh-cover" in text
        ]
        frames[0]["requests"] = [r for r in frames[0]["requests"] if r["kind"] != "store"]
        return player, frames[0]

    player, first = frames_for(["red red", "blue"], "red blue")
    _, second = frames_for(["black green", "white"], "white green")
    assert first == second

    player.press("Show my cards")
    expect(player.board.locator(".sh-own [aria-label='1 red']")).to_have_count(2)
    replenish(player)
    player.board.get_by_label("Type a move").fill("show re")
    player.use(".sh-choices [data-move]")
    expect(player.status).to_contain_text("Pass the screen to Bo")
    expect(player.board.get_by_label("Type a move")).to_have_value("")
    expect(player.board.locator(".sh-own")).to_have_count(0)
    player.press("Replay")
    expect(player.board.locator(".sh-own")).to_have_count(0)
    expect(player.board.get_by_label("As seen by")).to_have_count(0)


def test_the_star_gate_at_one_screen(open_app):
    match = sh.Match("star_gate", seats=["Ann", "Bo", "Cy"], seed=3)
    match.play(match.state.legal_moves()[0])
    match.play("query 5n")
    player = at_table(open_app, match)
    expect(player.board.locator("[data-move=yes], [data-move=no], .sh-cover")).to_have_count(0)
    player.choose("move", "answer")
    player.use("[data-action=answer_poll][data-value='2']")
    expect(player.status).to_contain_text("Pass the screen to Cy")


def test_pieces_fly_without_holding_up_input_unless_motion_is_reduced(open_app):
    flights = []
    for reduced in (False, True):
        match = sh.Match("sun_moon", seats=["You", "normal"], seed=1)
        player = at_table(open_app, match, reduced_motion=reduced)
        player.page.evaluate(COUNT_ANIMATIONS)
        replenish(player)
        flights.append(player.page.evaluate("flights"))
        assert player.board.locator(".sh-canvases > div").evaluate("(layer) => layer.inert")
    assert flights[0] > flights[1] == 0


@on_both_hosts
def test_bots_are_told_in_the_log_and_undo_returns_to_the_same_cards(open_app):
    player = at_table(open_app, sh.Match("sun_moon", seats=["You", "normal"], seed=1))
    replenish(player)
    drawn = player.board.locator(".sh-choices").inner_text()
    player.use(".sh-choices [data-move]")
    expect(player.status).to_contain_text("Birch is playing")
    player.wait_for_turn()
    expect(player.board.locator(".sh-log li").first).to_contain_text("Birch")
    player.press("Undo")
    assert player.board.locator(".sh-choices").inner_text() == drawn


def test_replay_with_the_slider_and_play_on_from_the_middle(open_app):
    match = played(sh.Match("beanfield", seed=5), 20)
    player = at_table(open_app, match)
    player.press("Replay")
    player.board.get_by_role("slider").fill("10")
    expect(player.status).to_contain_text("move 10 of 20")
    player.press("Back")
    player.press("Play on from here")
    assert player.saved().history == played(sh.Match("beanfield", seed=5), 9).history


@on_both_hosts
def test_a_hint_comes_as_a_nudge_and_then_the_move_and_a_review_follows_the_game(open_app):
    match = played(sh.Match("beanfield", seed=5), 60)
    player = at_table(open_app, match)
    player.press("Hint")
    advice = player.board.locator(".sh-advice")
    expect(advice).not_to_contain_text("thinking")
    expect(player.board.locator("[data-hinted]")).to_have_count(0)
    player.press("Show")
    move = player.board.locator("[data-hinted]").first.get_attribute("data-move")
    expect(advice).to_contain_text(re.compile(f"^Try .* on bobby {move[-1]}"))
    player.play_to_the_end()
    for tab in ("Review", "Rules", "Play"):  # it carries on after a look at the rules
        player.press(tab)
    player.board.get_by_text("mattered most").wait_for()
    player.use(".sh-slip")
    expect(player.status).to_contain_text("was better than")
    player.press("Retry")
    player.use(".sh-choices [data-move]")
    expect(player.status).not_to_contain_text(re.compile("Find a better|thinking"))


def test_a_double_click_and_a_stale_click_play_nothing_twice(open_app):
    player = at_table(open_app, sh.Match("beanfield", seed=5))

    def moves():
        player.settle()
        return sum(told.mover == 0 for told in player.saved().events(0))

    player.board.locator(".sh-choices [data-move]").first.dblclick(delay=120)
    assert moves() == 1
    player.board.locator(".sh-choices [data-move]").evaluate_all(
        "(buttons) => buttons.forEach((button) => button.click())"
    )
    assert moves() == 2
    player.board.locator("[data-action=undo]").evaluate("(undo) => (undo.click(), undo.click())")
    assert moves() == 1


def test_an_unexpected_error_is_shown_and_logged_and_play_goes_on(pages, private_server, tmp_path):
    cell = (
        "from stonehenge_nb.tables.base import Table\n"
        "from stonehenge_widgets import app\n"
        "Table.hint = lambda self: 1 / 0\n"
        "app()"
    )
    notebook = tmp_path / "faulty.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell)]), notebook)
    server = private_server(notebook=notebook)
    player = Mouse(pages.open(f"{server.url}#play/sun_moon"))
    player.press("Hint")
    expect(player.board.locator(".sh-notice")).to_contain_text("Something went wrong")
    assert "ZeroDivisionError" in server.log
    replenish(player)
    expect(player.status).to_contain_text("You moved red")
