import os
import socket
from types import SimpleNamespace
from unittest.mock import MagicMock

import click
import pytest
import segno
from click.testing import CliRunner

from stonehenge_widgets.cli import main
from stonehenge_widgets.serving import network, notebooks, server
from tests.serving.probe import write_notebook


def run(*arguments):
    return CliRunner().invoke(main, [str(each) for each in arguments])


def test_help_lists_every_command():
    result = run("--help")
    assert result.exit_code == 0
    listed = [line.split()[0] for line in result.output.split("Commands:\n")[1].splitlines()]
    assert " ".join(listed) == "binder kit lab mark notebooks serve site tournament"


@pytest.mark.parametrize("command", ["serve", "lab"])
def test_a_taken_port_is_explained(command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run(command, "--port", port)
    assert result.exit_code == 1
    assert f"Port {port} is already in use" in result.output
    assert f"--port {port + 1}" in result.output


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--host", ""], "The host is empty"),
        (["--host", "a..b"], "'a..b' is not an address of this computer"),
        (["--port", "70000"], "70000 is not in the range"),
        (["--class-size", "0"], "0 is not in the range"),
        (["--base-url", "https://school/games"], "Give a path alone, such as /games/"),
    ],
)
def test_bad_options_are_explained(options, message):
    result = run("serve", *options)
    assert result.exit_code != 0
    assert message in result.output


@pytest.mark.parametrize("address", ["192.168.1.23:8866", "http://", "http://laptop/#lesson"])
def test_an_address_that_would_make_dead_links_is_explained(address, monkeypatch):
    monkeypatch.setenv("STONEHENGE_ADDRESS", address)
    result = run("serve", "--port", 0)
    assert result.exit_code == 1 and f"STONEHENGE_ADDRESS is '{address}'" in result.output
    assert network.read_address(" https://laptop/games/\n", 1) == "https://laptop/games/"


@pytest.mark.parametrize("typed", ["games", "/games", "games/", " /games/ ", "//games//"])
def test_a_base_may_be_typed_any_way_and_completes_an_address(typed):
    base = network.read_base_url(typed)
    for address in ("https://school", "https://school/", "https://school/games"):
        assert network.read_address(address, 1, base) == "https://school/games/"
    assert network.read_address("10.0.0.7", 1, base) == "http://10.0.0.7:1/games/"


def test_a_class_that_the_computer_has_no_connections_for_is_refused(monkeypatch):
    monkeypatch.setattr(network, "most_connections", lambda: 512)
    assert "leave room for 332 guests" in run("serve", "--class-size", 400).output


def plug_in(monkeypatch, cards, default):
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in cards.items()
    }
    stats = {name: SimpleNamespace(isup=name != "unplugged") for name in cards}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: addresses)
    monkeypatch.setattr("psutil.net_if_stats", lambda: stats)
    monkeypatch.setattr(network, "default_host", lambda family: default)


@pytest.mark.parametrize(
    ("rival", "holds_the_route"),
    [
        ("docker0", False),
        ("VirtualBox Host-Only Network", False),
        ("VMware Network Adapter VMnet8", False),
        ("vEthernet (WSL)", False),
        ("bridge100", False),
        ("utun3", True),
        ("OpenVPN TAP-Windows6", True),
    ],
)
@pytest.mark.parametrize("has_a_route", [True, False])
def test_the_class_is_given_the_real_network(monkeypatch, rival, holds_the_route, has_a_route):
    cards = {"lo": "127.0.0.1", "unplugged": "10.0.0.1", "eth1": "169.254.3.4", rival: "10.8.0.2"}
    default = "10.8.0.2" if holds_the_route else "192.168.1.23"
    plug_in(monkeypatch, cards | {"Wi-Fi": "192.168.1.23"}, default if has_a_route else None)
    assert network.public_hosts("0.0.0.0") == ["192.168.1.23", "10.8.0.2"]
    assert network.public_hosts("10.8.0.2") == ["10.8.0.2"]
    assert network.public_hosts("127.0.0.1") == []


def test_the_default_route_decides_between_names_that_say_nothing(monkeypatch):
    plug_in(monkeypatch, {"Ethernet 2": "10.0.0.7", "WLAN": "192.168.1.23"}, "192.168.1.23")
    assert network.public_hosts("0.0.0.0")[0] == "192.168.1.23"


def test_finding_the_default_route_sends_nothing(monkeypatch):
    monkeypatch.setattr(socket, "socket", made := MagicMock())
    unused = made.return_value.__enter__.return_value
    unused.getsockname.return_value = ("192.168.1.23", 50_000)
    assert network.default_host(socket.AF_INET) == "192.168.1.23"
    assert made.call_args.args[1] == socket.SOCK_DGRAM
    assert [call[0] for call in unused.method_calls] == ["connect", "getsockname"]
    unused.connect.side_effect = OSError("Network is unreachable")
    assert network.default_host(socket.AF_INET) is None


def test_the_address_is_printed_with_its_qr_code_and_told_to_the_kernels(monkeypatch, tmp_path):
    async def do_not_serve(*arguments):
        pass

    monkeypatch.setattr(network, "public_hosts", lambda bound: ["192.168.1.23"])
    monkeypatch.setattr(server, "_serve", do_not_serve)
    monkeypatch.setattr("logging.basicConfig", lambda **settings: None)
    monkeypatch.setattr(server.logs.log, "propagate", True)
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.chdir(tmp_path)
    output = click.unstyle(run("serve", "--port", "0").output)

    address = os.environ["STONEHENGE_ADDRESS"] + "join/"
    assert address.startswith("http://192.168.1.23:")
    assert f"On other devices: {address}" in output
    lines = [line for line in output.splitlines() if {"█", "▀"} & set(line)]
    dark = [[int(block not in light) for block in line] for line in lines for light in ("█▀", "█▄")]
    code = [list(row) for row in segno.make_qr(address).matrix_iter(border=2)]
    assert dark[: len(code)] == code
    assert (
        "other devices: http://10.0.0.7:" in run("serve", "--port=0", "--address=10.0.0.7").output
    )


@pytest.fixture
def shipped(monkeypatch, tmp_path):
    folder = tmp_path / "shipped"
    (folder / "play" / ".ipynb_checkpoints").mkdir(parents=True)
    for name in ("index.ipynb", "play/stones.ipynb", "play/.ipynb_checkpoints/old.ipynb"):
        write_notebook(folder / name, "1")
    monkeypatch.setattr(notebooks, "shipped_folder", lambda: folder)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    return folder


def test_a_new_release_updates_only_the_notebooks_that_were_not_edited(shipped, tmp_path):
    mine = tmp_path / "Mes cahiers d'été"
    assert run("notebooks", mine).exit_code == 0
    assert sorted(file.name for file in mine.rglob("*.ipynb")) == ["index.ipynb", "stones.ipynb"]

    (mine / "play/stones.ipynb").write_text("my work")
    for name in ("index.ipynb", "play/stones.ipynb"):
        write_notebook(shipped / name, "2")
    for _ in range(2):
        assert "fresh copy): play/stones.ipynb\n" in run("notebooks", mine).output
        assert (mine / "play/stones.ipynb").read_text() == "my work"
        assert (mine / "index.ipynb").read_bytes() == (shipped / "index.ipynb").read_bytes()

    (mine / "play/stones.ipynb").unlink()
    assert notebooks.copy_notebooks(mine) == []
    assert (mine / "play/stones.ipynb").read_bytes() == (shipped / "play/stones.ipynb").read_bytes()


def test_no_notebook_that_is_handed_out_holds_a_solution():
    for file in notebooks.shipped_folder().rglob("*.ipynb"):
        assert "p_there_and_hit / p_there" not in file.read_text(encoding="utf-8"), file


@pytest.mark.parametrize("is_edited", [False, True])
def test_solutions_from_an_older_release_are_taken_back(shipped, tmp_path, monkeypatch, is_edited):
    name, mine, data = "classroom/lesson-2-solutions.ipynb", tmp_path / "mine", tmp_path / "data"
    monkeypatch.setattr("platformdirs.user_data_path", lambda *given, **named: data)
    for folder in (data, shipped / "classroom"):
        folder.mkdir()
    write_notebook(shipped / name, "42")
    notebooks.copy_notebooks(mine)
    (shipped / name).unlink()
    if is_edited:
        (mine / name).write_text("my notes")
    said = run("notebooks", mine).output
    assert not (mine / name).exists()
    kept = [(file.read_text(), str(file) in said) for file in data.rglob("*.ipynb")]
    assert kept == [("my notes", True)] * is_edited

    (mine / name).write_text("put here by the teacher")
    run("notebooks", mine)
    assert (mine / name).exists()


@pytest.mark.parametrize("ledger", ["", "[]", '{"files": 3}'])
def test_without_a_readable_ledger_no_file_is_overwritten(shipped, tmp_path, ledger):
    (tmp_path / ".stonehenge-copies.json").write_text(ledger)
    (tmp_path / "index.ipynb").write_text("my work")
    assert notebooks.copy_notebooks(tmp_path) == ["index.ipynb"]
    assert (tmp_path / "index.ipynb").read_text() == "my work"


def test_a_folder_that_cannot_be_made_is_explained(shipped):
    result = run("notebooks", shipped / "index.ipynb" / "copy")
    assert result.exit_code == 1
    assert "Cannot copy the notebooks" in result.output


def test_binder_links_open_the_app_the_lesson_and_lab():
    start = "https://mybinder.org/v2/gh/OWNER/NAME/year%2F9?urlpath="
    assert run("binder", "OWNER/NAME", "--ref", "year/9").output.splitlines() == [
        f"Teacher: {start}join%2F%23lesson%2Fteacher",
        f"App:     {start}voila%2Frender%2Fnotebooks%2Findex.ipynb",
        f"Lesson:  {start}voila%2Frender%2Fnotebooks%2Findex.ipynb%23lesson",
        f"Lab:     {start}lab%2Ftree%2Fnotebooks",
        "Colab:   https://colab.research.google.com/github/OWNER/NAME/blob/year/9/"
        "notebooks/index.ipynb",
        "Install: %pip install git+https://github.com/OWNER/NAME@year/9",
    ]


@pytest.mark.parametrize(
    ("address", "spec"),
    [
        (" https://github.com/OWNER/my.games/ ", "gh/OWNER/my.games/HEAD"),
        ("www.GitHub.com/OWNER/NAME.git", "gh/OWNER/NAME/HEAD"),
        ("git@github.com:OWNER/NAME.git", "gh/OWNER/NAME/HEAD"),
        ("ssh://git@github.com:22/OWNER/NAME.git", "gh/OWNER/NAME/HEAD"),
        ("https://github.com/OWNER/NAME?tab=readme#top", "gh/OWNER/NAME/HEAD"),
        ("https://github.com/OWNER/NAME/tree/v1", "gh/OWNER/NAME/v1"),
        ("https://github.com/OWNER/NAME/blob/main/README.md", "gh/OWNER/NAME/HEAD"),
        ("https://gitlab.com/GROUP/SUB/NAME/-/tree/v1", "gl/GROUP%2FSUB%2FNAME/v1"),
        ("https://me:token@git.test:8443/a.git", "git/https%3A%2F%2Fgit.test%3A8443%2Fa.git/HEAD"),
    ],
)
def test_a_repository_may_be_given_as_people_copy_it(address, spec):
    assert f"https://mybinder.org/v2/{spec}?urlpath=" in run("binder", address).output


@pytest.mark.parametrize(
    "address",
    ["", ".", "NAME", "/home/me/games", r"C:\games", "github.com/OWNER", "http://[", "a b/c"],
)
def test_what_is_not_a_repository_is_refused(address):
    result = run("binder", address)
    assert result.exit_code == 1
    assert "such as https://github.com/OWNER/NAME" in result.output
