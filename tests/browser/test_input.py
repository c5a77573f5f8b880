"""What people type and press, when the network is slow or cut and when a finger slips."""

from playwright.sync_api import expect

from tests.browser.harness import wait_for_app
from tests.browser.playing import Mouse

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


def behind_a_gate(pages, voila, route):
    context = pages.new_context()
    context.add_init_script(GATE)
    return Mouse(pages.open(f"{voila.url}#{route}", context=context))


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
