"""Visits in Firefox 115, which has no wasm-GC, to a site built under Node 22, which has.

`make old-firefox` installs both, and runs this.
"""

import shutil
import subprocess
from pathlib import Path

from tests.browser.harness import PATIENCE, FileHost, wait_until
from tests.browser.network import IS_KEPT
from tests.browser.test_other_browsers import VISIT, start_firefox

# Lets the test see whether each worker is given the snapshot.
WATCH = """<script>
window.starts = [];
const { postMessage: post } = Worker.prototype;
Worker.prototype.postMessage = function (data) {
    if (data.settings) starts.push("snapshot" in data.settings.parts ? "snapshot" : "afresh");
    post.call(this, data);
};
</script>"""


def test_later_visits_start_from_the_snapshot(tmp_path, monkeypatch):
    assert subprocess.check_output(["node", "--version"]).startswith(b"v22.")
    monkeypatch.setenv("STONEHENGE_CACHE", str(tmp_path / "cache"))  # so that this Node compiles
    subprocess.run(["stonehenge", "site", tmp_path / "site"], check=True)
    program = Path(shutil.which("firefox")).with_name("FirefoxApp") / "firefox"
    with FileHost(tmp_path / "host", tmp_path / "site") as host, start_firefox(str(program)) as fox:
        assert fox.capabilities["browserVersion"].startswith("115.")
        (host.site / "watched.html").write_bytes(
            (host.site / "index.html").read_bytes() + WATCH.encode()
        )
        fox.set_script_timeout(3 * PATIENCE)
        for start in ("afresh", "snapshot", "snapshot"):
            fox.get(f"{host.url}watched.html")
            assert fox.execute_script(f"return ({VISIT})(arguments[0])", PATIENCE * 300) == ""
            assert fox.execute_script("return starts") == [start]
            wait_until(lambda: fox.execute_script(f"return {IS_KEPT}"), "the offline copy")
            fox.execute_script("localStorage.clear(); sessionStorage.clear()")
            fox.get("about:blank")
