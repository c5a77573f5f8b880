"""Writes docs/rulings.md from the games' own rules.

python -m tools.rulings
"""

from pathlib import Path

import stonehenge_nb as sh

PAGE = Path(__file__).parents[1] / "docs" / "rulings.md"
OPENING = """# Rulings

Every rule in the app carries its standing. **Printed** means that the rulebook says it, a
**ruling** is our reading of an unclear passage, and a **reconstruction** stands in for a component
that we could not see. This page lists all but the printed ones, and every option. The full rules
are at `#rules/<game>` in the app, and in `sh.GAMES[name].rules`.

`python -m tools.rulings` writes this page from the rules in the code.

## Components

| Fact | Source |
|---|---|
| Spaces and cards 1–30 cycle white, blue, green, yellow, red, black. | A player's game on the \
publisher's site; it agrees with the rulebook's examples, where 5 and 29 are red. |
| Discards are public, and no game has a turn limit. | Ruling, for all five games. |
"""


def section(game):
    lines = [f"## {game.title}", "", "| Rule | Standing | Evidence | Option |", "|---|---|---|---|"]
    for rule in game.rules.values():
        if rule.standing != "printed":
            statement = f"**{rule.number}. {rule.title}.** {rule.statement}"
            option = f"`{rule.option}`" if rule.option else ""
            lines.append(f"| {statement} | {rule.standing} | {rule.evidence} | {option} |")
    if game.options:
        lines += ["", "| Option | Default | Meaning |", "|---|---|---|"]
    for option in game.options:
        is_list = isinstance(option.default, tuple)
        default = " ".join(map(str, option.default)) if is_list else option.default
        lines.append(f"| `{option.name}` | `{default}` | {option.label}. {option.help} |")
    return "\n".join(lines) + "\n"


def text():
    return "\n".join([OPENING, *map(section, sh.GAMES.values())])


if __name__ == "__main__":
    PAGE.write_text(text(), encoding="utf-8")
