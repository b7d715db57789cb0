"""From the unpruned tree to an ordered list of rules, with a default class."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from c45.errors import C45Error
from c45.language import counted, tr
from c45.learner.data import Cells, Dataset, Flags, Floats, Ints
from c45.learner.learn import Learned, learn
from c45.learner.predicting.evaluate import folds_of, tested
from c45.learner.rules.choosing import Choice, Chooser, RuleBits, gnu_random
from c45.learner.rules.simplifying import MAX_DEPTH, Condition, Round, Rule, Simplifier
from c45.learner.settings import Settings
from c45.progress import Progress, no_progress, part_of

MAX_WORK = 2_000_000_000  # the conditions of all the paths, times the rows
DEFAULT = -1  # in place of a rule's number


class Fate(Enum):
    KEPT = auto()
    NO_CONDITIONS = auto()
    NO_ROWS = auto()
    NO_BETTER = auto()  # than the default
    REPEAT = auto()


class Simplified(NamedTuple):
    leaf: int
    rounds: Sequence[Round]
    fate: Fate

    @property
    def rule(self) -> Rule:
        return self.rounds[-1].rule


@dataclass(frozen=True, eq=False)
class RuleSet:
    """The result, with the record of how it was found."""

    rules: Sequence[Rule]
    default: int
    paths: Sequence[Simplified]
    choices: dict[int, Choice]  # by class
    order: Sequence[tuple[int, float]]  # each class, with its false positives when it was placed
    uncovered: Floats  # by class
    deleted: Sequence[Rule]  # in the last pass

    @property
    def attributes(self) -> set[int]:
        return {each.test.attribute for rule in self.rules for each in rule.conditions}

    def firing(self, cells: Cells) -> Ints:
        """The first rule that fires for each row, or DEFAULT."""
        return _first(_fires(self.rules, cells))

    def classify(self, cells: Cells) -> Ints:
        labels: Ints = np.array([*(rule.label for rule in self.rules), self.default])
        return labels[self.firing(cells)]

    def right(self, rows: Dataset) -> float:
        return rows.all_cases().where(self.classify(rows.cells) == rows.labels).weight


def validated_accuracies(
    dataset: Dataset, settings: Settings, progress: Progress = no_progress
) -> tuple[float, float]:
    """The accuracies of the tree and of its rules, by cross-validation on the same folds."""
    folds = folds_of(dataset)
    by_tree = by_rules = 0.0
    for fold, (training, held_out) in enumerate(folds):
        learned = learn(training, settings)
        by_tree += tested(learned.tree, held_out, settings).right
        by_rules += rule_set(learned, part_of(progress, fold, len(folds))).right(held_out)
    return by_tree / dataset.weight, by_rules / dataset.weight


def rule_set(learned: Learned, progress: Progress = no_progress) -> RuleSet:
    dataset = learned.dataset
    _check_size(learned)
    paths = _simplified_paths(learned, part_of(progress, 0, 2))
    bits = RuleBits(dataset, learned.settings)
    random = gnu_random()
    classes = len(dataset.classes)
    choices = {}
    for label in range(classes):
        if rules := [p.rule for p in paths if p.fate is Fate.KEPT and p.rule.label == label]:
            chooser = Chooser(dataset, rules, list(map(bits.of, rules)))
            choices[label] = chooser.choose(random, part_of(progress, classes + label, 2 * classes))

    order, is_covered = _order_of_classes(choices, dataset)
    rules = [
        rule
        for label, _ in order
        for rule in sorted(choices[label].rules, key=lambda each: round(each.cover.rate, 9))
    ]
    uncovered = dataset.class_counts(dataset.all_cases().where(~is_covered))
    sizes = dataset.class_counts(dataset.all_cases())
    default = max(range(classes), key=lambda label: (uncovered[label], sizes[label]))
    deleted = _delete_the_harmful(rules, default, dataset)
    return RuleSet(rules, default, paths, choices, order, uncovered, deleted)


def work_of(learned: Learned) -> int:
    tree = learned.unpruned
    conditions = sum(tree.depths[leaf] for leaf in tree.leaves if tree.nodes[leaf].weight)
    return conditions * len(learned.dataset)


def _check_size(learned: Learned) -> None:
    tree = learned.unpruned
    if work_of(learned) > MAX_WORK or max(tree.depths) > MAX_DEPTH:
        raise C45Error(
            tr(
                "Making rules would take too long: "
                "the unpruned tree has {leaves} and a depth of {depth}, on {rows}. "
                "Raise the minimum cases, set a depth limit, or keep a sample of the rows.",
                leaves=counted.leaves(len(tree.leaves)),
                depth=max(tree.depths),
                rows=counted.rows(len(learned.dataset)),
            )
        )


def _simplified_paths(learned: Learned, progress: Progress) -> list[Simplified]:
    tree = learned.unpruned
    at_least = learned.settings.arithmetic.at_least
    simplifier = Simplifier(learned.dataset, learned.settings)
    seen: set[Hashable] = set()
    paths = []
    for leaf in (each for each in tree.leaves if at_least(tree.nodes[each].weight, 1)):
        progress(leaf / len(tree))
        label = tree.nodes[leaf].label
        rounds = simplifier.rounds([Condition(*each) for each in tree.conditions(leaf)], label)
        conditions, _, cover = rounds[-1].rule
        meaning = label, frozenset(each.meaning(learned.dataset) for each in conditions)
        fate = Fate.REPEAT if meaning in seen else Fate.KEPT
        if not conditions:
            fate = Fate.NO_CONDITIONS
        elif not cover.rows:
            fate = Fate.NO_ROWS
        elif at_least(cover.rate, simplifier.default_rate(label)):
            fate = Fate.NO_BETTER
        seen.add(meaning)
        paths.append(Simplified(leaf, rounds, fate))
    return paths


def _order_of_classes(
    choices: dict[int, Choice], dataset: Dataset
) -> tuple[list[tuple[int, float]], Flags]:
    """Order the classes, and find the rows that they cover.

    The next is always the class whose rules take the fewest rows wrongly.
    """
    weights = dataset.all_cases().weights
    waiting = {
        label: _fires(choice.rules, dataset.cells).any(axis=1)
        for label, choice in choices.items()
        if choice.rules
    }
    is_covered = np.zeros(len(dataset), bool)
    order = []
    while waiting:
        wrong = {
            label: float(weights[fires & ~is_covered & (dataset.labels != label)].sum())
            for label, fires in waiting.items()
        }
        label = min(wrong, key=wrong.__getitem__)
        order.append((label, wrong[label]))
        is_covered |= waiting.pop(label)
    return order, is_covered


def _delete_the_harmful(rules: list[Rule], default: int, dataset: Dataset) -> list[Rule]:
    """Take the first rule out without which fewer training rows are wrong, and repeat."""
    weights = dataset.all_cases().weights
    fires = _fires(rules, dataset.cells)
    deleted = []
    while rules:
        labels = np.array([*(rule.label for rule in rules), default])
        first = _first(fires)
        second = _first(fires & (np.arange(len(rules)) != first[:, None]))
        saved = (labels[second] == dataset.labels).astype(int) - (labels[first] == dataset.labels)
        savings = np.bincount(first + 1, weights * saved, len(rules) + 1)[1:]
        if not (harmful := np.flatnonzero(savings > 1e-9)).size:
            break
        deleted.append(rules.pop(harmful[0]))
        fires = np.delete(fires, harmful[0], axis=1)
    return deleted


def _fires(rules: Sequence[Rule], cells: Cells) -> Flags:
    """Whether each rule fires for each row. The result has a column for each rule."""
    by_rule = np.array([rule.fires(cells) for rule in rules], bool)
    return by_rule.reshape(len(rules), len(cells.codes)).T


def _first(fires: Flags) -> Ints:
    if not fires.size:
        return np.full(len(fires), DEFAULT)
    return np.where(fires.any(axis=1), fires.argmax(axis=1), DEFAULT)
