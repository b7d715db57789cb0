"""Blocks as HTML that needs no style sheet and no MathML, for hosts that strip both."""

from collections.abc import Iterable
from html import escape

from c45.document.blocks import Block, Heading, Section, Sentence, Table, Unfolded, unfolded
from c45.document.formula import Formula
from c45.document.printers.text import PLAIN, plain, to_text
from c45.document.text import Link, Printed, Sayable, Strong, printed, with_full_stop


def to_bare_html(blocks: Iterable[Block]) -> str:
    return "".join(map(_block, unfolded(blocks)))


def _inline(part: Sayable) -> str:
    return "".join(map(_span, printed(part)))


def _span(span: Printed) -> str:
    text = escape(plain(span), quote=False)
    if isinstance(span, Link):
        return f'<a href="{escape(span.address)}">{text}</a>'
    return f"<b>{text}</b>" if isinstance(span, Strong) else text


def _block(block: Unfolded) -> str:
    match block:
        case Section(title):
            return f"<h3>{escape(title)}</h3>"
        case Heading(text):
            return f"<h4>{_inline(text)}</h4>"
        case Sentence(text):
            return f"<p>{_inline(text)}</p>"
        case Formula(caption=caption):
            above = f"<small>{escape(with_full_stop(caption))}</small><br>" if caption else ""
            return f"<p>{above}{escape(''.join(PLAIN.sides(block)))}</p>"
        case Table(header, rows):
            head = "".join(f"<th>{_inline(cell)}</th>" for cell in header)
            body = ("".join(f"<td>{_inline(cell)}</td>" for cell in row) for row in rows)
            lines = "".join(f"<tr>{row}</tr>" for row in (head, *body))
            return f'<table border="1" cellpadding="4">{lines}</table>'
    return f"<pre>{escape(to_text([block]).rstrip(), quote=False)}</pre>"
