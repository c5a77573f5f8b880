"""The page's own script with no Python behind it. `show(frame)` shows frames made elsewhere."""

from importlib.resources import files
from pathlib import Path
from urllib.parse import urlsplit

WEB = Path(__file__).parents[2] / "widgets" / "web"
MOUNT = """async () => {
    const { mount } = await import("/page/page.js");
    const { Store } = await import("/page/storage.js");
    const { newLayers } = await import("/site/layers.js");
    window.hellos = 0;
    const send = (message) => {
        if (message.type === "act") sent.push(message);
        hellos += message.type === "hello";
    };
    const host = { send, layers: newLayers(), store: new Store("app"), isDark() {} };
    window.app = mount(document.body, host, new AbortController().signal);
    app.root.classList.replace("sh-cell", "sh-whole");
    window.show = (frame) => ((window.sent = []), app.show(frame));
}"""


def page_without_python(pages):
    static = files("stonehenge_widgets") / "static"
    css = "".join((static / name).read_text("utf-8") for name in ("typefaces.css", "page.css"))

    def serve(route):
        if script := urlsplit(route.request.url).path[1:]:
            route.fulfill(path=WEB / script)
        else:
            html = f'<!doctype html><style>{css}</style><body style="margin:0">'
            route.fulfill(body=html, content_type="text/html; charset=utf-8")

    page = pages.new_context(reduced_motion=True).new_page()
    page.route("**/*", serve)
    page.goto("http://localhost/")
    page.evaluate("Promise.all([...document.fonts].map((font) => font.load()))")
    page.evaluate(MOUNT)
    return page
