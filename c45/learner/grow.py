"""The main loop of ID3 and C4.5."""

from c45.learner.builder import TreeBuilder
from c45.learner.data import Dataset
from c45.learner.decide import decide
from c45.learner.settings import Settings
from c45.learner.splits import test_of
from c45.learner.tree import Tree
from c45.progress import Progress, no_progress


def grow(dataset: Dataset, settings: Settings, progress: Progress = no_progress) -> Tree:
    """Take an open node. Make it a leaf, or split it by its best test and open each branch."""
    tree = TreeBuilder(dataset, settings)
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
