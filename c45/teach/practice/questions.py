"""The numbers that a student can be asked for at a node, with help in three stages."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np

from c45.document import words
from c45.document.blocks import Block, paragraph
from c45.document.formula import Count, Expr, Formula, Word
from c45.document.shortening import MAX_NAME
from c45.document.text import Text, in_turn, say
from c45.language import Phrase, counted, listed, tr
from c45.language.current import ENGLISH, writing_in
from c45.learner.data import Floats
from c45.learner.growth.decision import Candidate
from c45.teach.context import NodeContext
from c45.teach.growth import working
from c45.teach.measures import ENTROPY

MAX_BRANCHES = 12
HELP_STAGES = (Phrase("Hint"), Phrase("Formula"), Phrase("Full working"))


class Kind(Enum):
    ENTROPY = auto()
    BRANCH = auto()
    KNOWN = auto()
    WEIGHTED = auto()
    GAIN = auto()
    NET_GAIN = auto()
    SPLIT_INFO = auto()
    RATIO = auto()


HINTS = {
    Kind.ENTROPY: Phrase("Turn the counts into shares of all the rows at this node."),
    Kind.BRANCH: Phrase("Only the rows that go down this branch count."),
    Kind.KNOWN: Phrase(
        "Leave out the rows whose value is unknown. The gain starts from this figure."
    ),
    Kind.WEIGHTED: Phrase("Average the branches' figures, each weighted by its share of the rows."),
    Kind.GAIN: Phrase("Subtract the weighted figure after the split from the one before it."),
    Kind.NET_GAIN: Phrase(
        "Count the thresholds that could be tried, and charge the gain for the choice."
    ),
    Kind.SPLIT_INFO: Phrase(
        "It is an entropy too, but of the branch sizes. The classes play no part."
    ),
    Kind.RATIO: Phrase("Divide what the test gains by how finely it divides the rows."),
}


@dataclass(frozen=True)
class Question:
    kind: Kind
    name: str | Phrase
    formula: Formula
    branch: int = -1
    counts: Text = ()  # the first hint
    is_before_penalty: bool = False
    stored_name: Phrase | None = None  # if `name` may have a word of a translated table in it

    @property
    def label(self) -> str:
        """The question's key. Stored answers go by it, so it is in English and never changes."""
        with writing_in(ENGLISH):
            return str(self.stored_name or self.name)

    @property
    def title(self) -> str:
        if self.is_before_penalty:
            return tr("{figure} before the penalty", figure=self.name)
        return str(self.name)

    @property
    def answer(self) -> float:
        return self.formula.value


def questions(here: NodeContext, candidate: Candidate) -> list[Question]:
    """The questions about a test, in the order in which they are worked out."""
    return [*_on_impurities(here, candidate), *_on_scores(here, candidate)]


def _on_impurities(here: NodeContext, candidate: Candidate) -> Iterator[Question]:
    test = candidate.test
    table = candidate.table
    symbol = here.measure.symbol

    def question(kind: Kind, name: str | Phrase, counts: Floats, rows: Expr) -> Question:
        formula = working.impurity_formula(counts, here.measure, rows)
        classes = words.class_counts(here.dataset, counts.tolist())
        hint = say("Here there are {classes}.", classes=classes)
        return Question(kind, name, formula, counts=hint)

    yield question(Kind.ENTROPY, f"{symbol}(S)", here.decision.counts, working.S)
    if candidate.unknown:
        title = Phrase("{symbol} of known rows", symbol=symbol)
        yield question(Kind.KNOWN, title, table.sum(axis=0), working.KNOWN)
    for branch in np.flatnonzero(table.sum(axis=1))[:MAX_BRANCHES].tolist():
        way = words.branch_words(here.dataset, test, branch, MAX_NAME - 6)
        title = Phrase("{symbol} of branch {branch}", symbol=symbol, branch=way)
        with writing_in(ENGLISH):
            dataset = here.dataset.in_english or here.dataset
            stored = title.filled(branch=words.branch_words(dataset, test, branch, MAX_NAME - 6))
        asked = question(Kind.BRANCH, title, table[branch], working.S[Word(str(way))])
        yield replace(asked, branch=branch, stored_name=stored)


def _on_scores(here: NodeContext, candidate: Candidate) -> Iterator[Question]:
    name = here.short_name(candidate)
    measure = here.measure
    sizes = (Count(size) for size in candidate.table.sum(axis=1) if size)
    hint = say("The branches have {sizes} rows.", sizes=listed(sizes, most=MAX_BRANCHES))
    if candidate.unknown:
        gaps = say("The value is unknown for {rows}.", rows=counted.rows(candidate.unknown))
        hint = in_turn(hint, gaps)

    title = Phrase("Weighted {symbol}", symbol=measure.symbol)
    formula = working.weighted_formula(candidate, name, measure)
    yield Question(Kind.WEIGHTED, title, formula, counts=hint)
    formula = working.gain_formula(candidate, name, measure)
    gain = Question(Kind.GAIN, measure.gain_symbol, formula, counts=hint)
    if candidate.gap and candidate.penalty:
        yield replace(gain, is_before_penalty=True)
        title = Phrase("{symbol} after the penalty", symbol=measure.gain_symbol)
        formula = working.penalty_formula(candidate, candidate.gap.tried, measure)
        yield Question(Kind.NET_GAIN, title, formula)
    else:
        yield gain
    if measure is ENTROPY:
        formula = working.split_info_formula(candidate, name)
        yield Question(Kind.SPLIT_INFO, "SplitInfo", formula, counts=hint)
        yield Question(Kind.RATIO, "IGR", working.ratio_formula(candidate, name))


def help_for(question: Question, stages: int) -> Iterator[Block]:
    """The counts and a hint; then the formula in symbols; then its numbers and result too."""
    if stages >= 1:
        yield paragraph(question.counts, HINTS[question.kind])
    if stages >= 2:
        yield question.formula if stages >= 3 else replace(question.formula, symbols_only=True)
