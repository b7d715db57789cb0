"""How a node ends: split, leaf or collapse; and how the whole tree ends."""

from collections.abc import Iterator

from c45.document import keys, words
from c45.document.blocks import Block, Table, heading, note, paragraph, remark, sentence
from c45.document.formula import About, Count, Exact, Formula, Size, SumOver, Symbol, Word, total
from c45.document.shortening import MAX_NAME
from c45.document.text import Sayable, Strong, Text, say
from c45.language import Phrase, Plural, counted, listed, tr
from c45.learner.growth.criteria import CRITERIA
from c45.learner.growth.decision import Candidate
from c45.learner.learn import Learned
from c45.learner.predicting.evaluate import mean_cost, paid_tests
from c45.learner.pruning.collapse import Collapse
from c45.learner.tree import Node, Stop, ThresholdTest
from c45.teach.context import NodeContext
from c45.teach.growth.filling import filled_gaps
from c45.teach.growth.scoring import MAX_BRANCHES
from c45.teach.growth.working import (
    COST,
    ERRORS,
    KNOWN,
    LEAF,
    SUBTREE,
    S,
    V,
    impurity_formula,
)
from c45.teach.measures import MAJORITY

MAX_SHARES = 6
TIES = {
    "first": Phrase(
        "The classes {tied} tie, and the one that comes first in the table wins, "
        "so the leaf gets {rows} wrong."
    ),
    "alphabetical": Phrase(
        "The classes {tied} tie, and the one that comes first in the alphabet wins, "
        "so the leaf gets {rows} wrong."
    ),
    "parent": Phrase(
        "The classes {tied} tie, and the class of the parent node wins, "
        "so the leaf gets {rows} wrong."
    ),
}
STATES: dict[Stop | None, Phrase] = {Stop.PURE: Phrase("pure"), Stop.EMPTY: Phrase("empty")}


def split_step(here: NodeContext, winner: Candidate) -> Iterator[Block]:
    dataset = here.dataset
    test = winner.test
    children = [here.tree.nodes[child] for child in here.node.children]
    yield heading("What does the split on {name} make?", name=here.name(winner))
    yield sentence(
        "The node now asks about {name}, and its rows go down {count} branches. "
        "Each branch is a new node, and the same steps start again there.",
        name=Strong(dataset.attributes[test.attribute].name),
        count=len(children),
    )
    rows: list[list[Sayable]] = [
        [
            words.condition(dataset, test, branch),
            Count(child.weight),
            words.class_counts(dataset, child.counts) or tr("none"),
            STATES.get(child.stop, Phrase("mixed")),
        ]
        for branch, child in enumerate(children[:MAX_BRANCHES])
    ]
    yield Table([tr("Branch"), tr(words.ROW_COUNT), tr("Classes"), tr("State")], rows)
    if len(children) > MAX_BRANCHES:
        yield note(
            "The first {shown} of {total} branches.", shown=MAX_BRANCHES, total=len(children)
        )
    if winner.unknown:
        yield from _sharing(here, winner)
    yield from filled_gaps(here, winner.attribute)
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
        "The value is unknown for {rows}. Such a row goes down every branch, "
        "its weight multiplied by that branch's share of the known rows.",
        rows=counted.rows(winner.unknown),
    )
    sizes = [(v, size) for v, size in enumerate(winner.table.sum(axis=1).tolist()) if size]
    for branch, size in sizes[:MAX_SHARES]:
        name = Word(words.branch_name(here.dataset, test, branch, MAX_NAME))
        symbols = Size(S[name]) / Size(KNOWN)
        numbers = Count(size) / Count(known)
        yield Formula(
            Symbol(Phrase("share"))[name],
            symbols,
            About(numbers, keys.of_branch(branch)),
            size / known,
        )
    if len(sizes) > MAX_SHARES:
        yield note(
            Plural(
                "The other share is worked out alike.",
                "The other {count} shares are worked out alike.",
                len(sizes) - MAX_SHARES,
            )
        )


def leaf_step(here: NodeContext) -> Iterator[Block]:
    node = here.node
    label = words.class_name(here.dataset, here.node.label)
    yield heading("Why does growth stop at {place}?", place=here.place)
    yield paragraph(_why_leaf(here), say("This node is a leaf that predicts {label}.", label=label))
    if node.stop is Stop.PURE:
        yield impurity_formula(here.decision.counts, here.measure)
        yield note(
            "With the {measure} at 0, no split has anything left to remove.",
            measure=here.measure.name,
        )
    elif node.stop is Stop.GIVEN:
        yield _what_it_gets_wrong(here)
    elif node.stop is Stop.EMPTY and _cannot_be_reached(here):
        yield sentence(
            "No new row can arrive here either, since a test above sends this value another way. "
            "Release 8 makes the branch all the same, and its pruning removes it."
        )
    elif node.stop is Stop.EMPTY:
        yield sentence("It takes the majority class of its parent, in case a new row arrives here.")
    else:
        yield _why_class(here, node)


def _cannot_be_reached(here: NodeContext) -> bool:
    *above, (last, taken) = here.tree.conditions(here.index)
    values = set(last.answers(taken, here.dataset))
    for test, branch in above:
        if test.is_merged and test.attribute == last.attribute:
            values &= set(test.answers(branch, here.dataset))
    return not values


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
        case Stop.GIVEN:
            return say("This leaf and its class were chosen by hand.")
        case Stop.TOO_FEW_CASES:
            return say(
                "A split needs 2 × {minimum} = {needed} rows, and there are only {rows}.",
                minimum=settings.min_cases,
                needed=2 * settings.min_cases,
                rows=Count(node.weight),
            )
        case Stop.BELOW_MIN_SPLIT:
            return say(
                "A node needs {needed} rows to be split, and there are only {rows}.",
                needed=settings.min_split,
                rows=Count(node.weight),
            )
        case Stop.DEPTH_LIMIT:
            return say(
                "The depth limit is {limit}, and it has been reached.",
                limit=settings.max_depth or 0,
            )
        case Stop.NO_TEST if not here.attributes:
            return say("The classes are still mixed, but every attribute has been used.")
        case Stop.NO_TEST:
            return say("The classes are still mixed, but no attribute can split these rows.")
        case Stop.NO_AVERAGE:
            return say("Only many-valued attributes could split, so there is no average to meet.")
    return say("The classes are still mixed, but no allowed test has any gain.")


def _what_it_gets_wrong(here: NodeContext) -> Block:
    if not here.node.weight:
        return sentence("No training row takes this branch.")
    return sentence(
        "It holds {classes}, so it gets {rows} wrong.",
        classes=words.class_counts(here.dataset, here.node.counts),
        rows=counted.training_rows(here.node.errors),
    )


def _why_class(here: NodeContext, node: Node) -> Block:
    dataset = here.dataset
    most = here.settings.arithmetic.all_best(node.counts)
    message = Phrase(
        "The majority is {label}, so the leaf gets {rows} wrong.",
        label=words.class_name(dataset, node.label),
    )
    if len(most) > 1:
        tied = listed(words.class_name(dataset, each) for each in most)
        rule = here.settings.class_tie
        if rule == "parent":  # the root has none, and a parent's class may not be among the tied
            parent = here.tree.nodes[here.tree.links[here.index][0]] if here.index else None
            rule = rule if parent and parent.label == node.label else "first"
        message = TIES[rule].filled(tied=tied)
    return paragraph(
        say("It holds {classes}.", classes=words.class_counts(dataset, node.counts)),
        say(message, rows=counted.training_rows(node.errors)),
    )


def collapse_step(here: NodeContext, collapse: Collapse) -> Iterator[Block]:
    node = here.node
    yield heading("Did splitting {place} help?", place=here.place)
    yield sentence(
        "No. The finished subtree makes {subtree_errors}, "
        "and a single leaf would make {leaf_errors}. "
        "So the split is undone, or collapsed, and the node becomes a leaf that predicts {label}.",
        subtree_errors=counted.training_errors(sum(collapse.branch_errors)),
        leaf_errors=Count(node.errors),
        label=words.class_name(here.dataset, node.label),
    )
    errors = sum(collapse.branch_errors)
    branches = total(map(Count, collapse.branch_errors))
    yield Formula(ERRORS(SUBTREE), SumOver(V, ERRORS(S[V])), branches, errors)
    minority = Count(node.weight) - Count(node.counts[node.label])
    yield Formula(ERRORS(LEAF), Size(S) - Size(S[MAJORITY]), minority, node.errors)
    yield note("A split stays only if it saves more than 0.001 errors.")


def finish_step(learned: Learned) -> Iterator[Block]:
    tree = learned.unpruned
    yield heading("Is the tree finished?")
    yield sentence(
        "Yes, every branch ends in a leaf. It has {nodes}, {leaves} and a depth of {depth}. "
        "To predict a new row, start at the top and follow its values down to a leaf.",
        nodes=counted.nodes(len(tree)),
        leaves=counted.leaves(len(tree.leaves)),
        depth=max(tree.depths),
    )
    is_given = any(node.stop is Stop.GIVEN for node in tree.nodes)
    if is_given or learned.settings.criterion == "error":
        wrong = sum(tree.nodes[leaf].errors for leaf in tree.leaves)
        rows = tree.root.weight
        yield sentence(
            "Its leaves get {wrong} of the {rows} training rows wrong, an error rate of {rate}.",
            wrong=Count(wrong),
            rows=Count(rows),
            rate=wrong / rows,
        )
    if learned.was_pruned:
        yield remark(
            "This is the tree as grown. Pruning then cuts it from {before} nodes to {after}.",
            before=len(tree),
            after=len(learned.tree),
        )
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
    final = tr("Mean cost per case: each row pays once for each attribute on its path")
    trees = {final: learned.tree}
    if learned.was_pruned:
        grown = tr("Mean cost per case as grown: each row pays once for each attribute on its path")
        final = tr(
            "Mean cost per case after pruning: each row pays once for each attribute on its path"
        )
        trees = {grown: learned.unpruned} if grown_too else {}
        trees[final] = learned.tree
    for caption, tree in trees.items():
        paid = total(Count(weight) * Exact(costs[each]) for each, weight in paid_tests(tree))
        yield Formula(
            Word(Phrase("mean cost")),
            Exact(1) / Size(S) * SumOver(a, Symbol(Phrase("rows"))(a) * COST(a)),
            Exact(1) / Count(tree.root.weight) * paid,
            mean_cost(tree, dataset, settings),
            caption,
        )
