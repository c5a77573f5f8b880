"""A dot for each bot and a bar for its interval, as SVG."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from itertools import count
from math import ceil, floor, isfinite

from stonehenge_nb.engine import record
from stonehenge_nb.tournaments.statistics import Average

WIDTH, MARGIN, ROW, TOP = 460, 24, 44, 40
INK, FAINT, GRID, ACCENT = "#1f2430", "#5b6270", "#e3e5ea", "#1d5fa8"
HALO = 'stroke="#fff" stroke-width="9" stroke-linejoin="round" paint-order="stroke"'
MOST_GAPS = 6


@dataclass(frozen=True, repr=False)
class Chart:
    figures: Mapping[str, Average]
    even: float | None  # an even share of the wins; None when the figures are scores

    @property
    def svg(self) -> str:
        ticks = self._ticks()
        bottom = TOP + ROW * len(self.figures)
        height = bottom + (44 if self.even else 28)

        def x(value: float) -> float:
            along = (value - ticks[0]) / (ticks[-1] - ticks[0])
            return round(MARGIN + min(1, max(0, along)) * (WIDTH - 2 * MARGIN), 1)

        def upright(value: float, style: str) -> str:
            return f'<path d="M{x(value)} {TOP}V{bottom}" {style}/>'

        def caption(value: float, y: int, text: str) -> str:
            return f'<text x="{x(value)}" y="{y}" text-anchor="middle" fill="{FAINT}">{text}</text>'

        parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" role="img" '
            f'viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="14" fill="{INK}">',
            f"<title>{escape(repr(self))}</title>",
            f'<rect width="{WIDTH}" height="{height}" rx="8" fill="#fff"/>',
            f'<text x="{MARGIN}" y="24" font-weight="bold">{self._title}</text>',
        ]
        for tick in ticks:
            parts.append(upright(tick, f'stroke="{GRID}"'))
            parts.append(caption(tick, bottom + 18, f"{tick:.0%}" if self.even else f"{tick:g}"))
        if self.even:
            parts.append(upright(self.even, f'stroke="{FAINT}" stroke-dasharray="4 3"'))
            parts.append(caption(self.even, bottom + 35, "even share"))
        for row, (name, figure) in enumerate(self.figures.items()):
            y, centre = TOP + ROW * row + 30, x(figure.mean)
            anchor = ("start", "middle", "middle", "end")[int(4 * centre / WIDTH)]
            label = f"{escape(name)}: {figure.mean:{self._format}}"
            place = f'x="{centre}" y="{y - 11}" text-anchor="{anchor}"'
            parts += [
                f'<path d="M{x(figure.low)} {y - 5}v10m0 -5H{x(figure.high)}m0 -5v10" '
                f'stroke="{ACCENT}" stroke-width="2" fill="none"/>',
                f'<circle cx="{centre}" cy="{y}" r="4.5" fill="{ACCENT}"/>',
                f"<text {place} {HALO}>{label}</text>",
            ]
        return "\n".join([*parts, "</svg>"])

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the chart as an SVG file."""
        record.write_file(path, self.svg)

    @property
    def _title(self) -> str:
        return f"{'Wins' if self.even else 'Mean score'}, with 95% intervals"

    @property
    def _format(self) -> str:
        return ".1%" if self.even else ".2f"

    def _ticks(self) -> list[float]:
        if self.even:
            return [0, 0.25, 0.5, 0.75, 1]
        values = [v for figure in self.figures.values() for v in figure if isfinite(v)] or [0]
        low, high = min(values), max(values)
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        step = next(step for step in steps if high - low < step * (MOST_GAPS - 1))
        return [step * n for n in range(ceil(low / step) - 1, floor(high / step) + 2)]

    def __repr__(self) -> str:
        rows = "; ".join(f"{name} {each:{self._format}}" for name, each in self.figures.items())
        return f"{self._title}: {rows}"

    def _repr_svg_(self) -> str:
        return self.svg
