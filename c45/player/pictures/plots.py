"""The charts of `document/charts.py` as SVG, for a browser that has no Altair."""

from collections import Counter
from collections.abc import Iterator
from html import escape

from c45.document.charts import Plot
from c45.document.formula import Count
from c45.document.numbers import figure
from c45.language.current import in_digits

BARS_WIDTH = 290
LABELS_WIDTH = 130
LONGEST_BAR = 120
BAR_HEIGHT = 20
ROC_WIDTH = 400
MARGIN = 50  # for an axis's numbers and its title


def plot_svg(plot: Plot) -> str:
    if plot.kind == "bars":
        shapes = _bars(plot)
        size = BARS_WIDTH, BAR_HEIGHT * len({row["value"] for row in plot.rows})
    else:
        shapes = _roc(plot)
        size = ROC_WIDTH, plot.height
    return (
        f'<svg class="chart" viewBox="0 0 {size[0]} {size[1]}" width="{size[0]}" role="img" '
        f'aria-label="{escape(plot.description)}">{"".join(shapes)}</svg>'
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


def _text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(words)}</text>'
