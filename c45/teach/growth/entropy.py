"""The first step at a node: how mixed are its classes?"""

import math
from collections.abc import Iterator

from c45.document import words
from c45.document.blocks import Block, Table, detail, heading, note, sentence
from c45.document.formula import Count
from c45.document.text import Sayable, counted, say
from c45.learner.criteria import entropy
from c45.teach.context import NodeContext
from c45.teach.growth.areas import entropy_areas
from c45.teach.growth.working import entropy_formula

MAX_CLASSES = 12


def entropy_step(here: NodeContext) -> Iterator[Block]:
    dataset, counts = here.dataset, here.decision.counts
    yield heading("How mixed are the classes in {}?", here.place)
    yield sentence(
        "There are {} here: {}. That is an entropy of {} bits.",
        counted(here.node.weight, "row"),
        words.class_counts(dataset, counts.tolist()),
        float(entropy(counts)),
    )
    yield entropy_areas(here)
    yield detail(class_table(here))
    yield entropy_formula(counts)
    yield note(
        "S is the set of rows at this node, and p is the share of them in class c. Entropy is 0 "
        "when all rows have one class, and {} when the {} classes are equally common.",
        Count(math.log2(len(dataset.classes))),
        len(dataset.classes),
    )
    if (here.cases.weights < 1).any():
        yield note("A row that was shared among branches counts only as its weight.")
    if here.index == 0:
        yield sentence(
            "A decision tree predicts {} by asking about one attribute at a time. The next steps "
            "try each attribute, to find the question that unmixes the classes best.",
            dataset.target,
        )


def class_table(here: NodeContext) -> Table:
    whole = Count(here.node.weight)
    rows: list[list[Sayable]] = [
        [words.class_name(here.dataset, index), Count(count), say("{}/{}", Count(count), whole)]
        for index, count in enumerate(here.node.counts)
        if count
    ]
    if len(rows) > MAX_CLASSES:
        rows[MAX_CLASSES:] = [[say("{} more classes", len(rows) - MAX_CLASSES), "", ""]]
    return Table([here.dataset.target, "Rows", "Share p"], rows)
