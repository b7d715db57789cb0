"""Blocks as HTML, for the pages, notebooks and handouts. Styles are in `blocks.css`."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from c45.document.blocks import (
    Block,
    Drawing,
    Heading,
    Section,
    Sentence,
    SortedValues,
    Table,
    Unfolded,
    unfolded,
)
from c45.document.formula import Count, Exact, Formula, Number
from c45.document.numbers import figure
from c45.document.palette import class_look, looks_css
from c45.document.printers.html_math import to_mathml
from c45.document.text import ClassName, Link, Percent, Printed, Sayable, Strong, printed
from c45.document.trees.drawing import to_dot
from c45.document.trees.figures import figures
from c45.document.trees.layout import to_svg
from c45.document.words import MEANINGS
from c45.language import tr
from c45.language.current import cached_by_language

STYLE = (Path(__file__).parent / "blocks.css").read_text(encoding="utf-8") + looks_css()


def to_html(blocks: Iterable[Block]) -> str:
    return f'<div class="c45">{"".join(map(block_html, unfolded(blocks)))}</div>'


def inline(part: Sayable) -> str:
    return escape(part) if isinstance(part, str) else "".join(map(_span, printed(part)))


def _span(span: Printed) -> str:
    match span:
        case str():
            return escape(span)
        case Strong(text):
            return f"<b>{escape(text)}</b>"
        case Link(text, address):
            return f'<a href="{escape(address)}" target="_blank">{escape(text)}</a>'
        case ClassName(text, swatch):
            return f'<span class="label {class_look(swatch)}">{escape(text)}</span>'
    return figure(span)


def block_html(block: Unfolded) -> str:
    match block:
        case Section(title, starts_page):
            return f"<h2{_classes(page=starts_page)}>{escape(title)}</h2>"
        case Drawing(tree, dataset):
            return "".join(
                f'<div class="drawing">{to_svg(to_dot(tree, dataset, shown, continued))}'
                f'<p class="caption">{escape(caption)}</p></div>'
                for shown, continued, caption in figures(tree, dataset)
            )
        case Heading(text):
            return f"<h3>{inline(text)}</h3>"
        case Sentence(text, tone):
            return f'<p class="{tone}">{inline(text)}</p>'
        case Formula(caption=caption):
            above = f'<p class="caption">{escape(caption)}</p>' if caption else ""
            return f'<div class="formula">{above}{to_mathml(block)}</div>'
        case Table():
            return _table(block)
        case SortedValues():
            return _sorted_values(block)


def _table(table: Table) -> str:
    columns = list(zip(table.header, *table.rows, strict=True))
    kinds = [
        _classes(
            number=any(
                isinstance(c, Number | Count | Exact | Percent | int | float) for c in cells
            ),
            highlighted=position in table.highlighted_columns,
        )
        for position, cells in enumerate(columns)
    ]

    def row(tag: str, cells: Iterable[str]) -> str:
        return "".join(f"<{tag}{k}>{cell}</{tag}>" for k, cell in zip(kinds, cells, strict=True))

    body = ""
    for number, cells in enumerate(table.rows):
        kind = _classes(highlighted=number in table.highlighted_rows)
        body += f"<tr{kind}>{row('td', map(inline, cells))}</tr>"
    head = f"<thead><tr>{row('th', map(_column_title, table.header))}</tr></thead>"
    # It may scroll, and the keyboard must be able to do that.
    return f'<div class="table" tabindex="0"><table>{head}<tbody>{body}</tbody></table></div>'


def _column_title(title: Sayable) -> str:
    if isinstance(title, str) and title in MEANINGS:
        return f'<abbr title="{escape(tr(MEANINGS[title]))}">{title}</abbr>'
    return inline(title)


def _classes(**flags: bool) -> str:
    names = " ".join(name for name, is_set in flags.items() if is_set)
    return f' class="{names}"' if names else ""


def _sorted_values(block: SortedValues) -> str:
    chips = [_chip(value, label.text, label.swatch) for value, label in block.values]
    if block.cut_after is not None:
        mark = escape(tr("cut"))
        chips.insert(block.cut_after + 1, f'<span class="cut">{mark}</span>')
    labels = sorted({label for _, label in block.values}, key=lambda label: label.swatch)
    return f'<div class="chips">{"".join(chips)}{"".join(map(_span, labels))}</div>'


@cached_by_language
def _chip(value: float, label: str, swatch: int) -> str:
    """One of the sorted values, as HTML. It is cached, since few change when a cut moves."""
    about = f'class="chip {class_look(swatch)}" title="{escape(label)}"'
    return f"<span {about}>{figure(Exact(value))}</span>"
