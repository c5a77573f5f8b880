"""A folder of hand-ins as one table."""

import csv
import io
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

from stonehenge_nb.classroom import cells
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.engine.words import count
from stonehenge_nb.homework import hand_ins
from stonehenge_nb.homework.hand_ins import HandIn, Work
from stonehenge_nb.reports import Part, Report, Table
from stonehenge_nb.text import decode

LARGEST_FILE = 2_000_000
CAVEAT = "Results are as each pupil's notebook reported them. No pupil's code was run."
_COMMONEST = 3


@dataclass(frozen=True)
class Marks:
    rows: dict[str, HandIn]  # by file, in the order of the pupils' names
    problems: list[str]

    def csv(self) -> str:
        """With a byte order mark, without which Excel garbles accents."""
        writer = csv.writer(out := io.StringIO(newline=""))
        kinds = ("passed", "tries", "predicted", "predicted rightly", "wrong answers")
        each = [f"{work.title}: {kind}" for work in self._first.work for kind in kinds]
        table: list[list[object]] = [["names", "passed", "out of", *each, "reply", "file"]]
        for file, row in self.rows.items():
            columns = (
                cell
                for w in row.work
                for cell in (w.passed, w.tries, w.predicted, w.was_right, " / ".join(w.mistakes))
            )
            table.append([row.names, row.passed, row.out_of, *columns, row.reply, file])
        writer.writerows([map(_cell, line) for line in table])
        return "\ufeff" + out.getvalue()

    def summary(self) -> Report:
        """The table, and the files to look at."""
        numbers = map(str, range(1, len(self._first.work) + 1))
        table = [["Names", "Passed", *numbers, "Predicted rightly"]]
        for row in self.rows.values():
            marked = [work.was_right for work in row.work if work.was_right is not None]
            total, foreseen = f"{row.passed} of {row.out_of}", f"{sum(marked)} of {len(marked)}"
            table.append([row.names, total, *map(_mark, row.work), foreseen if marked else ""])
        mean = fmean(row.passed for row in self.rows.values())
        parts: list[Part] = [
            f"{count(len(self.rows), 'hand-in')}, with a mean of {mean:.1f} passed. {CAVEAT}",
            Table(table),
            "✓ passed, ✗ did not pass, – not tried. Brackets hold the tries, if more than one.",
        ]
        parts += [Report("Files to look at", self.problems)] * bool(self.problems)
        return Report(f"Marks for {self._first.title}", parts)

    def page(self) -> str:
        summary, rows = self.summary(), self.rows.values()
        parts = [*summary.parts]
        for number, column in enumerate(zip(*(row.work for row in rows)), 1):
            parts.append(Report(f"{number}. {column[0].title}", [*_about(column)]))
        if replies := [(row.names, row.reply) for row in rows if row.reply]:
            parts.append(Report("The last question", [Table([("Names", "Reply"), *replies])]))
        return Report(summary.heading, parts).page()

    @property
    def _first(self) -> HandIn:
        return next(iter(self.rows.values()))


def mark(folder: Path, ignored: Collection[Path] = ()) -> Marks:
    """Every file in the folder and below it is marked or named, but for hidden ones."""
    found, problems = {}, []
    # The shortest name first, so that "ann (1).html" is the copy.
    for file in sorted(folder.rglob("*"), key=lambda file: (len(str(file)), file)):
        name = file.relative_to(folder).as_posix().encode(errors="replace").decode()
        if file.is_file() and "/." not in f"/{name}" and file.resolve() not in ignored:
            try:
                found[name] = _read(file)
            except StonehengeError as error:
                problems.append(f"{name} is not marked. {error}")
    if not found:
        raise StonehengeError("\n".join([f"There is no hand-in in {folder}.", *problems]))

    [(usual, _)] = Counter(map(_set_work, found.values())).most_common(1)
    rows: dict[str, HandIn] = {}
    by_pupils: dict[frozenset[str], list[str]] = {}
    for name, each in found.items():
        pupils = frozenset(hand_ins.file_stem(each.names).split("-")) - {"and", ""}
        earlier = by_pupils.setdefault(pupils, []) if pupils else []
        if _set_work(each) != usual:
            problems.append(f"{name} is not marked. It answers other exercises: {each.title}")
        elif same := next((other for other in earlier if found[other] == each), None):
            problems.append(f"{name} is a duplicate of {same}, and is marked once.")
        else:
            if earlier:
                problems.append(
                    f"{name} has the names of {earlier[0]}, but differs. Both are marked."
                )
            if not pupils:
                problems.append(f"{name} has no names, so it is marked under the file's.")
            rows[name] = each if pupils else replace(each, names=name)
            earlier.append(name)
    in_order = sorted(rows.items(), key=lambda row: row[1].names.casefold())
    return Marks(dict(in_order), sorted(problems))


def _read(file: Path) -> HandIn:
    try:
        if file.stat().st_size > LARGEST_FILE:
            raise StonehengeError("It is too large to be a hand-in.")
        return hand_ins.read(decode(file.read_bytes()))
    except OSError as error:
        raise StonehengeError(f"{error.strerror}.") from error


def _set_work(each: HandIn) -> tuple[str, ...]:
    return each.title, *(work.title for work in each.work)


def _cell(value: object) -> object:
    if isinstance(value, str):
        return cells.guarded(value)
    return int(value) if isinstance(value, bool) else value


def _mark(work: Work) -> str:
    sign = {None: "–" * work.is_checked, True: "✓", False: "✗"}[work.passed]
    return f"{sign} ({work.tries})" if (work.tries or 0) > 1 else sign


def _about(column: Collection[Work]) -> Iterator[Part]:
    if any(work.is_checked for work in column):
        results = Counter(work.passed for work in column)
        yield f"{results[True]} passed, {results[False]} did not, and {results[None]} did not try."
    right = {work.predicted for work in column if work.was_right}
    predictions = Counter(
        "✓ " * (w.predicted in right) + w.predicted for w in column if w.predicted
    )
    mistakes = Counter(words for work in column for words in dict.fromkeys(work.mistakes))
    for heading, counted in (
        ("Predicted", predictions.most_common()),
        ("Commonest wrong answers", mistakes.most_common(_COMMONEST)),
    ):
        if counted:
            yield Table([("Hand-ins", heading), *((str(n), words) for words, n in counted)])
