"""The manual's recipe for the internet, on loopback; and a guest whose connection drops."""

import re
import shlex
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Process, free_port
from tests.browser.playing import Mouse, expect_painted
from tests.browser.test_lesson import Visitor
from tests.browser.test_saving import log
from tests.browser.test_school import PATH, ROOT

MANUAL = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
NAME = "school.example"
# Caddy signs its own certificate, and keeps to loopback and to its own folder.
ON_LOOPBACK = """{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    storage file_system certificates
}
"""
LOSE_A_MESSAGE = """() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = () => (WebSocket.prototype.send = send);
}"""


def caddy(folder, port, sites):
    assert shutil.which("caddy", path=PATH), "Run `make tools` to install it."
    env = {"PATH": PATH, "XDG_CONFIG_HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    proxy = Process(folder, ["caddy", "run"], "certificate obtained", port=port, env=env)
    (folder / "Caddyfile").write_text(ON_LOOPBACK + sites)
    return proxy


def test_the_recipe_serves_a_class_over_tls(private_server, pages, tmp_path):
    own = f"localhost:{(port := free_port())}"
    command = re.search(rf"stonehenge serve (.*{NAME}.*)", MANUAL)[1].replace(NAME, own)
    server = private_server(*shlex.split(command), env={"STONEHENGE_CLASS_KEY": "staff room"})
    site = re.search(r"```caddyfile\n(.*?)```", MANUAL, re.DOTALL)[1]
    with caddy(tmp_path, port, site.replace(NAME, own).replace("8866", str(server.port))):
        teacher = Visitor(pages.open(f"https://{own}/games#lesson/teacher"))
        teacher.page.get_by_label("The key for starting classes").fill("staff room")
        teacher.start_a_class(goal=3)
        teacher.press("Projector")
        teacher.sees(f"Go to {own}/games/join/#lesson")
        code = teacher.board.locator(".sh-invite code").inner_text()
        pair = Visitor(pages.open(f"https://{own}/games/join/#lesson/{code}"))
        pair.play(rolls=1)
        teacher.sees("1 game")
        assert pair.page.request.get(f"https://{own}/games/health").json()["guests"] == 2
        assert not pages.close()
    assert server.log.endswith("to stop.\n")


def test_the_front_door_works_behind_a_proxy_or_says_why_not(private_server, pages, tmp_path):
    server, port = private_server("--base-url", "games"), free_port()
    to = f"reverse_proxy 127.0.0.1:{server.port}"
    routes = f"""localhost:{port} {{
        handle /games/* {{
            {to}
        }}
        handle_path /untold/* {{
            {to}
        }}
        handle_path /hostless/* {{
            {to} {{
                header_up Host 127.0.0.1
                header_up -X-Forwarded-Host
            }}
        }}
    }}"""
    with caddy(tmp_path, port, routes):
        page = pages.open(f"https://localhost:{port}/games/#play/stones")
        assert "join" not in page.url
        expect_painted(Mouse(page).board)
        assert [cookie["secure"] for cookie in page.context.cookies()] == [True]

        pages.allow("status of 40[34]|WebSocket|MIME type")
        page = pages.open(f"https://localhost:{port}/untold/#play/stones")
        assert page.url.endswith("/untold/join/#play/stones")
        page = pages.open(f"https://localhost:{port}/hostless/", ready=".sh-banner")
        expect(page.locator(".sh-banner")).to_contain_text("must pass on the Host header")
        assert not pages.close()


def test_a_guest_rejoins_by_itself_and_is_told_of_a_move_that_was_lost(private_server, pages):
    pages.allow("WebSocket|ERR_CONNECTION|ERR_SOCKET")
    server = private_server()
    player = Mouse(pages.open(f"{server.join}#play/beanfield"))
    player.play_turn()
    player.wait_for_turn()
    before, banner = log(player), player.board.locator(".sh-banner")
    server.kill()
    expect(banner).to_contain_text("This page keeps trying")
    player.board.get_by_label("Type a move").fill("pass")
    player.board.get_by_label("Type a move").press("Enter")
    server.start()
    expect(banner).to_contain_text("Your last move may not have reached the game")
    assert log(player) == before
    expect_painted(player.board)
    player.play_turn()
    assert log(player) != before


@pytest.mark.parametrize("why", ["silence", "an upgrade"])
def test_a_guest_starts_again_after(why, pages, guests):
    context = pages.new_context()
    context.clock.install()
    page = pages.open(f"{guests.url}#play/stones", context=context)
    if why == "an upgrade":
        page.evaluate("document.body.dataset.version = 'older'")
    page.evaluate(LOSE_A_MESSAGE)
    page.get_by_role("button", name="Hint").click()
    context.clock.run_for(11_000)
    if why == "an upgrade":
        expect(page.locator("body")).not_to_have_attribute("data-version", "older")
    expect(page.locator(".sh-banner")).to_contain_text("What you did last may not have been saved")
    Mouse(page).choose("move", "roll")
    expect(page.locator(".sh-log")).to_contain_text("You rolled")
