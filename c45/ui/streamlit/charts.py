"""Charts, drawn by Altair. Each has fixed field names, and users' text goes in only as data."""

from copy import deepcopy
from functools import cache
from typing import Any

import altair as alt
import pyarrow as pa
import streamlit as st

from c45.document.charts import Plot
from c45.document.palette import ACCENT, MUTED
from c45.language.current import language

BLANK = alt.Chart(alt.NamedData("rows"))  # layers made from one chart share the page's data


def draw(plot: Plot) -> None:
    spec = deepcopy(_spec(plot.kind))
    for layer in spec.get("layer", ()):
        layer["encoding"]["x"]["title"] = plot.across
        layer["encoding"]["y"]["title"] = plot.up
    marks = {"decimal": language().decimal_mark, "thousands": language().thousands_mark}
    spec["config"] = {"locale": {"number": marks | {"grouping": [3], "currency": ["", ""]}}}
    spec["config"]["mark"] = {"aria": False}  # they have no names; the description has the figures
    frame = pa.Table.from_pylist(plot.rows)  # Streamlit would convert a DataFrame on every click
    st.vega_lite_chart(frame, spec, height=plot.height, alt=plot.description)


@cache
def _spec(kind: str) -> dict[str, Any]:
    """Build a chart only once, since Altair takes longer to validate it than a whole step takes."""
    whole = (_bars() if kind == "bars" else _roc()).to_dict()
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
