"""CART's pruning: cut the weakest link, again and again, until the next is worth its leaves."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from c45.learner.data import Dataset
from c45.learner.pruning.record import Pruning, TreeEditor
from c45.learner.settings import Settings
from c45.learner.tree import Stop, Tree
from c45.progress import Progress, no_progress

RIVALS = 5  # kept with each link, to show that it is the weakest
NOISE = 1e-9


class WeakestLink(NamedTuple):
    """The test that saves the fewest training errors for each leaf that it adds."""

    place: int
    leaf_errors: float
    subtree_errors: float
    leaves: int
    alpha: float  # that saving, as a share of all the training rows
    rivals: tuple[tuple[int, float], ...]  # the next weakest, with their alphas
    is_cut: bool = True


class AlphaStep(NamedTuple):
    """The tree that is best from this alpha up to the next entry's."""

    alpha: float
    leaves: int
    errors: float


def weakest_links(tree: Tree) -> Iterator[WeakestLink]:
    """The tests in the order in which they go. Of equally weak ones, the highest goes first."""
    as_leaf = np.array([node.errors for node in tree.nodes])
    is_test = np.array([node.test is not None for node in tree.nodes])
    errors = np.where(is_test, 0.0, as_leaf)
    leaves = np.where(is_test, 0, 1)
    for child, (parent, _) in reversed(tree.links.items()):
        errors[parent] += errors[child]
        leaves[parent] += leaves[child]
    while is_test[0]:
        tests = np.flatnonzero(is_test)
        savings = np.maximum(as_leaf[tests] - errors[tests], 0) / (leaves[tests] - 1)
        at = int(np.argmax(savings <= savings.min() + NOISE))
        alphas = savings / tree.root.weight
        nearest = np.sort(savings.round(9).argsort(kind="stable")[: RIVALS + 1])
        rivals = tuple((tests.item(each), alphas.item(each)) for each in nearest if each != at)
        place = tests.item(at)
        yield WeakestLink(
            place,
            as_leaf.item(place),
            errors.item(place),
            leaves.item(place),
            alphas.item(at),
            rivals,
        )
        above = tree.lineage(place)
        errors[above] += as_leaf[place] - errors[place]
        leaves[above] -= leaves[place] - 1
        is_test[place : place + tree.sizes[place]] = False


def pruning_path(tree: Tree) -> list[AlphaStep]:
    errors = sum(tree.nodes[leaf].errors for leaf in tree.leaves)
    path = [AlphaStep(0.0, len(tree.leaves), errors)]
    for link in weakest_links(tree):
        alpha, leaves, errors = path[-1]
        if (link.alpha - alpha) * tree.root.weight <= NOISE:
            path.pop()
        else:
            alpha = link.alpha
        path.append(
            AlphaStep(
                alpha, leaves - link.leaves + 1, errors + link.leaf_errors - link.subtree_errors
            )
        )
    return path


class WeakestLinks(NamedTuple):
    tree: Tree
    dataset: Dataset
    settings: Settings

    def prune(self, progress: Progress = no_progress) -> Pruning:
        editor = TreeEditor(self.tree)
        for done, link in enumerate(weakest_links(self.tree)):
            is_cut = link.alpha <= self.settings.alpha + NOISE / 1000
            editor.note(link.place, link._replace(is_cut=is_cut))
            if not is_cut:
                break
            editor.put(link.place, self.tree.nodes[link.place].as_leaf(Stop.PRUNED))
            progress(done / len(self.tree))
        return editor.finished()
