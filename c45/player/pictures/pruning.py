"""The errors expected of a test's forms, and its counts beside those of chance."""

from html import escape
from itertools import groupby

from c45.document.formula import Count, Formula, Number, Word
from c45.document.numbers import digits_of, figure
from c45.document.palette import class_look
from c45.document.pictures import Expected, Form, Forms, Observed, Sketch
from c45.document.printers.html import inline
from c45.language import tr


def forms(picture: Forms) -> str:
    highest = max(form.estimate.value for form in picture.forms) or 1.0
    cards = "".join(
        f'<figure class="{_look(form)}" '
        f'style="flex-grow:{len(form.sketch.branches) or 1}">'
        f"<figcaption>{escape(form.name)}</figcaption>{_sketch(form.sketch)}</figure>"
        for form in picture.forms
        if form.sketch
    )
    bars = "".join(_estimate(form, highest) for form in picture.forms)
    seen = escape(tr("errors in training"))
    luck = escape(tr("allowance for bad luck"))
    expected = escape(tr("errors expected"))
    key = f'<i class="seen"></i> {seen} + <i class="luck"></i> {luck} = {expected}'
    return (
        f'<div class="forms picture"><div class="sketches">{cards}</div><ol>{bars}</ol>'
        f'<p class="note">{key}</p></div>'
    )


def _look(form: Form) -> str:
    return "chosen" if form.is_chosen else ""


def _estimate(form: Form, highest: float) -> str:
    estimate = form.estimate
    allowance = form.estimate.value - form.errors
    seen = Count(form.errors)
    luck = Number(allowance)
    # With the decimals that make the sum come out, as in a formula.
    formula = Formula(Word(""), None, seen + luck, estimate.value, rivals=estimate.rivals)
    digits = digits_of(formula)
    sum_ = f"{digits.operand(seen)} + {digits.operand(luck)}"
    sign = "=" if form.errors % 1 == 0 else "≈"
    verdict = escape(tr("wins")) if form.is_chosen else ""
    return (
        f'<li class="{_look(form)}"><span>{escape(form.name)}</span>'
        f'<div><i class="seen" style="--w:{form.errors / highest:.3f}"></i>'
        f'<i class="luck" style="--w:{allowance / highest:.3f}"></i></div>'
        f"<span>{sum_} {sign} <b>{figure(estimate)}</b></span>"
        f"<small>{verdict}</small></li>"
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


def observed(picture: Observed) -> str:
    highest = max(max(each.observed, each.expected) for each in picture.counts)

    def row(count: Expected) -> str:
        look = class_look(count.label.swatch)
        bar = f'<i class="{look}" style="--w:{count.observed / highest:.3f}"></i>'
        line = f'<u style="--w:{count.expected / highest:.3f}"></u>'
        figures = tr(
            "{observed}, expected {expected}",
            observed=figure(Count(count.observed)),
            expected=figure(Count(count.expected)),
        )
        name = f"<span>{inline(count.label)}</span>"
        return f"{name}<div>{bar}{line}</div><span>{escape(figures)}</span>"

    branches = "".join(
        f"<li><b>{escape(name)}</b>{''.join(map(row, counts))}</li>"
        for name, counts in groupby(picture.counts, key=lambda each: each.branch)
    )
    key = escape(tr("A bar is the observed count, and its line is the count that chance expects."))
    return f'<div class="observed picture"><ol>{branches}</ol><p class="note">{key}</p></div>'
