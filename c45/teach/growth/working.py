"""The textbook's formulas, each with a candidate's numbers put in."""

from functools import cache

from c45.document import keys
from c45.document.formula import (
    About,
    Count,
    Exact,
    Expr,
    Formula,
    Given,
    Log2,
    Number,
    Size,
    SumOver,
    Symbol,
    Word,
    total,
)
from c45.document.words import MEANINGS
from c45.language import Phrase, tr
from c45.learner.data import Floats
from c45.learner.growth.decision import Average, Candidate
from c45.teach.measures import ENTROPY, Breakdown, Measure, entropy_terms

IG, SPLIT_INFO, IGR = map(Symbol, ("IG", "SplitInfo", "IGR"))
S, F, V = map(Symbol, "SFv")
KNOWN = S[Word(Phrase("known"))]
UNKNOWN = S[Word("?")]
NET = Word(Phrase("net"))
NET_GAIN = IG[NET]
COST = Symbol(Phrase("cost"))
ERRORS = Symbol(Phrase("errors"))
LEAF = Word(Phrase("leaf"))
SUBTREE = Word(Phrase("subtree"))
SPLIT_INFO_IN_SYMBOLS = -SumOver(V, Size(S[V]) / Size(S) * Log2(Size(S[V]) / Size(S)))


def impurity_formula(
    counts: Floats,
    measure: Measure = ENTROPY,
    of: Expr = S,
    within: str = "",
    *,
    first: bool = True,
    value: float | None = None,
) -> Formula:
    """The working of a node's impurity.

    `within` is the key of the rows. Only the first of a run repeats the symbols.
    """
    if value is None:
        value = measure.of(counts)
    symbols = measure.symbols if first else None
    caption = tr(MEANINGS[measure.symbol]) if first else ""
    groups = {keys.of_class(label, within): count for label, count in enumerate(counts.tolist())}
    return Formula(Symbol(measure.symbol)(of), symbols, measure.terms(groups), value, caption)


def known_fraction_formula(candidate: Candidate) -> Formula:
    known = float(candidate.table.sum())
    whole = known + candidate.unknown
    caption = tr("Known fraction: the share of the rows whose value is known")
    return Formula(F, Size(KNOWN) / Size(S), Count(known) / Count(whole), known / whole, caption)


def weighted_formula(candidate: Candidate, name: str, measure: Measure = ENTROPY) -> Formula:
    figures = measure.breakdown(candidate.table)
    whole = _whole(candidate)
    caption = tr(
        "Weighted {measure}: what remains after the split, by each branch's share of the rows",
        measure=measure.name,
    )
    symbols = _weighted_in_symbols(measure, whole)
    return Formula(
        _given(measure, whole, name), symbols, _weighted(figures), figures.after, caption
    )


def gain_formula(
    candidate: Candidate, name: str, measure: Measure = ENTROPY, *, in_full: bool = True
) -> Formula:
    """The working of a gain.

    Unless it is `in_full`, it takes over the result of `weighted_formula`.
    """
    figures = measure.breakdown(candidate.table)
    whole = _whole(candidate)
    if in_full:
        symbols = _gain_in_symbols(measure, whole)
        numbers = Number(figures.before) - _weighted(figures)
    else:
        symbols = Symbol(measure.symbol)(whole) - _given(measure, whole, name)
        numbers = Number(figures.before) - Number(figures.after)
    caption = tr(MEANINGS[measure.gain_symbol])
    if candidate.unknown:
        symbols = F * symbols
        numbers = Count(figures.rows) / Count(figures.rows + candidate.unknown) * numbers
        caption = tr("{meaning}, times F, the share of rows that are known", meaning=caption)
    gain = Symbol(measure.gain_symbol)(S, Word(name))
    return Formula(gain, symbols, numbers, (candidate.by_the_book or candidate).raw_gain, caption)


def _whole(candidate: Candidate) -> Expr:
    return KNOWN if candidate.unknown else S


def _given(measure: Measure, whole: Expr, name: str) -> Expr:
    return Symbol(measure.symbol)(Given(whole, Word(name)))


@cache
def _gain_in_symbols(measure: Measure, whole: Expr) -> Expr:
    return Symbol(measure.symbol)(whole) - _weighted_in_symbols(measure, whole)


@cache
def _weighted_in_symbols(measure: Measure, whole: Expr) -> Expr:
    return SumOver(V, Size(S[V]) / Size(whole) * Symbol(measure.symbol)(S[V]))


def _weighted(figures: Breakdown) -> Expr:
    rows = Count(figures.rows)
    branches = enumerate(zip(figures.sizes, figures.impurities, strict=True))
    return total(
        About(Count(n) / rows * Number(h), keys.of_branch(v)) for v, (n, h) in branches if n
    )


def penalty_formula(candidate: Candidate, cuts_tried: int, measure: Measure) -> Formula:
    weight = float(candidate.table.sum()) + candidate.unknown
    gain = Symbol(measure.gain_symbol)
    return Formula(
        gain[NET],
        gain - Log2(Symbol("T")) / Size(S),
        Number(candidate.raw_gain) - Log2(Count(cuts_tried)) / Count(weight),
        candidate.gain,
        tr("Threshold penalty: the best of T thresholds looks good partly by luck"),
    )


def split_info_formula(candidate: Candidate, name: str) -> Formula:
    symbols = SPLIT_INFO_IN_SYMBOLS
    if candidate.unknown:
        symbols -= Size(UNKNOWN) / Size(S) * Log2(Size(UNKNOWN) / Size(S))
    sizes = {keys.of_branch(v): n for v, n in enumerate(candidate.table.sum(axis=1).tolist())}
    numbers = entropy_terms(sizes | {keys.UNKNOWN_ROWS: candidate.unknown})
    name_of = SPLIT_INFO(S, Word(name))
    value = (candidate.by_the_book or candidate).split_info
    return Formula(name_of, symbols, numbers, value, tr(MEANINGS["SplitInfo"]))


def ratio_formula(candidate: Candidate, name: str) -> Formula:
    return Formula(
        IGR(S, Word(name)),
        gain_symbol(candidate) / SPLIT_INFO,
        Number(candidate.gain) / Number(candidate.split_info),
        candidate.ratio,
        tr(MEANINGS["IGR"]),
    )


def average_formula(average: Average) -> Formula:
    gains = tuple(candidate.gain for candidate in average.over)
    return Formula(
        Word(tr("average IG")),
        Exact(1) / Symbol("k") * SumOver(Symbol("A"), IG(S, Symbol("A"))),
        Exact(1)
        / Count(len(gains))
        * total(About(Number(c.gain), keys.of_attribute(c.attribute)) for c in average.over),
        average.gain,
        tr(
            "Average-gain rule: a tiny SplitInfo flatters a poor split, "
            "so the winner needs the average gain of the k attributes"
        ),
        rivals=gains,
    )


def gain_symbol(candidate: Candidate) -> Expr:
    return NET_GAIN if candidate.penalty else IG
