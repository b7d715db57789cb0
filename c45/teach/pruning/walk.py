"""The steps of pruning, in order: an opening, the method's stages at each test, and a closing."""

from collections import defaultdict
from functools import lru_cache

from c45.document.blocks import Block
from c45.learner.learn import Learned
from c45.learner.tree import Tree, depth_first
from c45.teach.pruning.history import History, JudgedTest, PastNodes
from c45.teach.pruning.methods import METHOD_WORDS
from c45.teach.walk import Stage, Step, View, Walk

TREES_KEPT = 4


class PruningWalk(Walk):
    def __init__(self, learned: Learned) -> None:
        super().__init__(learned, learned.unpruned)
        self._words, self._history = METHOD_WORDS[learned.settings.pruning], History(learned)
        self._judgements, self._stages = learned.pruning.judgements, list(self._words.stages)
        self._turns: dict[int, list[int]] = defaultdict(list)  # by place
        for turn, judgement in enumerate(self._judgements):
            self._turns[judgement.place].append(turn)
        self.starts = range(1, len(self) - 1, len(self._stages))
        self._tree_after = lru_cache(TREES_KEPT)(self._build)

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
        judgement = self._judgements[self._turns[step.node][step.repeat]]
        nodes = PastNodes(self._history, judgement.edits_before)
        return JudgedTest(self.learned.dataset, self.learned.settings, nodes, step.node)

    def blocks(self, step: Step) -> list[Block]:
        if step.stage is Stage.OPENING:
            return list(self._words.opening(self.learned))
        if step.stage is Stage.CLOSING:
            return list(self._words.closing(self.learned))
        verdict = self._judgements[self._turns[step.node][step.repeat]].verdict
        return list(self._words.stages[step.stage](self.judged(step), verdict))

    def view(self, number: int) -> View:
        tree, places = self._tree_at(number)
        is_at_a_test = 0 < number < len(self) - 1
        return View(tree, places.index(self[number].node) if is_at_a_test else None)

    def step_for(self, node: int, number: int) -> int:
        """Where the node is first judged, or else the test above it."""
        tree, places = self._tree_at(number)
        turns = (self._turns.get(places[each]) for each in reversed(tree.lineage(node)))
        return next((self.starts[each[0]] for each in turns if each), 0)

    def _tree_at(self, number: int) -> tuple[Tree, list[int]]:
        done = number // len(self._stages)  # a verdict's own step already shows its effect
        if done < len(self._judgements):
            return self._tree_after(self._judgements[done].edits_before)
        return self._tree_after(len(self.learned.pruning.edits))

    def _build(self, edits: int) -> tuple[Tree, list[int]]:
        """The whole tree, for drawing, and each of its nodes' place in the unpruned one."""
        nodes = PastNodes(self._history, edits)
        return Tree.of(nodes), list(depth_first(nodes))
