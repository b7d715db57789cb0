"""What a notebook shows.

An untrusted notebook drops scripts, styles and frames, and keeps only the text of MathML, where
5/14 reads "514". So an output is plain HTML, and a script swaps in the rich form where it may run.
"""

import hashlib
from collections.abc import Sequence
from html import escape
from typing import Self

from c45.document.blocks import Block
from c45.document.printers.bare_html import to_bare_html
from c45.document.printers.html import STYLE, to_html
from c45.document.printers.text import to_text
from c45.document.trees.outline import outline
from c45.exports.interactive import script_literal
from c45.language import Phrase, tr
from c45.learner.learn import Learned

UNTRUSTED = Phrase(
    "The player shows once this notebook is trusted, or this cell is run. It ends with this tree:"
)


class Explanation(str):
    """Text that a notebook typesets."""

    _blocks: Sequence[Block] = ()

    @classmethod
    def of(cls, blocks: Sequence[Block]) -> Self:
        explanation = cls(to_text(blocks))
        explanation._blocks = blocks
        return explanation

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return _output(to_bare_html(self._blocks), f"<style>{STYLE}</style>{to_html(self._blocks)}")


class Playing:
    """The interactive page, in a frame."""

    def __init__(self, learned: Learned, page: bytes) -> None:
        self._page = page.decode()
        self._outline = outline(learned.tree, learned.dataset)

    def __repr__(self) -> str:
        return self._outline

    def _repr_html_(self) -> str:
        title = escape(tr("The tree, step by step"))
        frame = (
            f'<iframe title="{title}" sandbox="allow-scripts" '
            f'style="width:100%;height:700px;border:0" srcdoc="{escape(self._page)}"></iframe>'
        )
        return _output(f"<p>{escape(tr(UNTRUSTED))}</p><pre>{escape(self._outline)}</pre>", frame)


def _output(bare: str, rich: str) -> str:
    """One output of a notebook.

    The two other classes keep MathJax off a table's own dollar signs.
    """
    name = f"c45-{hashlib.sha256(rich.encode()).hexdigest()[:16]}"
    return (
        f'<div class="{name} tex2jax_ignore mathjax_ignore">{bare}</div><script>'
        f'for (const each of document.querySelectorAll(".{name}")) {{'
        f'each.classList.remove("{name}"); each.innerHTML = {script_literal(rich)} }}</script>'
    )
