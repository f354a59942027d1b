"""Stacked daily bars, as shapes for a template to write out as SVG."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil, log10

LEFT, TOP, HEIGHT = 48, 8, 150


@dataclass(frozen=True)
class Block:
    series: str
    day: date
    count: int
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Chart:
    width: int
    totals: Mapping[str, int]
    blocks: list[Block]
    levels: list[tuple[float, int]]
    dates: list[tuple[float, date]]


def daily_bars(days: Sequence[date], series: Mapping[str, Sequence[int]], width: int) -> Chart:
    step = _round_step(max(map(sum, zip(*series.values(), strict=True))) / 4)
    scale, slot = HEIGHT / (4 * step), (width - LEFT - 16) / len(days)
    blocks = []
    for number, day in enumerate(days):
        top = float(TOP + HEIGHT)
        for name, counts in series.items():
            if height := counts[number] * scale:
                top -= height
                left = LEFT + (number + 0.15) * slot
                blocks.append(Block(name, day, counts[number], left, top, 0.7 * slot, height))
    labelled = range(len(days) - 1, -1, -ceil(60 / slot))
    return Chart(
        width,
        {name: sum(counts) for name, counts in series.items()},
        blocks,
        levels=[(TOP + HEIGHT - level * step * scale, level * step) for level in range(5)],
        dates=[(LEFT + (number + 0.5) * slot, days[number]) for number in labelled],
    )


def _round_step(least: float) -> int:
    power = int(10 ** int(log10(max(least, 1))))
    return next(factor * power for factor in (1, 2, 3, 5, 10) if factor * power >= least)
