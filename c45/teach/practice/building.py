"""Building a tree by hand, one choice at a time."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from c45.document.blocks import Block, Table, heading, note, remark, sentence
from c45.document.text import Percent, Sayable, Strong, rivals
from c45.learner.builder import OpenNode, TreeBuilder
from c45.learner.data import Dataset
from c45.learner.decide import score
from c45.learner.decision import Candidate
from c45.learner.evaluate import training_accuracy
from c45.learner.grow import partition
from c45.learner.learn import Learned
from c45.learner.settings import Settings
from c45.learner.splits import candidates_at
from c45.learner.tree import Path, Stop, Test, Tree
from c45.teach.comparing.differences import first_difference
from c45.teach.context import NodeContext
from c45.teach.criteria import CRITERION_WORDS
from c45.teach.growth.choice import ranked
from c45.teach.growth.reasons import REFUSALS, STOP_REASONS
from c45.teach.growth.scoring import MAX_SCORE_ROWS, score_table

Choices = Mapping[Path, Test | None]  # None makes a leaf


@dataclass(frozen=True, eq=False)
class Build:
    dataset: Dataset
    settings: Settings
    choices: Choices
    skip_pure: bool = True

    @cached_property
    def tree(self) -> Tree:
        """A node with no choice yet has neither a test nor a reason to stop."""
        tree = TreeBuilder(self.dataset, self.settings)
        waiting: list[tuple[OpenNode, Path]] = [(tree.root, ())]
        while waiting:
            node, path = waiting.pop()
            if test := self.choices.get(path):
                children = tree.split(node, test, partition(self.dataset, node.cases, test))
                waiting += [(child, (*path, child.branch)) for child in children]
            elif path in self.choices:
                tree.make_leaf(node, Stop.CHOSEN)
        return tree.finished()

    @cached_property
    def context(self) -> NodeContext | None:
        """The next node that waits for a choice."""
        for index, node in enumerate(self.tree.nodes):
            is_skipped = self.skip_pure and index and node.errors <= 1e-9
            if not (node.test or node.stop or is_skipped):
                return NodeContext(self.dataset, self.settings, self.tree, index)
        return None


def unrestricted(here: NodeContext) -> NodeContext:
    """A student may make any split that divides the rows, even one that a preset would refuse."""
    free = replace(here.settings, min_cases=0, side_minimum=False, threshold_penalty=False)
    return replace(here, settings=free)


def possible_splits(here: NodeContext) -> list[Candidate]:
    if len(here.cases.rows) < 2:
        return []
    found = candidates_at(here.dataset, here.cases, unrestricted(here).settings)
    return [candidate for candidate in found if not candidate.refusal]


def review(here: NodeContext, chosen: Candidate | None, algorithm: str) -> Iterator[Block]:
    """How a student's choice ranks. None is the choice of a leaf."""
    decision, winner = here.decision, here.decision.winner
    yield heading("How good was {}?", here.name(chosen) if chosen else "making a leaf")
    if winner is None:
        reason = STOP_REASONS[decision.stop] if decision.stop else ""
        lead = "would not split here" if chosen else "makes a leaf here too"
        yield sentence("{} {}, because {}.", algorithm, lead, reason)
    elif chosen is None:
        yield sentence("{} would go on, and split on {}.", algorithm, Strong(here.name(winner)))
    else:
        yield from _rank(here, chosen, winner, algorithm)
    if decision.candidates:
        marked = decision.candidates[chosen.attribute] if chosen else None
        yield score_table(here, ranked(here)[:MAX_SCORE_ROWS], "Test", marked, final=True)


def _rank(
    here: NodeContext, chosen: Candidate, winner: Candidate, algorithm: str
) -> Iterator[Block]:
    decision, measure = here.decision, CRITERION_WORDS[here.settings.criterion].name
    best_form = decision.candidates[chosen.attribute]
    is_best_form = best_form.gap is None or (
        chosen.gap is not None and chosen.gap[:2] == best_form.gap[:2]
    )
    if is_best_form and best_form is winner:
        yield sentence("It is the best choice: {} takes it too.", algorithm)
        return
    if is_best_form and any(best_form is each for each in decision.tied):
        yield sentence(
            "It is as good as any. {} takes {} only because that column comes first.",
            algorithm,
            here.name(winner),
        )
        return
    ours = score(here.dataset, chosen._replace(penalty=best_form.penalty), here.settings)
    others = [
        decision.scores[c.attribute]
        for c in here.candidates
        if not c.refusal and c is not best_form
    ]
    place = 1 + sum(here.settings.arithmetic.exceeds(each, ours) for each in others)
    yours, theirs = rivals(ours, decision.scores[winner.attribute])
    template = "Its {} of {} ranks {} of {}. {} takes {}, with {}."
    yield sentence(
        template,
        measure,
        yours,
        place,
        len(others) + 1,
        algorithm,
        Strong(here.name(winner)),
        theirs,
    )
    if not is_best_form:
        yield remark(
            "For this attribute, {} would use the threshold {}.", algorithm, here.name(best_form)
        )
    elif refusal := decision.refusals.get(chosen.attribute):
        yield remark("{} rules your test out: {}.", algorithm, REFUSALS[refusal])


def final_report(build: Build, learned: Learned, algorithm: str) -> Iterator[Block]:
    is_same = first_difference(build.tree, learned.unpruned) is None
    yield heading("How does your tree compare?")
    yield sentence("It is {} tree that {} grows.", "the very" if is_same else "not the", algorithm)
    trees = {"Yours": build.tree, algorithm: learned.unpruned}
    if learned.was_pruned:
        trees[f"{algorithm}, after pruning"] = learned.tree
    rows: list[list[Sayable]] = []
    for name, tree in trees.items():
        right = training_accuracy(tree, build.dataset, build.settings)
        rows.append([name, len(tree), len(tree.leaves), max(tree.depths), Percent(right)])
    yield Table(["Tree", "Nodes", "Leaves", "Depth", "Training accuracy"], rows, [0])
    yield note("At equal accuracy, the smaller tree is usually the better bet for new rows.")
