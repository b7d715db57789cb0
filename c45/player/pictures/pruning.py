"""The errors expected of a test's forms, and accuracy against a tree's size."""

import math
from html import escape

from c45.document.formula import Count, Formula, Number, Word
from c45.document.numbers import figure, operand, operand_decimals
from c45.document.pictures import Form, Forms, Sketch, Trials
from c45.document.printers.html import inline
from c45.document.text import Percent
from c45.plurals import count_of

TICK_ROOM = 0.07  # of the chart's width, between two labelled sizes
LABEL_ROOM = 0.24  # of its height, between the two lines' names


def forms(picture: Forms) -> str:
    highest = max(form.estimate.value for form in picture.forms) or 1.0
    cards = "".join(
        f'<figure class="{"chosen" * form.is_chosen}" '
        f'style="flex-grow:{len(form.sketch.branches) or 1}">'
        f"<figcaption>{escape(form.name)}</figcaption>{_sketch(form.sketch)}</figure>"
        for form in picture.forms
        if form.sketch
    )
    bars = "".join(_estimate(form, highest) for form in picture.forms)
    key = '<i class="seen"></i> errors in training + <i class="luck"></i> allowance for bad luck'
    return (
        f'<div class="forms picture"><div class="sketches">{cards}</div><ol>{bars}</ol>'
        f'<p class="note">{key} = errors expected</p></div>'
    )


def _estimate(form: Form, highest: float) -> str:
    estimate, allowance = form.estimate, form.estimate.value - form.errors
    terms = Count(form.errors), Number(allowance)
    # With the decimals that make the sum come out, as in a formula.
    places = operand_decimals(
        Formula(Word(""), None, terms[0] + terms[1], estimate.value, rivals=estimate.rivals)
    )
    sum_ = " + ".join(operand(each, places) for each in terms)
    sign = "=" if form.errors % 1 == 0 else "≈"
    return (
        f'<li class="{"chosen" * form.is_chosen}"><span>{escape(form.name)}</span>'
        f'<div><i class="seen" style="--w:{form.errors / highest:.3f}"></i>'
        f'<i class="luck" style="--w:{allowance / highest:.3f}"></i></div>'
        f"<span>{sum_} {sign} <b>{figure(estimate)}</b></span>"
        f"<small>{'wins' * form.is_chosen}</small></li>"
    )


def _sketch(sketch: Sketch) -> str:
    branches = "".join(
        f'<div class="branch"><p>{escape(name)}</p>{_sketch(below)}</div>'
        for name, below in sketch.branches
    )
    box = (
        f'<div class="box"><b>{inline(sketch.title)}</b><small>{inline(sketch.about)}</small></div>'
    )
    return box + (f'<div class="branches">{branches}</div>' if branches else "")


def trials(picture: Trials) -> str:
    """The two lines differ in colour, dashes and marks, so that one never hides the other."""
    tried, unpruned = picture.trials, picture.trials[0]
    lowest = min(min(each.training, each.validated) for each in tried)
    floor = max(math.ceil(lowest * 10 - 1.2), 0) / 10

    def across(size: int) -> float:
        return size / unpruned.size

    def up(accuracy: float) -> float:
        return (accuracy - floor) / (1 - floor)

    lines, marks = [], []
    heights = _apart(up(unpruned.training), up(unpruned.validated))
    for look, name, height, shares in (
        ("training", "training rows", heights[0], [each.training for each in tried]),
        ("unseen-rows", "unseen rows", heights[1], [each.validated for each in tried]),
    ):
        points = [(across(t.size), up(share)) for t, share in zip(tried, shares, strict=True)]
        path = " ".join(f"{100 * x:.2f},{100 - 100 * y:.2f}" for x, y in points)
        lines.append(f'<polyline class="{look}" points="{path}"/>')
        marks += [
            f'<i class="{look}" style="--x:{x:.4f};--y:{y:.4f}" '
            f'title="{count_of(trial.size, "node")}: {figure(Percent(share))} of {name}"></i>'
            for (x, y), trial, share in zip(points, tried, shares, strict=True)
        ]
        marks.append(f'<b class="{look}" style="--y:{height:.3f}">{name}</b>')
    labelled: list[int] = []
    for size in (unpruned.size, picture.size_on_show, *(each.size for each in tried)):
        if all(abs(across(size) - across(other)) >= TICK_ROOM for other in labelled):
            labelled.append(size)
    marks += [f'<span class="across" style="--x:{across(n):.4f}">{n:,}</span>' for n in labelled]
    marks += [
        f'<span class="up" style="--y:{up(share):.3f}">{share:.0%}</span>'
        for share in (floor, (floor + 1) / 2, 1.0)
    ]
    marks.append(f'<u style="--x:{across(picture.size_on_show):.4f}"><span>this tree</span></u>')
    return (
        '<div class="trials picture" role="img" aria-label="Accuracy against the size of the tree">'
        f'<div><svg viewBox="0 0 100 100" preserveAspectRatio="none">{"".join(lines)}</svg>'
        f"{''.join(marks)}</div><p class=note>Share classified rightly, against nodes in the tree. "
        "The unpruned tree is at the right.</p></div>"
    )


def _apart(first: float, second: float) -> tuple[float, float]:
    push = math.copysign(max(LABEL_ROOM - abs(first - second), 0) / 2, first - second)
    return first + push, second - push
