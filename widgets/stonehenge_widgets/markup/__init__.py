"""HTML from Python. Text is always escaped, unless it is itself the result of `tag`."""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from stonehenge_nb.drawing import svg
from stonehenge_nb.drawing.scene import Scene
from stonehenge_nb.drawing.shapes import Art

Html = Markup
_VOID = frozenset({"br", "hr", "img", "input", "link", "meta"})


class Rendering(NamedTuple):
    """What a screen shows: its HTML and, if that has a board in it, the scene to paint there."""

    html: Html
    scene: Scene | None = None


def _inside(children: Iterable[object]) -> str:
    parts = []
    for child in children:
        if isinstance(child, Markup):
            parts.append(str(child))
        elif isinstance(child, str):
            parts.append(escape(child))
        elif isinstance(child, Iterable):
            parts.append(_inside(child))
        elif child is not None and child is not False:
            parts.append(escape(str(child)))
    return "".join(parts)


def tag(name: str, /, *children: object, **attributes: object) -> Html:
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
    return Markup(f"<{opening}>" if name in _VOID else f"<{opening}>{_inside(children)}</{name}>")


def join(*children: object) -> Html:
    return Markup(_inside(children))


def icon(art: Art, label: str = "") -> Html:
    return Markup(svg.icon(art, label))


def button(label: object, action: str, value: object = None, **attributes: object) -> Html:
    """A button that calls the screen's `on_<action>`."""
    return tag("button", label, type="button", data_action=action, data_value=value, **attributes)


def link(label: object, route: str, **attributes: object) -> Html:
    return tag("a", label, href=f"#{route}", **attributes)


def field(label: object, control: Html, help: str = "") -> Html:
    return tag("label.sh-field", tag("span", label), control, help and tag("small", help))


def select(
    name: str, choices: Iterable[tuple[object, object]], chosen: object, **attributes: object
) -> Html:
    """`choices` are (value, label) pairs."""
    options = (
        tag("option", label, value=str(value), selected=str(value) == str(chosen))
        for value, label in choices
    )
    return tag("select", options, name=name, **attributes)


def upload(label: str, action: str, *, accept: str, limit: int, too_large: str) -> Html:
    """A file chooser. The browser refuses a file over `limit` bytes without sending it."""
    chooser = tag(
        "input.sh-unseen",
        type="file",
        accept=accept,
        data_upload=action,
        data_limit=limit,
        data_too_large=too_large,
    )
    return tag("label.sh-button", label, chooser)


def document(title: str, css: str, *body: object) -> str:
    """A whole page, to print or download."""
    head = (tag("meta", charset="utf-8"), tag("title", title), tag("style", Markup(css)))
    return "<!doctype html>" + str(tag("html", tag("head", head), tag("body", body), lang="en"))
