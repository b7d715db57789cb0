"""The walk through pruning, and the tree as it stands at each of its steps."""

from functools import lru_cache, partial

from c45.document.blocks import Block
from c45.learner.learn import Learned
from c45.learner.pruning.pessimistic import Verdict
from c45.learner.tree import Tree, depth_first
from c45.teach.context import NodeContext
from c45.teach.pruning.pessimistic import (
    as_leaf_step,
    as_raised_step,
    as_subtree_step,
    closing_step,
    opening_step,
    verdict_step,
)

PHASES = (as_leaf_step, as_subtree_step, as_raised_step, verdict_step)


class PruneWalk:
    """An opening step, four steps for each verdict, and a closing step."""

    def __init__(self, learned: Learned) -> None:
        self.learned, self.verdicts = learned, learned.pruning.verdicts
        self.starts = range(1, len(self) - 1, len(PHASES))
        self._replay = lru_cache(4)(partial(_replay, learned))

    def __len__(self) -> int:
        return len(PHASES) * len(self.verdicts) + 2

    def view(self, number: int) -> tuple[Tree, int | None]:
        """The tree as it stands at a step, and the node that is being judged."""
        tree, places = self._state(number)
        if number in (0, len(self) - 1):
            return tree, None
        return tree, places.index(self.verdicts[(number - 1) // len(PHASES)].node)

    def step_for(self, node: int, number: int) -> int:
        """Where a node of the tree at step `number` is judged, or else the test above it."""
        tree, places = self._state(number)
        judged = [verdict.node for verdict in self.verdicts]
        turns = (
            judged.index(places[n]) for n in reversed(tree.lineage(node)) if places[n] in judged
        )
        return next((self.starts[turn] for turn in turns), 0)

    def _state(self, number: int) -> tuple[Tree, list[int]]:
        done = number // len(PHASES)  # a verdict's own step already shows its effect
        if done < len(self.verdicts):
            return self._replay(self.verdicts[done].edits_before)
        return self._replay(len(self.learned.pruning.edits))

    def blocks(self, number: int) -> list[Block]:
        if number in (0, len(self) - 1):
            return list(closing_step(self.learned) if number else opening_step(self.learned))
        turn, phase = divmod(number - 1, len(PHASES))
        tree, index = self.view(self.starts[turn])
        here = NodeContext(self.learned.dataset, self.learned.settings, tree, index or 0)
        step = PHASES[phase]
        return list(step(here, self.verdicts[turn]))


def verdicts_at(learned: Learned, index: int) -> list[Verdict]:
    """The verdicts passed on the place where a node of the final tree stands."""
    place = learned.pruning.places[index] if learned.pruning.places else index
    return [verdict for verdict in learned.pruning.verdicts if verdict.node == place]


def _replay(learned: Learned, edits: int) -> tuple[Tree, list[int]]:
    """The tree after some edits, and each of its nodes' place in the list that pruning edits."""
    nodes = list(learned.unpruned.nodes)
    for index, node in learned.pruning.edits[:edits]:
        nodes[index] = node
    return Tree.of(nodes), list(depth_first(nodes))
