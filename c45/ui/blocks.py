"""Blocks outside the player: formulas through KaTeX, charts through Vega, the rest as HTML."""

from collections.abc import Iterable
from contextlib import nullcontext
from itertools import groupby

import pyarrow as pa
import streamlit as st

from c45.document.blocks import Block, Sentence, unfolded
from c45.document.charts import Plot
from c45.document.formula import Formula
from c45.document.printers.html import to_html
from c45.document.printers.latex_math import to_katex


def show(blocks: Iterable[Block]) -> None:
    """Neighbouring blocks share one element, because each element slows a click."""
    parts: list[Block] = []
    for block in unfolded(blocks):
        if isinstance(block, Formula) and block.caption:
            parts.append(Sentence((block.caption,), "caption"))
        parts.append(block)
    runs = [list(run) for _, run in groupby(parts, lambda block: isinstance(block, Formula))]
    with st.container(gap=None) if any(isinstance(p, Formula) for p in parts) else nullcontext():
        for run in runs:
            if formulas := [block for block in run if isinstance(block, Formula)]:
                for formula in formulas:
                    st.latex(to_katex(formula))
            else:
                st.html(to_html(run))


def show_plot(chart: Plot) -> None:
    frame = pa.Table.from_pylist(chart.rows)  # Streamlit would convert a DataFrame on every click
    st.vega_lite_chart(frame, chart.spec, height=chart.height, alt=chart.description)
