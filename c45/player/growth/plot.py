"""What the browser needs to plot two numeric attributes, with the regions that the tree makes."""

import math

import numpy as np

from c45.document import words
from c45.document.shortening import MAX_NAME
from c45.learner.data import Dataset, Ints
from c45.learner.tree import ThresholdTest, Tree
from c45.player.growth.icons import look_of
from c45.player.script import Part
from c45.teach.walk import TreeView

MAX_POINTS = 600
MAX_AXES = 20
MAX_REGIONS = 300

Box = dict[int, list[float | None]]  # by attribute: above the first, and at most the second


def axes_of(dataset: Dataset, tree: Tree) -> list[int]:
    """The numeric attributes, those that the tree tests highest first. A plot needs two."""
    tests = sorted((tree.depths[i], n.test.attribute) for i, n in enumerate(tree.nodes) if n.test)
    ordered = dict.fromkeys(
        [*(attribute for _, attribute in tests), *range(len(dataset.attributes))]
    )
    axes = [a for a in ordered if dataset.numeric_flags[a] and dataset.value_counts[a]][:MAX_AXES]
    return axes if len(axes) > 1 else []


def plotted_rows(dataset: Dataset) -> Ints:
    return np.linspace(0, len(dataset) - 1, min(len(dataset), MAX_POINTS)).round().astype(int)


def points(dataset: Dataset, axes: list[int]) -> Part:
    rows = plotted_rows(dataset)
    return {
        "total": len(dataset),
        "rows": rows.tolist(),
        "labels": dataset.labels[rows].tolist(),
        "classes": [
            {
                "name": words.class_name(dataset, label, MAX_NAME).text,
                "look": look_of(dataset, label),
            }
            for label in range(len(dataset.classes))
        ],
        "axes": [
            {
                "attribute": each,
                "name": words.attribute_name(dataset, each, MAX_NAME),
                "values": [
                    None if math.isnan(v) else v for v in dataset.cells.numbers[rows, each].tolist()
                ],
            }
            for each in axes
        ],
    }


def regions(view: TreeView, dataset: Dataset) -> list[Part]:
    """The grown nodes that thresholds on at most two attributes lead to, top first."""
    tree = view.tree
    found = []
    waiting: list[tuple[int, Box]] = [(0, {})]
    for index, box in waiting:  # it grows while it is read, a level at a time
        node = tree.nodes[index]
        region = {"box": box, "isCurrent": index == view.focus}
        if view.decided is not None and index >= view.decided:
            found.append(region)
        elif node.test is None or view.is_collapsed(index):
            found.append(region | {"look": look_of(dataset, node.label)})
        elif isinstance(test := node.test, ThresholdTest) and len({*box, test.attribute}) <= 2:
            found.append(region | {"cut": [test.attribute, test.threshold]})
            low, high = box.get(test.attribute, [None, None])
            sides = [low, test.threshold], [test.threshold, high]
            if len(waiting) < MAX_REGIONS:
                waiting += [
                    (c, box | {test.attribute: s})
                    for c, s in zip(node.children, sides, strict=False)
                ]
        else:
            found.append(region)
    return found
