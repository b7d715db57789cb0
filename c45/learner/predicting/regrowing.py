"""Many trees from the same rows. Those that only stop or prune differently are grown once."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from c45.learner.data import Dataset
from c45.learner.learn import Learned, finish, grown_tree
from c45.learner.settings import DECLARED, PRUNING, Settings
from c45.learner.tree import Node, Stop, Tree

AFTER_GROWTH = ("collapse", *(name for name, each in DECLARED.items() if each.group == PRUNING))


def trees_with(variants: Sequence[Settings], dataset: Dataset) -> Iterator[Learned]:
    """What `learn` gives with each of these settings."""
    depths = [each.max_depth for each in variants]
    deepest = None if None in depths else max(each or 0 for each in depths)
    grown: dict[Settings, Tree] = {}
    for settings in variants:
        growth = _for_growth(settings, deepest)
        if growth not in grown:
            grown[growth] = grown_tree(dataset, growth)
        tree = grown[growth] if settings.choices else stopped_early(grown[growth], settings)
        yield finish(dataset, settings, tree)


@lru_cache(256)
def _for_growth(settings: Settings, deepest: int | None) -> Settings:
    usual = {name: getattr(Settings, name) for name in AFTER_GROWTH}
    if not settings.choices:  # a test by hand may lie beyond a limit
        usual |= {"max_depth": deepest, "min_split": 0}
    return replace(settings, **usual)


def stopped_early(tree: Tree, settings: Settings) -> Tree:
    """The tree as the depth limit, and the rows needed to split, would have left it."""

    def stopped(node: Node, depth: int) -> Node:
        if node.test and not settings.arithmetic.at_least(node.weight, settings.min_split):
            return node.as_leaf(Stop.BELOW_MIN_SPLIT)
        return node.as_leaf(Stop.DEPTH_LIMIT) if node.test and depth == settings.max_depth else node

    if settings.max_depth is None and not settings.min_split:
        return tree
    return Tree.of(list(map(stopped, tree.nodes, tree.depths)))


def at_depths(depths: Iterable[int], settings: Settings, dataset: Dataset) -> Iterator[Learned]:
    """The unpruned tree, cut off at each depth. Tests that were chosen by hand are cut off too."""
    grown = grown_tree(dataset, settings)
    for depth in depths:
        limited = replace(settings, max_depth=depth, min_split=0, prune=False)
        yield finish(dataset, limited, stopped_early(grown, limited))
