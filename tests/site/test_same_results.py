"""The same seed and moves give the same records and bot choices on CPython and on Pyodide."""

import gzip
import subprocess
import sys

from stonehenge_widgets.site import supplies
from stonehenge_widgets.site.zips import unzipped, zipped

PLAY = """
import stonehenge_nb as sh
from stonehenge_nb import probability

for name, game in sh.GAMES.items():
    match = sh.Match(name, seed=2**100 + 7)
    normal, strong = sh.bot(name), sh.bot(name, "strong", budget=100)
    random, choices = sh.bot(name, "random"), 0
    while not match.state.is_over and match.move_number < 400:
        view = match.state.view(match.state.to_move)
        choices += len(view.legal_moves()) > 1
        bot = strong if choices % 9 == 0 else random if choices % 9 == 5 else normal
        match.play(bot(view, match.bot_rng()))
    print(match.to_json())
games = probability.simulate(500, players=3, seed=1, strategies=["lock_rows", "scatter", "random"])
print(games.turns.tolist(), games.winners.tolist(), games.faces.tolist(), games.landings.tolist())
"""
ON_PYODIDE = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";
const lockFileContents = { info: { abi_version: "2026_0" }, packages: {} };
const pyodide = await loadPyodide({ lockFileContents, stdLibURL: `${process.cwd()}/core.zip` });
const extractDir = "/lib/python3.14/site-packages";
pyodide.unpackArchive(new Uint8Array(readFileSync("numpy.zip")), "zip", { extractDir });
pyodide.runPython(readFileSync("play.py", "utf8"));
"""


def test_records_bots_and_simulations_agree(site, tmp_path):
    [core], [numpy] = site.glob("parts/core-*"), site.glob("parts/numpy-*")
    app = unzipped(gzip.decompress(core.read_bytes()))
    for late in (*site.glob("parts/more-*"), *site.glob("parts/rest-*")):
        app |= unzipped(late.read_bytes())
    files = supplies.pyodide() | {
        "core.zip": zipped(app),
        "numpy.zip": numpy.read_bytes(),
        "play.py": PLAY.encode(),
        "play.mjs": ON_PYODIDE.encode(),
        "node_modules/ws/index.js": b"",
    }
    for name, data in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    here, there = (
        subprocess.check_output(command, cwd=tmp_path, text=True)
        for command in ([sys.executable, "play.py"], ["node", "play.mjs"])
    )
    assert here.count('"format": 1') == 5
    assert there.splitlines() == here.splitlines()
