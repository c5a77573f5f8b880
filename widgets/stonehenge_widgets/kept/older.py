"""What version 1 of the browser's storage kept for a player, under today's keys."""

import json
from collections.abc import Mapping
from urllib.parse import parse_qsl

from stonehenge_nb.learning.walkthroughs.steps import id_from
from stonehenge_widgets.kept import keys
from stonehenge_widgets.kept.keys import Layout, Place, Save, Seat, Try
from stonehenge_widgets.kept.store import Entries

_FLAGS = {"learned": keys.LEARNED, "solved": keys.SOLVED, "beaten": keys.BEATEN}


def convert(name: str, text: str, others: Mapping[str, str]) -> Entries:
    """Some things were spread over two values, so `others` has them all."""
    match name.split(":"):
        case ["game", shelf, game, *slot]:
            entry = json.loads(text)
            time = entry.get("time")
            time = time / 1000 if type(time) in (int, float) and 0 < time < 1e14 else 0
            save = Save.of(game, entry["text"], time, bool(entry.get("isUnderWay")), shelf)
            yield keys.SAVE / save.name if slot else keys.IN_HAND / shelf / "play" / game, save
        case ["rooms", "name"]:
            yield keys.NAME, text
        case ["rooms", "token", code]:
            codes = others.get("rooms:codes", "").split()[::-1]
            yield keys.SEAT / code, Seat(text, codes.index(code) if code in codes else 0)
    day, _, said = text.partition(" ")
    match name.split("/", 2):
        case ["theme" | "held"]:
            yield keys.THEME if name == "theme" else keys.HELD, text
        case ["sound" | "hurry"]:
            yield keys.SOUND if name == "sound" else keys.HURRY, bool(text)
        case ["setup", game]:
            yield keys.SETUP / game, json.loads(text)
        case ["box", game]:
            yield keys.BOX / game, Layout(*map(int, text.split()))
        case ["example", game, title]:
            yield keys.EXAMPLE / game / title, dict(parse_qsl(text))
        case ["learn", game]:
            title, *moves = others.get(f"learning/{game}", "").split("\n")
            yield keys.PLACE / game, Place(id_from(text), moves if title == text else [])
        case ["learn", game, title]:
            yield keys.STEP_DONE / game / id_from(title), True
        case ["progress", "level", game]:
            yield keys.LEVEL / game, float(text)
        case ["progress", "daily", date]:
            yield keys.DAILY / date, text
        case ["progress", kind, rest]:
            yield _FLAGS[kind] / rest, True
        case ["puzzles", game]:
            puzzle, help = text.split()
            yield keys.PUZZLE / game, Try(puzzle, help)
        case ["puzzles", game, printed]:
            yield keys.PRINTED / game / printed.removeprefix("printed/"), text
        case ["daily", "help" | "done", game]:
            is_done = others.get(f"daily/done/{game}") == f"{day} yes"
            help = others.get(f"daily/help/{game}", "").removeprefix(f"{day} ")
            yield keys.DAILY_TRY / day / game, Try("", help, is_done)
        case ["daily", "deal"]:
            yield keys.DEAL / day, said.split(",") if said else []
        case ["daily", "score" | "par" as which]:
            yield (keys.SCORE if which == "score" else keys.PAR) / day, int(said)
