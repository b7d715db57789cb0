"""What the steps of pessimistic pruning say: at each test three estimates, then a verdict."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from c45.document import words
from c45.document.blocks import Block, Sentence, Table, heading, note, sentence
from c45.document.formula import Count, Exact, Formula, Number, SumOver, Symbol, Word, total
from c45.document.text import Sayable, Strong, Text, counted, rivals, say
from c45.learner.learn import Learned
from c45.learner.pruning.pessimistic import (
    SIMPLICITY_BONUS,
    Action,
    Regime,
    Verdict,
    estimated_errors,
    regime,
)
from c45.learner.pruning.routing import leaves_reached
from c45.learner.tree import Tree
from c45.teach.growth.scoring import MAX_BRANCHES
from c45.teach.programs import about_tiny_leaves, about_z
from c45.teach.pruning.estimates import E, estimate_working
from c45.teach.pruning.history import JudgedTest

MAX_WORKED = 4  # leaves worked out in one step


class Part(NamedTuple):
    """One term of an estimate: a leaf, or a subtree that was judged earlier."""

    name: str
    n: float
    e: float | None
    estimate: float


def opening_step(learned: Learned) -> Iterator[Block]:
    yield heading("Why prune a finished tree?")
    yield sentence(
        "A leaf built on a few rows may be right by luck. So C4.5 charges each leaf more errors "
        "than it made in training, and the fewer its rows, the larger the surcharge."
    )
    yield sentence(
        "Starting at the bottom, each test is priced three ways: as a single leaf, as the subtree "
        "it is, and with its largest branch raised into its place. The cheapest form stays."
    )
    before, after = len(learned.unpruned), len(learned.tree)
    confidence = Exact(learned.settings.confidence)
    if learned.was_pruned:
        yield sentence(
            "At confidence {}, this takes the tree from {} nodes to {}.", confidence, before, after
        )
    else:
        yield sentence("At confidence {}, this tree turns out to need no pruning.", confidence)


def closing_step(learned: Learned) -> Iterator[Block]:
    yield heading("What did pruning leave?")
    if learned.was_pruned:
        yield sentence(
            "This smaller tree, and not the one that Build ended with, makes the predictions."
        )
    else:
        yield sentence("The same tree that Build ended with: no test was worth removing.")

    def figures(name: str, tree: Tree) -> list[Sayable]:
        leaves = [tree.nodes[leaf] for leaf in tree.leaves]
        estimate = sum(
            estimated_errors(leaf.weight, leaf.errors, learned.settings) for leaf in leaves
        )
        return [name, len(tree), len(leaves), Count(sum(leaf.errors for leaf in leaves)), estimate]

    header = ["Tree", "Nodes", "Leaves", "Training errors", "Estimated errors"]
    yield Table(header, [figures("Before", learned.unpruned), figures("After", learned.tree)], [1])


def as_leaf_step(here: JudgedTest, verdict: Verdict) -> Iterator[Block]:
    node = here.node
    yield heading("What if {} were one leaf?", here.place)
    yield sentence(
        "It would predict {} for {}, and get {} wrong. The pessimistic estimate is {} errors.",
        words.class_name(here.dataset, node.label),
        counted(node.weight, "row"),
        Count(node.errors),
        verdict.as_leaf,
    )
    yield _legend(here, [(node.weight, node.errors)])
    yield from estimate_working(E[Word("leaf")], node.weight, node.errors, here.settings)


def as_subtree_step(here: JudgedTest, verdict: Verdict) -> Iterator[Block]:
    yield heading("What if the test on {} stays?", here.name)
    yield sentence("Then its branches' estimates add up to {} errors.", verdict.as_subtree)
    parts = [
        Part(here.way_into(child), node.weight, None if node.test else node.errors, estimate)
        for child, estimate in zip(here.node.children, verdict.branch_estimates, strict=True)
        if (node := here.nodes[child]).weight
    ]
    yield from _sum_of_parts(here, "subtree", parts, verdict.as_subtree)


def as_raised_step(here: JudgedTest, verdict: Verdict) -> Iterator[Block]:
    largest = here.node.children[verdict.largest_branch]
    yield heading("What if its largest branch, {}, took its place?", here.way_into(largest))
    if here.nodes[largest].test is None:
        template = (
            "That branch is a leaf. Given all {}, it is just the single leaf again: {} errors."
        )
        yield sentence(template, counted(here.node.weight, "row"), verdict.as_raised)
        yield from estimate_working(
            E[Word("raised")], here.node.weight, here.node.errors, here.settings
        )
        return
    template = "All {} would go through that branch's tests. Its leaves then add up to {} errors."
    yield sentence(template, counted(here.node.weight, "row"), verdict.as_raised)
    parts = []
    for leaf, counts in sorted(leaves_reached(here.nodes, largest, here.dataset, here.cases)):
        n, e = sum(counts), sum(counts) - max(counts)
        parts.append(Part(here.way_into(leaf), n, e, estimated_errors(n, e, here.settings)))
    yield from _sum_of_parts(here, "raised", parts, verdict.as_raised)


def _sum_of_parts(
    here: JudgedTest, name: str, parts: Sequence[Part], value: float
) -> Iterator[Block]:
    rows: list[list[Sayable]] = [
        [
            part.name,
            Count(part.n),
            "judged earlier" if part.e is None else Count(part.e),
            Number(part.estimate),
        ]
        for part in parts[:MAX_BRANCHES]
    ]
    yield Table(["Branch", "Rows n", "Errors e", "Estimate E"], rows)
    leaves = [part for part in parts if part.e is not None]
    yield from chain.from_iterable(
        estimate_working(E[Word(part.name)], part.n, part.e or 0.0, here.settings)
        for part in leaves[:MAX_WORKED]
    )
    if len(leaves) > MAX_WORKED:
        yield note(
            "The other {} are worked out alike.",
            counted(len(leaves) - MAX_WORKED, "leaf", "leaves"),
        )
    estimates = total(Number(part.estimate) for part in parts)
    yield Formula(E[Word(name)], SumOver(Symbol("v"), E[Symbol("v")]), estimates, value)
    yield _legend(here, [(part.n, part.e or 0.0) for part in leaves[:MAX_WORKED]])


def verdict_step(here: JudgedTest, verdict: Verdict) -> Iterator[Block]:
    as_leaf, as_raised, as_subtree = rivals(verdict.as_leaf, verdict.as_raised, verdict.as_subtree)
    yield heading("Is the test on {} worth keeping?", here.name)
    if verdict.action is Action.MAKE_LEAF:
        template = (
            "No. A leaf expects {} errors, against {} for the subtree, so it becomes the leaf {}."
        )
        yield sentence(
            template, as_leaf, as_subtree, words.class_name(here.dataset, here.node.label)
        )
    elif verdict.action is Action.RAISE_BRANCH:
        yield sentence(
            "No. Its largest branch expects {} errors, against {} for the subtree, so that branch "
            "is {}. It now has new rows, so it is pruned once more.",
            as_raised,
            as_subtree,
            Strong("raised into its place"),
        )
    else:
        template = "Yes. The subtree expects {} errors, against {} for a leaf, so the test stays."
        yield sentence(template, as_subtree, as_leaf)
    rows: list[list[Sayable]] = [
        ["A single leaf", as_leaf],
        ["The largest branch raised", as_raised],
        ["The subtree as it is", as_subtree],
    ]
    yield Table(["Form", "Estimated errors"], rows, [list(Action).index(verdict.action)])
    yield note(
        "The forms are listed from simplest to largest. A simpler one wins unless it is worse by "
        "more than {} errors.",
        Exact(SIMPLICITY_BONUS),
    )


def _legend(here: JudgedTest, leaves: Iterable[tuple[float, float]]) -> Block:
    """The meaning of just those letters that these leaves' formulas use."""
    settings = here.settings
    leaves = list(leaves)
    regimes = {regime(n, e, settings) for n, e in leaves}
    regimes |= {
        regime(n, 1, settings)
        for n, e in leaves
        if regime(n, e, settings) is Regime.UNDER_ONE_ERROR
    }
    text = say(
        "E is the estimate for n rows with e errors, at confidence CF = {}.",
        Exact(settings.confidence),
    )
    if Regime.TINY_LEAF in regimes:
        text += about_tiny_leaves(settings)
    if Regime.NORMAL in regimes:
        text += say(
            " It allows for bad luck: with f = e + 0.5, d is how much the errors could vary, and "
            "p is about the error rate with z = {} times d more errors. {}",
            settings.arithmetic.z(settings.confidence),
            about_z(settings),
        )
    if Regime.UNDER_ONE_ERROR in regimes:
        text += say(" With less than one error, E lies between its values for e = 0 and e = 1.")
    return Sentence(text, "note")


def change_in_brief(algorithm: str, verdicts: Sequence[Verdict]) -> Text:
    if not (changes := [each for each in verdicts if each.action is not Action.KEEP]):
        return ()
    last, is_leaf = changes[-1], changes[-1].action is Action.MAKE_LEAF
    return say(
        "Pruning in {} replaces the test at the marked node with {}, which expects {} "
        "errors against {}.",
        algorithm,
        "a leaf" if is_leaf else "its largest branch",
        *rivals(last.as_leaf if is_leaf else last.as_raised, last.as_subtree),
    )


def keeping_in_brief(algorithm: str, verdicts: Sequence[Verdict]) -> Text:
    return say(
        "Pruning in {} keeps the test at the marked node: it expects {} errors, against "
        "{} for a leaf.",
        algorithm,
        *rivals(verdicts[-1].as_subtree, verdicts[-1].as_leaf),
    )
