"""A room in real browsers: a host's laptop and a friend's phone, on one server."""

import io
import re
import sqlite3
from contextlib import closing

import segno
from PIL import Image
from playwright.sync_api import expect

import stonehenge_nb as sh
from tests.browser.harness import PHONE, accessibility_violations, wait_for_app, wait_until
from tests.browser.playing import Finger, Mouse, expect_painted, overflow, small_targets


def assert_usable(page):
    assert accessibility_violations(page, ".sh-page") == []
    assert small_targets(page) == []
    assert overflow(page)[0] == 0


def assert_shows_qr_code(element, text):
    """By its pixels, near both sides of every square, since the page's styles can smear it."""
    picture = Image.open(io.BytesIO(element.screenshot())).convert("L")
    rows = list(segno.make_qr(text).matrix_iter())
    square = picture.width / len(rows)
    for y, row in list(enumerate(rows))[2:-2]:  # The margin's corners are rounded.
        for side in (0.3, 0.7):
            spots = (((x + side) * square, (y + 0.5) * square) for x in range(len(row)))
            assert [picture.getpixel(spot) < 128 for spot in spots] == list(map(bool, row))


def open_a_room(open_app, game, **options):
    host = Mouse(open_app(f"#new/{game}", lan=True))
    host.press("Play on several devices")
    host.page.get_by_label("Your name").fill("Zoë")
    if options:
        host.use(".sh-options summary")
    for name, text in options.items():
        host.page.locator(f"[name={name}]").fill(text)
    host.press("Open the room")
    return host, host.board.locator(".sh-room-link").inner_text()


def take_a_seat(player, name):
    player.page.get_by_label("Your name").fill(name)
    player.press("Take a seat")


def play_to_the_end(*players):
    def play_on():
        for player in players:
            if player.board.locator(".sh-choices [data-move]").count():
                player.use(".sh-choices [data-move]")
        return all(player.board.locator(".sh-result").count() for player in players)

    wait_until(play_on, "the game to end")


def test_a_friend_joins_by_code_and_they_play_to_a_rematch(open_app):
    zoe, link = open_a_room(open_app, "stones", goal="1")
    assert link == zoe.page.url
    assert_shows_qr_code(zoe.page.get_by_role("img", name="The link as a QR code"), link)
    assert_usable(zoe.page)

    ben = Finger(open_app(size=PHONE, touch=True, lan=True))
    ben.use(".sh-together > summary")
    ben.press("Join a room")
    assert_usable(ben.page)
    code = zoe.board.locator("p.sh-room-code").inner_text()
    ben.page.get_by_label("Room code").fill(code.lower())
    ben.press("Join")
    assert_usable(ben.page)
    take_a_seat(ben, "Ben")
    expect(zoe.status).to_contain_text("Zoë and Ben have seats")
    zoe.press("Start the game")
    expect(ben.status).to_contain_text("Zoë is playing")
    expect_painted(ben.board)
    assert overflow(zoe.page) == [0, 0, 0]

    play_to_the_end(zoe, ben)
    with ben.page.expect_download() as download:
        ben.press("Download")
    assert sh.Match.load(download.value.path()).state.is_over
    zoe.press("Rematch")
    expect(zoe.status).to_have_text(re.compile("^Ben is playing"))


def test_on_a_phone_start_is_in_view_however_many_seats_there_are(open_app):
    host, _ = open_a_room(open_app, "hippie_festival")
    host.page.set_viewport_size({"width": 375, "height": 667})
    host.page.evaluate("scrollTo(0, 0)")
    expect(host.board.get_by_role("button", name="Start the game")).to_be_in_viewport(ratio=1)
    assert_usable(host.page)


def test_a_seat_survives_a_reload_and_goes_to_a_bot_while_its_owner_is_away(open_app, pages, voila):
    zoe, link = open_a_room(open_app, "sun_moon")
    ben = Finger(pages.open(link, size=PHONE, touch=True))
    older = pages.open(link, context=ben.page.context)
    take_a_seat(ben, "Ben")
    expect(older.locator(".sh-places li").last).to_contain_text("Ben you")
    older.close()
    zoe.press("Start the game")
    hand = ben.board.locator(".sh-own .sh-item").evaluate_all
    expect(ben.board.locator(".sh-own")).to_be_visible()
    cards = hand("(items) => items.map((item) => item.title)")
    ben.page.reload()
    wait_for_app(ben.page)
    assert cards and hand("(items) => items.map((item) => item.title)") == cards
    assert not ben.page.evaluate("JSON.stringify(localStorage).includes('seed')")

    # Both were last heard of long ago, and only the page that is still open says otherwise.
    phone = ben.page.context
    ben.page.close()
    with closing(sqlite3.connect(voila.data / "rooms.sqlite3", timeout=60)) as db, db:
        db.execute("UPDATE visitors SET seen = 0 WHERE room = ?", (link[-6:],))
    seats = zoe.board.locator(".sh-places li")
    expect(seats.last).to_contain_text("away")
    expect(seats.first).not_to_contain_text("away")
    zoe.board.locator(".sh-room-details > summary").click()
    zoe.press("Give it to a bot")
    expect(seats.last).to_contain_text("normal bot standing in")

    ben = Finger(pages.open(link, context=phone))
    ben.use(".sh-room-details > summary")
    assert_usable(ben.page)
    ben.press("Take my seat back")
    expect(seats.last).not_to_contain_text("bot")
