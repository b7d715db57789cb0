"""The textbook's formulas, each with a candidate's numbers put in."""

from collections.abc import Mapping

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
from c45.learner.criteria import entropy, weighted_impurity
from c45.learner.data import Floats
from c45.learner.decision import Average, Candidate

H, IG, SPLIT_INFO, IGR = map(Symbol, ("H", "IG", "SplitInfo", "IGR"))
S, F, P, C, V = map(Symbol, "SFpcv")
KNOWN, UNKNOWN = S[Word("known")], S[Word("?")]
NET_GAIN = IG[Word("net")]

ENTROPY_SYMBOLS = -SumOver(C, P[C] * Log2(P[C]))


def entropy_terms(groups: Mapping[str, float]) -> Expr:
    """−p log₂ p for each group of rows, by its key. An empty one adds nothing, and is left out."""
    whole = Count(sum(groups.values()))
    shares = {key: Count(count) / whole for key, count in groups.items() if count > 0}
    return total((About(share * Log2(share), key) for key, share in shares.items()), sign=-1)


def entropy_formula(
    counts: Floats, of: Expr = S, within: str = "", *, first: bool = True
) -> Formula:
    """`within` is the key of the rows. Only the first of a run of entropies repeats the symbols."""
    symbols, caption = (ENTROPY_SYMBOLS, MEANINGS["H"]) if first else (None, "")
    groups = {keys.of_class(label, within): count for label, count in enumerate(counts.tolist())}
    return Formula(H(of), symbols, entropy_terms(groups), float(entropy(counts)), caption)


def known_fraction_formula(candidate: Candidate) -> Formula:
    known = float(candidate.table.sum())
    whole = known + candidate.unknown
    caption = "Known fraction: the share of the rows whose value is known"
    return Formula(F, Size(KNOWN) / Size(S), Count(known) / Count(whole), known / whole, caption)


def weighted_entropy_formula(candidate: Candidate, name: str) -> Formula:
    whole, value = KNOWN if candidate.unknown else S, float(weighted_impurity(candidate.table))
    symbols, numbers = _weighted_entropy(candidate)
    return Formula(H(Given(whole, Word(name))), symbols, numbers, value, MEANINGS["H(S|A)"])


def gain_formula(candidate: Candidate, name: str, *, in_full: bool = True) -> Formula:
    """Unless it is `in_full`, it takes over the result of `weighted_entropy_formula`."""
    table, known = candidate.table, float(candidate.table.sum())
    whole = KNOWN if candidate.unknown else S
    symbols, remaining = _weighted_entropy(candidate)
    if not in_full:
        symbols, remaining = H(Given(whole, Word(name))), Number(float(weighted_impurity(table)))
    symbols, numbers = H(whole) - symbols, Number(float(entropy(table.sum(axis=0)))) - remaining
    if candidate.unknown:
        symbols, numbers = F * symbols, Count(known) / Count(known + candidate.unknown) * numbers
    caption = MEANINGS["IG"] + (
        ", times F, the share of rows that are known" if candidate.unknown else ""
    )
    return Formula(IG(S, Word(name)), symbols, numbers, candidate.raw_gain, caption)


def _weighted_entropy(candidate: Candidate) -> tuple[Expr, Expr]:
    """In symbols, and in numbers."""
    table, whole = candidate.table, KNOWN if candidate.unknown else S
    branches = enumerate(zip(table.sum(axis=1).tolist(), entropy(table).tolist(), strict=True))
    known = Count(float(table.sum()))
    terms = (About(Count(n) / known * Number(h), keys.of_branch(v)) for v, (n, h) in branches if n)
    return SumOver(V, Size(S[V]) / Size(whole) * H(S[V])), total(terms)


def penalty_formula(candidate: Candidate, cuts_tried: int) -> Formula:
    weight = float(candidate.table.sum()) + candidate.unknown
    return Formula(
        NET_GAIN,
        IG - Log2(Symbol("T")) / Size(S),
        Number(candidate.raw_gain) - Log2(Count(cuts_tried)) / Count(weight),
        candidate.gain,
        "Threshold penalty: the best of T thresholds looks good partly by luck",
    )


def split_info_formula(candidate: Candidate, name: str) -> Formula:
    share = Size(S[V]) / Size(S)
    symbols = -SumOver(V, share * Log2(share))
    if candidate.unknown:
        symbols -= Size(UNKNOWN) / Size(S) * Log2(Size(UNKNOWN) / Size(S))
    sizes = {keys.of_branch(v): n for v, n in enumerate(candidate.table.sum(axis=1).tolist())}
    numbers = entropy_terms(sizes | {keys.UNKNOWN_ROWS: candidate.unknown})
    name_of = SPLIT_INFO(S, Word(name))
    return Formula(name_of, symbols, numbers, candidate.split_info, MEANINGS["SplitInfo"])


def ratio_formula(candidate: Candidate, name: str) -> Formula:
    return Formula(
        IGR(S, Word(name)),
        gain_symbol(candidate) / SPLIT_INFO,
        Number(candidate.gain) / Number(candidate.split_info),
        candidate.ratio,
        MEANINGS["IGR"],
    )


def average_formula(average: Average) -> Formula:
    gains = tuple(candidate.gain for candidate in average.over)
    return Formula(
        Word("average IG"),
        Exact(1) / Symbol("k") * SumOver(Symbol("A"), IG(S, Symbol("A"))),
        Exact(1)
        / Count(len(gains))
        * total(About(Number(c.gain), keys.of_attribute(c.attribute)) for c in average.over),
        average.gain,
        "Average-gain rule: a tiny SplitInfo flatters a poor split, so the winner needs the "
        "average gain of the k attributes",
        rivals=gains,
    )


def gain_symbol(candidate: Candidate) -> Expr:
    return NET_GAIN if candidate.penalty else IG
