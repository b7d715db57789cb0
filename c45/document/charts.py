"""Charts, as their points and their words. Altair draws them in the app, and SVG in `own.html`."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from c45.document.formula import Count
from c45.document.numbers import figure
from c45.document.palette import class_colour, swatch
from c45.document.pictures import Tally
from c45.document.shortening import shorten
from c45.language import tr
from c45.language.phrases import with_colon
from c45.learner.data import Floats

MAX_POINTS = 300


class Plot(NamedTuple):
    kind: Literal["bars", "roc", "curves"]
    rows: list[dict[str, Any]]
    height: int
    description: str
    across: str = ""  # the titles of the axes
    up: str = ""


def column_plot(counts: Sequence[Tally], classes: Sequence[str]) -> Plot:
    rows = [
        {
            "value": shorten(each.group, (other.group for other in counts), 20),
            "class": shorten(classes[each.label], classes),
            "order": each.label,
            "colour": class_colour(swatch(classes, each.label)),
            "rows": each.rows,
            "position": position,
        }
        for position, each in enumerate(counts)
    ]
    groups = len({row["value"] for row in rows})
    bars = (f"{e.group}, {classes[e.label]}: {figure(Count(e.rows))}" for e in counts)
    description = with_colon(tr("The rows with each value, by class"), "; ".join(bars))
    return Plot("bars", rows, 20 * groups + 50, description)


def roc_plot(across: Floats, up: Floats, steps: int, *, highlights_last: bool) -> Plot:
    """The first `steps` of the curve, from (0, 0) on. A very long curve has fewer points."""
    kept = sorted({*range(0, steps, 1 + steps // MAX_POINTS), steps - 1, steps})
    rows = [
        {
            "across": round(across.item(at), 4),
            "up": round(up.item(at), 4),
            "step": at,
            "isLast": highlights_last and at >= steps - 1,
        }
        for at in kept
    ]
    description = tr("The ROC curve, with the area under it")
    return Plot("roc", rows, 320, description, tr("False positive rate"), tr("True positive rate"))
