"""The three passes in order: grow, collapse, prune."""

from dataclasses import dataclass

from c45.learner.costs import check_costs
from c45.learner.data import Dataset
from c45.learner.grow import grow
from c45.learner.pruning.collapse import Collapse, collapse
from c45.learner.pruning.pessimistic import Pruning, prune
from c45.learner.settings import Settings
from c45.learner.tree import Tree
from c45.progress import Progress, no_progress

GROWING_SHARE = 0.7  # of the time, roughly


@dataclass(frozen=True, eq=False)
class Learned:
    """The tree after each pass, with what it was learned from."""

    dataset: Dataset
    settings: Settings
    grown: Tree
    collapses: tuple[Collapse, ...]
    unpruned: Tree
    pruning: Pruning

    @property
    def tree(self) -> Tree:
        return self.pruning.tree

    @property
    def was_pruned(self) -> bool:
        return len(self.tree) < len(self.unpruned)


def learn(dataset: Dataset, settings: Settings, progress: Progress = no_progress) -> Learned:
    check_costs(dataset, settings)
    share = GROWING_SHARE if settings.prune else 1.0
    grown = grow(dataset, settings, lambda done: progress(done * share))
    unpruned, collapses = collapse(grown) if settings.collapse else (grown, ())
    pruning = Pruning(unpruned)
    if settings.prune:
        pruning = prune(
            unpruned, dataset, settings, lambda done: progress(share + done * (1 - share))
        )
    return Learned(dataset, settings, grown, collapses, unpruned, pruning)
