"""The guests' host, met over HTTP and WebSockets: what it lets in, limits, and writes down."""

import asyncio
import gc
import json
import logging
import time
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from tornado import web
from tornado.httpclient import HTTPClientError
from tornado.httpserver import HTTPServer
from tornado.testing import bind_unused_port

from stonehenge_nb import limits
from stonehenge_widgets.guests import host
from stonehenge_widgets.guests.admission import FULL, Guests, Pace, client_of
from stonehenge_widgets.guests.handlers import routes
from stonehenge_widgets.page import logs
from stonehenge_widgets.page.page import Page
from stonehenge_widgets.screens.screen import in_slices
from tests.serving.client import Guest, Visitor
from tests.serving.pupils import Pupil, start_a_class


@pytest.fixture(autouse=True)
def shared(tmp_path, monkeypatch):
    monkeypatch.setenv("STONEHENGE_SHARED", "1")
    monkeypatch.setenv("STONEHENGE_DATA", str(tmp_path))


@asynccontextmanager
async def serving(guests=None):
    """In this process. `visit(route, "10.0.0.1")` comes as through a proxy, from that address."""
    guests = Guests() if guests is None else guests
    socket, port = bind_unused_port()
    application, url = web.Application(routes("/", guests)), f"http://127.0.0.1:{port}/"
    server, pupils = HTTPServer(application), []
    server.add_socket(socket)

    async def visit(route="", address="10.0.0.1", stored=None, **headers):
        pupils.append(
            await Pupil(Guest(url, X_Forwarded_For=address, **headers), stored).join(route)
        )
        return pupils[-1]

    try:
        yield SimpleNamespace(url=url, visit=visit, settings=application.settings)
    finally:
        server.stop()
        await asyncio.gather(*(pupil.leave() for pupil in pupils))
        await until(lambda: len(guests) == 0)


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.005)


async def is_hung_up_on(pupil):
    with pytest.raises(ConnectionError):
        await asyncio.wait_for(pupil._listener, 30)


async def test_the_page_is_one_file_with_a_policy_and_no_cookie():
    async with serving() as server:
        response = await Visitor(server.url).request("join/")
        assert (await Visitor(server.url).request("join")).headers["Location"] == "join/"
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'; script-src 'sha256-" in policy and "frame-ancestors" in policy
    assert "Set-Cookie" not in response.headers


async def test_another_sites_page_is_refused_and_a_misdirected_one_is_told_why():
    async with serving(Guests(address="https://School.test/games/")) as server:
        for origin in ("http://elsewhere.test", "null", "https://school.test.elsewhere.test"):
            with pytest.raises(HTTPClientError, match="403"):
                await server.visit(Origin=origin)
            health = await Visitor(server.url).request(f"join/health?origin={origin}")
            assert "Host header" in json.loads(health.body)["refusal"]
        await server.visit(Origin=server.url.rstrip("/"))
        await server.visit(Origin="https://school.test")
        await server.visit(Origin="https://proxy.test", X_Forwarded_Host="proxy.test")


async def test_one_address_may_have_most_places_but_not_all():
    guests = Guests(most=4)
    async with serving(guests) as server:
        school = [await server.visit() for _ in range(3)]
        with pytest.raises(HTTPClientError, match="503"):
            await server.visit()
        await server.visit(address="10.0.0.2")
        health = await Visitor(server.url).request("join/health")
        assert json.loads(health.body) == {"guests": 4, "limit": 4, "refusal": FULL}
        await school[0].leave()
        await until(lambda: len(guests) == 3)
        await server.visit()


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("127.0.0.1", "10.9.9.9, 10.0.0.1", "10.0.0.1"),
        ("10.0.0.2", "10.0.0.1", "10.0.0.2"),
        ("::ffff:10.0.0.2", "", "10.0.0.2"),
        ("::1", "2001:db8::1:2", "2001:db8::/64"),
        ("127.0.0.1", "nonsense", "unknown"),
    ],
)
def test_only_a_proxy_on_this_computer_may_name_the_client(peer, forwarded, client):
    request = SimpleNamespace(remote_ip=peer, headers={"X-Forwarded-For": forwarded})
    assert client_of(request) == client


def test_a_pace_allows_a_burst_and_then_its_rate(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 1000)
    pace = Pace(rate=0.25, burst=2)
    pace.use(2)
    assert pace.wait == 0
    pace.use(1)
    assert pace.wait == 4


async def test_a_page_that_has_had_its_share_waits_and_the_others_do_not(monkeypatch):
    async with serving() as server:
        greedy, other = await server.visit(), await server.visit()
        with monkeypatch.context() as patch:
            patch.setattr(host, "_LEAST_WORK", 2.5)
            await greedy.click(type="go", route="saved")
        waiting = asyncio.create_task(greedy.click(type="go", route=""))
        for route in ("saved", "progress", ""):
            await other.click(type="go", route=route)
        assert not waiting.done()
        await waiting


def test_an_address_is_remembered_until_it_has_earned_what_it_used(monkeypatch):
    guests = Guests()
    client = guests.enter("10.0.0.1")
    client.uploads.use(3)
    client.pages -= 1
    assert guests.enter("10.0.0.1").uploads.wait > 0
    client.pages -= 1
    later = time.monotonic() + 31
    monkeypatch.setattr(time, "monotonic", lambda: later)
    guests.enter("10.0.0.2")
    assert list(guests.clients) == ["10.0.0.2"]


async def test_a_page_that_has_gone_is_let_go_of():
    def pages():
        gc.collect()
        return sum(type(each) is Page for each in gc.get_objects())

    before = pages()
    async with serving() as server:
        code = await start_a_class(await server.visit("lesson/teacher"))
        await (await server.visit(f"lesson/{code}")).act("move", "roll")
        await (await server.visit("room/new/stones")).submit()
        assert pages() == before + 3
    await until(lambda: pages() == before)


async def test_long_work_is_done_a_slice_at_a_time_in_turn(monkeypatch):
    order = []

    def work(name):
        for _ in range(4):
            order.append(name)
            time.sleep(0.011)
            yield

    async def clicks():
        while True:
            order.append(".")
            await asyncio.sleep(0)

    clicking = asyncio.create_task(clicks())
    await asyncio.gather(*(in_slices(work(name)) for name in "abc"))
    clicking.cancel()
    assert "".join(order).replace(".", " ").split() == ["abc", *"abcabcabc"]


@pytest.mark.parametrize("nonsense", [b"7", b"[" * 100_000, b"\xff{}"], ids=len)
async def test_nonsense_ends_that_page_alone(nonsense):
    async with serving() as server:
        sender, other = await server.visit(), await server.visit()
        sender.link.socket.write_message(nonsense, binary=True)
        await is_hung_up_on(sender)
        other.link.socket.write_message("")
        await other.click(type="go", route="play/stones")


async def test_an_address_that_has_sent_too_much_loses_the_page_that_sends_more(monkeypatch):
    monkeypatch.setattr(host, "MOST_BYTES", 10_000)
    async with serving() as server:
        sender, other = await server.visit(), await server.visit(address="10.0.0.2")
        sender.link.tell({"type": "act"}, bytes(10_000))
        await is_hung_up_on(sender)
        await other.click(type="go", route="play/stones")
        await server.visit()


async def test_a_page_that_fails_harms_no_other_and_logs_no_key_or_words(monkeypatch, caplog):
    def fail(page, *given, **named):
        raise ValueError(f"{given} {page.route}")

    caplog.handler.setFormatter(logs.handler.formatter)
    async with serving() as server:
        victim, other = await server.visit("room/private-key"), await server.visit("play/stones")
        with monkeypatch.context() as patch, caplog.at_level(logging.ERROR):
            patch.setattr(Page, "go", fail)
            victim.link.tell({"type": "go", "route": "a pupil's words"})
            await victim.until("Something went wrong")
            patch.setattr(Page, "frame", fail)
            victim.link.tell({"type": "go", "route": "a pupil's words"})
            await is_hung_up_on(victim)
        await other.act("move", "roll")
    assert caplog.text.count("\nValueError\n") == 3
    assert "private" not in caplog.text and "pupil's" not in caplog.text


async def test_only_clicks_count_as_a_jupyter_servers_activity():
    async with serving() as server:
        pupil = await server.visit("play/stones")
        pupil.link.tell({"type": "pulse"})
        await pupil.click(type="hello")
        await Visitor(server.url).request("join/health")
        assert "stonehenge_last_activity" not in server.settings
        await pupil.act("move", "roll")
        assert "stonehenge_last_activity" in server.settings


async def test_class_codes_cannot_be_tried_without_limit_and_a_school_still_joins(monkeypatch):
    monkeypatch.setattr(limits, "WRONG_AT_AN_ADDRESS", 3)
    async with serving() as server:
        own = await start_a_class(await server.visit("lesson/teacher"))
        others = await start_a_class(await server.visit("lesson/teacher", "10.0.0.2"))
        for route in ("AAAAA", "EEEEE", f"teacher/IIIII/{'0' * 32}"):
            assert "There is no class" in (await server.visit(f"lesson/{route}")).screen
        for route in ("OOOOO", others, f"teacher/{others}/{'0' * 32}"):
            assert "Too many wrong codes" in (await server.visit(f"lesson/{route}")).screen
        assert (await server.visit(f"lesson/{own}")).attributes("move")
        assert (await server.visit(f"lesson/{others}", "10.0.0.3")).attributes("move")


async def test_starting_a_class_takes_the_hosts_key_and_is_limited(monkeypatch):
    monkeypatch.setenv("STONEHENGE_CLASS_KEY", "staff röom")
    monkeypatch.setitem(limits.STARTED_A_DAY, "classes", 1)
    async with serving() as server:
        teacher = await server.visit("lesson/teacher")
        assert "The key for starting classes" in teacher.screen and "röom" not in teacher.screen
        for typed in ("", "staff"):
            await teacher.submit(hosts_key=typed)
            await teacher.until("Type the right key")
        await start_a_class(teacher, hosts_key=" staff röom ")
        second = await server.visit("lesson/teacher")
        await second.submit(hosts_key="staff röom")
        await second.until("classes in a day, which is the limit")
