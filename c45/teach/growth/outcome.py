"""How a node ends: split, leaf or collapse; and how the whole tree ends."""

from collections.abc import Iterator

from c45.document import keys, words
from c45.document.blocks import Block, Table, heading, note, remark, sentence
from c45.document.formula import About, Count, Exact, Formula, Size, SumOver, Symbol, Word, total
from c45.document.shortening import MAX_NAME
from c45.document.text import Sayable, Strong, Text, counted, listed, say
from c45.learner.growth.criteria import CRITERIA
from c45.learner.growth.decision import Candidate
from c45.learner.learn import Learned
from c45.learner.predicting.evaluate import mean_cost, paid_tests
from c45.learner.pruning.collapse import Collapse
from c45.learner.tree import Node, Stop, ThresholdTest
from c45.teach.context import NodeContext
from c45.teach.growth.scoring import MAX_BRANCHES
from c45.teach.growth.working import KNOWN, S, V, impurity_formula

MAX_SHARES = 6


def split_step(here: NodeContext, winner: Candidate) -> Iterator[Block]:
    dataset = here.dataset
    test = winner.test
    children = [here.tree.nodes[child] for child in here.node.children]
    yield heading("What does the split on {} make?", here.name(winner))
    yield sentence(
        "The node now asks about {}, and its rows go down {} branches. Each branch is a new "
        "node, and the same steps start again there.",
        Strong(dataset.attributes[test.attribute].name),
        len(children),
    )
    rows: list[list[Sayable]] = [
        [
            words.condition(dataset, test, branch),
            Count(child.weight),
            words.class_counts(dataset, child.counts) or "none",
            {Stop.PURE: "pure", Stop.EMPTY: "empty", None: "mixed"}.get(child.stop, "mixed"),
        ]
        for branch, child in enumerate(children[:MAX_BRANCHES])
    ]
    yield Table(["Branch", "Rows", "Classes", "State"], rows)
    if len(children) > MAX_BRANCHES:
        yield note("The first {} of {} branches.", MAX_BRANCHES, len(children))
    if winner.unknown:
        yield from _sharing(here, winner)
    if all(map(test.uses_up, range(test.branch_count))):
        yield note(
            "All rows of a branch have one value of this attribute, so it is not tried again."
        )
    elif isinstance(test, ThresholdTest):
        yield note("A numeric attribute can be cut again further down.")
    elif test.is_grouped:
        yield note("A group of several values can be parted again further down.")


def _sharing(here: NodeContext, winner: Candidate) -> Iterator[Block]:
    test = winner.test
    known = float(winner.table.sum())
    yield remark(
        "The value is unknown for {}. Such a row goes down every branch, its weight multiplied "
        "by that branch's share of the known rows.",
        counted(winner.unknown, "row"),
    )
    sizes = [(v, size) for v, size in enumerate(winner.table.sum(axis=1).tolist()) if size]
    for branch, size in sizes[:MAX_SHARES]:
        name = Word(words.branch_name(here.dataset, test, branch, MAX_NAME))
        symbols = Size(S[name]) / Size(KNOWN)
        numbers = Count(size) / Count(known)
        yield Formula(
            Symbol("share")[name], symbols, About(numbers, keys.of_branch(branch)), size / known
        )
    if len(sizes) > MAX_SHARES:
        yield note("The other {} shares are worked out alike.", len(sizes) - MAX_SHARES)


def leaf_step(here: NodeContext) -> Iterator[Block]:
    node = here.node
    label = words.class_name(here.dataset, here.node.label)
    yield heading("Why does growth stop at {}?", here.place)
    yield sentence("{} This node is a leaf that predicts {}.", _why_leaf(here), label)
    if node.stop is Stop.PURE:
        yield impurity_formula(here.decision.counts, here.measure)
        yield note("With the {} at 0, no split has anything left to remove.", here.measure.name)
    elif node.stop is Stop.EMPTY:
        yield sentence("It takes the majority class of its parent, in case a new row arrives here.")
    else:
        yield _why_class(here, node)


def _why_leaf(here: NodeContext) -> Text:
    node = here.node
    settings = here.settings
    match node.stop:
        case Stop.EMPTY:
            return say("No training row takes this branch.")
        case Stop.PURE if node.weight == 1:
            return say("There is only one row here, so there is nothing to separate.")
        case Stop.PURE:
            return say("Every row here has the same class.")
        case Stop.CHOSEN:
            return say("It was made a leaf by hand.")
        case Stop.TOO_FEW_CASES:
            template = "A split needs 2 × {} = {} rows, and there are only {}."
            return say(template, settings.min_cases, 2 * settings.min_cases, Count(node.weight))
        case Stop.DEPTH_LIMIT:
            return say("The depth limit is {}, and it has been reached.", settings.max_depth or 0)
        case Stop.NO_TEST if not here.attributes:
            return say("The classes are still mixed, but every attribute has been used.")
        case Stop.NO_TEST:
            return say("The classes are still mixed, but no attribute can split these rows.")
        case Stop.NO_AVERAGE:
            return say("Only many-valued attributes could split, so there is no average to meet.")
    return say("The classes are still mixed, but no allowed test has any gain.")


def _why_class(here: NodeContext, node: Node) -> Block:
    dataset = here.dataset
    most = here.settings.arithmetic.all_best(node.counts)
    reason = say("The majority is {}", words.class_name(dataset, node.label))
    if len(most) > 1:
        tied = listed(words.class_name(dataset, each) for each in most)
        reason = say("The classes {} tie, and the one that comes first in the table wins", tied)
    template = "It holds {}. {}, so the leaf gets {} wrong."
    counts = words.class_counts(dataset, node.counts)
    return sentence(template, counts, reason, counted(node.errors, "training row"))


def collapse_step(here: NodeContext, collapse: Collapse) -> Iterator[Block]:
    node = here.node
    errors = Symbol("errors")
    yield heading("Did splitting {} help?", here.place)
    yield sentence(
        "No. The finished subtree makes {}, and a single leaf would make {}. So the split is "
        "undone, or collapsed, and the node becomes a leaf that predicts {}.",
        counted(sum(collapse.branch_errors), "training error"),
        Count(node.errors),
        words.class_name(here.dataset, node.label),
    )
    branches = total(map(Count, collapse.branch_errors))
    yield Formula(
        errors(Word("subtree")), SumOver(V, errors(S[V])), branches, sum(collapse.branch_errors)
    )
    majority = Count(node.weight) - Count(node.counts[node.label])
    yield Formula(errors(Word("leaf")), Size(S) - Size(S[Word("majority")]), majority, node.errors)
    yield note("A split stays only if it saves more than 0.001 errors.")


def finish_step(learned: Learned) -> Iterator[Block]:
    tree = learned.unpruned
    yield heading("Is the tree finished?")
    yield sentence(
        "Yes, every branch ends in a leaf. It has {}, {} and a depth of {}. To predict a new row, "
        "start at the top and follow its values down to a leaf.",
        counted(len(tree), "node"),
        counted(len(tree.leaves), "leaf", "leaves"),
        max(tree.depths),
    )
    if learned.settings.criterion == "error":
        wrong = sum(tree.nodes[leaf].errors for leaf in tree.leaves)
        rows = tree.root.weight
        template = "Its leaves get {} of the {} training rows wrong, an error rate of {}."
        yield sentence(template, Count(wrong), Count(rows), wrong / rows)
    if learned.was_pruned:
        template = "This is the tree as grown. Pruning then cuts it from {} nodes to {}."
        yield remark(template, len(tree), len(learned.tree))
    elif learned.settings.prune and len(tree) > 1:
        yield note("Pruning checks every test next, and leaves this tree as it is.")
    yield from cost_report(learned, grown_too=True)


def cost_report(learned: Learned, *, grown_too: bool = False) -> Iterator[Block]:
    """The mean cost of the final tree, where costs matter."""
    dataset = learned.dataset
    settings = learned.settings
    a = Symbol("A")
    costs = [settings.cost_of(each) for each in dataset.attributes]
    if not CRITERIA[settings.criterion].uses_costs and set(costs) == {1.0}:
        return
    trees = {" as grown": learned.unpruned} if grown_too and learned.was_pruned else {}
    trees[" after pruning" if learned.was_pruned else ""] = learned.tree
    for when, tree in trees.items():
        paid = total(Count(weight) * Exact(costs[each]) for each, weight in paid_tests(tree))
        yield Formula(
            Word("mean cost"),
            Exact(1) / Size(S) * SumOver(a, Symbol("rows")(a) * Symbol("cost")(a)),
            Exact(1) / Count(tree.root.weight) * paid,
            mean_cost(tree, dataset, settings),
            f"Mean cost per case{when}: each row pays once for each attribute on its path",
        )
