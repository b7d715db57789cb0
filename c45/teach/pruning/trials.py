"""What a method's strength, the confidence or alpha, does to a tree's size and accuracy."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from c45.document.blocks import Block, Table, detail, note, sentence
from c45.document.formula import Exact
from c45.document.pictures import Trial, Trials
from c45.document.text import Percent, Sayable
from c45.language import Phrase, counted, tr
from c45.language.current import in_digits
from c45.learner.learn import Learned
from c45.learner.predicting.evaluate import folds_of, tested
from c45.learner.predicting.experiment import measured
from c45.learner.predicting.regrowing import trees_with
from c45.learner.pruning.cost_complexity import pruning_path
from c45.learner.pruning.methods import prune
from c45.learner.settings import Settings
from c45.progress import Progress, no_progress, part_of
from c45.teach.evaluating.accuracy import about_validation
from c45.teach.pruning.method_words import Strength

CONFIDENCES = (None, 0.5, 0.4, 0.25, 0.1, 0.05, 0.01)  # None: no pruning
MAX_ALPHAS = 25


def try_confidences(
    learned: Learned, tried: Sequence[float | None], progress: Progress = no_progress
) -> list[Trial]:
    settings = learned.settings
    prunings = [
        replace(settings, prune=bool(each), confidence=each or settings.confidence)
        for each in tried
    ]
    return _trials(learned, tried, prunings, progress)


def try_usual_confidences(learned: Learned, progress: Progress = no_progress) -> list[Trial]:
    return try_confidences(learned, CONFIDENCES, progress)


def try_chosen_confidence(learned: Learned, progress: Progress = no_progress) -> list[Trial]:
    return try_confidences(learned, [learned.settings.confidence], progress)


def alphas_of(learned: Learned) -> dict[float, int]:
    """A short alpha for each tree of the path, with its number of leaves."""
    path = pruning_path(learned.unpruned)
    ends = [*(each.alpha for each in path[1:]), math.inf]
    return {_short(each.alpha, end): each.leaves for each, end in zip(path, ends, strict=True)}


def labelled_stops(
    learned: Learned, strength: Strength, leaves: dict[float, int], trials: Sequence[Trial] | None
) -> tuple[float, dict[float, str]]:
    """The stop that the slider is at, and the label of each. `leaves` is from `stops`."""
    now = next(stop for stop, count in leaves.items() if count <= len(learned.tree.leaves))
    labels = {}
    for stop, count in leaves.items():
        # A link may fall between two stops.
        shown = getattr(learned.settings, strength.setting) if stop == now else stop
        labels[stop] = tr(
            "{value} gives {leaves}",
            value=in_digits(format(shown, "g")),
            leaves=counted.leaves(count),
        )
    if trials:
        best = best_of(trials).strength or 0.0
        labels[best] = tr("{stop}, best by cross-validation", stop=labels[best])
    return now, labels


def _short(alpha: float, below: float) -> float:
    rounded_up = (math.ceil(alpha * 10**places - 1e-9) / 10**places for places in range(4, 12))
    return next(
        (each for each in rounded_up if each < min(below, 1.05 * alpha + 1e-15) - 1e-16), alpha
    )


def try_alphas(learned: Learned, progress: Progress = no_progress) -> list[Trial]:
    """Cross-validate each alpha.

    A fold's path has other alphas, so each tree stands for the geometric mean of its range.
    """
    alphas = list(alphas_of(learned))
    middles = [*np.sqrt(np.multiply(alphas[:-1], alphas[1:])).tolist(), 1.0]
    picks = np.unique(np.geomspace(1, len(alphas), MAX_ALPHAS).round()).astype(int)
    kept = range(len(alphas)) if len(alphas) <= MAX_ALPHAS else len(alphas) - picks[::-1]
    prunings = [replace(learned.settings, alpha=middles[each]) for each in kept]
    return _trials(learned, [alphas[each] for each in kept], prunings, progress)


def _trials(
    learned: Learned,
    dials: Sequence[float | None],
    prunings: Sequence[Settings],
    progress: Progress,
) -> list[Trial]:
    dataset = learned.dataset
    trials = []
    in_folds = measured(folds_of(dataset), partial(trees_with, prunings), part_of(progress, 0, 1.1))
    for strength, settings, figures in zip(dials, prunings, in_folds, strict=True):
        tree = prune(learned.unpruned, dataset, settings).tree
        training = tested(tree, dataset, settings).accuracy
        trials.append(Trial(strength, len(tree), training, figures.test_accuracy))
        progress((1 + 0.1 * len(trials) / len(dials)) / 1.1)
    return trials


def best_of(trials: Sequence[Trial]) -> Trial:
    """The best trial. Of equal ones, it is that with the smallest tree."""
    return max(trials, key=lambda each: (round(each.validated, 9), -each.size))


def by_alpha(learned: Learned, trials: Sequence[Trial]) -> Iterator[Block]:
    best = best_of(trials)
    yield Trials(trials, len(learned.tree), best.size)
    yield sentence(
        "Cross-validation chooses alpha {alpha}. "
        "That leaves {nodes}, and gets {accuracy} of unseen rows right.",
        alpha=Exact(best.strength or 0.0),
        nodes=counted.nodes(best.size),
        accuracy=Percent(best.validated),
    )
    how, *caution = about_validation(learned.dataset)
    sample = [note("Of a longer path, at most {most} trees are tried.", most=MAX_ALPHAS)]
    yield from (detail(_table(tr("Alpha"), trials), how, *sample), *caution)


def one_for_each_size(trials: Sequence[Trial], confidence: float) -> list[Trial]:
    """The largest tree first. For each size: this confidence, or the one nearest the usual."""

    def preference(trial: Trial) -> tuple[bool, bool, float]:
        tried = trial.strength or 0.0
        return not tried, tried == confidence, -abs(tried - Settings.confidence)

    nearest_last = sorted(trials, key=preference)
    return sorted({t.size: t for t in nearest_last}.values(), key=lambda trial: -trial.size)


def by_confidence(learned: Learned, trials: Sequence[Trial]) -> Iterator[Block]:
    confidence = learned.settings.confidence
    trials = sorted(trials, key=lambda trial: -(trial.strength or math.inf))
    yield Trials(one_for_each_size(trials, confidence), len(learned.tree))
    ours = next((each for each in trials if each.strength == confidence), None)
    shown = ours or max(trials[1:], key=lambda each: each.validated)
    message = Phrase(
        "On the unseen rows of cross-validation, this confidence gets {pruned} right, "
        "and the unpruned tree {unpruned}."
    )
    if not ours:
        message = Phrase(
            "On the unseen rows of cross-validation, the best confidence tried, {confidence}, "
            "gets {pruned} right, and the unpruned tree {unpruned}.",
            confidence=Exact(shown.strength or 0),
        )
    yield sentence(message, pruned=Percent(shown.validated), unpruned=Percent(trials[0].validated))
    how, *caution = about_validation(learned.dataset)
    alike = note(
        "Two confidences that leave the same tree can still prune the folds' trees differently. "
        "The chart has one point for each size."
    )
    yield from (detail(_table(tr("Confidence"), trials), how, alike), *caution)


def _table(dial_name: str, trials: Sequence[Trial]) -> Table:
    rows: list[list[Sayable]] = [
        [
            tr("No pruning") if strength is None else Exact(strength),
            size,
            Percent(training),
            Percent(validated),
        ]
        for strength, size, training, validated in trials
    ]
    return Table([dial_name, tr("Nodes"), tr("Training rows"), tr("Unseen rows")], rows)


CONFIDENCE_STRENGTH = Strength(
    setting="confidence",
    try_usual_values=try_usual_confidences,
    try_chosen_value=try_chosen_confidence,
    usual_values=CONFIDENCES,
    prunings=len(CONFIDENCES),
    chart=by_confidence,
)
ALPHA_STRENGTH = Strength(
    setting="alpha",
    try_usual_values=try_alphas,
    prunings=len(CONFIDENCES),  # it tries more trees, but each is quicker
    chart=by_alpha,
    stops=alphas_of,
)
