"""A real `stonehenge serve`, met over HTTP and websockets."""

import asyncio
import json
import signal
import sys

import psutil
import pytest
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

from stonehenge_widgets.serving import kernels
from stonehenge_widgets.serving.assets import STATIC_PATH
from tests.browser.harness import Server, wait_until
from tests.serving.client import Guest, Visitor
from tests.serving.probe import write_notebook

SECRET = "not for visitors"


def install_broken_kernelspec(folder):
    spec = folder / "kernels" / "python3" / "kernel.json"
    spec.parent.mkdir(parents=True)
    spec.write_text(json.dumps({"argv": ["false"], "display_name": "Old", "language": "python"}))
    return {"JUPYTER_PATH": str(folder)}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    for name in ("secret.txt", "secret.png"):
        (folder / name).write_text(SECRET)
    write_notebook(folder / "other.ipynb", f"print({SECRET!r})")
    env = install_broken_kernelspec(folder / "jupyter")
    notebook = write_notebook(folder / "probe.ipynb")
    with Server(folder, "--max-visitors", 20, notebook=notebook, env=env) as running:
        yield running


def visit(server, scenario):
    async def run():
        visitor = await Visitor(server.url).arrive()
        try:
            return await scenario(visitor)
        finally:
            await visitor.leave()

    return asyncio.run(run())


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_it_listens_on_loopback_alone(server):
    processes = [psutil.Process(server.pid), *server.descendants()]
    addresses = {
        connection.laddr.ip
        for process in processes
        for connection in process.net_connections()
        if connection.status == psutil.CONN_LISTEN
    }
    assert addresses == {"127.0.0.1"}


def test_kernels_use_this_python_and_know_that_they_share(server):
    report = visit(server, lambda visitor: visitor.ask_widget("report"))
    assert report["python"] == sys.executable
    assert report["environment"]["STONEHENGE_SHARED"] == "1"
    assert report["environment"]["STONEHENGE_DATA"] == str(server.data)
    assert "STONEHENGE_ADDRESS" not in report["environment"]


def test_a_kernel_starts_with_what_the_lesson_needs_and_no_more(server):
    assert visit(server, lambda visitor: visitor.ask_widget("report"))["loaded"] == []


def test_a_visitor_cannot_run_code_read_files_or_make_widgets(server):
    mark = server.folder / "ran"
    code = f"open({str(mark)!r}, 'w')"
    new_widget = {
        f"_{side}_{key}": value
        for side in ("model", "view")
        for key, value in [
            ("module", "@jupyter-widgets/controls"),
            ("module_version", "2.0.0"),
            ("name", f"Button{side.title()}"),
        ]
    }

    async def scenario(visitor):
        before = await visitor.ask_widget("report")
        for channel in ("shell", "control"):
            visitor.send("execute_request", {"code": code, "silent": False}, channel)
            visitor.send("complete_request", {"code": "open('sec", "cursor_pos": 9}, channel)
            visitor.send("inspect_request", {"code": "answer", "cursor_pos": 3}, channel)
            visitor.send("history_request", {"hist_access_type": "tail", "n": 9}, channel)
            visitor.send("debug_request", {"command": "debugInfo", "seq": 1}, channel)
            visitor.send("shutdown_request", {"restart": False}, channel)
        visitor.send(
            "comm_open",
            {"comm_id": "new", "target_name": "jupyter.widget", "data": {"state": new_widget}},
            metadata={"version": "2.1.0"},
        )
        visitor.socket.write_message(json.dumps({"header": {"msg_type": "execute_request"}}))
        for nonsense in (b"", b"\x00" * 9, b"\xff" * 40):
            visitor.socket.write_message(nonsense, binary=True)
        assert await visitor.ask_widget("report") == before
        return {kind for kind, _ in visitor.received}

    assert visit(server, scenario) <= {"status", "comm_msg", "kernel_info_reply"}
    assert not mark.exists()


def test_the_apps_own_widgets_read_no_file_that_a_visitor_names(private_server, tmp_path):
    secret = tmp_path / "secret.js"
    secret.write_text(SECRET)

    async def scenario(visitor):
        await visitor.ask_widget({"type": "hello", "route": ""})
        for word in ("", "play/", "learn/", "rules/", "example/", "lesson/", "room/"):
            await visitor.ask_widget({"type": "go", "route": f"{word}{secret}"})
        await visitor.ask_widget({"type": "go", "route": "play/stones"})
        for action in ("open", "move", "download"):
            await visitor.ask_widget({"type": "act", "action": action, "value": str(secret)})
        # anywidget accepts a path for these two, when Python sets them.
        paths = {"_esm": str(secret), "_css": str(secret)}
        for data in ({"method": "update", "state": paths}, {"method": "request_state"}):
            visitor.send("comm_msg", {"comm_id": visitor.widget_id, "data": data})
        await visitor.expect(lambda data: "_settings" in data.get("state", {}))
        return str(visitor.received)

    assert SECRET not in visit(private_server(), scenario)


def test_a_traceback_goes_to_the_servers_window_and_not_to_the_page(server):
    async def scenario(visitor):
        visitor.tell_widget("fail on a pupil's words")
        await visitor.ask_widget("report")
        return str(visitor.received)

    sent = visit(server, scenario)
    for text in ("RuntimeError", "printed for the teacher"):
        assert text not in sent
        assert text in server.log
    assert "a pupil's words" not in sent + server.log


@pytest.mark.parametrize(
    "path",
    [
        "secret.txt",
        "other.ipynb",
        "probe.ipynb",
        "files/secret.txt",
        "voila/files/secret.png",
        "voila/render/other.ipynb",
        "voila/tree",
        "voila/api/contents/secret.txt",
        "voila/templates/lab/static/../index.html.j2",
        f"{STATIC_PATH}/../page.html",
        f"{STATIC_PATH}/%2e%2e%2fpage.html",
        "voila/labextensions/anywidget/package.json",
        "api/contents",
        "api/kernels",
        "api/sessions",
        "api/terminals",
        "lab",
    ],
)
def test_nothing_but_the_app_is_served(server, path):
    for options in ({}, {"method": "POST", "body": "{}"}):
        response = asyncio.run(Visitor(server.url).request(path, **options))
        assert response.code in (404, 405)
        assert b"There is no such page" in response.body


def test_a_kernel_cannot_be_restarted_or_reached_from_another_site(server):
    async def scenario(visitor):
        kernel = f"api/kernels/{visitor.kernel_id}"
        assert (await visitor.request(f"{kernel}/restart", method="POST", body="")).code == 404
        assert (await visitor.request(kernel, method="DELETE")).code == 405
        request = HTTPRequest(
            f"ws://127.0.0.1:{server.port}/{kernel}/channels?session_id=other",
            headers={"Origin": "http://elsewhere.test"},
        )
        with pytest.raises(HTTPClientError, match="403"):
            await websocket_connect(request, subprotocols=["v1.kernel.websocket.jupyter.org"])

    visit(server, scenario)


def test_a_query_cannot_choose_another_template(server):
    async def scenario():
        visitor = Visitor(server.url)
        response = await visitor.load("?template=lab&voila-template=lab&theme=dark")
        await visitor.leave()
        return response.body.decode()

    html = asyncio.run(scenario())
    assert "Raising the stones" in html
    assert "https://" not in html


def test_a_goodbye_ends_the_kernel(server):
    async def scenario(visitor):
        return server.kernel_process(visitor.kernel_id)

    kernel = visit(server, scenario)
    wait_until(lambda: has_ended(kernel), "the kernel to end")


def test_a_tab_that_wakes_up_finds_its_kernel(server):
    async def scenario(visitor):
        before = await visitor.ask_widget("report")
        visitor.socket.stream.close()
        await visitor.connect()
        assert await visitor.ask_widget("report") == before

    visit(server, scenario)


def test_a_dead_kernel_hangs_up_and_spares_the_others(server):
    async def scenario(bystander):
        victim = await Visitor(server.url).arrive()
        server.kernel_process(victim.kernel_id).kill()
        with pytest.raises(ConnectionError):
            await victim.expect(lambda data: False)
        assert await bystander.ask_widget("report")

    visit(server, scenario)


async def test_a_rush_and_a_full_front_door_lead_to_join(private_server, tmp_path):
    server = private_server("--max-visitors", 3, notebook=write_notebook(tmp_path / "probe.ipynb"))
    rush = await asyncio.gather(*(Visitor(server.url).load() for _ in range(5)))
    assert sorted(each.code for each in rush) == [200, 200, 302, 302, 302]
    third = await Visitor(server.url).arrive()
    assert (await Visitor(server.url).load()).headers["Location"] == "join/"
    assert await third.ask_widget("report")

    started = server.descendants()
    psutil.Process(server.pid).kill()
    wait_until(lambda: all(map(has_ended, started)), "the kernels to follow a killed server")


async def test_a_kernel_that_no_page_wants_is_taken_back(tmp_path, monkeypatch):
    monkeypatch.setattr(kernels, "UNCONNECTED", 0)
    door = kernels.Kernels(write_notebook(tmp_path / "empty.ipynb", ""), str(tmp_path), "/", 1)
    assert "".join([html async for html in door.page("", [])]) and door.is_full
    await door.tidy()
    assert not (door.is_full or door.manager.list_kernel_ids())


@pytest.mark.parametrize("signum", [signal.SIGTERM, signal.SIGINT])
async def test_it_stops_quietly_with_people_there(private_server, signum):
    server = private_server()
    guest = await Guest(server.url).arrive()
    guest.tell({"type": "hello", "route": "play/stones"})
    await guest.frame()
    arriving = asyncio.create_task(Visitor(server.url).load())
    while not (started := server.descendants()):
        await asyncio.sleep(0.01)
    psutil.Process(server.pid).send_signal(signum)
    await asyncio.gather(arriving, return_exceptions=True)
    wait_until(lambda: "Stopped." in server.log, "the server to stop")
    assert server.log.endswith("to stop.\nStopped.\n")
    wait_until(lambda: all(map(has_ended, started)), "the kernel to end")
