"""The controls in a page's HTML, and what web/page/input.js sends when each is used."""

from functools import lru_cache
from html.parser import HTMLParser
from typing import NamedTuple

VOID = {"br", "hr", "img", "input", "link", "meta"}
FIELDS = {"input", "select", "textarea"}
CONTROLS = {"a", "button", "form", "option", *FIELDS}
MOST_OPTIONS = 20  # of a longer list, such as the deck, only the ends are chosen


class Element:
    def __init__(self, name, attributes, parent):
        self.name, self.parent, self.text, self.inside = name, parent, "", []
        self.attributes = {key: value or "" for key, value in attributes}
        self.get = self.attributes.get
        self.ancestors = [self, *(parent.ancestors if parent else ())]
        for ancestor in self.ancestors[1:] if name in CONTROLS else ():
            ancestor.inside.append(self)

    def has(self, attribute):
        return attribute in self.attributes

    def closest(self, attribute):
        """The value of that attribute here, or else round about."""
        for each in self.ancestors:
            if attribute in each.attributes:
                return each.attributes[attribute]
        return None

    @property
    def form(self):
        return next((each for each in self.ancestors if each.name == "form"), None)

    @property
    def options(self):
        return [each for each in self.inside if each.name == "option"]

    @property
    def value(self):
        if self.name == "select":
            return max(self.options, key=lambda option: option.has("selected")).value
        if self.get("type") == "checkbox":
            return self.get("value", "on") * self.has("checked")
        return self.get("value", self.text)

    def other_values(self):
        """What a visitor could change this field to."""
        if self.name == "select":
            others = [option.value for option in self.options if option.value != self.value]
            return others if len(others) <= MOST_OPTIONS else [others[0], others[-1]]
        return {
            "checkbox": ["" if self.has("checked") else self.get("value", "on")],
            "radio": [self.value],
            "range": [self.get("min", "0"), self.get("max", "100")],
        }.get(self.get("type"), [self.value or self.get("min") or "1"])


class Document(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.root = self._open = Element("", (), None)
        self.feed(html)

    def handle_starttag(self, name, attributes):
        element = Element(name, attributes, self._open)
        self._open = self._open if name in VOID else element

    def handle_endtag(self, name):
        self._open = self._open.parent

    def handle_data(self, text):
        for each in self._open.ancestors:
            if each is self._open or each.name in ("a", "button"):
                each.text += text


class Use(NamedTuple):
    name: str  # tells it from the screen's other uses
    message: dict


def fields_of(form, *, is_filled_in=False):
    """With `is_filled_in`, as by a visitor who leaves no question unanswered."""
    fields = {}
    for field in form.inside if form else ():
        name, kind = field.get("name"), field.get("type")
        if field.name not in FIELDS or not name or kind == "file":
            continue
        if kind != "radio" or field.has("checked") or (is_filled_in and name not in fields):
            is_wanted = is_filled_in and not field.value and kind != "checkbox"
            fields[name] = (
                field.other_values()[0] if is_wanted and not field.options else field.value
            )
    return fields


def _act(element, action, value="", changes=None):
    form, at = fields_of(element.form) | (changes or {}), element.closest("data-at") or ""
    return {"type": "act", "action": action, "value": value, "at": at, "form": form}


def _uses_of(element):
    get, name = element.get, element.get("name")
    if element.name == "a" and get("href", "").startswith("#"):
        yield Use(get("href"), {"type": "go", "route": get("href")[1:]})
    elif element.name == "form" and (action := get("data-submit")):
        filled = fields_of(element, is_filled_in=True)
        yield Use(
            f"submit {action} with {', '.join(filled)}", _act(element, action, changes=filled)
        )
        if not any(field.has("required") for field in element.inside):
            yield Use(f"submit {action}", _act(element, action))
    elif element.name == "button" and get("type") != "submit":
        if (move := get("data-move", get("data-try"))) is not None:
            yield Use(
                f"{'move' if get('data-move') else 'try'} {move}", _act(element, "move", move)
            )
        elif element.has("data-pick"):
            yield Use(f"pick {get('data-pick')}", _act(element, "pick", get("data-pick")))
        elif action := get("data-action"):
            value = get("data-value", "")
            yield Use(f"press {action} {value}", _act(element, action, value))
    elif action := get("data-upload"):
        yield Use(f"upload {action}", _act(element, action, "empty.txt"))
    elif element.name in FIELDS and (action := element.closest("data-change")):
        for value in element.other_values():
            changes = {name: value} if element.form else None
            message = _act(element, action, value * element.has("data-change"), changes)
            yield Use(f"set {name} {value}", message)


@lru_cache(maxsize=256)
def uses(html):
    """Every press of a button or link, change to a field, and sending of a form or a file."""
    return [
        use
        for element in Document(html).root.inside
        for use in _uses_of(element)
        if element.closest("disabled") is None and element.closest("inert") is None
    ]


def pressing(html, label):
    """The message that the first working button or link with that label sends."""
    for element in Document(html).root.inside:
        is_working = element.closest("disabled") is None and element.closest("inert") is None
        if is_working and label in (element.text.strip(), element.get("aria-label")):
            if element.get("type") == "submit":
                return _act(element, element.form.get("data-submit"))
            return next(_uses_of(element)).message
    raise AssertionError(f"There is no button called {label!r}.")
