"""What the confidence does to a tree's size and accuracy."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from c45.document.blocks import Block, Table, detail, note, sentence
from c45.document.formula import Exact
from c45.document.pictures import Trial, Trials
from c45.document.text import Percent, Sayable, Text, counted, say
from c45.learner.evaluate import (
    accuracy,
    cross_validate_pruning,
    stratified_folds,
    training_accuracy,
)
from c45.learner.learn import Learned, prune
from c45.progress import Progress, no_progress, part_of
from c45.teach.predicting.accuracy import about_validation

CONFIDENCES = (0.5, 0.4, 0.25, 0.1, 0.05, 0.01)


def try_confidences(learned: Learned, progress: Progress = no_progress) -> list[Trial]:
    """First the unpruned tree, and then ever more pessimistic pruning."""
    dataset, settings, tried = learned.dataset, learned.settings, (None, *CONFIDENCES)
    folds = stratified_folds(dataset)
    predictions = cross_validate_pruning(dataset, settings, folds, tried, part_of(progress, 0, 1.1))
    trials = []
    for confidence, predicted in zip(tried, predictions, strict=True):
        tree = learned.unpruned
        if confidence:
            tree = prune(tree, dataset, replace(settings, confidence=confidence)).tree
        training = training_accuracy(tree, dataset, settings)
        trials.append(Trial(confidence, len(tree), training, accuracy(dataset, predicted)))
        progress((1 + 0.1 * len(trials) / len(tried)) / 1.1)
    return trials


def size_and_accuracy(learned: Learned, trials: Sequence[Trial]) -> Iterator[Block]:
    yield Trials(trials, len(learned.tree))
    yield sentence("{}", _what_pruning_bought(trials))
    rows: list[list[Sayable]] = [
        [
            Exact(each.confidence) if each.confidence else "No pruning",
            each.size,
            Percent(each.training),
            Percent(each.validated),
        ]
        for each in trials
    ]
    yield detail(Table(["Confidence", "Nodes", "Training rows", "Unseen rows"], rows))
    how, *caution = about_validation(learned.dataset)
    alike = note(
        "Two confidences that leave the same tree can still prune the folds' trees differently."
    )
    yield from (detail(how, alike), *caution)


def _what_pruning_bought(trials: Sequence[Trial]) -> Text:
    unpruned, best = trials[0], max(trials, key=lambda each: each.validated)
    if best is unpruned:
        template = "None of these confidences beats the unpruned tree's {} on unseen rows."
        return say(template, Percent(unpruned.validated))
    return say(
        "On unseen rows, no pruning gets {} right. Confidence {}, which leaves {}, gets {}.",
        Percent(unpruned.validated),
        Exact(best.confidence or 0.0),
        counted(best.size, "node"),
        Percent(best.validated),
    )
