"""Bundles the scripts and styles in widgets/web into the package, which then needs no Node.

python -m tools.bundles [--check]
"""

import subprocess
import sys
from pathlib import Path

WIDGETS = Path(__file__).parents[1] / "widgets"
STATIC = WIDGETS / "stonehenge_widgets" / "static"
SOURCES = {
    "jupyter.js": "jupyter/widget.js",
    "page.css": "styles/page.css",
    "typefaces.css": "typefaces/typefaces.css",
    "site.css": "styles/site.css",
    "guests.js": "guests/main.js",
    "site.js": "site/main.js",
    "worker.js": "site/worker.js",
    "offline.js": "site/service-worker.js",
    "compile.js": "site/compile.js",
}
PLAIN_SCRIPTS = ("guests.js", "site.js", "offline.js")  # the others are modules
BROWSERS = "safari16,ios16,chrome110,firefox115"
NOTE = "/* Written from widgets/web by `make bundles`. */"


def bundle(name):
    form = "iife" if name in PLAIN_SCRIPTS else "esm"
    options = ["--bundle", "--minify", "--line-limit=80", "--external:node:*", f"--format={form}"]
    options += ["--loader:.woff2=dataurl", f"--target={BROWSERS}"]
    command = ["esbuild", SOURCES[name], *options]
    made = subprocess.check_output(command, cwd=WIDGETS / "web")
    return NOTE.encode() + b"\n" + made


if __name__ == "__main__":
    for name in SOURCES:
        if "--check" not in sys.argv:
            (STATIC / name).write_bytes(bundle(name))
        elif (STATIC / name).read_bytes() != bundle(name):
            sys.exit(f"static/{name} is out of date. Run make bundles.")
