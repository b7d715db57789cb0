"""A numeric attribute's extra step: where to cut it."""

from collections.abc import Iterator

import numpy as np

from c45.document import words
from c45.document.blocks import (
    Block,
    SortedValues,
    Table,
    ThresholdChart,
    ThresholdScore,
    heading,
    note,
    sentence,
)
from c45.document.formula import Count, Exact, Formula, Number, Size, Symbol, Word
from c45.document.text import Sayable, Strong, counted, say
from c45.learner.criteria import CRITERIA, gain_ratio
from c45.learner.decision import Gap
from c45.learner.splits import MAX_SIDE_MINIMUM, SIDE_SHARE, ThresholdSearch
from c45.teach.context import NodeContext
from c45.teach.criteria import CRITERION_WORDS, ratio_working
from c45.teach.growth import working
from c45.teach.growth.scoring import candidate_working, unusable

MAX_VALUES = 60  # drawn one by one
MAX_SCORES = 120  # in the chart and the table
MAX_ACROSS = 12  # thresholds that fit side by side


def cuts_shown(search: ThresholdSearch) -> list[int]:
    """Every cut; or, when they are too many, an even sample and the best."""
    picks = np.linspace(0, len(search.cuts) - 1, min(len(search.cuts), MAX_SCORES)).round()
    return sorted({*search.cuts[picks.astype(int)].tolist(), search.best_cut})


def cut_near(search: ThresholdSearch, number: float) -> int:
    """The last cut that starts at or below a number."""
    position = search.values[search.cuts].searchsorted(number, side="right")
    return int(search.cuts[max(int(position) - 1, 0)])


def score_of(search: ThresholdSearch, cut: int) -> ThresholdScore:
    found = search.candidate(cut)
    ratio = float(gain_ratio(found.raw_gain, found.split_info))
    return ThresholdScore(found.test.threshold or 0.0, found.raw_gain, found.split_info, ratio)


def threshold_step(here: NodeContext, attribute: int) -> Iterator[Block]:
    search, settings = here.thresholds(attribute), here.settings
    name, candidate = here.dataset.attributes[attribute].name, here.decision.candidates[attribute]
    yield heading("Where should {} be cut, in {}?", name, here.place)
    if candidate.gap is None:
        yield unusable(here, candidate)
        yield from _sorted_values(here, search, None)
        yield from _side_minimum(search)
        return

    best, test = score_of(search, search.best_cut), Strong(here.name(candidate))
    measure = CRITERION_WORDS[settings.threshold_by].name
    among = say("of the {} thresholds, {} has the highest {},", len(search.cuts), test, measure)
    if len(search.cuts) == 1:
        among = say("the only threshold is {}, whose {} is", test, measure)
    winner, *tied = settings.arithmetic.all_best(search.scores.tolist())
    yield sentence(
        "Put the values in order and try each gap: {} {}.{}",
        among,
        float(search.scores[winner]),
        " Another threshold ties with it, and the lowest wins." if tied else "",
    )
    yield from _sorted_values(here, search, search.best_cut)
    scores = [score_of(search, cut) for cut in cuts_shown(search)]
    yield ThresholdChart(name, scores, best)
    gain = working.gain_formula(candidate, here.name(candidate))
    if len(scores) <= MAX_ACROSS:
        yield from (_score_table(name, scores, best).turned(), gain)
    else:
        yield from (gain, _score_table(name, scores, best))
    if len(scores) < len(search.cuts):
        yield note("All {} thresholds were tried; {} are shown.", len(search.cuts), len(scores))
    yield from _side_minimum(search)
    yield from _placement(search, candidate.gap, best.threshold)


def other_threshold(here: NodeContext, search: ThresholdSearch, cut: int) -> Iterator[Block]:
    """The working for a threshold that the reader picked."""
    candidate = search.candidate(cut)
    yield heading("What if the cut were {}?", here.name(candidate))
    yield from _sorted_values(here, search, cut)
    yield from candidate_working(here, candidate)
    if not CRITERIA[here.settings.criterion].is_ratio:  # the chart shows the ratio in any case
        yield from ratio_working(here, candidate)


def _sorted_values(here: NodeContext, search: ThresholdSearch, cut: int | None) -> Iterator[Block]:
    dataset, rows = here.dataset, here.cases.rows
    numbers = dataset.cells.numbers[rows, search.attribute]
    known, last_left = int((~np.isnan(numbers)).sum()), 0
    if cut is not None:
        last_left = int((here.settings.arithmetic.stored(numbers) <= search.values[cut]).sum()) - 1
    start = max(min(last_left - MAX_VALUES // 2, known - MAX_VALUES), 0)
    order = numbers.argsort(kind="stable")[:known][start : start + MAX_VALUES]
    classes = (words.class_name(dataset, label) for label in dataset.labels[rows[order]].tolist())
    values = list(zip(numbers[order].tolist(), classes, strict=True))
    if values:
        yield SortedValues(values, None if cut is None else last_left - start)
    if known > MAX_VALUES:
        yield note("These are the {} values nearest the cut, out of {}.", MAX_VALUES, known)


def _score_table(name: str, scores: list[ThresholdScore], best: ThresholdScore) -> Table:
    gains, ratios = (best.gain,), (best.ratio,)
    rows: list[list[Sayable]] = [
        [Exact(s.threshold), Number(s.gain, gains), s.split_info, Number(s.ratio, ratios)]
        for s in scores
    ]
    return Table([say("{} ≤", name), "IG", "SplitInfo", "IGR"], rows, [scores.index(best)])


def _side_minimum(search: ThresholdSearch) -> Iterator[Block]:
    settings, classes = search.settings, len(search.dataset.classes)
    gaps = len(search.possible_cuts)
    if gaps == len(search.cuts):
        return
    known = float(search.known_counts.sum())
    if settings.side_minimum:
        yield Formula(
            Word("side share"),
            Exact(SIDE_SHARE) * (Size(working.KNOWN) / Word("classes")),
            Exact(SIDE_SHARE) * (Count(known) / Count(classes)),
            SIDE_SHARE * known / classes,
            "Side minimum: this share, but at least the minimum cases and at most "
            f"{MAX_SIDE_MINIMUM}",
        )
    yield note(
        "Each side must hold at least {}, which rules out {}.",
        counted(float(search.least), "row"),
        counted(gaps - len(search.cuts), "gap"),
    )


def _placement(search: ThresholdSearch, gap: Gap, threshold: float) -> Iterator[Block]:
    dataset, settings = search.dataset, search.settings
    a, b = (
        settings.arithmetic.largest_value_up_to(each, dataset, search.attribute) for each in gap[:2]
    )
    between = say("The cut falls between a = {} and b = {}", Exact(a), Exact(b))
    if settings.threshold_at == "value":
        yield note("{}, and the threshold is the lower of the two.", between)
        return
    rule = say("their midpoint")
    if settings.threshold_at == "training_value":
        template = "{}, the largest value in the whole table that does not exceed their midpoint"
        rule = say(template, Exact(threshold))
    yield note("{}. The threshold is {}.", between, rule)
    symbols, numbers = (Symbol("a") + Symbol("b")) / Exact(2), (Exact(a) + Exact(b)) / Exact(2)
    yield Formula(Word("midpoint"), symbols, numbers, a / 2 + b / 2)
