"""Two trees side by side: where they part, and why."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from c45.document import words
from c45.document.blocks import Block, Sentence, heading, note, sentence
from c45.document.chart_data import Scores
from c45.document.formula import Count
from c45.document.text import Text, say
from c45.learner.learn import Learned
from c45.learner.settings import title_of
from c45.learner.tree import Path, Stop
from c45.teach.comparing.causes import SideAtNode, why_they_part
from c45.teach.comparing.differences import Pair, agree, first_difference, moved_threshold, pairs
from c45.teach.context import NodeContext
from c45.teach.growth.choice import ranked, why_it_won
from c45.teach.growth.outcome import leaf_step
from c45.teach.growth.scoring import MAX_SCORE_ROWS, can_be_scored, score_formulas, score_table
from c45.teach.pruning.methods import METHOD_WORDS


class Side(NamedTuple):
    name: str
    learned: Learned

    def at(self, path: Path) -> SideAtNode:
        learned = self.learned
        here = NodeContext(
            learned.dataset, learned.settings, learned.grown, learned.grown.find(path)
        )
        return SideAtNode(self.name, here)


class Difference(NamedTuple):
    at: Pair | None  # in the final trees; None when they are equal
    blocks: list[Block]
    at_node: Sequence[SideAtNode] = ()  # the decisions to chart, if growth had any part in it


def difference(left: Side, right: Side) -> Difference:
    trees, dataset = (left.learned.tree, right.learned.tree), left.learned.dataset
    moved = moved_threshold(*trees)
    pair = first_difference(*trees)
    if pair is None:
        if moved:
            return Difference(
                moved,
                [Sentence(say("Both split the rows alike. {}", _placement(left, right, moved)))],
            )
        return Difference(
            None, [sentence("{} and {} build the same tree on this table.", left.name, right.name)]
        )

    path = trees[0].path(pair.left)
    grown = _grown_apart(path, left, right)
    at_node = [side.at(grown) for side in (left, right)] if grown is not None else []
    text = why_they_part(*at_node) if at_node else ()
    for side, index in zip((left, right), pair, strict=True):
        text = (*text, *_afterwards(side, index, lead=" " if text else ""))
    if grown is None and (below := _grown_apart_below(path, left, right)):
        text = (
            *text,
            *say(
                " The subtrees had grown differently: at {}, {}",
                below[0].context.place,
                why_they_part(*below),
            ),
        )
    if grown != path and (
        raised := [side.name for side in (left, right) if _raised_above(side, path)]
    ):
        text = (
            *text,
            *say(
                " Higher up, pruning in {} raised a branch, which moved these nodes.",
                " and ".join(raised),
            ),
        )
    place = words.place(dataset, trees[0].conditions(pair.left))
    where = f"They first part at {place}, marked in both trees."
    where = where if path else "They part at the root, marked in both trees."
    earlier = say(" {}", _placement(left, right, moved)) if moved and moved < pair else ()
    return Difference(pair, [Sentence(text), note("{}{}", where, earlier)], at_node)


def _grown_apart(path: Path, left: Side, right: Side) -> Path | None:
    """The first place on a path where the trees, as grown, were already unlike."""
    trees, pair = (left.learned.grown, right.learned.grown), Pair(0, 0)
    for depth in range(len(path) + 1):
        if not agree(trees[0], pair.left, trees[1], pair.right):
            return path[:depth]
        children = [tree.nodes[index].children for tree, index in zip(trees, pair, strict=True)]
        if depth == len(path) or path[depth] >= len(children[0]):
            break
        pair = Pair(*(each[path[depth]] for each in children))
    return None


def _grown_apart_below(path: Path, left: Side, right: Side) -> list[SideAtNode]:
    trees = left.learned.grown, right.learned.grown
    for pair in pairs(*trees):
        if not agree(trees[0], pair.left, trees[1], pair.right):
            lower = trees[0].path(pair.left)
            if lower[: len(path)] == path and any(
                tree.nodes[i].test for tree, i in zip(trees, pair, strict=True)
            ):
                return [left.at(lower), right.at(lower)]
    return []


def _afterwards(side: Side, index: int, lead: str) -> Text:
    """What collapsing or pruning did to a node of the final tree."""
    node, pruning = side.learned.tree.nodes[index], side.learned.pruning
    if node.stop is Stop.COLLAPSED:
        template = (
            "{}{} collapses its split at the marked node, because a leaf makes no more "
            "training errors: {}."
        )
        return say(template, lead, side.name, Count(node.errors))
    method = METHOD_WORDS[side.learned.settings.pruning]
    verdicts = [each.verdict for each in pruning.judgements if each.place == pruning.places[index]]
    if change := method.change(side.name, verdicts):
        return say("{}{}", lead, change)
    return method.keeping(side.name, verdicts) if verdicts and not lead else ()


def _raised_above(side: Side, path: Path) -> bool:
    """Only raising puts another test in a test's place."""
    tree, pruning, unpruned = side.learned.tree, side.learned.pruning, side.learned.unpruned
    above = tree.lineage(tree.find(path))[:-1]
    return any(tree.nodes[n].test != unpruned.nodes[pruning.places[n]].test for n in above)


def _placement(left: Side, right: Side, pair: Pair) -> Text:
    def placed(side: Side, index: int) -> Text:
        test = side.learned.tree.nodes[index].test
        name = words.test_name(side.learned.dataset, test) if test else ""
        rule = title_of("threshold_at", side.learned.settings.threshold_at).lower()
        return say("{} writes {} ({})", side.name, name, rule)

    return say("Where {}, {}.", placed(left, pair.left), placed(right, pair.right))


def chart_scores(at_node: Sequence[SideAtNode]) -> list[list[Scores]]:
    """Each side's IG and IGR at the node; just one list if both sides count alike."""
    lists = [
        [
            Scores(p.context.name(c), c.gain, c.ratio)
            for c in p.context.candidates
            if can_be_scored(c)
        ]
        for p in at_node
    ]
    lists = [sorted(sorted(each, key=lambda s: -s.gain)[:10], key=each.index) for each in lists]
    return lists[:1] if lists and lists[0] == lists[-1] else lists


def node_working(here: NodeContext) -> Iterator[Block]:
    """One node in brief: the winner, all the scores, and the winner's formulas."""
    winner = here.decision.winner
    if winner is None:
        yield from leaf_step(here)
        return
    yield heading("Which attribute splits {}?", here.place)
    yield from why_it_won(here, winner)
    yield score_table(here, ranked(here)[:MAX_SCORE_ROWS], "Test", winner, final=True)
    yield from score_formulas(here, winner)
