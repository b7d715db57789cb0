"""Two finished trees: where they part, and why."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from c45.document import words
from c45.document.blocks import Block, Sentence, detail, note, paragraph, sentence
from c45.document.formula import Count
from c45.document.shortening import MAX_NAME
from c45.document.text import Strong, Text, say
from c45.language import Phrase, Plural, tr
from c45.learner.data import Dataset
from c45.learner.growth.decision import Refusal
from c45.learner.learn import Learned
from c45.learner.pruning.record import Judgement
from c45.learner.settings import title_of
from c45.learner.tree import Node, Path, Stop
from c45.teach.comparing.causes import SideAtNode, why_they_part
from c45.teach.comparing.differences import (
    NodePair,
    agree,
    first_difference,
    moved_threshold,
    pairs,
)
from c45.teach.context import NodeContext
from c45.teach.growth.choice import exceptions_to_the_average, ranked, ranking
from c45.teach.growth.filling import gains_by_convention
from c45.teach.growth.reasons import STOP_REASONS
from c45.teach.pruning.history import History
from c45.teach.pruning.methods import METHOD_WORDS

MAX_BARS = 4


class Side(NamedTuple):
    name: str
    learned: Learned
    changes: str = ""  # from its preset, in words

    def at(self, index: int) -> SideAtNode:
        """A node of the tree as grown."""
        dataset = self.learned.dataset
        settings = self.learned.settings
        return SideAtNode(self.name, NodeContext(dataset, settings, self.learned.grown, index))


class Difference(NamedTuple):
    at: NodePair | None  # in the final trees; None when they are equal
    blocks: list[Block]  # a headline, and then the reasons
    pictures: Sequence[Sequence[Block]] = ((), ())  # for each side


def difference(left: Side, right: Side) -> Difference:
    """Where a side fills gaps, the gains are explained too, even if the trees are the same."""
    found = _first_difference(left, right)
    settings = [side.learned.settings for side in (left, right)]
    in_use = {each.missing for each in settings}
    if len(in_use) > 1 and any(each.fills_gaps for each in settings):
        found.blocks.extend(gains_by_convention(left.at(0).context, in_use))
    return found


def _first_difference(left: Side, right: Side) -> Difference:
    sides = (left, right)
    trees = (left.learned.tree, right.learned.tree)
    pair = first_difference(*trees)
    moved = moved_threshold(*trees)
    if pair is None and moved:
        alike = say("Both split the rows alike.")
        return Difference(moved, [paragraph(alike, _placement(sides, moved))])
    if pair is None:
        same = sentence(
            "{left} and {right} build the same tree on this table.",
            left=left.name,
            right=right.name,
        )
        return Difference(None, [same])

    path = trees[0].path(pair.left)
    blocks = list[Block]([Sentence(_headline(sides, pair))])
    pictures: Sequence[Sequence[Block]] = [
        list(_verdict(*each)) for each in zip(sides, pair, strict=True)
    ]
    grown = None if _is_due_to_pruning(path, sides) else _grown_apart(path, sides)
    afterwards = [
        block
        for side, index in zip(sides, pair, strict=True)
        for block in _afterwards(side, index, is_the_cause=not grown)
    ]
    if grown:
        at_node = [side.at(index) for side, index in zip(sides, grown, strict=True)]
        is_here = left.learned.grown.path(grown.left) == path
        if not is_here:
            blocks.append(
                sentence("They had grown apart in {place}.", place=at_node[0].context.place)
            )
        blocks += why_they_part(*at_node, is_all=not afterwards)
        pictures = rankings(at_node) if is_here or not any(pictures) else pictures
    blocks += afterwards
    if moved and moved < pair:
        alike = say("Higher up they split the rows alike.")
        blocks.append(detail(paragraph(alike, _placement(sides, moved), tone="note")))
    return Difference(pair, blocks, pictures)


def _headline(sides: Sequence[Side], pair: NodePair) -> Text:
    dataset = sides[0].learned.dataset
    tree = sides[0].learned.tree
    nodes = [side.learned.tree.nodes[index] for side, index in zip(sides, pair, strict=True)]
    place = words.place(dataset, tree.conditions(pair.left))
    where = tr("For {place}", place=place) if pair.left else tr("At the root")
    left, right = (_what_it_has(dataset, node) for node in nodes)
    if left != right:
        return say(
            "{where}, {left} and {right}.",
            where=where,
            left=left.filled(side=sides[0].name),
            right=right.filled(side=sides[1].name),
        )
    test = Strong(words.test_name(dataset, nodes[0].test)) if nodes[0].test else ""
    having = [s.name for s, n in zip(sides, nodes, strict=True) if n.test and n.test.unknown_branch]
    if len(having) == 1:
        return say(
            "{where}, both test {test}, but only {side} has a branch for unknown values.",
            where=where,
            test=test,
            side=having[0],
        )
    return say(
        "{where}, both test {test}, but they send other rows down its branches.",
        where=where,
        test=test,
    )


def _what_it_has(dataset: Dataset, node: Node) -> Phrase:
    if node.test:
        return Phrase("{side} tests {test}", test=Strong(words.test_name(dataset, node.test)))
    label = words.class_name(dataset, node.label, MAX_NAME)
    return Phrase("{side} has the leaf {label}", label=label)


def rankings(at_node: Sequence[SideAtNode]) -> list[list[Block]]:
    """The same attributes in the same order on both sides, so that the winner is seen to move."""
    orders = [[each.attribute for each in ranked(side.context)] for side in at_node]
    winners = [side.winner.attribute for side in at_node if side.winner]
    order = list(dict.fromkeys([*orders[0], *orders[1]]))
    telling = list(dict.fromkeys([*winners, *(each[0] for each in orders if each), *order]))
    shown = sorted(telling[:MAX_BARS], key=order.index)
    heres = [side.context for side in at_node]
    scores = [here.decision.scores[each] for here in heres if here.candidates for each in shown]
    is_alike = len({here.settings.criterion for here in heres}) == 1
    shared_scale = max(scores, default=0.0) if is_alike else 0.0
    return [list(side_ranking(here, shown, shared_scale)) for here in heres]


def side_ranking(
    here: NodeContext, attributes: Sequence[int], reach: float = 0.0
) -> Iterator[Block]:
    decision = here.decision
    if here.candidates:
        yield replace(
            ranking(here, (decision.candidates[each] for each in attributes)), reach=reach
        )
    if Refusal.BELOW_AVERAGE in decision.refusals.values():
        yield from exceptions_to_the_average(here)
    if decision.stop:
        yield sentence("It makes a leaf, as {reason}.", reason=STOP_REASONS[decision.stop])
    elif others := len(here.candidates) - len(attributes):
        yield note(
            Plural(
                "{count} other attribute is not shown.",
                "{count} other attributes are not shown.",
                others,
            )
        )


def _is_due_to_pruning(path: Path, sides: Sequence[Side]) -> bool:
    """Whether only one side prunes, and without that the two would agree as far as this place."""
    if sum(side.learned.settings.prune for side in sides) != 1:
        return False
    trees = [side.learned.unpruned for side in sides]
    return any(
        trees[0].path(pair.left) == path and agree(trees[0], pair.left, trees[1], pair.right)
        for pair in pairs(*trees)
    )


def _grown_apart(path: Path, sides: Sequence[Side]) -> NodePair | None:
    """The first pair, on the way to a place or below it, in which the grown trees are unlike."""
    trees = [side.learned.grown for side in sides]
    for pair in pairs(*trees):
        if not agree(trees[0], pair.left, trees[1], pair.right):
            its = trees[0].path(pair.left)
            if its[: len(path)] == path[: len(its)]:
                return pair
    return None


def _last_judgement(side: Side, index: int) -> Judgement | None:
    """The verdict that gave a node of the final tree its form: a change, if there was one."""
    pruning = side.learned.pruning
    ends = [*(each.edits_before for each in pruning.judgements[1:]), len(pruning.edits)]
    turns = [
        (end > each.edits_before, turn)
        for turn, (each, end) in enumerate(zip(pruning.judgements, ends, strict=False))
        if each.place == pruning.places[index]
    ]
    return pruning.judgements[max(turns)[1]] if turns else None


def _verdict(side: Side, index: int) -> Iterator[Block]:
    if judgement := _last_judgement(side, index):
        picture = METHOD_WORDS[side.learned.settings.pruning].picture
        yield picture(History(side.learned).judged(judgement), judgement.verdict)


def _afterwards(side: Side, index: int, *, is_the_cause: bool) -> Iterator[Block]:
    """What collapsing or pruning did to a node of the final tree."""
    learned = side.learned
    node = side.learned.tree.nodes[index]
    places = learned.pruning.places

    def has_changed(each: int) -> bool:
        now = learned.tree.nodes[each]
        before = learned.unpruned.nodes[places[each]]
        if now.test and before.test and now.test.is_merged:  # it may have lost its last values
            return now.test.answers(0, learned.dataset) != before.test.answers(0, learned.dataset)
        return now.test != before.test

    pruning = Strong(tr("Pruning in {side}", side=side.name))
    if any(map(has_changed, learned.tree.lineage(index)[:-1])):
        yield sentence(
            "{pruning} raised a branch higher up, which moved this node.", pruning=pruning
        )
    if node.stop is Stop.COLLAPSED:
        collapsing = Strong(tr("Collapsing in {side}", side=side.name))
        yield sentence(
            "{collapsing} undoes its split here, "
            "since a leaf makes no more training errors: {errors}.",
            collapsing=collapsing,
            errors=Count(node.errors),
        )
    elif (judgement := _last_judgement(side, index)) and (is_the_cause or has_changed(index)):
        in_brief = METHOD_WORDS[learned.settings.pruning].in_brief
        yield Sentence(in_brief(History(learned).judged(judgement), judgement.verdict, pruning))


def _placement(sides: Sequence[Side], pair: NodePair) -> Text:
    def placed(side: Side, index: int) -> Text:
        test = side.learned.tree.nodes[index].test
        name = words.test_name(side.learned.dataset, test) if test else ""
        rule = title_of("threshold_at", side.learned.settings.threshold_at).lower()
        return say("{side} writes {test} ({rule})", side=side.name, test=name, rule=rule)

    left, right = map(placed, sides, pair)
    return say("Where {left}, {right}.", left=left, right=right)
