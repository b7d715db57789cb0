"""The main loop of ID3 and C4.5."""

from c45.core.dataset import Dataset
from c45.core.decide import decide
from c45.core.progress import Progress, quietly
from c45.core.sapling import Sapling
from c45.core.settings import Settings
from c45.core.splits import test_of
from c45.core.tree import Tree


def grow(dataset: Dataset, settings: Settings, progress: Progress = quietly) -> Tree:
    """Take an open node. Make it a leaf, or split it by its best test and open each branch."""
    tree = Sapling(dataset, settings)
    open_nodes = [tree.root]
    while open_nodes:
        node = open_nodes.pop()
        decision = decide(dataset, node.cases, settings, node.depth)
        if decision.winner is None:
            tree.make_leaf(node, decision.stop)
            progress(tree.share_in_leaves)
        else:
            best_test = test_of(dataset, decision.winner, settings)
            open_nodes += tree.split(node, best_test)
    return tree.finished()
