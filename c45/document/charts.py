"""Altair charts. Each is built once, with fixed field names; users' text goes in only as data."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import cache
from typing import Any, NamedTuple

import altair as alt

from c45.document.palette import ACCENT, MUTED, class_colour, swatch
from c45.document.pictures import Tally
from c45.document.shortening import shorten
from c45.language import tr
from c45.learner.data import Floats

BLANK = alt.Chart(alt.NamedData("rows"))  # layers made from one chart share the page's data
MAX_POINTS = 300

Spec = dict[str, Any]


class Plot(NamedTuple):
    spec: Spec
    rows: list[dict[str, Any]]
    height: int
    description: str


def built_once(build: Callable[[], Any]) -> Callable[[], Spec]:
    """Build a chart only once, since Altair takes longer to validate it than a whole step takes."""

    @cache
    def spec() -> Spec:
        whole = build().to_dict()
        return {
            key: part for key, part in whole.items() if key not in ("data", "datasets", "config")
        }

    return spec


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
    description = tr("The rows with each value, by class")
    return Plot(_column_spec(), rows, 20 * groups + 50, description)


@built_once
def _column_spec() -> Any:
    return BLANK.mark_bar().encode(
        x=alt.X("rows:Q", title=None).axis(tickMinStep=1, tickCount=4),
        y=alt.Y("value:N", sort=alt.EncodingSortField("position", "min"), title=None).axis(
            labelLimit=130, labelOverlap=False
        ),
        color=alt.Color("colour:N", scale=None),
        order="order:Q",
        tooltip=["value:N", "class:N", "rows:Q"],
    )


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
    spec = deepcopy(_roc_spec())
    for layer in spec["layer"]:
        layer["encoding"]["x"]["title"] = tr("False positive rate")
        layer["encoding"]["y"]["title"] = tr("True positive rate")
    return Plot(spec, rows, 320, tr("The ROC curve, with the area under it"))


@built_once
def _roc_spec() -> Any:
    share = alt.Scale(domain=[0, 1])
    curve = BLANK.encode(x=alt.X("across:Q", scale=share), y=alt.Y("up:Q", scale=share, stack=None))
    guessing = BLANK.mark_rule(color=MUTED, strokeDash=[4, 4], strokeWidth=0.5).encode(
        x=alt.datum(0), y=alt.datum(0), x2=alt.datum(1), y2=alt.datum(1)
    )
    in_order = curve.encode(order="step:Q")
    return alt.layer(
        guessing,
        curve.mark_area(color=ACCENT, opacity=0.15, order=False),
        in_order.mark_line(color=ACCENT, point=alt.OverlayMarkDef(color=ACCENT)),
        in_order.mark_line(color=ACCENT, strokeWidth=5).transform_filter("datum.isLast"),
    )
