"""A numeric attribute's extra step: where to cut it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from c45.document import words
from c45.document.blocks import (
    Block,
    SortedValues,
    Table,
    detail,
    heading,
    note,
    paragraph,
)
from c45.document.formula import Count, Exact, Formula, Number, Size, Symbol, Word
from c45.document.text import Sayable, Strong, say
from c45.language import Plural, counted, tr
from c45.learner.growth.criteria import CRITERIA, gain_ratio, information_gain, split_information
from c45.learner.growth.decision import Candidate, Gap
from c45.learner.growth.splits import MAX_SIDE_MINIMUM, SIDE_SHARE, ThresholdSearch
from c45.teach.context import NodeContext
from c45.teach.criteria import CRITERION_WORDS, ratio_working
from c45.teach.growth import working
from c45.teach.growth.scoring import branch_formulas, score_formulas, unusable
from c45.teach.measures import ENTROPY, Measure

MAX_VALUES = 60  # drawn one by one
MAX_SCORES = 120  # in the picture and the table
MAX_ACROSS = 12  # thresholds that fit side by side


class ThresholdScore(NamedTuple):
    threshold: float
    gain: float
    split_info: float
    ratio: float


def cuts_shown(search: ThresholdSearch) -> list[int]:
    """Every cut; or, when they are too many, an even sample and the best."""
    picks = np.linspace(0, len(search.cuts) - 1, min(len(search.cuts), MAX_SCORES)).round()
    return sorted({*search.cuts[picks.astype(int)].tolist(), search.best_cut})


def cut_near(search: ThresholdSearch, number: float) -> int:
    """The last cut that starts at or below a number."""
    stored = search.settings.arithmetic.stored(number)
    position = search.values[search.cuts].searchsorted(
        stored + search.settings.arithmetic.min_gap / 2, side="right"
    )
    return int(search.cuts[max(int(position) - 1, 0)])


def threshold_of(search: ThresholdSearch, cut: int) -> float:
    return search.test(cut).threshold or 0.0


def scores_of(search: ThresholdSearch, cuts: list[int]) -> list[ThresholdScore]:
    tables = search.branch_counts(np.array(cuts))
    impurity = CRITERIA[search.settings.criterion].impurity
    gains = information_gain(tables, search.unknown_weight, impurity)
    split_infos = split_information(tables, search.unknown_weight)
    figures = np.column_stack([gains, split_infos, gain_ratio(gains, split_infos)]).tolist()
    return [ThresholdScore(threshold_of(search, c), *f) for c, f in zip(cuts, figures, strict=True)]


def threshold_step(here: NodeContext, attribute: int) -> Iterator[Block]:
    search = here.thresholds(attribute)
    settings = here.settings
    name = here.dataset.attributes[attribute].name
    candidate = here.decision.candidates[attribute]
    yield heading(
        "Where should {name} be cut, in {place}?", name=words.set_off(name), place=here.place
    )
    if candidate.gap is None:
        yield unusable(here, candidate)
        yield from sorted_values(here, search, None)
        yield from _side_minimum(search)
        return

    shown = cuts_shown(search)
    test = Strong(here.name(candidate))
    scores = scores_of(search, shown)
    best = scores[shown.index(search.best_cut)]
    measure = CRITERION_WORDS[settings.cut_criterion].name
    winner, *tied = settings.arithmetic.all_best(search.scores.tolist())
    highest = Plural(
        "Put the values in order and try each gap: "
        "the only threshold is {test}, whose {measure} is {score}.",
        "Put the values in order and try each gap: "
        "of the {count} thresholds, {test} has the highest {measure}, {score}.",
        len(search.cuts),
    )
    yield paragraph(
        say(highest, test=test, measure=measure, score=float(search.scores[winner])),
        say("Another threshold ties with it, and the lowest wins.") if tied else (),
    )
    yield detail(*sorted_values(here, search, search.best_cut))
    yield working.gain_formula(candidate, here.short_name(candidate), here.measure)
    table = _score_table(name, scores, best, here.measure)
    yield detail(table.turned() if len(scores) <= MAX_ACROSS else table)
    if len(scores) < len(search.cuts):
        yield note(
            "All {total} thresholds were tried; {shown} are shown.",
            total=len(search.cuts),
            shown=len(scores),
        )
    yield detail(*_side_minimum(search), *_placement(search, candidate.gap, best.threshold))


def cut_in_brief(here: NodeContext, candidate: Candidate) -> Iterator[Block]:
    """What follows the cut while it is dragged."""
    yield working.gain_formula(candidate, here.short_name(candidate), here.measure)
    if CRITERIA[here.settings.cut_criterion].is_ratio:
        yield from ratio_working(here, candidate._replace(penalty=0.0))


def other_threshold(here: NodeContext, candidate: Candidate) -> Iterator[Block]:
    """The working for a threshold that the reader picked.

    It has only formulas, since the player writes it once and fills in the figures of each cut.
    """
    yield heading("What if the cut were {name}?", name=here.name(candidate))
    yield from branch_formulas(here, candidate)
    yield from (each for each in score_formulas(here, candidate) if isinstance(each, Formula))
    if here.measure is ENTROPY and not CRITERIA[here.settings.criterion].is_ratio:  # as the table
        yield from ratio_working(here, candidate)


def sorted_values(here: NodeContext, search: ThresholdSearch, cut: int | None) -> Iterator[Block]:
    dataset = here.dataset
    rows = here.cases.rows
    numbers = dataset.cells.numbers[rows, search.attribute]
    known = int((~np.isnan(numbers)).sum())
    last_left = 0
    if cut is not None:
        last_left = int((here.settings.arithmetic.stored(numbers) <= search.values[cut]).sum()) - 1
    start = max(min(last_left - MAX_VALUES // 2, known - MAX_VALUES), 0)
    order = numbers.argsort(kind="stable")[:known][start : start + MAX_VALUES]
    labels = dataset.labels[rows[order]].tolist()
    names = {label: words.class_name(dataset, label) for label in set(labels)}
    values = list(zip(numbers[order].tolist(), map(names.__getitem__, labels), strict=True))
    if values:
        yield SortedValues(values, None if cut is None else last_left - start)
    if known > MAX_VALUES:
        yield note(
            "These are the {shown} values nearest the cut, out of {total}.",
            shown=MAX_VALUES,
            total=known,
        )


def _score_table(
    name: str, scores: list[ThresholdScore], best: ThresholdScore, measure: Measure
) -> Table:
    gains = (best.gain,)
    ratios = (best.ratio,)
    rows: list[list[Sayable]] = [
        [Exact(s.threshold), Number(s.gain, gains), s.split_info, Number(s.ratio, ratios)]
        for s in scores
    ]
    titles: list[Sayable] = [f"{name} ≤", measure.gain_symbol, "SplitInfo", "IGR"]
    header = titles if measure is ENTROPY else titles[:2]
    return Table(header, [row[: len(header)] for row in rows], [scores.index(best)])


def _side_minimum(search: ThresholdSearch) -> Iterator[Block]:
    settings = search.settings
    classes = len(search.dataset.classes)
    gaps = len(search.possible_cuts)
    if gaps == len(search.cuts):
        return
    known = float(search.known_counts.sum())
    if settings.side_minimum:
        yield Formula(
            Word(tr("side share")),
            Exact(SIDE_SHARE) * (Size(working.KNOWN) / Word(tr("classes"))),
            Exact(SIDE_SHARE) * (Count(known) / Count(classes)),
            SIDE_SHARE * known / classes,
            tr(
                "Side minimum: this share, but at least the minimum cases and at most {most}",
                most=MAX_SIDE_MINIMUM,
            ),
        )
    ruled_out = Plural(
        "Each side must hold at least {rows}, which rules out {count} gap.",
        "Each side must hold at least {rows}, which rules out {count} gaps.",
        gaps - len(search.cuts),
    )
    yield note(ruled_out, rows=counted.rows(float(search.least)))


def _placement(search: ThresholdSearch, gap: Gap, threshold: float) -> Iterator[Block]:
    dataset = search.dataset
    settings = search.settings
    a, b = (
        settings.arithmetic.largest_value_up_to(each, dataset, search.attribute) for each in gap[:2]
    )
    if settings.threshold_at == "value":
        yield note(
            "The cut falls between a = {a} and b = {b}, and the threshold is the lower of the two.",
            a=Exact(a),
            b=Exact(b),
        )
        return
    between = say("The cut falls between a = {a} and b = {b}.", a=Exact(a), b=Exact(b))
    rule = say("The threshold is their midpoint.")
    if settings.threshold_at == "training_value":
        rule = say(
            "The threshold is {threshold}, "
            "the largest value in the whole table that does not exceed their midpoint.",
            threshold=Exact(threshold),
        )
    yield paragraph(between, rule, tone="note")
    symbols = (Symbol("a") + Symbol("b")) / Exact(2)
    numbers = (Exact(a) + Exact(b)) / Exact(2)
    yield Formula(Word(tr("midpoint")), symbols, numbers, a / 2 + b / 2)
