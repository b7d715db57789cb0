"""Blocks on the page: formulas through KaTeX, charts through Vega, the rest as HTML."""

from collections.abc import Iterable

import pandas as pd
import streamlit as st

from c45.explain.blocks import Block, Chart, Sentence
from c45.explain.formula import Formula
from c45.render.charts import Plot, plot
from c45.render.html import to_html
from c45.render.tex import to_katex


def show(blocks: Iterable[Block]) -> None:
    """Neighbouring blocks share one element, because each element slows a click."""
    prose: list[Block] = []

    def flush() -> None:
        if prose:
            st.html(to_html(prose))
            prose.clear()

    with st.container(gap=None):
        for block in blocks:
            if isinstance(block, Formula):
                prose += [Sentence((block.caption,), "caption")] if block.caption else []
                flush()
                st.latex(to_katex(block))
            elif isinstance(block, Chart):
                flush()
                show_plot(plot(block))
            else:
                prose.append(block)
        flush()


def show_plot(chart: Plot) -> None:
    st.vega_lite_chart(
        pd.DataFrame(chart.rows), chart.spec, height=chart.height, alt=chart.description
    )
