"""Entropy as area and as a curve, and the ranking of the tests."""

from collections.abc import Sequence
from html import escape

from c45.document.formula import Number
from c45.document.numbers import figure, operand
from c45.document.palette import class_look
from c45.document.pictures import Area, Areas, Bar, Curve, Ranking
from c45.document.printers.html import inline
from c45.document.printers.text import plain
from c45.language import tr
from c45.language.current import in_digits

WIDE_ENOUGH = 0.13  # of the picture, for a figure to fit into a bar
LETTERS_ACROSS = 45
MAX_LABELLED = 14  # narrow bars


def pointable(key: str, *, also: str = "") -> str:
    """The attributes of a thing that lights, and is lit by, all that have its key."""
    return f'data-point="{key}" data-keys="{f"{key} {also}".strip()}" tabindex="0"' if key else ""


def bits(value: float) -> str:
    return operand(Number(value))


def areas(picture: Areas) -> str:
    everything = [*picture.parts, *filter(None, [picture.before])]
    tallest = max(area.height for area in everything) or 1.0

    def bar(area: Area) -> str:
        look = "" if area.swatch is None else class_look(area.swatch)
        words = escape(f"{plain(area.name)}: {bits(area.height)}")
        caption = escape(area.caption) if area.width >= 2 * WIDE_ENOUGH else ""
        is_wide = area.width >= WIDE_ENOUGH
        value = caption or bits(area.height)
        letters = area.width * LETTERS_ACROSS
        is_crowded = len(picture.parts) > MAX_LABELLED and not is_wide
        value = f"<b>{value}</b>" if is_wide or (len(value) <= letters and not is_crowded) else ""
        has_room = is_wide or (len(plain(area.name)) <= letters and not is_crowded)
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


def ranking(picture: Ranking) -> str:
    highest = max([picture.reach, *(bar.score.value for bar in picture.bars if bar.score)])

    def row(bar: Bar) -> str:
        share = bar.score.value / highest if bar.score and highest > 0 else 0.0
        score = escape(f"{picture.measure} {figure(bar.score)}") if bar.score else ""
        return (
            f'<li class="{bar.standing.replace(" ", "-")}" {pointable(bar.key)}>'
            f'<span>{escape(bar.name)}</span><i style="--w:{max(0, share):.3f}"></i>'
            f"<b>{score}</b><small>{inline(bar.remark)}</small></li>"
        )

    caption = f'<p class="note">{escape(picture.caption)}</p>' if picture.caption else ""
    return f'<ol class="ranking picture answer">{"".join(map(row, picture.bars))}</ol>{caption}'


def curve(picture: Curve) -> str:
    most = len(picture.heights) - 1

    def place(at: int, height: float) -> tuple[float, float]:
        return 24 + 280 * at / most, 105 - 95 * height

    def line(heights: Sequence[float]) -> str:
        points = " ".join("{:.1f},{:.1f}".format(*place(*each)) for each in enumerate(heights))
        return (
            f'<polyline class="{"" if heights == picture.heights else "other"}" points="{points}"/>'
        )

    labels = [
        (10, 14, "1"),
        (10, 60, in_digits("0.5") if picture.family else "H"),
        (10, 108, "0"),
        (24, 120, "0"),
    ]
    labels += [(304, 120, picture.last or str(most)), (164, 120, picture.across)]
    for (name, heights), drop in zip(picture.family.items(), (12, -4, 24), strict=False):
        labels.append((164, round(place(0, max(heights))[1]) + drop, name))  # at its peak
    texts = "".join(f'<text x="{x}" y="{y}">{escape(text)}</text>' for x, y, text in labels)
    lines = "".join(map(line, picture.family.values() or [picture.heights]))
    x, y = place(picture.highlighted, picture.heights[picture.highlighted])
    description = escape(tr("Impurity for each mix of two classes"))
    return (
        '<svg class="mixes picture" viewBox="0 0 320 124" role="img" '
        f'aria-label="{description}"><path d="M24 10V105H304"/>{texts}'
        f'{lines}<circle cx="{x:.1f}" cy="{y:.1f}" r="5"/></svg>'
    )
