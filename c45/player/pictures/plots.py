"""The charts of `document/charts.py` as SVG, for a browser that has no Altair."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape
from typing import Any

from c45.document.charts import Plot
from c45.document.formula import Count
from c45.document.numbers import figure
from c45.document.shortening import shorten
from c45.language import tr
from c45.language.current import in_digits

BARS_WIDTH = 290
LABELS_WIDTH = 130
LONGEST_BAR = 120
BAR_HEIGHT = 20
ROC_WIDTH = 400
CURVES_WIDTH = 560
MOST_LABELS = 12
ALONE = ' xmlns="http://www.w3.org/2000/svg" style="font:13px sans-serif;background:#fff"'
MARGIN = 50  # for an axis's numbers and its title


def plot_svg(plot: Plot, *, is_alone: bool = False) -> str:
    """A chart that `is_alone`, in a file of its own, has no page to take its looks from."""
    looks = ALONE if is_alone else ""
    if plot.kind == "bars":
        shapes = _bars(plot)
        size = BARS_WIDTH, BAR_HEIGHT * len({row["value"] for row in plot.rows})
    elif plot.kind == "curves":
        shapes = _curves(plot)
        size = CURVES_WIDTH, plot.height
    else:
        shapes = _roc(plot)
        size = ROC_WIDTH, plot.height
    return (
        f'<svg class="chart" viewBox="0 0 {size[0]} {size[1]}" width="{size[0]}" role="img" '
        f'aria-label="{escape(plot.description)}"{looks}>{"".join(shapes)}</svg>'
    )


def _bars(plot: Plot) -> Iterator[str]:
    totals = Counter[str]()
    for row in plot.rows:
        totals[row["value"]] += row["rows"]
    scale = LONGEST_BAR / (max(totals.values(), default=0) or 1)
    for place, (value, total) in enumerate(totals.items()):
        top = place * BAR_HEIGHT
        yield _text(LABELS_WIDTH - 6, top + 14, value, "end")
        left = float(LABELS_WIDTH)
        for row in (each for each in plot.rows if each["value"] == value):
            width = row["rows"] * scale
            title = escape(f"{row['class']}: {figure(Count(row['rows']))}")
            yield (
                f'<rect x="{left:.1f}" y="{top + 1}" width="{width:.1f}" height="{BAR_HEIGHT - 2}" '
                f'fill="{row["colour"]}"><title>{title}</title></rect>'
            )
            left += width
        yield _text(left + 4, top + 14, figure(Count(total)), "start")


def _roc(plot: Plot) -> Iterator[str]:
    bottom = plot.height - MARGIN

    def x(share: float) -> float:
        return round(MARGIN + share * (ROC_WIDTH - MARGIN - 10), 1)

    def y(share: float) -> float:
        return round(bottom - share * (bottom - 10), 1)

    def line(look: str, points: list[tuple[float, float]]) -> str:
        path = " ".join(f"{x(across)},{y(up)}" for across, up in points)
        return f'<polyline class="{look}" points="{path}"/>'

    for tick in (0, 0.2, 0.4, 0.6, 0.8, 1):
        yield line("rule", [(0, tick), (1, tick)])
        yield _text(MARGIN - 6, y(tick) + 4, in_digits(f"{tick:.1f}"), "end")
        yield _text(x(tick), bottom + 18, in_digits(f"{tick:.1f}"))
    yield _text(x(0.5), bottom + 40, plot.across)
    yield f'<g transform="rotate(-90)">{_text(-y(0.5), 14, plot.up)}</g>'
    points = [(row["across"], row["up"]) for row in plot.rows]
    yield line("guessing", [(0, 0), (1, 1)])
    yield line("area", [*points, (points[-1][0], 0)])
    yield line("curve", points)
    yield line("curve last", [(row["across"], row["up"]) for row in plot.rows if row["isLast"]])
    for across, up in points:
        yield f'<circle cx="{x(across)}" cy="{y(up)}" r="3"/>'


def _curves(plot: Plot) -> Iterator[str]:
    count = len(plot.rows) // 2  # the training rows' points, and then the test rows'
    bottom = plot.height - MARGIN - 20  # the legend is under the axis's title
    lowest: int = min(math.floor(min(row["low"] for row in plot.rows) * 10), 9)  # in tenths
    step = (CURVES_WIDTH - MARGIN) / count

    def x(row: dict[str, Any]) -> float:
        return round(MARGIN + (int(row["position"]) + 0.5) * step, 1)

    def y(share: float) -> float:
        return round(bottom - (share * 10 - lowest) / (10 - lowest) * (bottom - 26), 1)

    def path(rows: Sequence[dict[str, Any]], figure: str) -> str:
        return " ".join(f"{x(row)},{y(row[figure])}" for row in rows)

    for tenths in range(lowest, 11):
        yield f'<path d="M{MARGIN},{y(tenths / 10)}H{CURVES_WIDTH}" stroke="#8884"/>'
        yield _text(MARGIN - 6, y(tenths / 10) + 4, f"{tenths * 10}%", "end")
    names = [row["value"] for row in plot.rows]
    for row in plot.rows[: count : 1 + (count - 1) // MOST_LABELS]:
        yield _text(x(row), bottom + 18, shorten(row["value"], names, max(int(step / 7), 6)))
        yield _text(x(row), 12, str(row["nodes"]))
    yield _text(MARGIN - 6, 12, tr("Nodes"), "end")
    yield _text((MARGIN + CURVES_WIDTH) / 2, bottom + 40, plot.across)
    yield f'<g transform="rotate(-90)">{_text(-bottom / 2, 12, plot.up)}</g>'
    for place, rows in enumerate((plot.rows[:count], plot.rows[count:])):
        colour = rows[0]["colour"]
        band = f"{path(rows, 'high')} {path(rows[::-1], 'low')}"
        yield f'<path d="M{band}Z" fill="{colour}" fill-opacity="0.2"/>'
        yield f'<path d="M{path(rows, "mean")}" fill="none" stroke="{colour}" stroke-width="2"/>'
        dot = f'r="6" style="fill:{colour}"'
        for row in rows:
            at = f'cx="{x(row)}" cy="{y(row["mean"])}" data-position="{row["position"]}"'
            yield f"<circle {at} {dot}/>"
        yield f'<circle cx="{MARGIN + 220 * place}" cy="{plot.height - 10}" {dot}/>'
        yield _text(MARGIN + 220 * place + 12, plot.height - 6, rows[0]["series"], "start")


def _text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(words)}</text>'
