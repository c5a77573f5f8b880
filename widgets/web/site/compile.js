// Run by Node while a site is built, in a folder that site/archives.py has filled.

import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

const { loadPyodide } = await import(new URL("pyodide.mjs", import.meta.url));
const lockFileContents = { info: { abi_version: "2026_0" }, packages: {} };
// Without the columns that tracebacks underline, compiled code is a sixth smaller.
const options = { lockFileContents, env: { PYTHONHASHSEED: "1", PYTHONNODEBUGRANGES: "1" } };

// What walkthroughs, games and puzzles need. A first visit downloads these modules and no others, and a
// later one starts from this memory.
const WARM_UP = `
import contextlib, difflib, encodings.cp437, encodings.utf_8_sig, importlib, pkgutil, sys
import stonehenge_nb as sh, stonehenge_widgets.site.host
from stonehenge_nb import games, learning
from stonehenge_widgets import puzzles, screens
for package in (games, learning, puzzles, screens):
    for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        with contextlib.suppress(ImportError):  # it needs NumPy
            importlib.import_module(found.name)
for name in sh.GAMES:
    sh.drawing.picture(sh.Match(name, seed=1).state.view(None))
`;

try {
  const isCompiling = process.argv[2] === "compile";
  const stdLibURL = resolve(isCompiling ? "core.zip" : "core.out");
  const pyodide = await loadPyodide({ ...options, stdLibURL, _makeSnapshot: !isCompiling });
  pyodide.runPython(WARM_UP);
  if (isCompiling) {
    pyodide.mountNodeFS("/building", resolve("."));
    pyodide.runPython(`early = {*sys.modules}\n${readFileSync("compiling.py", "utf8")}\nmain(early)`);
  } else writeFileSync("snapshot.out", pyodide.makeMemorySnapshot());
} catch (error) {
  console.error(error.message); // Node's own report would quote a megabyte of Pyodide
  process.exit(1);
}
