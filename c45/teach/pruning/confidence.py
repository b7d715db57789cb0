"""What the confidence does to a tree's size and accuracy."""

from dataclasses import replace

from c45.document.blocks import Table
from c45.document.chart_data import Trial
from c45.document.text import Percent, Sayable
from c45.learner.evaluate import (
    accuracy,
    cross_validate_pruning,
    stratified_folds,
    training_accuracy,
)
from c45.learner.learn import Learned, prune
from c45.progress import Progress, no_progress, part_of

CONFIDENCES = (0.01, 0.05, 0.1, 0.25, 0.4, 0.5)


def try_confidences(learned: Learned, progress: Progress = no_progress) -> list[Trial]:
    dataset, settings = learned.dataset, learned.settings
    folds = stratified_folds(dataset)
    predictions = cross_validate_pruning(
        dataset, settings, folds, CONFIDENCES, part_of(progress, 0, 1.1)
    )
    trials = []
    for confidence, predicted in zip(CONFIDENCES, predictions, strict=True):
        tree = prune(learned.unpruned, dataset, replace(settings, confidence=confidence)).tree
        training = training_accuracy(tree, dataset, settings)
        trials.append(Trial(confidence, len(tree), training, accuracy(dataset, predicted)))
        progress((1 + 0.1 * len(trials) / len(CONFIDENCES)) / 1.1)
    return trials


def trial_table(trials: list[Trial]) -> Table:
    rows: list[list[Sayable]] = [
        [str(each.confidence), each.size, Percent(each.training), Percent(each.validated)]
        for each in trials
    ]
    return Table(["Confidence", "Nodes", "Training accuracy", "Cross-validated"], rows).turned()
