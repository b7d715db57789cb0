"""A numeric attribute's extra step: where to cut it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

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
from c45.learner.candidate import Candidate, Cut
from c45.learner.criteria import gain_ratio, split_information
from c45.learner.cuts import (
    MAX_SIDE_MINIMUM,
    SIDE_SHARE,
    Scan,
    best_cuts,
    cut_candidates,
    scan,
    side_minimum,
)
from c45.learner.data import Ints
from c45.learner.settings import fine_print
from c45.learner.thresholds import largest_value_up_to, threshold_test
from c45.teach.context import NodeContext
from c45.teach.growth import working
from c45.teach.growth.scoring import candidate_working, unusable

MAX_VALUES = 60  # drawn one by one
MAX_SCORES = 120  # in the chart and the table
MAX_ACROSS = 12  # thresholds that fit side by side


@dataclass(frozen=True, eq=False)
class Sweep:
    """The learner's own scan of one attribute, read cut by cut."""

    context: NodeContext
    attribute: int

    @cached_property
    def found(self) -> Scan:
        here = self.context
        return scan(here.dataset, here.cases, np.array([self.attribute]), here.settings)

    @cached_property
    def cuts(self) -> Ints:
        return np.flatnonzero(self.found.allowed[0])

    @cached_property
    def best(self) -> int:
        return int(best_cuts(self.found, self.context.settings)[0])

    @cached_property
    def shown(self) -> list[int]:
        """Every cut; or, when they are too many, an even sample and the best."""
        picks = np.linspace(0, len(self.cuts) - 1, min(len(self.cuts), MAX_SCORES)).round()
        return sorted({*self.cuts[picks.astype(int)].tolist(), self.best})

    def candidate(self, cut: int) -> Candidate:
        here, cuts = self.context, np.array([cut])
        return next(cut_candidates(here.dataset, here.cases, self.found, cuts, here.settings))

    def threshold(self, cut: int) -> float:
        below, above = self.found.values[0, cut : cut + 2].tolist()
        gap = Cut(below, above, len(self.cuts))
        test = threshold_test(self.context.dataset, self.attribute, gap, self.context.settings)
        return test.threshold or 0.0

    def score(self, cut: int) -> ThresholdScore:
        gain = float(self.found.gains[0, cut])
        split_info = float(split_information(self.found.tables[0, cut], self.found.unknown[0]))
        return ThresholdScore(self.threshold(cut), gain, split_info, gain_ratio(gain, split_info))

    def cut_near(self, number: float) -> int:
        """The last cut that starts at or below a number."""
        starts = self.found.values[0, self.cuts]
        return int(self.cuts[max(int(starts.searchsorted(number, side="right")) - 1, 0)])


def threshold_step(here: NodeContext, attribute: int) -> Iterator[Block]:
    sweep, settings = Sweep(here, attribute), here.settings
    name, candidate = here.dataset.attributes[attribute].name, here.decision.candidates[attribute]
    yield heading("Where should {} be cut, in {}?", name, here.place)
    if candidate.cut is None:
        yield unusable(here, candidate)
        yield from _sorted_values(sweep, None)
        yield from _side_minimum(sweep)
        return

    best = sweep.score(sweep.best)
    among = say(
        "of the {} thresholds, {} has the highest", len(sweep.cuts), Strong(here.name(candidate))
    )
    if len(sweep.cuts) == 1:
        among = say("the only threshold is {}, with", Strong(here.name(candidate)))
    yield sentence(
        "Put the values in order and try each gap: {} {}, {}.{}",
        among,
        words.CRITERION_NAMES[settings.threshold_by],
        best.gain if settings.threshold_by == "gain" else best.ratio,
        " Another threshold ties with it, and the lowest wins." if _is_tied(sweep) else "",
    )
    yield from _sorted_values(sweep, sweep.best)
    scores = [sweep.score(cut) for cut in sweep.shown]
    yield ThresholdChart(name, scores, best)
    gain = working.gain_formula(candidate, here.name(candidate))
    if len(scores) <= MAX_ACROSS:
        yield from (_score_table(name, scores, best).turned(), gain)
    else:
        yield from (gain, _score_table(name, scores, best))
    if len(scores) < len(sweep.cuts):
        yield note("All {} thresholds were tried; {} are shown.", len(sweep.cuts), len(scores))
    yield from _side_minimum(sweep)
    yield from _placement(sweep, candidate.cut, best.threshold)


def other_threshold(sweep: Sweep, cut: int) -> Iterator[Block]:
    """The working for a threshold that the reader picked."""
    candidate = sweep.candidate(cut)
    yield heading("What if the cut were {}?", sweep.context.name(candidate))
    yield from _sorted_values(sweep, cut)
    yield from candidate_working(sweep.context, candidate)
    if sweep.context.settings.criterion != "gain_ratio":  # the chart shows the ratio in any case
        yield working.split_info_formula(candidate, sweep.context.name(candidate))
        yield working.ratio_formula(candidate, sweep.context.name(candidate))


def _is_tied(sweep: Sweep) -> bool:
    allowed = sweep.found.allowed.copy()
    allowed[0, sweep.best] = False
    if not allowed.any():
        return False
    settings = sweep.context.settings
    second = int(best_cuts(sweep.found._replace(allowed=allowed), settings)[0])
    first, other = sweep.score(sweep.best), sweep.score(second)
    lead = first.gain - other.gain if settings.threshold_by == "gain" else first.ratio - other.ratio
    return lead <= fine_print(settings).tolerance


def _sorted_values(sweep: Sweep, cut: int | None) -> Iterator[Block]:
    dataset, rows = sweep.context.dataset, sweep.context.cases.rows
    numbers = dataset.cells.numbers[rows, sweep.attribute]
    known = int((~np.isnan(numbers)).sum())
    start = max(min((cut or 0) - MAX_VALUES // 2, known - MAX_VALUES), 0)
    order = numbers.argsort(kind="stable")[:known][start : start + MAX_VALUES]
    classes = (words.class_name(dataset, label) for label in dataset.labels[rows[order]].tolist())
    values = list(zip(numbers[order].tolist(), classes, strict=True))
    if values:
        yield SortedValues(values, None if cut is None else cut - start)
    if known > MAX_VALUES:
        yield note("These are the {} values nearest the cut, out of {}.", MAX_VALUES, known)


def _score_table(name: str, scores: list[ThresholdScore], best: ThresholdScore) -> Table:
    gains, ratios = (best.gain,), (best.ratio,)
    rows: list[list[Sayable]] = [
        [Exact(s.threshold), Number(s.gain, gains), s.split_info, Number(s.ratio, ratios)]
        for s in scores
    ]
    return Table([say("{} ≤", name), "IG", "SplitInfo", "IGR"], rows, [scores.index(best)])


def _side_minimum(sweep: Sweep) -> Iterator[Block]:
    settings, classes = sweep.context.settings, len(sweep.context.dataset.classes)
    gaps = int(sweep.found.is_gap.sum())
    if gaps == len(sweep.cuts):
        return
    known = float(sweep.found.tables[0, 0, :2].sum())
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
        counted(float(side_minimum(np.array(known), classes, settings)), "row"),
        counted(gaps - len(sweep.cuts), "gap"),
    )


def _placement(sweep: Sweep, cut: Cut, threshold: float) -> Iterator[Block]:
    dataset, settings = sweep.context.dataset, sweep.context.settings
    a, b = (largest_value_up_to(each, dataset, sweep.attribute, settings) for each in cut[:2])
    gap = say("The cut falls between a = {} and b = {}", Exact(a), Exact(b))
    if settings.threshold_at == "value":
        yield note("{}, and the threshold is the lower of the two.", gap)
        return
    rule = say("their midpoint")
    if settings.threshold_at == "training_value":
        template = "{}, the largest value in the whole table that does not exceed their midpoint"
        rule = say(template, Exact(threshold))
    yield note("{}. The threshold is {}.", gap, rule)
    symbols, numbers = (Symbol("a") + Symbol("b")) / Exact(2), (Exact(a) + Exact(b)) / Exact(2)
    yield Formula(Word("midpoint"), symbols, numbers, a / 2 + b / 2)
