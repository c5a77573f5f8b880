"""Cut a player off, and then kill the server, in the middle of a room's moves, many times over.

python -m benchmarks.faults [--rounds 100]

A guest, a player with a kernel and a bot play Stones as fast as they can, on loopback. In each
round, just after a move is sent, the guest's connection is cut or the other's kernel is killed.
Later the server is killed, with its kernels.
After each kill the players come back. Every line that either was ever shown must be in the store
and on their screens, their seats must be theirs, and SQLite must find the file whole.
"""

import argparse
import asyncio
import contextlib
import os
import statistics
import tempfile
import time
from collections import Counter, deque
from random import Random

import psutil

from stonehenge_nb.engine.words import with_names
from stonehenge_nb.rooms import Directory, RoomTable
from tests.browser.harness import PATIENCE, Server
from tests.rooms.players import Player, open_store, start_room
from tests.serving.client import Guest, Visitor


class Trial:
    def __init__(self, server, seed=0):
        self.server = server
        self.counts = Counter()
        self._rng = Random(seed)
        self._players = []
        self._trips = deque([0.02], maxlen=9)

    async def kill(self, victim):
        """Play a little, end the mover's "page" or the "server" in a move, and check."""
        while not (found := await self._play_a_little(victim)):
            await self._start_game()
        mover, click, doomed = found
        seen = mover.newest
        mover.link.tell(click)
        # Anywhere from before the page reads the move to after it has answered.
        await asyncio.sleep(self._rng.uniform(0, 1.2 * statistics.median(self._trips)))
        for process in doomed:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
        if not doomed:
            mover.link.socket.stream.close()
        await asyncio.sleep(0.1)  # for answers that were already on their way
        kind = "server" if victim == "server" else "kernel" if doomed else "connection"
        was_answered = mover.newest > seen

        cut_off = self._players if victim == "server" else [mover]
        for player in cut_off:
            await player.hang_up()
        if victim == "server":
            self.server.kill()
            self.server.start()
        await asyncio.gather(*(player.enter() for player in cut_off))
        self.check()
        fate = "stored, but never answered" if mover.newest > seen else "never stored or answered"
        self.counts[kind, "seen accepted" if was_answered else fate] += 1

    def check(self):
        with open_store(self.server) as store:
            with store.reading() as db:
                assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            for seat, player in enumerate(self._players):
                table = RoomTable(Directory(store).enter(player.code, player.token))
                stored = [with_names(event.text, table.names) for event in table.events]
                for number, (text, _) in player.seen.items():
                    assert stored[number : number + 1] == [text], f"Lost move {number}: {text}"
                assert player.newest == max(player.seen, default=-1), "The screen went back"
                assert table.viewer == seat and "You are watching" not in player.screen

    async def finish(self):
        for player in self._players:
            self.counts["lines"] += len(player.seen)
            await player.leave()
        self._players = []

    async def _start_game(self):
        await self.finish()
        code, tokens = start_room(self.server, "stones", 3, people=2)
        links = Guest(self.server.url), Visitor(self.server.url)
        self._players = [Player(link, code, each, hurry=True) for link, each in zip(links, tokens)]
        await asyncio.gather(*(player.enter() for player in self._players))
        self.counts["games"] += 1

    async def _play_a_little(self, victim):
        """Who is about to make which move, and what to kill; or None when the game is over."""
        clicks = self._rng.randrange(1, 6)
        async with asyncio.timeout(PATIENCE):
            while self._players and not any(player.is_over for player in self._players):
                for player in self._players:
                    if click := player.choice(self._rng):
                        if clicks <= 0 and click["action"] == "move":
                            return player, click, self._processes(victim, player)
                        self._trips.append(await player.click(**click))
                        clicks -= 1
                await asyncio.sleep(0.005)
        return None

    def _processes(self, victim, mover):
        if victim == "server":
            return [psutil.Process(self.server.pid), *self.server.descendants()]
        is_guest = isinstance(mover.link, Guest)
        return [] if is_guest else [self.server.kernel_process(mover.link.kernel_id)]


async def run(server, rounds, deadline):
    trial, done = Trial(server), 0
    while done < rounds and time.monotonic() < deadline:
        await trial.kill("page")
        await trial.kill("server")
        done += 1
        if done % 10 == 0:
            print(f"{done} of {rounds} rounds", flush=True)
    await trial.finish()
    counts = trial.counts
    print(f"{done} kills of a page and {done} of the server, over {counts.pop('games')} games")
    print(f"Lines of the log that a player was shown: {counts.pop('lines')}, and none was lost")
    for (victim, fate), times in sorted(counts.items()):
        print(f"  {victim} killed, the move under way {fate}: {times}")
    if done < rounds:
        raise SystemExit("Out of time: raise --minutes to run every round.")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=100, choices=range(1, 501), metavar="N")
    parser.add_argument("--minutes", type=int, default=30, choices=range(1, 121), metavar="N")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        # A killed server leaves its scratch folder behind, so have it made in ours.
        tempfile.tempdir = os.environ["TMPDIR"] = folder
        with Server(folder, "--max-visitors", 100) as server:
            asyncio.run(run(server, options.rounds, time.monotonic() + 60 * options.minutes))


if __name__ == "__main__":
    main()
