"""One Binder as a classroom: a token server with BinderHub's arguments, behind its proxy."""

import json
import shutil
from collections import Counter
from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from stonehenge_widgets.serving.binder import launch_links
from tests.browser.harness import LAN_NAME, PHONE, Process, fetch, free_port
from tests.browser.test_lesson import CHROMEBOOK, Visitor
from tests.browser.test_rooms import assert_shows_qr_code, play_to_the_end, take_a_seat
from tests.browser.test_school import PATH
from tests.serving.test_extension import TOKEN, jupyter


@contextmanager
def launch(folder, name):
    """Gives the server, whose `url` is the one that the world sees. Each has its own origin."""
    server, port = jupyter(folder / name, name), free_port()
    command = ["configurable-http-proxy", "--ip=127.0.0.1", f"--port={port}"]
    command += ["--api-ip=127.0.0.1", f"--api-port={free_port()}", f"--default-target={server.url}"]
    with (
        server,
        Process(folder / f"{name}-proxy", command, "Proxying", port=port, env={"PATH": PATH}),
    ):
        server.inside = f"{server.url}user/{name}/"
        server.url = f"http://{LAN_NAME}:{port}/user/{name}/"
        yield server


def follow_the_teachers_link(pages, server):
    first = next(iter(launch_links("OWNER/NAME").values()))
    path, _, route = parse_qs(urlsplit(first).query)["urlpath"][0].partition("#")
    return Visitor(pages.open(f"{server.url}{path}?token={TOKEN}#{route}", reduced_motion=True))


def last_activity(server):
    return json.loads(fetch(f"{server.inside}api/status?token={TOKEN}"))["last_activity"]


def test_a_class_and_a_room_join_one_launch_and_the_class_outlives_it(tmp_path, pages):
    def visit(link, **options):
        return Visitor(pages.open(link, reduced_motion=True, **options))

    with launch(tmp_path, "first") as server:
        teacher = follow_the_teachers_link(pages, server)
        quiet = last_activity(server)
        teacher.start_a_class(goal=2)
        assert last_activity(server) > quiet
        window = teacher.board.locator(".sh-window").get_attribute("href")
        projector = visit(window, context=teacher.page.context)
        projector.page.set_viewport_size(dict(zip(("width", "height"), CHROMEBOOK)))
        code = projector.board.locator(".sh-invite code").inner_text()
        link = f"{server.url}join/#lesson/{code}"
        projector.shows(".sh-remote")
        projector.use(".sh-enlarging")
        assert_shows_qr_code(projector.board.locator(".sh-qr"), link)
        for each in (teacher, projector):
            assert TOKEN not in each.page.url + each.page.content()

        pairs = [visit(link), visit(link, size=PHONE), visit(link)]
        faces = lead_the_lesson(teacher, projector, pairs)
        play_a_room(pairs[0], pairs[1])
        assert all(pair.page.context.cookies() == [] for pair in pairs)
        assert json.loads(fetch(f"{server.inside}api/kernels?token={TOKEN}")) == []
        teacher.press("Print")
        answers = teacher.download("Answers as CSV")
        assert "They settle." in answers and "They settle" not in server.log

        pages.allow("WebSocket|status of 503|ERR_CONNECTION|ERR_SOCKET")
        server.kill()
    shutil.rmtree(server.folder)
    expect(teacher.page.locator(".sh-banner")).to_contain_text("The connection is lost")
    file = tmp_path / "class.json"
    file.write_text(teacher.download("Download the class"), encoding="utf-8")

    with launch(tmp_path, "second") as server:
        teacher = follow_the_teachers_link(pages, server)
        teacher.board.locator("input[type=file]").set_input_files(file)
        teacher.press("Print")
        assert teacher.download("Answers as CSV") == answers
        teacher.press("Projector")
        teacher.sees(f"user/second/join/#lesson and type{code}")
        for _ in range(2):
            teacher.press("Back")
        teacher.charts(faces)


def lead_the_lesson(teacher, projector, pairs):
    """Returns how often they rolled each face."""
    teacher.press("Pause")
    for pair in pairs:
        pair.sees("Paused")
    teacher.press("Go on")
    for pair in pairs:
        expect(pair.board.locator(".sh-paused")).to_have_count(0)
        pair.play()
    faces = sum((pair.rolled() for pair in pairs), Counter())
    projector.charts(faces)
    for step, choice in {
        "A few rolls": "Yes, exactly",
        "Many rolls": "It makes no difference",
        "Is it due?": "More likely than usual",
        "Sum up": "That about",
    }.items():
        teacher.press(f"Next: {step}")
        for pair in pairs:
            pair.predict(choice)
        if step == "Many rolls":
            pairs[0].times(10_000)
            pairs[0].write("They settle.")
            teacher.sees("They settle.")
        teacher.press("Show the votes")
        projector.counts(choice, 3)
    return faces


def play_a_room(host, friend):
    host.go("")
    expect(host.board.locator("a[href*='lab/tree']")).to_have_count(0)
    host.go("room/new/stones")
    host.use(".sh-options summary")
    host.page.locator("[name=goal]").fill("1")
    host.press("Open the room")
    friend.page.goto(host.board.locator(".sh-room-link").inner_text())
    take_a_seat(friend, "Ben")
    host.press("Start the game")
    play_to_the_end(host, friend)
