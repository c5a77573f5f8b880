"""Numbered rules: what refusals cite, walkthroughs teach and the reference prints."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from stonehenge_nb.engine.searching import ranked

SETUP = "Set-up"


class Standing(StrEnum):
    """Where a rule comes from."""

    PRINTED = "printed"
    RULING = "ruling"
    RECONSTRUCTION = "reconstruction"


@dataclass(frozen=True)
class Rule:
    id: str
    number: int
    section: str
    title: str
    statement: str
    standing: Standing
    evidence: str  # why we read it so; empty for a printed rule
    option: str | None  # the game option that changes it

    def __str__(self) -> str:
        return f"Rule {self.number}, {self.title} ({self.standing}): {self.statement}"


class Rulebook(Mapping[str, Rule]):
    """A game's rules by id, numbered in the order in which they are added."""

    def __init__(self) -> None:
        self._rules: dict[str, Rule] = {}
        self._section = SETUP
        self._other_words: dict[str, str] = {}

    def section(self, title: str) -> None:
        """Start a new heading. The first is the physical set-up."""
        self._section = title

    def add(
        self,
        id: str,
        title: str,
        statement: str,
        standing: Standing = Standing.PRINTED,
        evidence: str = "",
        option: str | None = None,
    ) -> Rule:
        number = len(self._rules) + 1
        rule = Rule(id, number, self._section, title, statement, standing, evidence, option)
        self._rules[id] = rule
        return rule

    def index(self, **words: str) -> None:
        """For each rule's id, what players may call it that its own text does not."""
        self._other_words |= {self[id].id: text for id, text in words.items()}

    def search(self, query: str) -> list[Rule]:
        """The rules that a player's words or a rule's number point to, the likeliest first."""

        def texts(rule: Rule) -> tuple[str, ...]:
            asides = f"{rule.section} {rule.evidence} {rule.standing} rule {rule.number}"
            return rule.title, self._other_words.get(rule.id, ""), rule.statement, asides

        number = query.lower().replace("rule", "").strip()
        numbered = [rule for rule in self.values() if number == str(rule.number)]
        found = ranked(query, {rule: texts(rule) for rule in self.values()})
        return list(dict.fromkeys(numbered + found))

    def __getitem__(self, id: str) -> Rule:
        return self._rules[id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rules)

    def __len__(self) -> int:
        return len(self._rules)

    def _repr_markdown_(self) -> str:
        lines, section = [], ""
        for rule in self.values():
            if rule.section != section:
                lines.append(f"\n**{(section := rule.section)}**\n")
            standing = f" (Our {rule.standing}.)" * (rule.standing != Standing.PRINTED)
            lines.append(f"{rule.number}. *{rule.title}.* {rule.statement}{standing}")
        return "\n".join(lines)

    def __repr__(self) -> str:
        return "\n".join(str(rule) for rule in self.values())
