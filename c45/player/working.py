"""A step's blocks as the pieces of a frame."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from html import escape

from c45.document.blocks import Alike, Block, Detail, Heading, Sentence
from c45.document.formula import About, Formula
from c45.document.numbers import Digits, digits_of
from c45.document.pictures import Picture
from c45.document.printers.html import block_html, inline
from c45.document.printers.html_math import to_screen_mathml
from c45.player.pictures import picture_html
from c45.player.script import Part

Rounder = Callable[[Formula], Digits]


def pieces(blocks: Sequence[Block]) -> Part:
    """Every step opens with a question and one sentence. The rest is working, or folded away."""
    heading, sentence, *rest = blocks
    if not (isinstance(heading, Heading) and isinstance(sentence, Sentence)):
        raise TypeError("A step must open with a heading and a sentence")
    rest.sort(key=lambda block: not isinstance(block, Picture))
    return {
        "heading": inline(heading.text),
        "sentence": inline(sentence.text),
        "working": on_screen(block for block in rest if not isinstance(block, Detail)),
        "details": on_screen(block for block in rest if isinstance(block, Detail)),
    }


def on_screen(blocks: Iterable[Block], rounder: Rounder = digits_of) -> str:
    return "".join([_block(each, rounder) for each in blocks])


def button(label: str, action: str) -> str:
    """A button in a step. The host is told the action, and decides what it means."""
    return f'<button class="action" data-action="{escape(action)}">{escape(label)} →</button>'


def _block(block: Block, rounder: Rounder) -> str:
    match block:
        case Detail(blocks):
            return on_screen(blocks, rounder)
        case Formula(caption=caption):
            above = f'<p class="caption">{escape(caption)}</p>' if caption else ""
            title = f' title="{escape(caption)}"' if caption else ""  # a tall step hides captions
            if isinstance(block.name, About):  # the whole formula stands for those rows
                title += f' data-point="{block.name.key}" tabindex="0"'
            mathml = to_screen_mathml(block, rounder(block))
            return f'<div class="formula"{title}>{above}{mathml}</div>'
        case Alike():
            return _alike(block, rounder)
    return picture_html(block) if isinstance(block, Picture) else block_html(block)


def _alike(block: Alike, rounder: Rounder) -> str:
    """Show one of several formulas at a time.

    It opens on the first that has anything to work out.
    """
    options = block.options
    symbols = block.options[0].formula.symbols
    first = next((each for each in options if each.formula.value > 0), options[0])
    tabs = " ".join(
        f'<button data-point="{each.key}" data-option="{each.key}" '
        f'aria-pressed="{str(each is first).lower()}">{escape(each.name)}</button>'
        for each in options
    )
    formulas = "".join(
        f'<div data-option="{each.key}" data-keys="{each.key}"{"" if each is first else " hidden"}>'
        f"{to_screen_mathml(replace(each.formula, symbols=symbols), rounder(each.formula))}</div>"
        for each in options
    )
    caption = f'<p class="caption">{escape(block.caption)}: {tabs}</p>'
    return f'<div class="formula alike">{caption}{formulas}</div>'
