"""Error-based pruning: from the leaves up, keep whichever form promises the fewest errors."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from c45.learner.builder import new_leaf
from c45.learner.data import Cases, Dataset
from c45.learner.pruning.estimates import estimated_errors
from c45.learner.route import split
from c45.learner.settings import Settings, fine_print
from c45.learner.ties import first_best
from c45.learner.tree import Node, Stop, Tree, depth_first
from c45.progress import Progress, no_progress

SIMPLICITY_BONUS = 0.1  # the smaller form wins unless it is worse by more than this


class Action(Enum):
    MAKE_LEAF = auto()
    RAISE_BRANCH = auto()
    KEEP = auto()


class Verdict(NamedTuple):
    """The three estimates at one test, and what followed from them."""

    node: int  # a place in the list of nodes that pruning edits
    edits_before: int  # how many edits had been made when the test was judged
    as_leaf: float
    branch_estimates: tuple[float, ...]
    largest_branch: int
    as_raised: float
    action: Action

    @property
    def as_subtree(self) -> float:
        return sum(self.branch_estimates)


class Pruning(NamedTuple):
    tree: Tree
    verdicts: tuple[Verdict, ...] = ()
    edits: tuple[tuple[int, Node], ...] = ()  # enough to replay the tree at any verdict
    places: tuple[int, ...] = ()  # where each node of the pruned tree is in the edited list


def prune(
    tree: Tree, dataset: Dataset, settings: Settings, progress: Progress = no_progress
) -> Pruning:
    nodes = list(tree.nodes)
    estimates = [0.0] * len(nodes)
    verdicts: list[Verdict] = []
    edits: list[tuple[int, Node]] = []

    def edit(index: int, node: Node) -> None:
        nodes[index] = node
        edits.append((index, node))

    waiting = [(0, dataset.all_cases(), False)]
    while waiting:
        index, cases, children_pruned = waiting.pop()
        node = nodes[index]
        if node.test is None:
            estimates[index] = estimated_errors(node.weight, node.errors, settings)
        elif not children_pruned:
            waiting.append((index, cases, True))
            below = reached(node, dataset, cases)
            waiting.extend((child, part, False) for child, part in reversed(below))
        else:
            verdict = judge(nodes, index, estimates, dataset, cases, settings, len(edits))
            verdicts.append(verdict)
            progress(node.children[-1] / len(nodes))
            if verdict.action is Action.MAKE_LEAF:
                edit(index, node.as_leaf(Stop.PRUNED))
                estimates[index] = verdict.as_leaf
            elif verdict.action is Action.RAISE_BRANCH:
                nodes[index] = nodes[node.children[verdict.largest_branch]]
                for each, recounted in recount(nodes, index, dataset, cases, settings):
                    edit(each, recounted)
                waiting.append((index, cases, False))  # it has new cases, so prune it again
            else:
                estimates[index] = verdict.as_subtree
    return Pruning(Tree.of(nodes), tuple(verdicts), tuple(edits), tuple(depth_first(nodes)))


def judge(
    nodes: Sequence[Node],
    index: int,
    estimates: Sequence[float],
    dataset: Dataset,
    cases: Cases,
    settings: Settings,
    edits_before: int,
) -> Verdict:
    node, tolerance = nodes[index], fine_print(settings).tolerance
    branch_estimates = tuple(estimates[child] for child in node.children)
    sizes = [nodes[child].weight for child in node.children]
    largest = len(sizes) - 1 - first_best(reversed(sizes), tolerance)  # the last wins a tie

    as_leaf = estimated_errors(node.weight, node.errors, settings)
    as_subtree = sum(branch_estimates)
    as_raised = sum(
        estimated_errors(n, e, settings)
        for _, n, e in leaves_given(nodes, node.children[largest], dataset, cases)
    )

    bonus = SIMPLICITY_BONUS + tolerance
    if as_leaf <= min(as_raised, as_subtree) + bonus:
        action = Action.MAKE_LEAF
    elif as_raised <= as_subtree + bonus:
        action = Action.RAISE_BRANCH
    else:
        action = Action.KEEP
    return Verdict(index, edits_before, as_leaf, branch_estimates, largest, as_raised, action)


def leaves_given(
    nodes: Sequence[Node], top: int, dataset: Dataset, cases: Cases
) -> Iterator[tuple[int, float, float]]:
    """Each leaf of a subtree, with its weight and errors if the subtree were given these cases."""
    waiting = [(top, cases)]
    while waiting:
        index, cases = waiting.pop()
        node = nodes[index]
        if node.test:
            waiting.extend(reached(node, dataset, cases))
        else:
            counts = dataset.class_counts(cases).tolist()
            yield index, sum(counts), sum(counts) - max(counts)


def reached(node: Node, dataset: Dataset, cases: Cases) -> list[tuple[int, Cases]]:
    """The children that get any of these cases, each with its share."""
    parts = split(dataset, cases, node.test) if node.test else []
    return [
        (child, part) for child, part in zip(node.children, parts, strict=True) if len(part.rows)
    ]


def recount(
    nodes: Sequence[Node], top: int, dataset: Dataset, cases: Cases, settings: Settings
) -> Iterator[tuple[int, Node]]:
    """The nodes of a raised branch, with the cases that reach them now."""
    fine = fine_print(settings)
    waiting = [(top, cases, nodes[top])]
    while waiting:
        index, cases, parent = waiting.pop()
        node, fresh = nodes[index], new_leaf(dataset, cases, settings, parent)
        is_tied = fresh.counts[node.label] >= fresh.counts[fresh.label] - fine.tolerance
        label = node.label if is_tied and fine.keep_class_on_tie else fresh.label
        node = node._replace(counts=fresh.counts, label=label)
        yield index, node
        if node.test:
            branches = zip(node.children, split(dataset, cases, node.test), strict=True)
            waiting.extend((child, part, node) for child, part in branches)
