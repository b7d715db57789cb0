"""What pessimistic pruning says: at each test a verdict, and the three estimates behind it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from c45.document import words
from c45.document.blocks import Block, Sentence, Table, detail, heading, note, sentence
from c45.document.claims import Order
from c45.document.formula import (
    Count,
    Exact,
    Formula,
    Number,
    SumOver,
    Symbol,
    Word,
    total,
)
from c45.document.pictures import Form, Forms
from c45.document.text import Sayable, Strong, Text, in_order, in_turn, rivals, say
from c45.language import Phrase, Plural, counted, tr
from c45.learner.learn import Learned
from c45.learner.pruning.pessimistic import SIMPLICITY_BONUS, Action, Verdict, estimated_errors
from c45.learner.tree import Tree, depth_first
from c45.teach.growth.scoring import MAX_BRANCHES, NEGLIGIBLE
from c45.teach.growth.working import LEAF, SUBTREE, V
from c45.teach.pruning.estimates import ERRORS, PENALTY, E, estimate_working, explained_once
from c45.teach.pruning.forms import form_of, forms_of
from c45.teach.pruning.history import JudgedTest
from c45.teach.pruning.method_words import MethodWords
from c45.teach.pruning.summary import before_and_after, what_is_left
from c45.teach.pruning.trials import CONFIDENCE_STRENGTH
from c45.teach.walk import Stage

EXAMPLE_ROWS = 12
MAX_WORKED = 4  # leaves worked out in one step
OVER_THE_BRANCHES = SumOver(V, E[V])
VERDICTS = {
    Action.KEEP: Phrase(
        "Yes. The subtree expects {subtree} errors and one leaf {as_leaf}, so the test stays."
    ),
    Action.MAKE_LEAF: Phrase(
        "No. One leaf expects {as_leaf} errors and the subtree {subtree}, "
        "so it becomes the leaf {label}."
    ),
    Action.RAISE_BRANCH: Phrase(
        "No. Its largest branch expects {as_raised} errors and the subtree {subtree}, "
        "so that branch is {raised}."
    ),
}
IN_BRIEF = {
    Action.KEEP: Phrase(
        "{pruning} keeps the test: the subtree expects {subtree} errors, and one leaf {as_leaf}."
    ),
    Action.MAKE_LEAF: Phrase(
        "{pruning} replaces the test: one leaf expects {as_leaf} errors, and the subtree {subtree}."
    ),
    Action.RAISE_BRANCH: Phrase(
        "{pruning} replaces the test: "
        "its largest branch expects {as_raised} errors, and the subtree {subtree}."
    ),
}


class EstimateTerm(NamedTuple):
    """One term of an estimate: a leaf, or a subtree that was judged earlier."""

    name: str
    n: float
    e: float | None
    estimate: float


def opening_step(learned: Learned) -> Iterator[Block]:
    yield heading("Why prune a finished tree?")
    yield sentence(
        "A leaf with few rows may be right by luck. "
        "So C4.5 adds an allowance for bad luck to each leaf's errors. "
        "For example, with no errors at all:"
    )
    examples = [_example(leaves, learned) for leaves in (1, 3, EXAMPLE_ROWS)]
    yield Forms(examples)
    rows: list[list[Sayable]] = [[each.name, each.estimate] for each in examples]
    yield detail(Table([tr("Leaves"), tr("Estimated errors")], rows))
    yield sentence(
        "Starting at the bottom, each test is set against a single leaf, "
        "and against its own largest branch. "
        "The form that is expected to make the fewest errors stays."
    )
    settings = learned.settings
    when = say("At confidence {confidence}", confidence=Exact(settings.confidence))
    if settings.estimate == "penalty":
        when = say("With a penalty of {penalty} for each leaf", penalty=Exact(settings.penalty))
    yield before_and_after(learned, when)


def _example(leaves: int, learned: Learned) -> Form:
    """The same rows, all classified rightly, in more or fewer leaves."""
    rows = EXAMPLE_ROWS // leaves
    name = tr("{leaves} of {rows}", leaves=counted.leaves(leaves), rows=counted.rows(rows))
    return Form(name, 0.0, Number(leaves * estimated_errors(rows, 0, learned.settings)))


def closing_step(learned: Learned) -> Iterator[Block]:
    yield from what_is_left(learned)

    def figures(name: str, tree: Tree) -> list[Sayable]:
        leaves = [tree.nodes[leaf] for leaf in tree.leaves]
        estimate = sum(
            estimated_errors(leaf.weight, leaf.errors, learned.settings) for leaf in leaves
        )
        return [name, len(tree), len(leaves), Count(sum(leaf.errors for leaf in leaves)), estimate]

    header = [
        tr("Tree"),
        tr("Nodes"),
        tr("Leaves"),
        tr("Errors at the leaves"),
        tr("Estimated errors"),
    ]
    yield Table(
        header, [figures(tr("Before"), learned.unpruned), figures(tr("After"), learned.tree)], [1]
    )
    if learned.settings.estimate == "penalty":
        yield from _error_rates(learned)
    if any(node.weight % 1 for node in learned.unpruned.nodes):
        yield note("A leaf counts a shared row by its fraction; an accuracy counts whole rows.")


def _error_rates(learned: Learned) -> Iterator[Block]:
    trees = {tr("The pessimistic error rate before pruning"): learned.unpruned}
    if learned.was_pruned:
        trees[tr("The pessimistic error rate after pruning")] = learned.tree
    for caption, tree in trees.items():
        errors = Count(sum(tree.nodes[leaf].errors for leaf in tree.leaves))
        penalties = Count(len(tree.leaves)) * Exact(learned.settings.penalty)
        numbers = (errors + penalties) / Count(tree.root.weight)
        symbols = (ERRORS + Word(Phrase("leaves")) * PENALTY) / Symbol("N")
        yield Formula(Word(Phrase("rate")), symbols, numbers, numbers.evaluate(), caption)


def as_leaf_step(here: JudgedTest, verdict: Verdict) -> Iterator[Block]:
    node = here.node
    yield heading("What if {place} were one leaf?", place=here.place)
    yield sentence(
        "It would predict {label} for {rows}, and get {errors} wrong. "
        "The pessimistic estimate is {estimate} errors.",
        label=words.class_name(here.dataset, node.label),
        rows=counted.rows(node.weight),
        errors=Count(node.errors),
        estimate=verdict.as_leaf,
    )
    yield Forms([form_of(here, verdict, Action.MAKE_LEAF)])
    yield from estimate_working(E[LEAF], node.weight, node.errors, here.settings)


def as_subtree_step(here: JudgedTest, verdict: Verdict) -> Iterator[Block]:
    yield heading("What if the test on {name} stays?", name=here.name)
    yield sentence(
        "Then its branches' estimates add up to {estimate} errors.", estimate=verdict.as_subtree
    )
    yield Forms([form_of(here, verdict, Action.KEEP)])
    parts = [
        EstimateTerm(
            here.way_into(child), node.weight, None if node.test else node.errors, estimate
        )
        for child, estimate in zip(here.node.children, verdict.branch_estimates, strict=True)
        if (node := here.nodes[child]).weight or estimate
    ]
    yield from _sum_of_parts(here, SUBTREE, parts, verdict.as_subtree)


def as_raised_step(here: JudgedTest, verdict: Verdict) -> Iterator[Block]:
    largest = here.node.children[verdict.largest_branch]
    yield heading(
        "What if its largest branch, {condition}, took its place?", condition=here.way_into(largest)
    )
    if here.nodes[largest].test is None:
        yield sentence(
            "That branch is a leaf. "
            "Given all {rows}, it is just the single leaf again: {estimate} errors.",
            rows=counted.rows(here.node.weight),
            estimate=verdict.as_raised,
        )
        yield Forms([form_of(here, verdict, Action.MAKE_LEAF)])
        return
    yield sentence(
        "All {rows} would go through that branch's tests. "
        "Its leaves then add up to {estimate} errors.",
        rows=counted.rows(here.node.weight),
        estimate=verdict.as_raised,
    )
    yield Forms([form_of(here, verdict, Action.RAISE_BRANCH)])
    parts = []
    reached = here.if_raised(largest)
    for leaf in (each for each in depth_first(here.nodes, largest) if not here.nodes[each].test):
        counts = reached.get(leaf, [0.0])
        n = sum(counts)
        e = sum(counts) - max(counts)
        if (estimate := estimated_errors(n, e, here.settings)) or n:
            parts.append(EstimateTerm(here.way_into(leaf), n, e, estimate))
    yield from _sum_of_parts(here, Word(Phrase("raised")), parts, verdict.as_raised)


def _sum_of_parts(
    here: JudgedTest, name: Word, parts: Sequence[EstimateTerm], value: float
) -> Iterator[Block]:
    rows: list[list[Sayable]] = [
        [
            part.name,
            Count(part.n),
            tr("judged earlier") if part.e is None else Count(part.e),
            Number(part.estimate),
        ]
        for part in parts[:MAX_BRANCHES]
    ]
    yield detail(Table([tr("Branch"), tr("Rows n"), tr("Errors e"), tr("Estimate E")], rows))
    leaves = [part for part in parts if part.e is not None]
    formulas = chain.from_iterable(
        estimate_working(E[Word(part.name)], part.n, part.e or 0.0, here.settings)
        for part in leaves[:MAX_WORKED]
    )
    yield detail(*explained_once(formulas))
    if len(leaves) > MAX_WORKED:
        others = Plural(
            "{count} more leaf is worked out alike.",
            "{count} more leaves are worked out alike.",
            len(leaves) - MAX_WORKED,
        )
        yield detail(note(others))
    estimates = total(Number(part.estimate) for part in parts)
    yield Formula(E[name], OVER_THE_BRANCHES, estimates, value)


def verdict_step(here: JudgedTest, verdict: Verdict) -> Iterator[Block]:
    as_leaf, as_raised, as_subtree = rivals(verdict.as_leaf, verdict.as_raised, verdict.as_subtree)
    yield heading("Is the test on {name} worth keeping?", name=here.name)
    label = words.class_name(here.dataset, here.node.label)
    raised = Strong(tr("raised into its place"))
    yield Sentence(_with_estimates(VERDICTS, verdict, label=label, raised=raised))
    yield forms_of(here, verdict)
    if why := _why_not_the_lowest(verdict):
        yield Sentence(why, "remark")
    if verdict.action is Action.RAISE_BRANCH:
        yield note("The raised branch now has new rows, so its tests are judged once more.")
    rows: list[list[Sayable]] = [
        [tr("A single leaf"), as_leaf],
        [tr("The largest branch raised"), as_raised],
        [tr("The subtree as it is"), as_subtree],
    ]
    yield detail(
        Table([tr("Form"), tr("Estimated errors")], rows, [list(Action).index(verdict.action)]),
        note(
            "The forms are listed from simplest to largest. "
            "A simpler one wins unless it is worse by more than {bonus} errors.",
            bonus=Exact(SIMPLICITY_BONUS),
        ),
    )


def _with_estimates(messages: Mapping[Action, Phrase], verdict: Verdict, **slots: Sayable) -> Text:
    """Fill in a verdict's sentence.

    It claims that the winning form expects fewer errors, unless a remark says otherwise.
    """
    as_leaf, as_raised, as_subtree = rivals(verdict.as_leaf, verdict.as_raised, verdict.as_subtree)
    subtree: Text = (as_subtree,)
    if verdict.action is Action.KEEP:
        subtree += (Order(as_subtree, "<", as_leaf),)
    elif not _why_not_the_lowest(verdict):
        simpler = as_leaf if verdict.action is Action.MAKE_LEAF else as_raised
        subtree += (Order(simpler, "≤", as_subtree),)
    message = messages[verdict.action]
    return say(message, as_leaf=as_leaf, as_raised=as_raised, subtree=subtree, **slots)


def _why_not_the_lowest(verdict: Verdict) -> Text:
    estimates = verdict.as_leaf, verdict.as_raised, verdict.as_subtree
    chosen = estimates[list(Action).index(verdict.action)]
    lowest = min(estimates)
    if chosen - lowest < NEGLIGIBLE:
        return ()
    higher, lower = in_order(chosen, ">", lowest)
    is_within = Order(Number(chosen - lowest), "≤", Number(SIMPLICITY_BONUS))
    return say(
        "{higher} is higher than {lower}, but by no more than {bonus}. "
        "So small a difference goes to the simpler form.",
        higher=higher,
        lower=lower,
        bonus=(Exact(SIMPLICITY_BONUS), is_within),
    )


def verdict_in_brief(here: JudgedTest, verdict: Verdict, pruning: Sayable) -> Text:
    said = _with_estimates(IN_BRIEF, verdict, pruning=pruning)
    return in_turn(said, _why_not_the_lowest(verdict))


WORDS = MethodWords(
    opening=opening_step,
    working={
        Stage.AS_LEAF: as_leaf_step,
        Stage.AS_SUBTREE: as_subtree_step,
        Stage.AS_RAISED: as_raised_step,
    },
    verdict=verdict_step,
    closing=closing_step,
    picture=forms_of,
    in_brief=verdict_in_brief,
    strength=CONFIDENCE_STRENGTH,
    where_to_see_it=Phrase("To see tests removed, try C4.5 on the table Seedlings."),
)
