"""A game's numbered rules: searchable, alone or over a game, and as a one-page card."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from stonehenge_nb import GAMES, Game, Option
from stonehenge_nb.engine.rulebook import Rule, Standing
from stonehenge_nb.engine.words import count
from stonehenge_widgets.markup import (
    Content,
    Html,
    blocks,
    button,
    document,
    forms,
    join,
    link,
    tag,
)
from stonehenge_widgets.markup.board import standing
from stonehenge_widgets.screens.screen import Screen, Visit

_STANDINGS = (
    "A ruling is our reading of an unclear passage. A reconstruction stands in for a component "
    "that we could not see."
)
_OUR_WORDS = f"These are our own words. {_STANDINGS}"
_CARD_CSS = """
@page { margin: 12mm }
body { font: 10pt/1.32 system-ui, Arial, sans-serif; color: #111; margin: 0 auto; max-width: 190mm }
h1 { font: 700 22pt Georgia, serif; margin: 0 }
h2 { font: 700 12pt Georgia, serif; margin: 0 0 4pt; padding-top: 6pt; break-after: avoid;
     border-bottom: 1pt solid #111 }
header p, footer { margin: 2pt 0 4pt; color: #444 }
footer { font-size: 8pt; border-top: .5pt solid #999; padding-top: 3pt }
main { columns: 2; column-gap: 7mm }
main p { margin: 0 0 4.5pt; break-inside: avoid }
"""


def credit(game: Game) -> str:
    facts = {"Designed by": game.designer, "Published as": game.publisher}
    return " ".join(f"{words} {name}." for words, name in facts.items() if name)


def setting(option: Option, value: object) -> str:
    if isinstance(value, bool):
        value = "yes" if value else "no"
    elif isinstance(value, tuple):
        value = " ".join(map(str, value))
    return f"{option.label}: {'as usual' if value in (None, '') else value}"


def house_rules(game: Game, options: Mapping[str, Any]) -> list[str]:
    """The settings that are not the usual ones."""
    changed = (option for option in game.options if options[option.name] != option.default)
    return [setting(option, options[option.name]) for option in changed]


def _sections(rules: Iterable[Rule]) -> Iterable[tuple[str, Iterable[Rule]]]:
    return groupby(rules, lambda rule: rule.section)


def card(game: Game) -> str:
    """The set-up and every rule, to print on one page."""

    def entry(rule: Rule) -> Html:
        mark = rule.standing != Standing.PRINTED and tag("i", f" ({rule.standing})")
        return tag("p", tag("b", f"{rule.number}. {rule.title}. "), rule.statement, mark)

    sections = (
        join(tag("h2", name), map(entry, rules)) for name, rules in _sections(game.rules.values())
    )
    return document(
        f"{game.title}: rules card",
        _CARD_CSS,
        tag("header", tag("h1", game.title), tag("p", game.tagline)),
        tag("main", sections),
        tag(
            "footer",
            credit(game),
            game.is_unofficial and f" This card is unofficial. {_OUR_WORDS}",
        ),
    )


class RulesScreen(Screen):
    def __init__(self, page: Visit, game: str) -> None:
        super().__init__(page)
        self._entry = GAMES[game]
        self.game, self.title = game, f"Rules of {self._entry.title}"
        self._query = ""

    def search(self, fields: forms.Fields) -> None:
        self._query = fields.get("query", "")[:100]

    def print(self) -> None:
        self.page.browser.print(card(self._entry))

    def download(self) -> None:
        self.page.browser.download(f"{self.game}-card.html", card(self._entry), "text/html")

    def render(self) -> Html:
        return blocks.sheet(self._search_box(), self._text(None), look="sh-rules")

    def over(self, route: str, options: Mapping[str, Any] | None, reminder: Html | None) -> Html:
        """As a sheet that lies over the screen at `route`, whose game has those options."""
        close = link("Close", route, class_="sh-button", data_escape=True)
        sheet = tag(
            "section",
            reminder,
            self._search_box(close),
            # A new key for each search, so that its findings are read from the top.
            tag("div.sh-rules", self._text(options), tabindex=0, data_key=self._query),
            role="dialog",
            aria_label=self.title,
            tabindex=-1,
        )
        beside = link("", route, aria_hidden="true", tabindex=-1)
        return tag("div.sh-over", beside, sheet, data_key=f"#rules/{self.game}")

    def _search_box(self, close: Content = None) -> Html:
        words = dict.fromkeys(("aria_label", "placeholder"), "Search the rules")
        is_empty = not self._entry.rules
        box = forms.text_box("query", self._query, None, type="search", disabled=is_empty, **words)
        return forms.form(box, close, change=self.search, submit=self.search, class_="sh-search")

    def _text(self, options: Mapping[str, Any] | None) -> Html:
        game, query = self._entry, self._query.strip()
        changes = house_rules(game, options) if options and not query else []
        if query:
            found = game.rules.search(query)
            outcome = f"{count(len(found), 'rule')} found for “{query}”."
            sections: Iterable[tuple[str, Iterable[Rule]]] = [("", found)] if found else []
        else:
            outcome = "" if game.rules else f"{game.title} comes with no rules text."
            sections = _sections(game.rules.values())
        cards = (
            blocks.card(name, (self._rule(r, options) for r in rules)) for name, rules in sections
        )
        paper = button("Print the card", self.print), button("Download the card", self.download)
        return join(
            tag("p.sh-live.sh-small", outcome, aria_live="polite"),
            bool(changes)
            and tag("p.sh-setting", tag("b", "In this game. "), ". ".join(changes), "."),
            cards,
            bool(game.rules) and blocks.buttons(paper),
            blocks.small(credit(game), " ", game.is_unofficial and _OUR_WORDS),
        )

    def _rule(self, rule: Rule, options: Mapping[str, Any] | None) -> Html:
        option = next((each for each in self._entry.options if each.name == rule.option), None)
        note = option is not None and blocks.small(f"Set-up option: “{option.label}”.")
        if option and options:
            value = options[option.name]
            look = "p.sh-small" if value == option.default else "p.sh-setting"
            note = tag(look, tag("b", "In this game. "), setting(option, value), ".")
        is_ours = rule.standing != Standing.PRINTED
        return tag(
            "div.sh-rule",
            tag("h3", f"{rule.number}. {rule.title} ", is_ours and standing(rule)),
            tag("p", rule.statement),
            note,
            rule.evidence and blocks.small(rule.evidence),
        )
