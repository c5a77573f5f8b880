"""Results as plain data, which show themselves as text, at the end of a cell and as a page.

This is all the HTML that is written below the widgets. Every text in it is escaped here.
"""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from stonehenge_nb.drawing.charts import Figure

DATA = "stonehenge-data"  # the name of the <meta> in which a page carries data
_CSS = """
@page { margin: 12mm }
body { font: 15px/1.4 system-ui, sans-serif; max-width: 72em; margin: 1.5em auto; padding: 0 1em;
  color: #1d2140; background: #fff; overflow-wrap: break-word }
h1 { font-size: 1.5em } h2 { font-size: 1.1em; margin: 1.2em 0 .3em } p { margin: .4em 0 }
section { break-inside: avoid } td { max-width: 36em }
table { border-collapse: collapse; margin: .6em 0; width: max-content }
tr { border-bottom: 1px solid #d5d8e3 } th { vertical-align: bottom }
pre { font-size: .85em; margin: .3em 0; white-space: pre-wrap }
@media print { body { font-size: 10px; line-height: 1.25; margin: 0 } h2 { margin-top: .6em } }
"""


class Table(NamedTuple):
    rows: Sequence[Sequence[str]]  # the headings first


class Code(NamedTuple):
    text: str


class Download(NamedTuple):
    words: str
    file_name: str
    content: str


@dataclass(frozen=True, repr=False)
class Report:
    """A heading and its parts. A text is a paragraph, and a report is a section."""

    heading: str
    parts: Sequence[Part]

    def page(self, data: str = "") -> str:
        """One file that needs no other. `data` is for a program that reads it back."""
        return (
            '<!doctype html>\n<html lang="en"><meta charset="utf-8">\n'
            '<meta name="viewport" content="width=device-width">\n'
            f'<meta name="{DATA}" content="{escape(data)}">\n'
            f"{_element('title', self.heading)}<style>{_CSS}</style>\n"
            f"{_element('h1', self.heading)}{self._inside()}</html>\n"
        )

    def _inside(self) -> str:
        return "\n".join(map(_html, self.parts))

    def _repr_html_(self) -> str:
        return f"<p>{_element('b', self.heading)}</p>{self._inside()}"

    def __repr__(self) -> str:
        return "\n".join([self.heading, *filter(None, map(_text, self.parts))])


Part = str | Table | Code | Download | Figure | Report


def _element(name: str, text: str, attributes: str = "") -> str:
    return f"<{name}{attributes}>{escape(text)}</{name}>"


def _address(kind: str, content: str) -> str:
    return f"data:{kind};base64,{b64encode(content.encode(errors='replace')).decode()}"


def _html(part: Part) -> str:
    match part:
        case Table(rows):
            style = ' style="text-align:left;padding:.3em .7em"'
            head, *body = (
                f"<tr>{''.join(_element('td' if at else 'th', cell, style) for cell in row)}</tr>"
                for at, row in enumerate(rows)
            )
            return (
                '<div style="overflow-x:auto" tabindex="0"><table style="margin-left:0">'
                f"<thead>{head}</thead><tbody>{''.join(body)}</tbody></table></div>"
            )
        case Code(text):
            return _element("pre", text)
        case Download(words, name, content):
            address = _address("application/octet-stream", content)
            return f'<p><a download="{escape(name)}" href="{address}">{escape(words)}</a></p>'
        case Figure():  # as an image, because a notebook that is not yet trusted drops inline SVG
            address = _address("image/svg+xml", part.svg)
            return f'<img src="{address}" alt="{escape(part.label)}" style="max-width:100%">'
        case Report():
            return f"<section>{_element('h2', part.heading)}{part._inside()}</section>"
        case _:
            return _element("p", part)


def _text(part: Part) -> str:
    match part:
        case Table(rows):
            widths = [max(map(len, column)) for column in zip(*rows)]
            return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
        case Code(text) | str(text):
            return text
        case Report():
            return f"\n{part!r}"
        case _:
            return ""
