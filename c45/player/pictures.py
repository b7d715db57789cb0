"""The pictures inside a step, as HTML that `pictures.css` lays out."""

from html import escape

from c45.document.formula import Number
from c45.document.numbers import figure, operand
from c45.document.palette import class_look
from c45.document.pictures import Area, Areas, Bar, Picture, Ranking
from c45.document.printers.html import inline
from c45.document.printers.text import plain

WIDE_ENOUGH = 0.13  # of the picture, for a figure to fit into a bar
LETTERS_ACROSS = 45


def picture_html(picture: Picture) -> str:
    return _areas(picture) if isinstance(picture, Areas) else _ranking(picture)


def pointable(key: str, *, also: str = "") -> str:
    """The attributes of a thing that lights, and is lit by, all that have its key."""
    return f'data-point="{key}" data-keys="{f"{key} {also}".strip()}" tabindex="0"' if key else ""


def bits(value: float) -> str:
    return operand(Number(value), 3)


def _areas(picture: Areas) -> str:
    everything = [*picture.parts, *filter(None, [picture.before])]
    tallest = max(area.height for area in everything) or 1.0

    def bar(area: Area) -> str:
        look = "" if area.swatch is None else class_look(area.swatch)
        words = escape(f"{plain(area.name)}: {bits(area.height)} bits")
        caption = escape(area.caption) if area.width >= 2 * WIDE_ENOUGH else ""
        is_wide = area.width >= WIDE_ENOUGH
        value = caption or bits(area.height)
        value = f"<b>{value}</b>" if is_wide or len(value) <= area.width * LETTERS_ACROSS else ""
        has_room = is_wide or len(plain(area.name)) <= area.width * LETTERS_ACROSS
        # One of two may run on under the other, which is then wide.
        look += " narrow" if not has_room and len(picture.parts) == 2 else ""
        name = inline(area.name) if has_room or len(picture.parts) == 2 else ""
        return (
            f'<div class="area {look}" role="img" aria-label="{words}" title="{words}" '
            f'style="--w:{area.width:.5f};--h:{area.height / tallest:.3f}" {pointable(area.key)}>'
            f"<i></i>{value}<span>{name}</span></div>"
        )

    before = level = ""
    if picture.before:
        before = f'<div class="bars">{bar(picture.before)}</div><div class="to">→</div>'
        level = f'<u style="--h:{picture.before.height / tallest:.3f}"></u>'
    results = "".join(f"<p>{inline(each)}</p>" for each in picture.results)
    return (
        f'<div class="areas picture answer">{before}'
        f'<div class="bars">{"".join(map(bar, picture.parts))}{level}</div>'
        f'<div class="results">{results}<small>{escape(picture.reading)}</small></div></div>'
    )


def _ranking(picture: Ranking) -> str:
    highest = max((bar.score.value for bar in picture.bars if bar.score), default=0.0)

    def row(bar: Bar) -> str:
        share = bar.score.value / highest if bar.score and highest > 0 else 0.0
        score = f"{picture.measure} {figure(bar.score)}" if bar.score else ""
        return (
            f'<li class="{bar.standing.replace(" ", "-")}" {pointable(bar.key)}>'
            f'<span>{escape(bar.name)}</span><i style="--w:{max(share, 0):.3f}"></i>'
            f"<b>{score}</b><small>{inline(bar.remark)}</small></li>"
        )

    return f'<ol class="ranking picture answer">{"".join(map(row, picture.bars))}</ol>'
