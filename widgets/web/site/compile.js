// Run by Node while a site is built, in a folder that site/archives.py has filled.

import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

const { loadPyodide } = await import(new URL("pyodide.mjs", import.meta.url));
const lockFileContents = { info: { abi_version: "2026_0" }, packages: {} };
const options = { lockFileContents, env: { PYTHONHASHSEED: "1" } };

// What every visit imports. A later visit starts from this memory, and so skips all of that.
const WARM_UP = `
import stonehenge_nb, stonehenge_widgets.site.host
from stonehenge_widgets.screens import example, home, learn, play, rules, setup
for game in stonehenge_nb.GAMES:
    stonehenge_nb.drawing.picture(stonehenge_nb.start(game).view(None))
`;

try {
  if (process.argv[2] === "compile") {
    const pyodide = await loadPyodide({ ...options, stdLibURL: resolve("core.zip") });
    pyodide.mountNodeFS("/building", resolve("."));
    pyodide.runPython(`${readFileSync("compiling.py", "utf8")}\nmain()`);
  } else {
    const stdLibURL = resolve("core.out");
    const pyodide = await loadPyodide({ ...options, stdLibURL, _makeSnapshot: true });
    pyodide.runPython(WARM_UP);
    writeFileSync("snapshot.out", pyodide.makeMemorySnapshot());
  }
} catch (error) {
  console.error(error.message); // Node's own report would quote a megabyte of Pyodide
  process.exit(1);
}
