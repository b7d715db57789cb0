"""Each criterion's words and formulas. Its arithmetic is in `learner/growth/criteria.py`."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from c45.document.formula import Exact, Expr, Formula, Number, Symbol, Word
from c45.document.text import Sayable
from c45.language import Phrase, tr
from c45.learner.growth.decide import score
from c45.learner.growth.decision import Candidate
from c45.teach.context import NodeContext
from c45.teach.growth import working

SCORE = Phrase("Score")

Working = Callable[[NodeContext, Candidate], Iterator[Formula]]


class ScoreColumn(NamedTuple):
    title: str | Phrase
    figure: Callable[[NodeContext, Candidate], Sayable]
    score_in_excel: str  # from the cells `gain` and `against`, and the cost weight `w`


class CriterionWords(NamedTuple):
    name: Phrase
    symbol: str | Phrase
    rival: str  # the criterion whose winner is worth a remark
    working: Working = lambda here, candidate: iter(())  # what follows the gain's own formula
    set_against: ScoreColumn | None = None  # what the gain is set against, in a table of scores


def ratio_working(here: NodeContext, candidate: Candidate) -> Iterator[Formula]:
    yield working.split_info_formula(candidate, here.short_name(candidate))
    yield working.ratio_formula(candidate, here.short_name(candidate))


def _cost(here: NodeContext, candidate: Candidate) -> Exact:
    return Exact(here.settings.cost_of(here.dataset.attributes[candidate.attribute]))


def _cost_criterion(
    name: Phrase, formula: Callable[[Expr, Expr, Expr], Expr], in_excel: str
) -> CriterionWords:
    """The words of a criterion that has costs.

    `formula` takes the gain, the cost and the cost weight.
    """

    def cost_working(here: NodeContext, candidate: Candidate) -> Iterator[Formula]:
        gain = Number(max(candidate.gain, 0.0))
        weight = Exact(here.settings.cost_weight)
        yield Formula(
            Symbol(SCORE)(working.S, Word(here.short_name(candidate))),
            formula(working.gain_symbol(candidate), working.COST, Symbol("w")),
            formula(gain, _cost(here, candidate), weight),
            score(here.dataset, candidate, here.settings),
            tr("Score: the gain, set against the cost of finding out the value"),
        )

    return CriterionWords(
        name, SCORE, "gain", cost_working, ScoreColumn(Phrase("Cost"), _cost, in_excel)
    )


CRITERION_WORDS = {
    "gain": CriterionWords(Phrase("information gain"), "IG", rival="gain_ratio"),
    "gain_ratio": CriterionWords(
        Phrase("gain ratio"),
        "IGR",
        "gain",
        ratio_working,
        ScoreColumn("SplitInfo", lambda _, c: c.split_info, "IF({against}>0,{gain}/{against},0)"),
    ),
    "tan_schlimmer": _cost_criterion(
        Phrase("Tan and Schlimmer score"),
        lambda gain, cost, w: gain ** Exact(2) / cost,
        "MAX({gain},0)^2/{against}",
    ),
    "nunez": _cost_criterion(
        Phrase("Núñez score"),
        lambda gain, cost, w: (Exact(2) ** gain - Exact(1)) / (cost + Exact(1)) ** w,
        "(2^MAX({gain},0)-1)/({against}+1)^{w}",
    ),
    "gini": CriterionWords(Phrase("fall in Gini impurity"), "ΔGini", rival="gain"),
    "error": CriterionWords(Phrase("fall in error rate"), "ΔErr", rival="gain"),
}
