"""Blocks and charts outside the player."""

from collections.abc import Iterable

import pyarrow as pa
import streamlit as st

from c45.document.blocks import Block, unfolded
from c45.document.charts import Plot
from c45.document.printers.html import to_html
from c45.player.working import on_screen
from c45.ui.widgets import component


def show(blocks: Iterable[Block]) -> None:
    """For blocks with no formula: Streamlit would strip the MathML."""
    st.html(to_html(blocks))


def show_working(key: str, blocks: Iterable[Block], *, with_pictures: bool = False) -> None:
    """Formulas look as they do in the player."""
    component("working")(key=key, data=on_screen(blocks if with_pictures else unfolded(blocks)))


def show_plot(chart: Plot) -> None:
    frame = pa.Table.from_pylist(chart.rows)  # Streamlit would convert a DataFrame on every click
    st.vega_lite_chart(frame, chart.spec, height=chart.height, alt=chart.description)
