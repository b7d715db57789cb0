"""Charts, drawn by Altair. Each has fixed field names, and users' text goes in only as data."""

from collections.abc import Callable
from copy import deepcopy
from functools import cache, partial
from typing import Any

import altair as alt
import pyarrow as pa
import streamlit as st

from c45.document.charts import Plot
from c45.document.palette import ACCENT, MUTED
from c45.language.current import language

LONG_LABEL = 8  # letters
BLANK = alt.Chart(alt.NamedData("rows"))  # layers made from one chart share the page's data


def draw(plot: Plot, pick: Callable[[int], object] | None) -> None:
    spec = deepcopy(specification(plot.kind))
    for layer in spec.get("layer", ()):
        layer["encoding"]["x"]["title"] = plot.across
        layer["encoding"]["y"]["title"] = plot.up
        if any(len(row.get("value", "")) > LONG_LABEL for row in plot.rows):
            layer["encoding"]["x"]["axis"] |= {"labelAngle": -35, "labelOverlap": False}
    marks = {"decimal": language().decimal_mark, "thousands": language().thousands_mark}
    spec["config"] = {"locale": {"number": marks | {"grouping": [3], "currency": ["", ""]}}}
    spec["config"]["mark"] = {"aria": False}  # they have no names; the description has the figures
    frame = pa.Table.from_pylist(plot.rows)  # Streamlit would convert a DataFrame on every click
    picking: dict[str, Any] = {}
    if pick:
        picking = {"key": plot.kind, "on_select": partial(_report_point, plot.kind, pick)}
    st.vega_lite_chart(frame, spec, height=plot.height, alt=plot.description, **picking)


def _report_point(key: str, pick: Callable[[int], object]) -> None:
    for point in st.session_state[key]["selection"].get("pressed", ()):
        pick(int(point["position"]))


@cache
def specification(kind: str) -> dict[str, Any]:
    """Build a chart only once, since Altair takes longer to validate it than a whole step takes."""
    whole = {"bars": _bars, "roc": _roc, "curves": _curves}[kind]().to_dict()
    return {key: part for key, part in whole.items() if key not in ("data", "datasets")}


def _bars() -> Any:
    return BLANK.mark_bar().encode(
        x=alt.X("rows:Q", title=None).axis(tickMinStep=1, tickCount=4),
        y=alt.Y("value:N", sort=alt.EncodingSortField("position", "min"), title=None).axis(
            labelLimit=130, labelOverlap=False
        ),
        color=alt.Color("colour:N", scale=None),
        order="order:Q",
        tooltip=["value:N", "class:N", "rows:Q"],
    )


def _curves() -> Any:
    in_order = alt.EncodingSortField("position", "min")
    across = alt.X("value:N", sort=in_order).axis(labelAngle=0, labelOverlap=True, labelLimit=110)
    up = alt.Y("mean:Q").scale(zero=False, padding=26, nice=False).axis(format=".0%")
    colours = alt.Color("series:N", sort=None, title=None).scale(range=[MUTED, ACCENT])
    curve = BLANK.encode(x=across, y=up, color=colours.legend(orient="bottom", symbolOpacity=1))
    pressed = alt.selection_point("pressed", fields=["position"], toggle=False)
    tooltip = ["value:N", "series:N", alt.Tooltip("mean:Q", format=".1%"), "nodes:Q"]
    return alt.layer(
        curve.mark_area(opacity=0.2).encode(y=alt.Y("low:Q"), y2="high:Q"),
        curve.mark_line(),
        BLANK.mark_text(color=MUTED, baseline="top")
        .transform_filter(f"datum.colour == '{MUTED}'")
        .encode(x=across, y=alt.value(0), text="nodes:Q"),
        curve.mark_circle(size=130, opacity=1, cursor="pointer")
        .encode(tooltip=tooltip)
        .add_params(pressed),
        padding={"left": 8, "top": 6},  # Vega leaves too little room if “100%” is at the very top
    )


def _roc() -> Any:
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
