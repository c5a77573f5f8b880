"""HTML from Python. Text is always escaped, unless it is itself the result of `tag`."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from html import escape
from typing import Self, TypeAlias, TypeVarTuple

from markupsafe import Markup

from stonehenge_nb.drawing import svg
from stonehenge_nb.drawing.scene import Scene
from stonehenge_nb.drawing.shapes import Art
from stonehenge_widgets.markup.controls import Control, as_text, name_of

_VOID = frozenset({"br", "hr", "img", "input", "link", "meta"})
_Arguments = TypeVarTuple("_Arguments")

# What can go inside a tag. None and False are left out, so `is_shown and tag(...)` works.
Content: TypeAlias = str | float | Iterable["Content"] | None


class Html(Markup):
    """Markup, with the controls in it and the scene of its board. `tag` passes both upwards."""

    controls: tuple[Control, ...] = ()
    scene: Scene | None = None
    parts: Sequence[str] = ()  # what it was joined from, so that a frame can leave some out
    fragment = ""  # its name, once a frame has sent it

    def having(self, *controls: Control, scene: Scene | None = None) -> Self:
        self.controls, self.scene = (*self.controls, *controls), scene or self.scene
        return self


def _gather(children: Iterable[Content], texts: list[str], live: list[Html]) -> None:
    for child in children:
        if isinstance(child, Html):
            texts.append(child)
            if child.controls or child.scene:
                live.append(child)
        elif isinstance(child, str):
            texts.append(escape(child))
        elif child is None or child is False:
            continue
        elif isinstance(child, Iterable):
            _gather(child, texts, live)
        else:
            texts.append(escape(str(child)))


def _between(opening: str, children: Iterable[Content], closing: str) -> Html:
    texts = [opening]
    live: list[Html] = []
    _gather(children, texts, live)
    texts.append(closing)
    html = str.__new__(Html, "".join(texts))
    html.parts = texts
    for child in live:
        html.having(*child.controls, scene=child.scene)
    return html


def tag(name: str, /, *children: Content, **attributes: object) -> Html:
    """`tag("p.note", "text", data_key="a", hidden=True)`. None and False are left out.

    `class_` adds to the classes in the name; other underscores become hyphens.
    """
    name, *classes = name.split(".")
    if more := attributes.pop("class_", None):
        classes.append(str(more))
    opening = f'{name} class="{escape(" ".join(classes))}"' if classes else name
    for key, value in attributes.items():
        if value is not None and value is not False:
            written = "" if value is True else escape(str(value))
            opening += f' {key.rstrip("_").replace("_", "-")}="{written}"'
    html = _between(f"<{opening}>", children, "" if name in _VOID else f"</{name}>")
    if attributes.get("inert"):
        html.controls = ()
    return html


def join(*children: Content) -> Html:
    return _between("", children, "")


@lru_cache(maxsize=1024)
def icon(art: Art, label: str = "") -> Html:
    return Html(svg.icon(art, label))


def button(
    label: Content,
    method: Callable[[*_Arguments], None],
    /,
    *arguments: *_Arguments,
    at: str | None = None,
    pressed: bool | None = None,
    **attributes: object,
) -> Html:
    """A press calls `method(*arguments)`. The arguments are shown in the HTML, as its value.

    With `at`, it counts only if the `data-at` round it was that. `pressed` makes it a switch.
    """
    if pressed is not None:
        attributes["aria_pressed"] = str(pressed).lower()
    control = Control(name_of(method), method, lambda use: arguments, as_text(*arguments), at)
    names = {"data_action": control.name, "data_value": control.value if arguments else None}
    html = tag("button", label, type="button", **names, **attributes)
    return html if attributes.get("disabled") else html.having(control)


def link(label: Content, route: str, **attributes: object) -> Html:
    return tag("a", label, href=f"#{route}", **attributes)


def link_button(label: Content, route: str, class_: str = "", **attributes: object) -> Html:
    return link(label, route, class_=f"sh-button {class_}".strip(), **attributes)


def document(title: str, css: str, *body: Content, head: Content = None, **on_body: object) -> str:
    """A whole page: to print, to download, or to hold the app."""
    usual = tag("meta", charset="utf-8"), tag("title", title), tag("style", Html(css))
    html = tag("html", tag("head", usual, head), tag("body", body, **on_body), lang="en-GB")
    return f"<!doctype html>{html}"
