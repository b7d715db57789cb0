"""Pruning by rows that the tree has not seen: afterwards from the bottom, or early from the top."""

from typing import NamedTuple

from c45.errors import C45Error
from c45.language import tr
from c45.learner.data import NO_CASES, Cases, Dataset
from c45.learner.predicting.classify import descend
from c45.learner.pruning.record import Pruning, TreeEditor
from c45.learner.settings import Settings
from c45.learner.tree import Stop, Tree
from c45.progress import Progress, no_progress


class Check(NamedTuple):
    """How many of the validation rows at a test are wrong without it, and with it."""

    rows: float
    wrong_as_leaf: float
    wrong_as_test: float
    is_cut: bool


class _ByValidation:
    def __init__(self, tree: Tree, dataset: Dataset, settings: Settings) -> None:
        if dataset.validation is None:
            raise C45Error(
                tr("This way of pruning needs validation rows. Set some aside, or give a file.")
            )
        self.rows = dataset.validation
        self.settings = settings
        self.tree = TreeEditor(tree)
        # By node: the validation rows that reach it, and those that find no branch there.
        self.reaching = {0: self.rows.all_cases()}
        self.stuck = dict[int, Cases]()
        for place, node in enumerate(tree.nodes):
            if node.test and place in self.reaching:
                parts, self.stuck[place] = descend(
                    tree.nodes, place, self.rows.cells, self.reaching[place], settings
                )
                self.reaching |= parts

    def wrong(self, place: int, cases: Cases) -> float:
        """A node answers with the class of its training rows."""
        return cases.where(self.rows.labels[cases.rows] != self.tree.nodes[place].label).weight

    def wrong_as_leaf(self, place: int) -> float:
        return self.wrong(place, self.reaching.get(place, NO_CASES))

    def judge(self, place: int, wrong_below: float, *, tie_cuts: bool) -> Check:
        as_leaf = self.wrong_as_leaf(place)
        arithmetic = self.settings.arithmetic
        as_test = wrong_below + self.wrong(place, self.stuck.get(place, NO_CASES))
        is_cut = arithmetic.exceeds(as_test, as_leaf)
        if tie_cuts:
            is_cut = arithmetic.at_least(as_test, as_leaf)
        check = Check(self.reaching.get(place, NO_CASES).weight, as_leaf, as_test, is_cut)
        self.tree.note(place, check)
        if is_cut:
            self.tree.put(place, self.tree.nodes[place].as_leaf(Stop.PRUNED))
        return check


class ReducedError(_ByValidation):
    def prune(self, progress: Progress = no_progress) -> Pruning:
        """Prune a test's branches first. Then it goes if a leaf does better, or perhaps as well."""
        wrong = dict[int, float]()
        waiting = [(0, False)]
        while waiting:
            place, are_branches_pruned = waiting.pop()
            node = self.tree.nodes[place]
            if node.test is None:
                wrong[place] = self.wrong_as_leaf(place)
            elif not are_branches_pruned:
                waiting += [(place, True), *((child, False) for child in reversed(node.children))]
            else:
                below = sum(wrong[child] for child in node.children)
                check = self.judge(place, below, tie_cuts=self.settings.tie_prunes)
                wrong[place] = check.wrong_as_leaf if check.is_cut else check.wrong_as_test
                progress(len(wrong) / len(self.tree.nodes))
        return self.tree.finished()


class EarlyStopping(_ByValidation):
    def prune(self, progress: Progress = no_progress) -> Pruning:
        """Allow a split only if it helps at once, with its branches taken as leaves.

        No split depends on what is below it, so cutting the grown tree is the same as not growing.
        """
        waiting = [0]
        while waiting:
            node = self.tree.nodes[place := waiting.pop()]
            below = sum(map(self.wrong_as_leaf, node.children))
            if node.test and not self.judge(place, below, tie_cuts=True).is_cut:
                waiting += reversed(node.children)
            progress(place / len(self.tree.nodes))
        return self.tree.finished()
