"""Where two trees part, and which settings make them part."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from c45.learner.data import Cases, Dataset
from c45.learner.growth.decide import decide
from c45.learner.growth.decision import Decision
from c45.learner.settings import DECLARED, Settings
from c45.learner.tree import Node, Tree, ValueTest

ARITHMETIC = "_arithmetic"  # the one cause that is not a declared setting; it is blamed last

_RANKED = sorted((each.cause.rank, name) for name, each in DECLARED.items() if each.cause)
# Each cause is a setting, with those that only make sense beside it. The more basic come first.
CAUSES = {
    cause: (cause, *(name for name, each in DECLARED.items() if each.goes_with == cause))
    for cause in (*(name for _, name in _RANKED), ARITHMETIC)
}


class NodePair(NamedTuple):
    """The nodes that one path leads to in two trees."""

    left: int
    right: int


def first_difference(left: Tree, right: Tree) -> NodePair | None:
    """The first pair, in the order of growth, that splits or labels the rows differently."""
    return next((p for p in pairs(left, right) if not agree(left, p.left, right, p.right)), None)


def moved_threshold(left: Tree, right: Tree) -> NodePair | None:
    """The first pair that splits the rows alike, but names another threshold."""
    for pair in pairs(left, right):
        tests = left.nodes[pair.left].test, right.nodes[pair.right].test
        if tests[0] and tests[1] and tests[0].threshold != tests[1].threshold:
            return pair if agree(left, pair.left, right, pair.right) else None
    return None


def pairs(left: Tree, right: Tree) -> Iterator[NodePair]:
    waiting = [NodePair(0, 0)]
    while waiting:
        yield (pair := waiting.pop())
        if agree(left, pair.left, right, pair.right):
            children = left.nodes[pair.left].children, right.nodes[pair.right].children
            waiting.extend(reversed(list(map(NodePair, *children))))


def agree(left: Tree, at_left: int, right: Tree, at_right: int) -> bool:
    return _shape(left, left.nodes[at_left]) == _shape(right, right.nodes[at_right])


def _shape(tree: Tree, node: Node) -> Hashable:
    if node.test is None:
        return node.label
    # The rows of the branches tell two thresholds apart, and two ways of filling a gap.
    rows = tuple(round(count, 7) for child in node.children for count in tree.nodes[child].counts)
    if isinstance(node.test, ValueTest):  # with two values, two groups are a branch for each
        return node.test.attribute, tuple(node.test.branch_of), rows
    return node.test.attribute, rows


def with_causes(settings: Settings, other: Settings, causes: Sequence[str]) -> Settings:
    """The settings, but like the other's in these respects."""
    return replace(settings, **{name: getattr(other, name) for c in causes for name in CAUSES[c]})


def differing_causes(left: Settings, right: Settings) -> list[str]:
    return [
        cause
        for cause, names in CAUSES.items()
        if any(getattr(left, name) != getattr(right, name) for name in names)
    ]


def outcome_of(decision: Decision) -> Hashable:
    """A key that is equal for two decisions that part the rows alike."""
    winner = decision.winner
    return winner and (winner.attribute, bool(winner.gap), winner.table.round(7).tobytes())


def deciding_causes(
    dataset: Dataset, cases: Cases, depth: int, left: Settings, right: Settings
) -> list[str]:
    """A least set of causes that turns the left's decision into the right's, found by trial."""

    def outcome(causes: Sequence[str]) -> Hashable:
        return outcome_of(decide(dataset, cases, with_causes(left, right, causes), depth))

    causes = differing_causes(left, right)
    wanted = outcome(causes)
    for cause in causes:
        if outcome([cause]) == wanted:
            return [cause]
    while True:  # dropping one cause can make another needless, so start over after each
        fewer = ([each for each in causes if each != cause] for cause in reversed(causes))
        if not (enough := next((each for each in fewer if outcome(each) == wanted), None)):
            return causes
        causes = enough
