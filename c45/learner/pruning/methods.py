"""The methods of pruning, by the names that the setting `pruning` takes."""

from pkgutil import resolve_name

from c45.learner.data import Dataset
from c45.learner.pruning.impossible import without_impossible_values
from c45.learner.pruning.record import Method, Pruning
from c45.learner.settings import Settings
from c45.learner.tree import Tree
from c45.progress import Progress, no_progress

# Each is loaded when it is first used.
METHODS = {
    "pessimistic": "c45.learner.fast.raising:FastPruner",
    "cost_complexity": "c45.learner.pruning.cost_complexity:WeakestLinks",
    "reduced_error": "c45.learner.pruning.validation:ReducedError",
    "early_stopping": "c45.learner.pruning.validation:EarlyStopping",
    "chi_squared": "c45.learner.pruning.chi_squared:ChiSquared",
}


def prune(
    tree: Tree, dataset: Dataset, settings: Settings, progress: Progress = no_progress
) -> Pruning:
    if not settings.prune:
        return Pruning.none(tree)
    method: Method = resolve_name(METHODS[settings.pruning])(tree, dataset, settings)
    pruning = method.prune(progress)
    return without_impossible_values(pruning) if settings.branches == "merged_groups" else pruning
