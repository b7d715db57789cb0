"""What the confidence does to a tree's size and accuracy."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from c45.document.blocks import Block, Table, detail, note, sentence
from c45.document.formula import Exact
from c45.document.pictures import Trial, Trials
from c45.document.text import Percent, Sayable, say
from c45.learner.evaluate import (
    accuracy,
    cross_validate_pruning,
    stratified_folds,
    training_accuracy,
)
from c45.learner.learn import Learned, prune
from c45.learner.settings import Settings
from c45.progress import Progress, no_progress, part_of
from c45.teach.predicting.accuracy import about_validation

CONFIDENCES = (None, 0.5, 0.4, 0.25, 0.1, 0.05, 0.01)  # None: no pruning


def try_confidences(
    learned: Learned, tried: Sequence[float | None], progress: Progress = no_progress
) -> list[Trial]:
    dataset, settings = learned.dataset, learned.settings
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


def one_for_each_size(trials: Sequence[Trial], confidence: float) -> list[Trial]:
    """The largest tree first. For each size: this confidence, or the one nearest the usual."""

    def preference(trial: Trial) -> tuple[bool, bool, float]:
        tried = trial.confidence or 0.0
        return not tried, tried == confidence, -abs(tried - Settings.confidence)

    nearest_last = sorted(trials, key=preference)
    return sorted({t.size: t for t in nearest_last}.values(), key=lambda trial: -trial.size)


def size_and_accuracy(learned: Learned, trials: Sequence[Trial]) -> Iterator[Block]:
    confidence = learned.settings.confidence
    trials = sorted(trials, key=lambda trial: -(trial.confidence or math.inf))
    yield Trials(one_for_each_size(trials, confidence), len(learned.tree))
    ours = next((each for each in trials if each.confidence == confidence), None)
    shown = ours or max(trials[1:], key=lambda each: each.validated)
    yield sentence(
        "On unseen rows, {} gets {} right, and the unpruned tree {}.",
        say(
            "this confidence" if ours else "the best confidence tried, {},",
            Exact(shown.confidence or 0),
        ),
        Percent(shown.validated),
        Percent(trials[0].validated),
    )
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
        "Two confidences that leave the same tree can still prune the folds' trees differently. "
        "The chart has one point for each size."
    )
    yield from (detail(how, alike), *caution)
