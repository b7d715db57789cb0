"""How a tree classifies one new case."""

from collections.abc import Iterator
from functools import reduce
from itertools import pairwise
from operator import mul

import numpy as np

from c45.document import words
from c45.document.blocks import Block, Table, heading, note, remark, sentence
from c45.document.formula import Count, Exact, Expr, Formula, Number, SumOver, Symbol, Word, total
from c45.document.shortening import MAX_NAME
from c45.document.text import Percent, Sayable
from c45.language import Phrase, listed, tr
from c45.learner.data import UNKNOWN, Cells
from c45.learner.learn import Learned
from c45.learner.predicting.classify import (
    arrivals,
    classify,
    proportions,
)
from c45.learner.tree import Stop, ValueTest

MAX_PATH = 30  # conditions
MAX_ENDS = 8
MAX_CLASSES = 6

W = Symbol("w")
N = Symbol("n")
END = Symbol("i")
C = Symbol("c")


def ends_of(learned: Learned, case: Cells) -> dict[int, float]:
    """The nodes where the case ends, heaviest first, each with the weight that arrives."""
    ends = {
        node: float(part.weights[0])
        for node, part in arrivals(learned.tree, case, learned.settings)
    }
    return dict(sorted(ends.items(), key=lambda end: -end[1]))


def prediction(learned: Learned, case: Cells) -> Iterator[Block]:
    dataset = learned.dataset
    tree = learned.tree
    ends = ends_of(learned, case)
    labels, chances = classify(tree, case, learned.settings)
    winner = labels.item()
    yield heading("What does the tree predict for this case?")
    yield sentence(
        "{label}, with a probability of {probability}.",
        label=words.class_name(dataset, winner),
        probability=Percent(chances[0, winner]),
    )
    if len(learned.settings.arithmetic.all_best(chances[0].tolist())) > 1:
        tie = Phrase(
            "Another class is just as probable. The one that comes first in the table wins."
        )
        if learned.settings.class_tie != "first":
            tie = Phrase(
                "Another class is just as probable. The class that its leaves predict wins, "
                "and if they disagree equally, the first in the table."
            )
        yield remark(tie)
    yield from _detours(learned, case, ends)

    shown = list(ends)[:MAX_ENDS]
    rows: list[list[Sayable]] = [
        [
            position,
            listed(words.conditions(dataset, tree, node), MAX_PATH, words.AND_ALSO)
            or tr("the root"),
            words.class_counts(dataset, tree.nodes[node].counts) or tr("none"),
            Count(ends[node]),
        ]
        for position, node in enumerate(shown, start=1)
    ]
    yield Table(["i", tr("Path"), tr("Training rows there"), tr("Weight w")], rows)
    if len(ends) > len(shown):
        yield note(
            "The {shown} heaviest of {total} paths are listed; all are counted.",
            shown=len(shown),
            total=len(ends),
        )
    for position, node in enumerate(shown, start=1):
        if shares := _shares(learned, case, node):
            caption = tr("A path's weight: its share of the training rows at each unknown value")
            yield Formula(
                W[Exact(position)],
                None,
                reduce(mul, shares),
                ends[node],
                caption if position == 1 else "",
            )
    likeliest = np.sort((-chances[0]).argsort(kind="stable")[:MAX_CLASSES]).tolist()
    caption = tr("Probability: each path's weight, times the class's share of the rows there")
    for label in likeliest:
        is_first = label == likeliest[0]
        yield Formula(
            Symbol("P")(Word(words.class_name(dataset, label, MAX_NAME).text)),
            SumOver(END, W[END] * (N[END](C) / N[END])) if is_first else None,
            total(
                Number(weight) * _proportion(learned, node, label) for node, weight in ends.items()
            ),
            float(chances[0, label]),
            caption if is_first else "",
        )


def _detours(learned: Learned, case: Cells, ends: dict[int, float]) -> Iterator[Block]:
    """Why the case did not simply walk to one leaf that has training rows."""
    tree = learned.tree
    names = [each.name for each in learned.dataset.attributes]
    passed = {test.attribute for node in ends for test, _ in tree.conditions(node)}
    unknown = [names[each] for each in sorted(passed) if case.codes[0, each] == UNKNOWN]
    if unknown and learned.settings.missing == "fractional":
        yield remark(
            "With {attributes} unknown, the case follows every branch there, in shares.",
            attributes=listed(unknown),
        )
    if unknown and learned.settings.fills_gaps:
        yield remark(
            "With {attributes} unknown, "
            "the case takes the commonest value of the training rows there.",
            attributes=listed(unknown),
        )
    if any(tree.nodes[node].stop is Stop.GIVEN for node in ends):
        yield remark("A leaf whose class was given by hand gives all its weight to that class.")
    if new := {names[test.attribute] for node in ends if (test := tree.nodes[node].test)}:
        yield remark(
            "A test has no branch for this value of {attributes}, "
            "so the case stops there and takes its mix of classes.",
            attributes=listed(sorted(new)),
        )
    strays = {
        names[test.attribute]
        for node in ends
        for test, _ in tree.conditions(node)
        if isinstance(test, ValueTest) and (code := case.codes.item(0, test.attribute)) != UNKNOWN
        if test.is_grouped and (code < 0 or test.branch_of[code] < 0)
    }
    if strays:
        yield remark(
            "This value of {attributes} is in neither group of a test, "
            "so it takes the larger branch.",
            attributes=listed(sorted(strays)),
        )
    if any(not tree.nodes[node].weight for node in ends):
        yield remark("A leaf that no training row reached gives all its weight to its own class.")


def _shares(learned: Learned, case: Cells, end: int) -> list[Expr]:
    nodes = [learned.tree.nodes[each] for each in learned.tree.lineage(end)]
    return [
        Count(child.weight) / Count(parent.weight)
        for parent, child in pairwise(nodes)
        if parent.test
        and not (parent.test.unknown_branch or parent.test.gap_branches)
        and case.codes[0, parent.test.attribute] == UNKNOWN
    ]


def _proportion(learned: Learned, index: int, label: int) -> Expr:
    node = learned.tree.nodes[index]
    if node.weight and node.stop is not Stop.GIVEN:
        return Count(node.counts[label]) / Count(node.weight)
    return Exact(float(proportions(node)[label]))
