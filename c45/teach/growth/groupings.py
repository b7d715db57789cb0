"""A category's extra step, when tests have two branches: which values go together?"""

from collections.abc import Iterator

import numpy as np

from c45.document import words
from c45.document.blocks import Block, Table, detail, heading, note, paragraph, sentence
from c45.document.formula import Number
from c45.document.pictures import Bar, Ranking
from c45.document.text import Sayable, Strong, say
from c45.language import tr
from c45.learner.growth.decision import Candidate
from c45.learner.growth.groupings import FEW_VALUES, GroupingSearch
from c45.learner.growth.splits import grouped_candidate
from c45.teach.context import NodeContext
from c45.teach.growth import working
from c45.teach.growth.scoring import can_be_scored, unusable

MAX_BARS = 7
MAX_LISTED = 64


def groupings_shown(search: GroupingSearch, most: int = MAX_LISTED) -> list[Candidate]:
    """The best first."""
    order = search.allowed[(-search.gains.round(9)).argsort(kind="stable")[:most]].tolist()
    shown = list(dict.fromkeys([search.best, *order]))[:most]
    return [grouped_candidate(search, search.groupings.side(each)) for each in shown]


def grouping_step(here: NodeContext, attribute: int) -> Iterator[Block]:
    candidate = here.decision.candidates[attribute]
    measure = here.measure
    name = words.set_off(here.dataset.attributes[attribute].name)
    yield heading(
        "Which values of {name} should go together, in {place}?", name=name, place=here.place
    )
    if not can_be_scored(candidate):
        yield unusable(here, candidate)
        return
    search = here.groupings(attribute)
    shown = groupings_shown(search)
    count = len(search.allowed)
    best = Strong(here.name(candidate))
    if count == 1:
        yield sentence("The only grouping to try is {best} against the rest.", best=best)
    else:
        is_tied = len(here.settings.arithmetic.all_best(search.gains.tolist())) > 1
        highest = say(
            "Of the {count} groupings, {best} against the rest has the highest {measure}, {gain}.",
            count=count,
            best=best,
            measure=measure.gain_name,
            gain=candidate.raw_gain,
        )
        tie = say("Another ties with it, and the first one tried wins.") if is_tied else ()
        yield paragraph(highest, tie)
    gains = tuple(each.raw_gain for each in shown[:MAX_BARS])
    bars = [
        Bar(
            here.short_name(each),
            Number(each.raw_gain, gains),
            "eligible" if place else "chosen",
            say("weighted {symbol} {value}", symbol=measure.symbol, value=_after(here, each)),
        )
        for place, each in enumerate(shown[:MAX_BARS])
    ]
    yield Ranking(measure.gain_symbol, bars)
    yield working.gain_formula(candidate, here.short_name(candidate), measure)
    rows: list[list[Sayable]] = [
        [
            *(words.branch_name(here.dataset, c.test, b) for b in (0, 1)),
            _after(here, c),
            Number(c.raw_gain, gains),
        ]
        for c in shown
    ]
    header = [
        tr("One branch"),
        tr("The other"),
        tr("Weighted {symbol}", symbol=measure.symbol),
        measure.gain_symbol,
    ]
    yield detail(Table(header, rows, [0]), *_how_they_were_found(search, len(shown)))


def _after(here: NodeContext, candidate: Candidate) -> float:
    return here.measure.breakdown(candidate.table).after


def _how_they_were_found(search: GroupingSearch, shown: int) -> Iterator[Block]:
    if shown < len(search.allowed):
        yield note(
            "These are the best {shown} of the {total} that were tried.",
            shown=shown,
            total=len(search.allowed),
        )
    if len(search.allowed) < len(search.groupings.counts):
        yield note(
            "The others leave fewer rows on a side than the minimum, {min_cases}.",
            min_cases=search.settings.min_cases,
        )
    if search.settings.branches != "two_groups" or len(search.values) <= FEW_VALUES:
        return
    if np.shape(search.counts)[1] == 2:
        yield note(
            "With two classes, the best grouping is a cut in the values' order by share of a class."
        )
    else:
        yield note(
            "Values with the same mix of classes are never best apart, so they move together."
        )
