"""An impurity and its fall as areas: width is a share of the rows."""

from c45.document import keys, words
from c45.document.formula import Count, Number
from c45.document.numbers import digits_of, operand
from c45.document.palette import swatch
from c45.document.pictures import Area, Areas
from c45.document.text import ClassName, Text, say
from c45.language import Plural, tr
from c45.learner.growth.decision import Candidate
from c45.teach.context import NodeContext
from c45.teach.growth.working import gain_formula

MAX_AREAS = 40
MAX_LABEL = 14


def impurity_areas(here: NodeContext) -> Areas:
    measure = here.measure
    shares = [count / here.node.weight for count in here.node.counts]
    heights = [p and measure.height(p, c == here.node.label) + 0.0 for c, p in enumerate(shares)]
    parts = [
        Area(
            _share(words.class_name(here.dataset, label, MAX_LABEL), count, here.node.weight),
            shares[label],
            heights[label],
            keys.of_class(label),
            swatch(here.dataset.classes, label),
            f"{measure.height_name} = {operand(Number(heights[label]))}",
        )
        for label, count in enumerate(here.node.counts)
        if count
    ]
    result = say(
        "area: {symbol} = {value}", symbol=measure.symbol, value=measure.of(here.decision.counts)
    )
    reading = tr("Width is share. {about_height}", about_height=measure.reading)
    return Areas(None, parts, [result], reading)


def _share(label: ClassName, count: float, rows: float) -> Text:
    share = ("p\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}", Count(count), "/", Count(rows))
    return say("{name}: {value}", name=label, value=share)


def gain_areas(here: NodeContext, candidate: Candidate) -> Areas:
    table = candidate.table
    measure = here.measure
    figures = measure.breakdown(table)
    known = figures.rows
    filled = figures.filled
    parts = [
        Area(
            (words.branch_name(here.dataset, candidate.test, branch, MAX_LABEL),),
            figures.sizes[branch] / known,
            figures.impurities[branch],
            keys.of_branch(branch),
        )
        for branch in filled[:MAX_AREAS]
    ]
    if rest := filled[MAX_AREAS:]:  # as one bar of the same area
        others = measure.breakdown(table[rest])
        name = say("the last {count}", count=len(rest))
        parts.append(Area(name, others.rows / known, others.after))
    all_rows = Plural("all {count} row", "all {count} rows", known)
    if candidate.unknown:
        all_rows = Plural("all {count} known row", "all {count} known rows", known)
    # With the decimals that make the subtraction come out, as in the formula.
    digits = digits_of(gain_formula(candidate, "", measure, in_full=False))
    caption = tr("before: {value}", value=digits.operand(Number(figures.before)))
    before = Area(say(all_rows), 1.0, figures.before, caption=caption)
    results = [say("after: {value}", value=digits.operand(Number(figures.after)))]
    if candidate.unknown:
        results.append(
            say(
                "known: {known}/{total}", known=Count(known), total=Count(known + candidate.unknown)
            )
        )
    results.append(say("{name}: {value}", name=measure.gain_name, value=candidate.raw_gain))
    return Areas(
        before,
        parts,
        results,
        tr("A box's height is {measure}, and its width is its share.", measure=measure.name),
    )
