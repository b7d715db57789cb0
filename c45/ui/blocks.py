"""Blocks on the page: formulas through KaTeX, charts through Vega, the rest as HTML."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from functools import partial

import pyarrow as pa
import streamlit as st

from c45.document.blocks import Block, Chart, Sentence
from c45.document.charts import Plot, plot
from c45.document.formula import Formula
from c45.document.printers.html import to_html
from c45.document.printers.latex_math import to_katex

Element = Callable[[], object]  # puts one thing on the page


def show(blocks: Iterable[Block]) -> None:
    elements = typeset(blocks)
    with st.container(gap=None) if len(elements) > 1 else nullcontext():
        draw(elements)


def show_plot(chart: Plot) -> None:
    _chart(chart)()


def typeset(blocks: Iterable[Block]) -> list[Element]:
    """Neighbouring blocks share one element, because each element slows a click."""
    elements: list[Element] = []
    prose: list[Block] = []

    def end_prose() -> None:
        if prose:
            elements.append(partial(st.html, to_html(prose)))
            prose.clear()

    for block in blocks:
        if isinstance(block, Formula):
            prose += [Sentence((block.caption,), "caption")] if block.caption else []
            end_prose()
            elements.append(partial(st.latex, to_katex(block)))
        elif isinstance(block, Chart):
            end_prose()
            elements.append(_chart(plot(block)))
        else:
            prose.append(block)
    end_prose()
    return elements


def draw(elements: Sequence[Element]) -> None:
    for element in elements:
        element()


def _chart(chart: Plot) -> Element:
    frame = pa.Table.from_pylist(chart.rows)  # Streamlit would convert a DataFrame on every click
    return partial(
        st.vega_lite_chart, frame, chart.spec, height=chart.height, alt=chart.description
    )
