"""The three passes in order: grow, collapse, prune."""

from dataclasses import dataclass
from functools import partial

from c45.errors import C45Error
from c45.language import tr
from c45.learner.data import Dataset
from c45.learner.growth.by_hand import grow_by_hand
from c45.learner.growth.criteria import CRITERIA
from c45.learner.growth.grow import grow
from c45.learner.pruning.collapse import Collapse, collapse
from c45.learner.pruning.methods import prune
from c45.learner.pruning.record import Pruning
from c45.learner.settings import Settings
from c45.learner.tree import Tree
from c45.progress import Progress, no_progress, rest_of

CLASSROOM_ROWS = 30  # up to here the plain loop is quick enough; `fast` grows the same tree
GROWING_SHARE = 0.6  # of the time, roughly
LEAST_DIVISOR = 1e-300  # dividing by less overflows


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
    share = GROWING_SHARE if settings.prune else 1.0
    grown = grown_tree(dataset, settings, lambda done: progress(done * share))
    return finish(dataset, settings, grown, rest_of(progress, share))


def finish(
    dataset: Dataset, settings: Settings, grown: Tree, progress: Progress = no_progress
) -> Learned:
    unpruned, collapses = collapse(grown) if settings.collapse else (grown, ())
    pruning = prune(unpruned, dataset, settings, progress)
    return Learned(dataset, settings, grown, collapses, unpruned, pruning)


def grown_tree(dataset: Dataset, settings: Settings, progress: Progress = no_progress) -> Tree:
    check_costs(dataset, settings)
    if len(dataset) <= CLASSROOM_ROWS and not settings.choices:
        return grow(dataset, settings, progress)

    from c45.learner.fast import levels  # noqa: PLC0415 (a classroom's table never needs it)

    if settings.choices:
        return grow_by_hand(dataset, settings, partial(levels.grow, dataset, settings, progress))
    return levels.grow(dataset, settings, progress)


def check_costs(dataset: Dataset, settings: Settings) -> None:
    check_cost_names(dataset, settings)
    for attribute in dataset.attributes if CRITERIA[settings.criterion].divides_by_cost else ():
        if settings.cost_of(attribute) < LEAST_DIVISOR:
            raise C45Error(
                tr(
                    "The cost of {name} is 0, and Tan and Schlimmer's formula divides by the cost. "
                    "Give it a cost above 0, or use Núñez's formula.",
                    name=attribute.name,
                )
            )


def check_cost_names(dataset: Dataset, settings: Settings) -> None:
    names = {attribute.name for attribute in dataset.attributes}
    for name in settings.costs:
        if name not in names:
            raise C45Error(
                tr("A cost is given for {name}, but the table has no such attribute.", name=name)
            )
