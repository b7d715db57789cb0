"""The numbers that a student can be asked for at a node, with help in three stages."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np

from c45.document import words
from c45.document.blocks import Block, sentence
from c45.document.formula import Formula, Word
from c45.document.shortening import MAX_NAME
from c45.learner.decision import Candidate
from c45.teach.context import NodeContext
from c45.teach.growth import working

MAX_BRANCHES = 12
HELP_STAGES = ("Hint", "Formula", "Full working")


class Kind(Enum):
    ENTROPY = auto()
    BRANCH = auto()
    GAIN = auto()
    NET_GAIN = auto()
    SPLIT_INFO = auto()
    RATIO = auto()


HINTS = {
    Kind.ENTROPY: "Count each class among the rows at this node, and turn the counts into shares.",
    Kind.BRANCH: "Count each class among only the rows that go down this branch.",
    Kind.GAIN: (
        "Average the branch entropies, each weighted by its share of the rows. Subtract that "
        "from H."
    ),
    Kind.NET_GAIN: "Count the thresholds that could be tried, and charge the gain for the choice.",
    Kind.SPLIT_INFO: "It is an entropy too, but of the branch sizes. The classes play no part.",
    Kind.RATIO: "Divide what the test gains by how finely it divides the rows.",
}


@dataclass(frozen=True)
class Question:
    kind: Kind
    label: str
    formula: Formula
    branch: int = -1

    @property
    def answer(self) -> float:
        return self.formula.value


def questions(here: NodeContext, candidate: Candidate) -> list[Question]:
    """In the order in which they are worked out."""
    name, test = here.short_name(candidate), candidate.test
    asked = [Question(Kind.ENTROPY, "H(S)", working.entropy_formula(here.decision.counts))]
    for branch in np.flatnonzero(candidate.table.sum(axis=1))[:MAX_BRANCHES].tolist():
        way = words.branch_name(here.dataset, test, branch, MAX_NAME - 6)
        formula = working.entropy_formula(candidate.table[branch], working.S[Word(way)])
        asked.append(Question(Kind.BRANCH, f"H of branch {way}", formula, branch))
    asked.append(Question(Kind.GAIN, "IG", working.gain_formula(candidate, name)))
    if candidate.gap and candidate.penalty:
        formula = working.penalty_formula(candidate, candidate.gap.tried)
        asked.append(Question(Kind.NET_GAIN, "IG after the penalty", formula))
    asked.append(
        Question(Kind.SPLIT_INFO, "SplitInfo", working.split_info_formula(candidate, name))
    )
    asked.append(Question(Kind.RATIO, "IGR", working.ratio_formula(candidate, name)))
    return asked


def help_for(question: Question, stages: int) -> Iterator[Block]:
    """A hint; then the formula in symbols; then the formula with its numbers and result."""
    if stages >= 1:
        yield sentence("{}", HINTS[question.kind])
    if stages >= 2:
        yield question.formula if stages >= 3 else replace(question.formula, symbols_only=True)
