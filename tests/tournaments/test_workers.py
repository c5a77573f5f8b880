"""The same results from any number of processes and any executor."""

import linecache
import multiprocessing
import os
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import psutil
import pytest

import stonehenge_nb as sh

# As in a notebook: no module holds these, one remembers its calls, and one sometimes fails.
CELL = """
class Counting:
    calls = 0

    def __call__(self, view, rng):
        self.calls += 1
        return view.legal_moves()[self.calls % len(view.legal_moves())]

def flaky(view, rng):
    assert rng.random() > 0.02
    return rng.choice(view.legal_moves())
"""


def played(**how):
    cell = {"__name__": "__main__"}
    linecache.cache["<cell 1>"] = (len(CELL), None, CELL.splitlines(True), "<cell 1>")
    exec(compile(CELL, "<cell 1>", "exec"), cell)
    bots = [cell["Counting"](), cell["flaky"], "random"]
    return sh.tournament("stones", bots, 24, goal=6, **how)


@pytest.fixture(scope="module")
def alone():
    results = played(workers=1)
    assert 0 < len(results.faults) < 40
    assert "assert rng.random() > 0.02" in results.faults[0].traceback
    return results.games


@pytest.mark.parametrize("workers", [None, 3])
def test_any_number_of_workers(alone, workers):
    assert played(workers=workers).games == alone


def test_threads(alone):
    with ThreadPoolExecutor(3) as pool:
        assert played(executor=pool).games == alone
        assert pool.submit(abs, -1).result() == 1


def test_processes_started_as_on_windows_and_macos(alone):
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert played(executor=pool).games == alone


def test_a_local_dask_cluster(alone, tmp_path):
    from distributed import Client, LocalCluster

    # Without a host, Dask would look up an outside address to find its own.
    cluster = LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    )
    with cluster, Client(cluster) as client:
        assert played(executor=client.get_executor()).games == alone
        (tmp_path / "loops.py").write_text("def bot(view, rng):\n    while True: pass")
        (tmp_path / "fine.py").write_text("def bot(view, rng): return view.legal_moves()[0]")
        league = {"against": "random", "goal": 2, "move_seconds": 0.3}
        results = sh.tournament("stones", [tmp_path], 20, executor=client.get_executor(), **league)
    assert "loops loses every game. It took more than 0.3 s (line 2, in bot)" in repr(results)
    assert results["fine"] == sh.tournament("stones", [tmp_path], 20, workers=1, **league)["fine"]


def test_a_bot_that_kills_its_process_loses_and_the_rest_go_on():
    bots = {"killer": lambda view, rng: os._exit(1), "fine": "random"}
    results = sh.tournament("stones", bots, 20, against="random", goal=2, workers=2)
    assert "killer loses every game. It ended Python" in repr(results)
    assert (results.stopped, results["killer"].wins.mean, results["fine"].faults) == (None, 0, 0)


SCRIPT = """
import os, sys, time
import stonehenge_nb as sh

assert not {"loky", "cloudpickle", "concurrent.futures"} & set(sys.modules)

def stuck(view, rng):
    os.write(1, b"%d\\n" % os.getpid())
    time.sleep(600)

print(sh.tournament("stones", [stuck], workers=2).stopped)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_an_unguarded_script_uses_other_processes_and_an_interrupt_ends_them(tmp_path):
    script = tmp_path / "script.py"
    script.write_text("import signal; signal.signal(2, signal.default_int_handler)" + SCRIPT)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, script], **pipes, text=True, process_group=0) as run:
        workers = {psutil.Process(int(run.stdout.readline())) for _ in range(2)}
        assert len({run.pid, *(worker.pid for worker in workers)}) == 3
        os.killpg(run.pid, signal.SIGINT)  # as a terminal does
        assert run.communicate(timeout=60) == ("it was interrupted\n", "")
    assert not psutil.wait_procs(workers, timeout=10)[1]
