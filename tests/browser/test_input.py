"""What people type and press, when the network is slow or cut and when a finger slips."""

from playwright.sync_api import expect

import stonehenge_nb as sh
from tests.browser.harness import wait_for_app
from tests.browser.playing import Mouse, on_both_servers
from tests.playing import nearly_over

# While `gate.isShut`, what the server sends waits; while `gate.isCut`, nothing reaches it.
GATE = """
window.gate = { waiting: [], open() { this.isShut = false; while (this.pass()); },
                pass() { const next = this.waiting.shift(); next?.(); return next; } };
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
Object.defineProperty(WebSocket.prototype, "onmessage", { set(take) {
    set.call(this, (event) => gate.isShut ? gate.waiting.push(() => take(event)) : take(event));
} });
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (data) { if (!gate.isCut) send.call(this, data); };
"""


def behind_a_gate(pages, host, route):
    context = pages.new_context()
    context.add_init_script(GATE)
    return Mouse(pages.open(f"{host.url}#{route}", context=context))


def test_late_frames_take_no_letters_and_a_lost_move_is_told(pages, voila):
    player = behind_a_gate(pages, voila, "new/stones")
    page, keys = player.page, player.page.keyboard
    first, second = (player.board.locator(f"[name=name{seat}]") for seat in (0, 1))
    player.settle()
    page.evaluate("gate.isShut = true")
    first.press_sequentially("Zo")
    expect(player.board).to_have_attribute("data-unanswered", "1")
    keys.type("e")
    second.press_sequentially("Ben")
    page.evaluate(
        """async () => {
            window.seen = new Set();
            const root = document.querySelector(".sh-page");
            while (root.dataset.unanswered !== "0") {
                gate.pass();
                await new Promise((resume) => setTimeout(resume, 10));
                seen.add(root.querySelector("[name=name0]").value);
            }
            gate.open();
        }"""
    )
    assert page.evaluate("[...seen]") == ["Zoe"]
    expect(second).to_have_value("Ben")

    player.go("play/beanfield")
    box = player.board.locator("[name=move]")
    move = player.board.locator("[data-move]").first.get_attribute("data-move")
    page.evaluate("gate.isShut = true")
    box.evaluate("(box) => box.closest('details')?.setAttribute('open', '')")
    box.fill(move)
    keys.press("Enter")
    keys.type("giv")
    page.evaluate("gate.open()")
    player.settle()
    keys.type("e")
    expect(box).to_have_value("give")

    page.evaluate("gate.isCut = true")
    player.board.locator(".sh-choices [data-move]").first.click()
    page.reload()
    wait_for_app(page)
    expect(player.board.locator(".sh-banner")).to_contain_text("last move may not have reached")


def test_a_second_enter_neither_shows_cards_nor_starts_a_rematch(open_app):
    player = Mouse(open_app("#play/sun_moon"))
    keys, board = player.page.keyboard, player.board
    match = sh.Match("sun_moon", seats=["Ann", "Bo"], seed=1)
    match.play("move red 7")
    player.sit_down_to(match)
    player.press("Show my cards")

    def enter_twice(selector):
        board.locator(selector).first.focus()
        for _ in range(2):
            keys.press("Enter")
            player.settle()

    enter_twice(".sh-choices [data-move]")
    expect(player.status).to_contain_text("Pass the screen to Bo")
    keys.press("Tab")
    keys.press("Enter")
    expect(board.locator(".sh-own")).to_be_visible()

    player.sit_down_to(nearly_over("beanfield", 1))
    enter_twice(".sh-choices [data-move]")
    expect(player.status).to_contain_text("Game over")


@on_both_servers
def test_hide_works_with_no_connection_and_holds_when_it_is_back(pages, host):
    player = behind_a_gate(pages, host, "play/sun_moon")
    player.sit_down_to(sh.Match("sun_moon", seats=["Ann", "Bo"], seed=1))
    player.press("Show my cards")
    secrets = player.board.locator(":is(.sh-own, canvas, [data-move], [data-pick]):visible")
    expect(secrets).not_to_have_count(0)
    player.page.evaluate("gate.isCut = true")
    player.board.get_by_label("Hide my cards").click()
    expect(secrets).to_have_count(0)

    player.page.evaluate("gate.isCut = false")
    player.board.get_by_role("button", name="Hint").click()  # its answer still has the cards
    expect(player.status).to_contain_text("Pass the screen to Ann")
    expect(player.board.locator(".sh-own")).to_have_count(0)
    expect(player.board.locator(".sh-banner")).to_be_empty()
    player.press("Show my cards")
    expect(player.board.locator(".sh-own")).to_be_visible()
