"""The textbook's formulas, each with a candidate's numbers put in."""

from collections.abc import Iterable

from c45.document.formula import (
    Count,
    Exact,
    Expr,
    Formula,
    Log2,
    Number,
    Size,
    SumOver,
    Symbol,
    Word,
    total,
)
from c45.document.words import MEANINGS
from c45.learner.criteria import entropy
from c45.learner.data import Floats
from c45.learner.decision import Average, Candidate

H, IG, SPLIT_INFO, IGR = map(Symbol, ("H", "IG", "SplitInfo", "IGR"))
S, F, P, C, V = map(Symbol, "SFpcv")
KNOWN, UNKNOWN = S[Word("known")], S[Word("?")]
NET_GAIN = IG[Word("net")]

ENTROPY_SYMBOLS = -SumOver(C, P[C] * Log2(P[C]))


def entropy_terms(counts: Iterable[float]) -> Expr:
    """−p log₂ p for each group. An empty group adds nothing, so it is left out."""
    filled = [float(count) for count in counts if count > 0]
    shares = [Count(count) / Count(sum(filled)) for count in filled]
    return total((share * Log2(share) for share in shares), sign=-1)


def entropy_formula(counts: Floats, of: Expr = S, *, first: bool = True) -> Formula:
    """Only the first of a run of entropies repeats the symbols."""
    symbols, caption = (ENTROPY_SYMBOLS, MEANINGS["H"]) if first else (None, "")
    return Formula(H(of), symbols, entropy_terms(counts), float(entropy(counts)), caption)


def known_fraction_formula(candidate: Candidate) -> Formula:
    known = float(candidate.table.sum())
    whole = known + candidate.unknown
    caption = "Known fraction: the share of the rows whose value is known"
    return Formula(F, Size(KNOWN) / Size(S), Count(known) / Count(whole), known / whole, caption)


def gain_formula(candidate: Candidate, name: str) -> Formula:
    table, known = candidate.table, float(candidate.table.sum())
    branches = zip(table.sum(axis=1).tolist(), entropy(table).tolist(), strict=True)
    remaining = total(Count(size) / Count(known) * Number(h) for size, h in branches if size)
    whole = KNOWN if candidate.unknown else S
    symbols = H(whole) - SumOver(V, Size(S[V]) / Size(whole) * H(S[V]))
    numbers = Number(float(entropy(table.sum(axis=0)))) - remaining
    if candidate.unknown:
        symbols, numbers = F * symbols, Count(known) / Count(known + candidate.unknown) * numbers
    return Formula(IG(S, Word(name)), symbols, numbers, candidate.raw_gain, MEANINGS["IG"])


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
    numbers = entropy_terms([*candidate.table.sum(axis=1), candidate.unknown])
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
        Exact(1) / Count(len(gains)) * total(map(Number, gains)),
        average.gain,
        "Average-gain rule: of the k tests that can split, only those that reach it may win",
        rivals=gains,
    )


def gain_symbol(candidate: Candidate) -> Expr:
    return NET_GAIN if candidate.penalty else IG
