"""Still pictures, for where widgets do not run: an export, a viewer, a reopened notebook.

Lab and nbconvert choose an output's widget even when they cannot draw it. So a cell that shows a
board gets one more output, a copy of its widgets in plain HTML, which a live page hides.
"""

import secrets
from base64 import b64encode
from collections.abc import Iterator, Sequence
from typing import Any
from weakref import WeakKeyDictionary

import ipywidgets
from IPython.core.getipython import get_ipython
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import publish_display_data

from stonehenge_nb.drawing.svg import still_picture
from stonehenge_widgets.markup import Content, Html, join, tag

_shell: Any = get_ipython()

IN_KERNEL = isinstance(_shell, InteractiveShell) and hasattr(_shell, "kernel")
CLASS = f"sh-still-{secrets.token_hex(4)}"  # of this kernel's, as an earlier one's must stay
# The copy stands in for Lab's complaint, and for nbconvert's widget: only those have that class.
_CSS = ".jp-OutputArea:has(.sh-still) .jp-OutputArea-child:has(>.jupyter-widgets){display:none}"
_ROW = "display:flex;flex-wrap:wrap;gap:12px 20px;align-items:flex-start"

_shown: WeakKeyDictionary[Any, None] = WeakKeyDictionary()  # by this cell, in order
_captured: WeakKeyDictionary[Any, list[dict[str, Any]]] = WeakKeyDictionary()  # by each Output


def image(picture: str, words: str) -> Html:
    return _image("image/svg+xml", b64encode(picture.encode()).decode(), words)


def _image(kind: str, encoded: str, words: str) -> Html:
    return tag("img", src=f"data:{kind};base64,{encoded}", alt=words, style="max-width:100%")


def handout(pages: Sequence[Html]) -> Html:
    """Every step with its words, two abreast where there is room."""

    def page(words: Html) -> Html:
        svg = still_picture(words.scene, is_upright=True) if words.scene else ""
        picture = svg and image(svg, "The board at this step")
        return tag("div", words, picture, style="width:420px;max-width:100%;break-inside:avoid")

    return tag("div", map(page, pages), style=_ROW)


def _boards(widget: Any) -> Iterator[Any]:
    if hasattr(widget, "_still"):
        yield widget
    elif isinstance(widget, ipywidgets.Box):
        for child in widget.children:
            yield from _boards(child)


def _copy(widget: Any) -> Content:
    if hasattr(widget, "_still"):
        return join(widget._still())
    if isinstance(widget, ipywidgets.Box):
        is_row = isinstance(widget, ipywidgets.HBox)
        return tag("div", map(_copy, widget.children), style=_ROW if is_row else None)
    if isinstance(widget, ipywidgets.Output):
        return tag("div", map(_output, _captured.get(widget) or widget.outputs))
    if isinstance(widget, ipywidgets.HTML):
        return tag("div", Html(widget.value))
    if isinstance(widget, ipywidgets.Image):
        return _image(f"image/{widget.format}", b64encode(widget.value).decode(), "A picture")
    value = getattr(widget, "label", getattr(widget, "value", None))
    name = getattr(widget, "description", "").rstrip(": ")
    return value is not None and tag("p", name and f"{name}: ", str(value))


def _output(output: dict[str, Any]) -> Content:
    data = output.get("data", {})
    words = data.get("text/plain", output.get("text"))
    if png := data.get("image/png"):
        return _image("image/png", png if isinstance(png, str) else b64encode(png).decode(), words)
    if "text/html" in data:
        return Html(data["text/html"])
    if "image/svg+xml" in data:
        return image(data["image/svg+xml"], words)
    return words and tag("pre", words)


def _show(widget: Any) -> None:
    """Displays a widget, without the `repr` that an export would put above a board's picture."""
    _shown[widget] = None
    if hasattr(widget, "_ipython_display_"):  # as in ipywidgets 7
        widget._ipython_display_()
    elif any(board.svg for board in _boards(widget)):
        data, metadata = _shell.display_formatter.mimebundle_formatter(widget)
        publish_display_data(data | {"text/plain": ""}, metadata)
    else:
        raise NotImplementedError  # which has IPython display it as usual


def _capture(message: dict[str, Any]) -> dict[str, Any]:
    """An `Output` hears from the browser what it holds, but only once the cell has ended."""
    widgets = getattr(ipywidgets.widgets.widget, "_instances", None) or ipywidgets.Widget.widgets
    for widget in list(widgets.values()):
        if isinstance(widget, ipywidgets.Output) and widget.msg_id:
            is_cleared = message["header"]["msg_type"] == "clear_output"
            held = [*_captured.get(widget, ()), message["content"]]
            _captured[widget] = [] if is_cleared else held
    return message


def _begin(cell: object) -> None:
    _shown.clear()
    _captured.clear()


def _publish(result: object) -> None:
    boards = [board for widget in _shown for board in _boards(widget) if board.svg]
    if boards:
        copies = (tag("div", _copy(widget)) for widget in _shown)
        html = tag(f"div.sh-still.{CLASS}", tag("style", Html(_CSS)), join(copies))
        words = "\n".join(map(repr, boards))
        publish_display_data(
            {"text/html": str(html), "image/svg+xml": boards[0].svg, "text/plain": words}
        )


if IN_KERNEL:
    _shell.display_formatter.ipython_display_formatter.for_type(ipywidgets.DOMWidget, _show)
    _shell.events.register("pre_run_cell", _begin)
    _shell.events.register("post_run_cell", _publish)
    if hasattr(_shell.display_pub, "register_hook"):  # JupyterLite's has none
        _shell.display_pub.register_hook(_capture)
