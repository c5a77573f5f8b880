"""Forms and fields. A field with a name is read by its form; one with a method calls it at once.

To give a method more than the visitor's input, pass `functools.partial(method, ...)`.
"""

from collections.abc import Callable, Iterable
from typing import TypeVar

from stonehenge_widgets.markup import Content, Html, tag
from stonehenge_widgets.markup.controls import Control, Fields, File, Use, as_text, name_of

__all__ = ["Fields", "File", "checkbox", "field", "form", "select", "submit", "text_box", "upload"]

JSON = ".json,application/json,text/plain"  # for `upload` to accept

_Value = TypeVar("_Value")


def _controls(
    read: Callable[[Use], object], *methods: Callable[..., None] | None
) -> Iterable[Control]:
    return (Control(name_of(each), each, lambda use: [read(use)]) for each in methods if each)


def _name(method: Callable[..., None] | None) -> str | None:
    return name_of(method) if method else None


def form(
    *children: Content,
    submit: Callable[[Fields], None] | None = None,
    change: Callable[[Fields], None] | None = None,
    **attributes: object,
) -> Html:
    """`change` has heard of every edit before any button is pressed."""
    html = tag("form", children, data_submit=_name(submit), data_change=_name(change), **attributes)
    return html.having(*_controls(lambda use: use.fields, submit, change))


def submit(label: str, **attributes: object) -> Html:
    return tag("button.sh-primary", label, type="submit", **attributes)


def field(label: Content, control: Html, help: str = "") -> Html:
    return tag("label.sh-field", tag("span", label), control, help and tag("small", help))


def text_box(
    name: str, text: object = "", change: Callable[[str], None] | None = None, **attributes: object
) -> Html:
    """With `rows` it has several lines."""
    usual = {"name": name, "autocomplete": "off", "data_change": _name(change)}
    if attributes.get("rows"):
        html = tag("textarea", str(text), **usual | attributes)
    else:
        html = tag("input", value=str(text), **usual | attributes)
    return html.having(*_controls(lambda use: use.value, change))


def checkbox(
    name: str, label: Content, is_on: bool, change: Callable[[bool], None] | None = None
) -> Html:
    box = tag("input", type="checkbox", name=name, checked=is_on, data_change=_name(change))
    return tag("label.sh-check", box, label).having(*_controls(lambda use: bool(use.value), change))


def select(
    name: str,
    choices: Iterable[tuple[_Value, Content]],
    chosen: object,
    change: Callable[[_Value], None] | None = None,
    **attributes: object,
) -> Html:
    """`choices` are (value, label) pairs. `change` is given the value itself, not its text."""
    listed = {as_text(value): (value, label) for value, label in choices}
    options = (
        tag("option", label, value=text, selected=text == as_text(chosen))
        for text, (_, label) in listed.items()
    )
    html = tag("select", options, name=name, data_change=_name(change), **attributes)
    controls = _controls(lambda use: listed[use.value][0], change)
    return html.having(*(each._replace(value=text) for each in controls for text in listed))


def upload(
    label: str, method: Callable[[File], None], *, accept: str, limit: int, too_large: str
) -> Html:
    """A file chooser. The browser refuses a file over `limit` bytes without sending it."""
    chooser = tag(
        "input.sh-unseen",
        type="file",
        accept=accept,
        data_upload=name_of(method),
        data_limit=limit,
        data_too_large=too_large,
    )
    controls = _controls(lambda use: File(use.value, use.file), method)
    return tag("label.sh-button", label, chooser).having(*controls)
