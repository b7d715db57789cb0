"""C4.5's pruning: from the leaves up, keep whichever form promises the fewest errors."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from functools import cache, partial
from typing import NamedTuple

from c45.learner.data import Cases, Dataset
from c45.learner.pruning.record import Pruning, TreeEditor
from c45.learner.pruning.routing import leaves_reached, reached
from c45.learner.settings import Settings
from c45.learner.tree import Node, Stop, Tree, depth_first
from c45.progress import Progress, no_progress

SIMPLICITY_BONUS = 0.1  # the smaller form wins unless it is worse by more than this
HALF = 0.5  # the continuity correction


class Action(Enum):
    MAKE_LEAF = auto()
    RAISE_BRANCH = auto()  # the largest branch takes the test's place
    KEEP = auto()


class Verdict(NamedTuple):
    """The errors expected of a test's three forms, and what follows from them."""

    as_leaf: float
    as_raised: float
    as_subtree: float
    branch_estimates: tuple[float, ...]
    largest_branch: int
    action: Action


class Pruner:
    def __init__(self, tree: Tree, dataset: Dataset, settings: Settings) -> None:
        self.dataset = dataset
        self.settings = settings
        self.tree = TreeEditor(tree)
        self.estimated_errors = cache(partial(estimated_errors, settings=settings))
        self.of_empty_leaf = self.estimated_errors(0, 0)
        # The errors expected of each subtree, once it is pruned.
        self.estimates = [self.of_empty_leaf] * len(tree)

    def prune(self, progress: Progress = no_progress) -> Pruning:
        self.prune_from(0, self.dataset.all_cases(), progress)
        return self.tree.finished()

    def prune_from(self, top: int, cases: Cases, progress: Progress = no_progress) -> None:
        """Prune a test's branches first, and then judge the test itself."""
        waiting = [(top, cases, False)]
        while waiting:
            place, cases, are_branches_pruned = waiting.pop()
            node = self.tree.nodes[place]
            if node.test is None:
                self.estimates[place] = self.estimated_errors(node.weight, node.errors)
            elif not are_branches_pruned:
                waiting.append((place, cases, True))
                waiting += [(*each, False) for each in self.branches_to_prune(node, cases)[::-1]]
            else:
                verdict = self.judge(node, cases)
                self.tree.note(place, verdict)
                progress(node.children[-1] / len(self.estimates))
                if verdict.action is Action.MAKE_LEAF:
                    self.tree.put(place, node.as_leaf(Stop.PRUNED))
                    self.estimates[place] = verdict.as_leaf
                elif verdict.action is Action.RAISE_BRANCH:
                    self.raise_branch(place, node.children[verdict.largest_branch], cases)
                    waiting.append((place, cases, False))  # it has new cases, so prune it again
                else:
                    self.estimates[place] = verdict.as_subtree

    def branches_to_prune(self, node: Node, cases: Cases) -> list[tuple[int, Cases]]:
        return reached(node, self.dataset, cases)

    def judge(self, node: Node, cases: Cases) -> Verdict:
        arithmetic = self.settings.arithmetic
        sizes = [self.tree.nodes[child].weight for child in node.children]
        largest = len(sizes) - 1 - arithmetic.first_best(reversed(sizes))  # the last wins a tie
        branch_estimates = tuple(self.estimates[child] for child in node.children)

        as_leaf = self.estimated_errors(node.weight, node.errors)
        as_raised = self.errors_if_raised(node, largest, cases)
        as_subtree = sum(branch_estimates)
        action = cheapest_form(as_leaf, as_raised, as_subtree, self.settings)
        return Verdict(as_leaf, as_raised, as_subtree, branch_estimates, largest, action)

    def errors_if_raised(self, node: Node, branch: int, cases: Cases) -> float:
        """The errors expected of one branch, if it were given all of the node's cases."""
        nodes = self.tree.nodes
        top = node.children[branch]
        leaves = [counts for _, counts in leaves_reached(nodes, top, self.dataset, cases)]
        errors = sum(map(self.errors_of_a_leaf, leaves))
        if self.of_empty_leaf:
            empty = sum(not nodes[each].test for each in depth_first(nodes, top)) - len(leaves)
            errors += empty * self.of_empty_leaf
        return errors

    def errors_of_a_leaf(self, counts: Sequence[float]) -> float:
        weight = sum(counts)
        return self.estimated_errors(weight, weight - max(counts))

    def raise_branch(self, place: int, child: int, cases: Cases) -> None:
        """Each node of the branch takes the counts and class of the cases that reach it now."""
        waiting = [(place, self.tree.nodes[child], cases, self.tree.nodes[place].label)]
        while waiting:
            place, node, cases, parent = waiting.pop()
            counts = tuple(self.dataset.class_counts(cases).tolist())
            label = self.settings.arithmetic.class_after_raising(counts, node.label)
            if self.settings.class_tie != "first" and any(counts):
                label = self.settings.majority(counts, self.dataset.classes, parent)
            stop = Stop.CHOSEN if node.stop is Stop.GIVEN else node.stop
            self.tree.put(place, node._replace(counts=counts, label=label, stop=stop))
            below = reached(node, self.dataset, cases)
            waiting += [(each, self.tree.nodes[each], part, label) for each, part in below]


def cheapest_form(
    as_leaf: float, as_raised: float, as_subtree: float, settings: Settings
) -> Action:
    """Choose by the errors expected of each form. A simpler form wins if it is nearly as good."""
    at_least = settings.arithmetic.at_least
    if at_least(min(as_raised, as_subtree) + SIMPLICITY_BONUS, as_leaf):
        return Action.MAKE_LEAF
    if at_least(as_subtree + SIMPLICITY_BONUS, as_raised):
        return Action.RAISE_BRANCH
    return Action.KEEP


class Regime(Enum):
    """The normal approximation fails at both ends, so each end has its own formula."""

    NO_ERRORS = auto()
    UNDER_ONE_ERROR = auto()
    TINY_LEAF = auto()
    NORMAL = auto()
    WITTEN = auto()  # that book has one formula for all
    PENALTY = auto()


def regime(n: float, e: float, settings: Settings) -> Regime:
    if settings.estimate == "penalty":
        return Regime.PENALTY
    if settings.estimate == "witten" and n:
        return Regime.WITTEN
    if e < 1e-6:
        return Regime.NO_ERRORS
    if e < 0.9999:
        return Regime.UNDER_ONE_ERROR
    return Regime.NORMAL if settings.arithmetic.exceeds(n, e + HALF) else Regime.TINY_LEAF


def estimated_errors(n: float, e: float, settings: Settings) -> float:
    """The errors expected on n new cases, of a leaf that makes e errors on its n training cases."""
    arithmetic = settings.arithmetic
    match regime(n, e, settings):
        case Regime.NO_ERRORS:
            return e + n * (1 - math.pow(settings.confidence, 1 / n)) if n else 0.0
        case Regime.UNDER_ONE_ERROR:
            with_none = estimated_errors(n, 0, settings)
            with_one = estimated_errors(n, 1, settings)
            return with_none + e * (with_one - with_none)
        case Regime.TINY_LEAF:
            return e + arithmetic.tiny_leaf_share * arithmetic.tiny_leaf_rest(n, e)
        case Regime.NORMAL:
            return n * upper_error_rate(n, e, arithmetic.z(settings.confidence))
        case Regime.WITTEN:
            return n * witten_error_rate(n, e / n, witten_z(settings))
        case Regime.PENALTY:
            return e + settings.penalty


def upper_error_rate(n: float, e: float, z: float) -> float:
    """The top of the confidence interval for the true error rate."""
    return (e + HALF + z**2 / 2 + z * spread(n, e, z)) / (n + z**2)


def spread(n: float, e: float, z: float) -> float:
    """About one standard deviation of the number of errors."""
    return math.sqrt((e + HALF) * (1 - (e + HALF) / n) + z**2 / 4)


def witten_error_rate(n: float, f: float, z: float) -> float:
    """Witten and Frank's estimate.

    It is the same bound for the observed rate f, without the half.
    """
    root = math.sqrt(f / n - f**2 / n + z**2 / (4 * n**2))
    return (f + z**2 / (2 * n) + z * root) / (1 + z**2 / n)


def witten_z(settings: Settings) -> float:
    return round(settings.arithmetic.z(settings.confidence), 2)  # the book works with 0.69
