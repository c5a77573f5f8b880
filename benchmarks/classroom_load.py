"""A school of guests on one `stonehenge serve`, beside 0.1.0's class of 30 kernels.

python -m benchmarks.classroom_load [--release VENV] [--pupils 500] [--seconds 20]

VENV is an environment in which 0.1.0 is installed. Each pupil is a script that plays lesson 1's
game in a class, and draws nothing. The scripts share the server's cores. Memory needs Linux.
"""

import argparse
import asyncio
import itertools
import statistics
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.first_board import BOARD_PAINTED, EMPTY_SHOWN, plain_voila, seconds_until
from stonehenge_nb import GAMES
from stonehenge_nb.classroom.experiments import MANY
from tests.browser.harness import Process, Server, free_port, launch_chromium
from tests.serving.client import Guest, Visitor
from tests.serving.probe import write_notebook
from tests.serving.pupils import Pupil, start_a_class

CLASS_SIZE, CLICK_SECONDS, WORKERS = 30, 5, 30


def processes(server):
    return [psutil.Process(server.pid), *server.descendants()]


def mebibytes(server):
    return sum(process.memory_full_info().pss for process in processes(server)) / 2**20


def cpu_seconds(server):
    return sum(sum(process.cpu_times()[:2]) for process in processes(server))


def p95(values):
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def report(what, measured, target=""):
    print(f"{what:58}{measured:42}{target}", flush=True)


@asynccontextmanager
async def meanwhile(*jobs):
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(job) for job in jobs]
        yield
        for task in tasks:
            task.cancel()


class Lesson:
    """A teacher, with her grid open, and her pupils."""

    def __init__(self, teacher, pupils):
        self.teacher, self.pupils = Pupil(teacher), [Pupil(link) for link in pupils]

    async def begin(self):
        teacher = await self.teacher.join("lesson/teacher")
        code = await start_a_class(teacher, goal="16")  # so that nobody runs out of game
        for pupil in self.pupils:
            await pupil.join(f"lesson/{code}")

    async def steer(self, waits, rng, seconds):
        """Pause for an instant now and then, and time each action until the last pupil has it."""
        while True:
            await asyncio.sleep(rng.uniform(0, 2 * seconds))
            for is_paused in (True, False):
                start = time.perf_counter()
                await self.teacher.act("pause", "yes" if is_paused else "no")
                for pupil in self.pupils:
                    await pupil.until(lambda p=pupil, s=is_paused: ("sh-paused" in p.screen) == s)
                waits.append(time.perf_counter() - start)

    async def go_on(self):
        await self.teacher.act("pause", "no")


async def play(pupil, trips, rng):
    await asyncio.sleep(rng.uniform(0, CLICK_SECONDS))
    while True:
        due = time.monotonic() + CLICK_SECONDS * rng.uniform(0.8, 1.2)
        await pupil.until(lambda: "sh-paused" not in pupil.screen and pupil.choice(rng))
        trips.append(await pupil.click(**pupil.choice(rng)))
        await asyncio.sleep((due - time.monotonic()) / 2)
        pupil.link.tell({"type": "pulse"})
        await asyncio.sleep(due - time.monotonic())


async def run_lessons(server, lessons, seconds):
    """A click's p95, a teacher's action's p95, and words on the load."""
    trips, waits, rng = [], [], Random(0)
    pupils = [pupil for lesson in lessons for pupil in lesson.pupils]
    # However many classes there are, one of them is paused about every two seconds.
    steering = [each.steer(waits, rng, 2 * len(lessons)) for each in lessons]
    cpu = cpu_seconds(server)
    async with meanwhile(*(play(pupil, trips, rng) for pupil in pupils), *steering):
        await asyncio.sleep(seconds)
    load = f"{len(trips) / seconds:.0f} clicks/s, {(cpu_seconds(server) - cpu) / seconds:.0%} CPU"
    await asyncio.gather(*(lesson.go_on() for lesson in lessons))
    return f"{1000 * p95(trips):.0f} ms ({load})", f"{p95(waits):.2f} s (of {len(waits)})"


async def keep_asking_for_hints(url, game, done):
    pupil, rng = await Pupil(Guest(url)).join(f"play/{game}"), Random(0)
    await pupil.act("hurry")
    while not pupil.is_over:
        await pupil.until(lambda: pupil.choice(rng) or pupil.is_over)
        if "hint" in pupil.attributes("action"):
            await pupil.act("hint")
            await pupil.until(lambda: "coach is thinking" not in pupil.screen)
            done.append("hint")
        await asyncio.sleep(1)
        if click := pupil.choice(rng):
            await pupil.click(**click)


async def keep_simulating(url, done):
    pupil = await Pupil(Guest(url)).join("lesson")
    await pupil.act("start")
    await pupil.act("step", "pool")
    await pupil.act("predict", size="0")
    for games in itertools.count(MANY, MANY):
        await pupil.act("simulate", str(MANY))
        await pupil.until(f"has played {games:,} games")
        done.append("simulation")


async def kernels(server, seconds):
    lesson = Lesson(Visitor(server.url), [Visitor(server.url) for _ in range(CLASS_SIZE)])
    await lesson.begin()
    click, action = await run_lessons(server, [lesson], seconds)
    report("0.1.0, 30 kernels: a click, p95", click)
    report("  a teacher's action reaches her class, p95", action)
    report("  memory for each", f"{mebibytes(server) / (CLASS_SIZE + 1):.1f} MiB")


async def school(server, number, seconds):
    idle, classes = mebibytes(server), -(-number // CLASS_SIZE)
    guests = [Guest(server.url) for _ in range(number)]
    lessons = [Lesson(Guest(server.url), guests[n::classes]) for n in range(classes)]
    await asyncio.gather(*(lesson.begin() for lesson in lessons))
    click, action = await run_lessons(server, lessons, seconds)
    report(f"{number} guests in {classes} classes: a click, p95", click, "100 ms")
    report("  a teacher's action reaches her class, p95", action, "0.5 s")
    each = (mebibytes(server) - idle) / (number + classes)
    report("  memory for each", f"{each:.2f} MiB, over {idle:.0f} for the server", "2 MiB")

    games, done = itertools.islice(itertools.cycle(GAMES), WORKERS), []
    async with meanwhile(
        *(keep_asking_for_hints(server.url, game, done) for game in games),
        *(keep_simulating(server.url, done) for _ in range(WORKERS)),
    ):
        await asyncio.sleep(3)
        click, _ = await run_lessons(server, lessons, seconds)
    assert {"hint", "simulation"} <= set(done), "The hints or the simulations never ran"
    report("  a click while 30 ask for hints and 30 simulate, p95", click, "250 ms")
    report("  and they got", f"{done.count('hint')} hints, {done.count('simulation')} simulations")


async def small_class(server, seconds):
    """On one core, with the teacher at the front door, and ending with a simulation each."""
    psutil.Process(server.pid).cpu_affinity(psutil.Process().cpu_affinity()[:1])
    lesson = Lesson(Visitor(server.url), [Guest(server.url) for _ in range(15)])
    await lesson.begin()
    click, _ = await run_lessons(server, [lesson], seconds)
    done = []
    async with meanwhile(*(keep_simulating(server.url, done) for _ in range(15))):
        while len(done) < 15:
            await asyncio.sleep(0.1)
        report("15 pairs on one core: memory in all", f"{mebibytes(server):.0f} MiB", "500 MiB")
    report("  a click, p95", click)


async def bytes_to_a_board(server):
    guest = await Pupil(Guest(server.url)).join("play/sun_moon")
    page = await Visitor(server.url).request("join/")
    length = int(page.headers["Content-Length"])  # as it was sent, compressed
    return length + guest.link.socket.protocol._wire_bytes_in


def first_board(server, work, rounds=5):
    empty = plain_voila(work / "voila", write_notebook(work / "empty.ipynb", "pass"))
    cases = (empty.url, EMPTY_SHOWN), (f"{server.join}#play/sun_moon", BOARD_PAINTED)
    with empty, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        times = [[seconds_until(browser, *case) for case in cases] for _ in range(rounds + 1)]
    voila, ours = map(statistics.median, zip(*times[1:]))
    ratio = f"{ours:.2f} s, {ours / voila:.2f} × an empty Voilà page"
    report("A guest's first board", ratio, "0.2 ×")
    report("  over the wire", f"{asyncio.run(bytes_to_a_board(server)) / 1000:.0f} kB", "300 kB")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--release", type=Path, metavar="VENV")
    parser.add_argument("--pupils", type=int, default=500, choices=range(30, 601), metavar="N")
    parser.add_argument("--seconds", type=int, default=20, choices=range(10, 301), metavar="N")
    options = parser.parse_args()

    report("", "Measured", "Target")
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        if options.release:
            port, command = free_port(), options.release.absolute() / "bin" / "stonehenge"
            words = [command, "serve", "--no-browser", "--port", port, "--class-size", CLASS_SIZE]
            with Process(work / "old", words, r"Ready\.", port=port, env={"PYTHONPATH": ""}) as old:
                asyncio.run(kernels(old, options.seconds))
        with Server(work / "school") as server:
            asyncio.run(school(server, options.pupils, options.seconds))
        with Server(work / "small") as server:
            first_board(server, work)
            asyncio.run(small_class(server, 10))


if __name__ == "__main__":
    main()
