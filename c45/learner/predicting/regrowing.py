"""Many trees from the same rows. Those that only stop or prune differently are grown once."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from c45.errors import C45Error
from c45.learner.data import Dataset
from c45.learner.learn import Learned, finish, grown_tree
from c45.learner.settings import DECLARED, PRUNING, Settings
from c45.learner.tree import Node, Stop, Tree

AFTER_GROWTH = ("collapse", *(name for name, each in DECLARED.items() if each.group == PRUNING))


def trees_with(variants: Sequence[Settings], dataset: Dataset) -> Iterator[Learned]:
    """What `learn` gives with each of these settings."""
    depths = [each.max_depth for each in variants]
    deepest = None if None in depths else max((each or 0 for each in depths), default=0)
    return map(SharingLearner(dataset, deepest).learn, variants)


class SharingLearner:
    """A learner that remembers each tree that it has grown, and each that it had to refuse."""

    def __init__(self, dataset: Dataset, deepest: int | None = None) -> None:
        """Trees are first grown as far as `deepest`, which other trees will need."""
        self._dataset = dataset
        self._deepest = deepest
        self._grown: dict[Settings, Tree | C45Error] = {}

    def grown(self, settings: Settings) -> Tree:
        growth = _for_growth(settings, self._deepest)
        if growth not in self._grown:
            try:
                self._grown[growth] = grown_tree(self._dataset, growth)
            except C45Error as refusal:
                self._grown[growth] = refusal
        tree = self._grown[growth]
        if isinstance(tree, C45Error):
            raise tree
        return tree

    def learn(self, settings: Settings) -> Learned:
        tree = self.grown(settings)
        if not settings.choices:
            tree = stopped_early(tree, settings)
            if settings.class_tie != Settings.class_tie:
                tree = _relabelled(tree, self._dataset, settings)
        return finish(self._dataset, settings, tree)


@lru_cache(1024)
def _for_growth(settings: Settings, deepest: int | None) -> Settings:
    usual = {name: getattr(Settings, name) for name in AFTER_GROWTH}
    if not settings.choices:  # a test by hand may lie beyond a limit
        usual |= {"max_depth": deepest, "min_split": 0, "class_tie": Settings.class_tie}
    return replace(settings, **usual)


def _relabelled(tree: Tree, dataset: Dataset, settings: Settings) -> Tree:
    """The tree with the classes that these settings give its nodes."""
    nodes = list(tree.nodes)
    nodes[0] = tree.root._replace(label=settings.majority(tree.root.counts, dataset.classes))
    for place, (parent, _) in tree.links.items():  # a parent comes before its children
        node = nodes[place]
        label = nodes[parent].label
        if node.stop is not Stop.EMPTY:
            label = settings.majority(node.counts, dataset.classes, label)
        if label != node.label:
            nodes[place] = node._replace(label=label)
    return Tree(tuple(nodes))


def stopped_early(tree: Tree, settings: Settings) -> Tree:
    """The tree as the depth limit, and the rows needed to split, would have left it."""

    def stopped(node: Node, depth: int) -> Node:
        if not settings.arithmetic.at_least(node.weight, settings.min_split):
            return node.as_leaf(Stop.BELOW_MIN_SPLIT)
        return node.as_leaf(Stop.DEPTH_LIMIT) if depth == settings.max_depth else node

    if settings.max_depth is None and not settings.min_split:
        return tree
    nodes = [
        stopped(node, depth) if node.test else node
        for node, depth in zip(tree.nodes, tree.depths, strict=True)
    ]
    return tree if tuple(nodes) == tree.nodes else Tree.of(nodes)


def at_depths(depths: Iterable[int], settings: Settings, dataset: Dataset) -> Iterator[Learned]:
    """The unpruned tree, cut off at each depth. Tests that were chosen by hand are cut off too."""
    grown = grown_tree(dataset, settings)
    for depth in depths:
        limited = replace(settings, max_depth=depth, min_split=0, prune=False)
        yield finish(dataset, limited, stopped_early(grown, limited))
