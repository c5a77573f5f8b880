"""A class on one `stonehenge serve`, on loopback: arriving, playing, and a led lesson.

python -m benchmarks.classroom_load [--pupils 30] [--seconds 30]

Each pupil is a script that makes a browser's requests, with an empty cache, and draws nothing.
The scripts run on the same cores as the server. Memory needs Linux.
"""

import argparse
import asyncio
import html
import re
import statistics
import tempfile
import time
from random import Random
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import sync_playwright

from stonehenge_nb import GAMES
from stonehenge_nb.classroom.experiments import MANY
from tests.browser.harness import PATIENCE, Pages, Server, launch_chromium, wait_until
from tests.serving.client import Visitor


class Pupil(Visitor):
    screen = ""

    async def join(self, route, scripts):
        await self.arrive(scripts)
        self._changed = asyncio.Condition()
        self._answered = set()
        self._listener = asyncio.create_task(self._listen())
        await self.click(type="hello", route=route)

    async def _listen(self):
        while True:
            kind, content, answers = await self.read()
            if kind == "comm_msg" and content["comm_id"] == self.widget_id:
                self.screen = content["data"]["content"]["html"]
            elif kind == "status" and content["execution_state"] == "idle":
                self._answered.add(answers)
            async with self._changed:
                self._changed.notify_all()

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE), self._changed:
            await self._changed.wait_for(condition)

    async def click(self, **message):
        """Seconds until the kernel has sent all of its answer."""
        start, sent = time.perf_counter(), self.tell_widget(message)
        await self.until(lambda: sent in self._answered)
        assert "Something went wrong" not in self.screen
        return time.perf_counter() - start

    def attributes(self, name):
        return [html.unescape(value) for value in re.findall(f' data-{name}="(.*?)"', self.screen)]

    async def play(self, seconds, rng):
        """Click a choice about once a second whenever there is one, against the normal bots."""
        trips, end = [], time.monotonic() + seconds
        while time.monotonic() < end:
            await asyncio.sleep(rng.uniform(0.5, 1.5))
            action = "move" if self.attributes("move") else "pick"
            if choices := self.attributes(action):
                value, at = rng.choice(choices), self.attributes("at")[0]
                trips.append(await self.click(type="act", action=action, value=value, at=at))
        return trips

    async def act(self, action, value="", **form):
        at = [*self.attributes("at"), ""][0]
        return await self.click(type="act", action=action, value=value, at=at, form=form)

    async def pulse(self):
        while True:
            await asyncio.sleep(5)
            self.tell_widget({"type": "pulse"})

    async def sees_pause(self, is_paused):
        await self.until(lambda: ("sh-paused" in self.screen) == is_paused)

    async def predict(self):
        await self.until(lambda: 'type="radio"' in self.screen)
        await self.act("predict", size="0")

    async def simulate(self):
        await self.click(type="act", action="simulate", value=str(MANY))
        await self.until(lambda: f"has played {MANY:,} games" in self.screen)

    async def leave(self):
        self._listener.cancel()
        await super().leave()


def scripts_of(server):
    """What a real browser fetches."""
    with sync_playwright() as playwright:
        pages = Pages(launch_chromium(playwright))
        page = pages.open(f"{server.url}#play/sun_moon")
        urls = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
        pages.close()
    return [urlsplit(url).path for url in urls if "/voila/" in url]


def processes(server):
    return [psutil.Process(server.pid), *server.descendants()]


def report_memory(server, pupils):
    total = sum(process.memory_full_info().pss for process in processes(server)) / 2**20
    print(f"  memory: {total / pupils:.0f} MiB a pupil ({total:.0f} MiB of PSS, server included)")


def cpu_seconds(server):
    return sum(sum(process.cpu_times()[:2]) for process in processes(server))


async def together(label, server, tasks):
    """Start all at once, and report how long they took."""
    start, cpu = time.perf_counter(), cpu_seconds(server)

    async def timed(task):
        await task
        return time.perf_counter() - start

    waits = await asyncio.gather(*map(timed, tasks))
    print(
        f"{label}: all within {max(waits):.2f} s, half within {statistics.median(waits):.2f} s "
        f"({cpu_seconds(server) - cpu:.1f} s of the server's CPU)"
    )


async def run_class(server, scripts, options):
    pupils = [Pupil(server.url) for _ in range(options.pupils)]
    games = options.games * len(pupils)
    joins = [pupil.join(f"play/{game}", scripts) for pupil, game in zip(pupils, games)]
    await together(f"Arriving (page, {len(scripts)} scripts, first board)", server, joins)

    await play_together("Playing", server, pupils, options.seconds)
    report_memory(server, len(pupils))

    teacher, projector = Pupil(server.url), Pupil(server.url)
    await teacher.join("lesson/teacher", scripts)
    await teacher.act("begin", goal="16")  # so that no pair runs out of game
    await teacher.until(lambda: "sh-pairs" in teacher.screen)
    await teacher.act("tab", "class")
    code, key = re.search(r"#lesson/teacher/(\w+)/(\w+)", teacher.screen).groups()
    await teacher.act("tab", "lead")
    await projector.join(f"lesson/teacher/{code}/{key}", scripts)
    await projector.click(type="go", route="lesson/projector")
    joins = [pupil.click(type="go", route=f"lesson/{code}") for pupil in pupils]
    await together("Joining the class", server, joins)
    pulses = [asyncio.create_task(pupil.pulse()) for pupil in pupils]
    await play_together("The lesson's game, with the grid open", server, pupils, options.seconds)
    assert f"{len(pupils)} pairs · {len(pupils)} games" in teacher.screen
    playing = [asyncio.create_task(each.play(3600, Random(n))) for n, each in enumerate(pupils)]
    await steer(teacher, pupils)
    for task in playing:
        task.cancel()

    await teacher.act("bring", "pool")
    await together("Predicting", server, [pupil.predict() for pupil in pupils])
    await together(f"Simulating {MANY:,} games", server, [pupil.simulate() for pupil in pupils])
    report_memory(server, len(pupils))
    for task in pulses:
        task.cancel()
    await asyncio.gather(*(each.leave() for each in (*pupils, teacher, projector)))


async def play_together(label, server, pupils, seconds):
    cpu = cpu_seconds(server)
    plays = (pupil.play(seconds, Random(n)) for n, pupil in enumerate(pupils))
    trips = [1000 * trip for each in await asyncio.gather(*plays) for trip in each]
    print(
        f"{label}: round trip {statistics.median(trips):.0f} ms at p50 and "
        f"{statistics.quantiles(trips, n=20)[-1]:.0f} ms at p95, over {len(trips)} clicks "
        f"({cpu_seconds(server) - cpu:.1f} s of the server's CPU)"
    )


async def steer(teacher, pupils, times=20):
    """Pause and go on while they play, and time each action until the last pair has it."""
    waits, rng = [], Random(0)
    for number in range(times):
        await asyncio.sleep(rng.uniform(0.5, 1.5))
        is_paused, start = number % 2 == 0, time.perf_counter()
        await teacher.act("pause", "yes" if is_paused else "no")
        await asyncio.gather(*(pupil.sees_pause(is_paused) for pupil in pupils))
        waits.append(time.perf_counter() - start)
    print(
        f"A teacher's action reaches the last pair in {statistics.median(waits):.2f} s at p50 and "
        f"{statistics.quantiles(waits, n=20, method='inclusive')[-1]:.2f} s at p95, over {times}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pupils", type=int, default=30, choices=range(1, 61), metavar="N")
    parser.add_argument("--seconds", type=int, default=30, choices=range(5, 301), metavar="N")
    parser.add_argument("--games", nargs="+", default=list(GAMES), choices=list(GAMES))
    options = parser.parse_args()

    start = time.perf_counter()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, "--class-size", options.pupils) as server,
    ):
        print(f"Ready for {options.pupils} pupils in {time.perf_counter() - start:.1f} s")

        def wait_for_pool():
            wait_until(lambda: server.status()["ready"] > options.pupils, "a full pool", 600)

        scripts = scripts_of(server)
        wait_for_pool()
        asyncio.run(run_class(server, scripts, options))
        start = time.perf_counter()
        wait_for_pool()
        print(f"Ready for the next class {time.perf_counter() - start:.1f} s after they left")


if __name__ == "__main__":
    main()
