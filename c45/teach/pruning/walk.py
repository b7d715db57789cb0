"""The steps of pruning, in order: an opening, a verdict on each test, and a closing."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from c45.document.blocks import Block, detail, note, unfolded
from c45.learner.learn import Learned
from c45.learner.tree import Tree
from c45.teach.pruning.history import History, JudgedTest
from c45.teach.pruning.methods import METHOD_WORDS
from c45.teach.walk import Stage, Step, TreeView, Walk

TREES_KEPT = 4


class PruningWalk(Walk):
    def __init__(self, learned: Learned, *, in_detail: bool = False) -> None:
        """Make the steps of pruning.

        With `in_detail`, each part of a verdict's working is a step. Otherwise it unfolds.
        """
        super().__init__(learned, learned.unpruned)
        self._words = METHOD_WORDS[learned.settings.pruning]
        self._history = History(learned)
        self._judgements = learned.pruning.judgements
        self.in_detail = in_detail
        self._stages = [*(self._words.working if in_detail else ()), Stage.VERDICT]
        self._turns: dict[int, list[int]] = defaultdict(list)  # by place
        for turn, judgement in enumerate(self._judgements):
            self._turns[judgement.place].append(turn)
        self.starts = range(1, len(self) - 1, len(self._stages))
        self._tree_after = lru_cache(TREES_KEPT)(self._history.tree_after)
        self._judged_at = lru_cache(TREES_KEPT)(self._judged)

    def __len__(self) -> int:
        return len(self._stages) * len(self._judgements) + 2

    def __getitem__(self, number: int) -> Step:
        if number in (0, len(self) - 1):
            return Step(0, Stage.CLOSING if number else Stage.OPENING)
        turn, stage = divmod(number - 1, len(self._stages))
        place = self._judgements[turn].place
        return Step(place, self._stages[stage], repeat=self._turns[place].index(turn))

    def numbers_at(self, node: int) -> dict[Step, int]:
        starts = (self.starts[turn] for turn in self._turns.get(node, ()))
        numbers = [start + stage for start in starts for stage in range(len(self._stages))]
        return {self[each]: each for each in (numbers if node else [0, *numbers, len(self) - 1])}

    def judged(self, step: Step) -> JudgedTest:
        return self._judged_at(self._turns[step.node][step.repeat])

    def _judged(self, turn: int) -> JudgedTest:
        return self._history.judged(self._judgements[turn])

    def blocks(self, step: Step) -> list[Block]:
        if step.stage is Stage.OPENING:
            return list(self._words.opening(self.learned))
        if step.stage is Stage.CLOSING:
            return [*self._words.closing(self.learned), *self._dropped_branches()]
        verdict = self._judgements[self._turns[step.node][step.repeat]].verdict
        here = self.judged(step)
        if step.stage is not Stage.VERDICT:
            return list(self._words.working[step.stage](here, verdict))
        heading, sentence, *rest = self._words.verdict(here, verdict)
        parts = () if self.in_detail else self._words.working.values()
        working = [detail(*unfolded(part(here, verdict))) for part in parts]
        return [heading, sentence, *working, *rest]

    def _dropped_branches(self) -> Iterator[Block]:
        is_merged = self.learned.settings.branches == "merged_groups"
        if is_merged and len(self.learned.tree) < len(self._tree_at(len(self) - 1)[0]):
            yield note(
                "At the end, a branch also goes if a test above it rules out all its values."
            )

    def view(self, number: int) -> TreeView:
        """The tree as it stands at a step. A verdict's own step still shows what it removes."""
        (tree, places) = self._tree_at(number)
        step = self[number]
        is_top_down = self._words.is_top_down
        if step.stage is Stage.OPENING:
            return TreeView(tree, None, is_collapsed=lambda _: is_top_down)
        if step.stage is Stage.CLOSING:
            return TreeView(self.learned.tree, None)
        focus = places.index(step.node)
        leaving = self._leaving(number, focus) if step.stage is Stage.VERDICT else set()
        return TreeView(
            tree, focus, is_collapsed=lambda node: is_top_down and node > focus, leaving=leaving
        )

    def _leaving(self, number: int, focus: int) -> set[int]:
        (tree, places) = self._tree_at(number)
        (after, places_after) = self._tree_at(number + 1)
        staying = set(places_after)
        gone = {node for node in tree.subtree(focus) if places[node] not in staying}
        if not (gone and after.nodes[focus].test):
            return gone
        # A raised branch has taken the test's place, so it is the test that goes.
        below = places.index(places_after[focus + 1])
        return gone ^ {focus, tree.links[below][0]}

    def step_for(self, node: int, number: int) -> int:
        """Where the node is first judged, or else the test above it."""
        tree, places = self._tree_at(number)
        if number == len(self) - 1:
            tree = self.learned.tree
            places = list(self.learned.pruning.places)
        turns = (self._turns.get(places[each]) for each in reversed(tree.lineage(node)))
        return next((self.starts[each[0]] for each in turns if each), 0)

    def _tree_at(self, number: int) -> tuple[Tree, list[int]]:
        done = max(number - 1, 0) // len(self._stages)
        if done < len(self._judgements):
            return self._tree_after(self._judgements[done].edits_before)
        return self._tree_after(len(self.learned.pruning.edits))
