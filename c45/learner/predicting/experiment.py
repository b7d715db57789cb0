"""Experiments: how a tree's accuracy and size change with one setting, or with its rows."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np

from c45.errors import C45Error
from c45.language import counted, tr
from c45.learner.data import Dataset, Floats
from c45.learner.learn import Learned, learn
from c45.learner.predicting.dealing import (
    DEFAULT_SEED,
    FOLD_COUNT,
    set_aside,
    with_needed_validation,
    with_test_rows,
    with_the_same_mix,
)
from c45.learner.predicting.evaluate import Split, folds_of, tested
from c45.learner.predicting.regrowing import trees_with
from c45.learner.settings import Settings
from c45.learner.settings.declaration import is_number
from c45.learner.settings.presets import configure
from c45.parallel import Mapper, shared_if_slow
from c45.progress import Progress, no_progress, part_of

OF_THE_ROWS = ("rows", "validation")  # these can be varied too, beside the settings
MAX_VALUES = 100
MAX_REPEATS = 1000

TreesOf = Callable[[Dataset], Iterable[Learned]]  # one tree for each value, from training rows


class Experiment(NamedTuple):
    varied: str
    values: tuple[Any, ...]
    test: Dataset | float | None = None  # rows, or a share to set aside; without any, the folds
    folds: int = FOLD_COUNT
    repeats: int = 1
    seed: int = DEFAULT_SEED  # of the first repeat. Each later one takes the next


class Point(NamedTuple):
    """One value in one repeat. Over folds, the figures of their trees are averaged."""

    value: Any
    repeat: int  # from 1
    training_accuracy: float
    test_accuracy: float
    nodes: float


def run(
    dataset: Dataset,
    settings: Settings,
    experiment: Experiment,
    progress: Progress = no_progress,
    mapper: Mapper | None = None,
) -> list[Point]:
    _check(experiment)
    points = []
    for repeat in range(experiment.repeats):
        seed = experiment.seed + repeat
        splits = splits_of(dataset, settings, experiment._replace(seed=seed))
        trees_of = partial(trees_for, settings, experiment._replace(seed=seed))
        figures = measured(splits, trees_of, part_of(progress, repeat, experiment.repeats), mapper)
        for value, its in zip(experiment.values, figures, strict=True):
            points.append(Point(value, repeat + 1, *its))
    return points


def _check(experiment: Experiment) -> None:
    values = experiment.values
    if not 1 <= len(values) <= MAX_VALUES:
        raise C45Error(tr("Give from 1 to {most} values to try.", most=MAX_VALUES))
    ((value, times),) = Counter(map(repr, values)).most_common(1)
    if times > 1:
        raise C45Error(tr("The value {value} is given more than once.", value=value))
    if experiment.repeats not in range(1, MAX_REPEATS + 1):
        raise C45Error(tr("There can be from 1 to {most} repeats.", most=MAX_REPEATS))
    if experiment.varied in OF_THE_ROWS and not all(is_number(e) and e > 0 for e in values):
        raise C45Error(tr("Each value must be a share of the rows, such as 0.5."))


def splits_of(dataset: Dataset, settings: Settings, experiment: Experiment) -> Sequence[Split]:
    if experiment.test is None:
        return folds_of(dataset, experiment.seed, experiment.folds)
    if isinstance(experiment.test, Dataset):
        return [(dataset, experiment.test)]
    return [with_test_rows(dataset, experiment.test, experiment.seed, settings)]


def trees_for(settings: Settings, experiment: Experiment, training: Dataset) -> Iterator[Learned]:
    """The tree for each of an experiment's values."""
    seed = experiment.seed
    if experiment.varied not in OF_THE_ROWS:
        variants = [configure(settings, {experiment.varied: each}) for each in experiment.values]
        # Rows are kept back only for a method that needs them, as in a single fit.
        for _, alike in groupby(variants, key=lambda each: each.needs_validation):
            first, *others = alike
            yield from trees_with([first, *others], with_needed_validation(training, first, seed))
        return
    for share in experiment.values:
        part = _some_of if experiment.varied == "rows" else set_aside
        yield learn(with_needed_validation(part(training, share, seed), settings, seed), settings)


def _some_of(training: Dataset, share: float, seed: int) -> Dataset:
    """A share of the rows, and at least one. A value above 1 is their number."""
    if share > max(training.weight, 1):
        raise C45Error(
            tr("There are only {rows} to learn from.", rows=counted.rows(training.weight))
        )
    share = share if share <= 1 else share / training.weight
    if share >= 1:
        return training
    _, rows = with_the_same_mix(training, max(share, 1 / len(training)), seed)
    return replace(rows, validation=training.validation)


class Figures(NamedTuple):
    training_accuracy: float
    test_accuracy: float
    nodes: float


def measured(
    splits: Sequence[Split],
    trees_of: TreesOf,
    progress: Progress = no_progress,
    mapper: Mapper | None = None,
) -> list[Figures]:
    """Learn some trees from each split's training rows, and test each on its other rows."""
    work = partial(_of_one_split, splits, trees_of)
    figures, weights = zip(*shared_if_slow(mapper, work, range(len(splits)), progress), strict=True)
    means = sum(figures) / np.array([len(splits), sum(weights), len(splits)])
    return [Figures(*each) for each in means.tolist()]


def _of_one_split(
    splits: Sequence[Split], trees_of: TreesOf, progress: Progress, number: int
) -> tuple[Floats, float]:
    """Each tree's training accuracy, test rows that are right, and size; and all the test rows."""
    training, rows = splits[number]
    figures = []
    for learned in trees_of(training):
        right = tested(learned.tree, rows, learned.settings).right
        figures.append((_training_accuracy(learned), right, len(learned.tree)))
        progress(0.0)  # so that it can be cancelled
    return np.array(figures), rows.weight


def _training_accuracy(learned: Learned) -> float:
    """Unless rows are shared among branches, the leaves have counted their errors already."""
    if any(attribute.has_unknowns for attribute in learned.dataset.attributes):
        return tested(learned.tree, learned.dataset, learned.settings).accuracy
    errors = sum(node.errors for node in learned.tree.nodes if node.test is None)
    return 1 - errors / learned.dataset.weight
