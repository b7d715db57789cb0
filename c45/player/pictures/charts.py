"""Two lines over one axis: accuracy against a tree's size, or error against its depth."""

import math
from collections.abc import Mapping, Sequence
from html import escape

from c45.document.numbers import figure
from c45.document.pictures import ByDepth, Trials
from c45.document.text import Percent
from c45.language import tr
from c45.language.spacing import display_width

TICK_ROOM = 0.07  # of the chart's width, between two labels
LABEL_ROOM = 0.34  # of its height, between the two lines' names
LABEL_EDGE = 0.08  # and between a name and the top or the bottom


def trials(picture: Trials) -> str:
    tried = picture.trials[::-1]
    lines = {
        tr("training rows"): [each.training for each in tried],
        tr("unseen rows"): [each.validated for each in tried],
    }
    named = {picture.size_on_show: tr("this tree")}
    if picture.best_size is not None:
        named[picture.best_size] = (
            tr("this tree, the best") if picture.best_size in named else tr("best")
        )
    floor = max(math.ceil(min(map(min, lines.values())) * 10 - 1.2), 0) / 10
    caption = tr(
        "Share classified rightly, against nodes in the tree. The largest is at the right."
    )
    return _two_lines([each.size for each in tried], lines, (floor, 1.0), named, caption)


def by_depth(picture: ByDepth) -> str:
    lines = {tr("training rows"): picture.training, picture.unseen_rows: picture.unseen}
    top = min(math.floor(max(map(max, lines.values())) * 10 + 1.2), 10) / 10
    named = {} if picture.highlighted is None else {picture.highlighted: tr("this tree")}
    caption = tr("Share classified wrongly, against the depth at which the grown tree is cut off.")
    return _two_lines(picture.depths, lines, (0.0, top), named, caption)


def _two_lines(
    places: Sequence[int],
    lines: Mapping[str, Sequence[float]],
    scale: tuple[float, float],
    highlighted: Mapping[int, str],
    caption: str,
) -> str:
    """The two differ in colour, dashes and points, so that one never hides the other."""
    low, high = scale

    def across(place: int) -> float:
        return place / max(*places, *highlighted, 1)

    def up(share: float) -> float:
        return (share - low) / (high - low)

    paths = []
    elements = []
    heights = _apart(*(up(shares[-1]) for shares in lines.values()))
    for look, (name, shares), height in zip(
        ("training", "unseen-rows"), lines.items(), heights, strict=True
    ):
        points = [(across(place), up(share)) for place, share in zip(places, shares, strict=True)]
        path = " ".join(f"{100 * x:.2f},{100 - 100 * y:.2f}" for x, y in points)
        paths.append(f'<polyline class="{look}" points="{path}"/>')
        for (x, y), place, share in zip(points, places, shares, strict=True):
            title = tr(
                "At {place}: {share} of {rows}",
                place=place,
                share=figure(Percent(share)),
                rows=name,
            )
            style = f"--x:{x:.4f};--y:{y:.4f}"
            elements.append(f'<i class="{look}" style="{style}" title="{escape(title)}"></i>')
        elements.append(f'<b class="{look}" style="--y:{height:.3f}">{escape(name)}</b>')
    labelled: list[int] = []
    for place in (*highlighted, *reversed(places)):
        if all(abs(across(place) - across(other)) >= TICK_ROOM for other in labelled):
            labelled.append(place)
    elements += [f'<span class="across" style="--x:{across(n):.4f}">{n:,}</span>' for n in labelled]
    elements += [
        f'<span class="up" style="--y:{up(share):.3f}">{share:.0%}</span>'
        for share in (low, (low + high) / 2, high)
    ]
    elements += [
        f'<u style="--x:{across(at):.4f}"><span>{escape(name)}</span></u>'
        for at, name in highlighted.items()
    ]
    caption = escape(caption)
    # The lines' names stand at the right, word under word.
    word = max(map(display_width, " ".join(lines).split()))
    return (
        f'<div class="trials picture" role="img" aria-label="{caption}">'
        f'<div style="--word:{word}">'
        f'<svg viewBox="0 0 100 100" preserveAspectRatio="none">{"".join(paths)}</svg>'
        f"{''.join(elements)}</div><p class=note>{caption}</p></div>"
    )


def _apart(first: float, second: float) -> tuple[float, float]:
    """Two labels' heights, moved apart and into the chart."""
    half = max(abs(first - second), LABEL_ROOM) / 2
    half = min(half, 0.5 - LABEL_EDGE)
    middle = min(max((first + second) / 2, LABEL_EDGE + half), 1 - LABEL_EDGE - half)
    push = math.copysign(half, first - second)
    return middle + push, middle - push
