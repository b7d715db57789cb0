"""The picture of a verdict: the subtree, beside the simpler forms that could replace it."""

from c45.document import words
from c45.document.formula import Count
from c45.document.pictures import Form, Forms, Sketch
from c45.document.text import Text, rivals, say
from c45.language import Phrase, counted, tr
from c45.learner.pruning.pessimistic import Action, Verdict
from c45.learner.tree import Node, depth_first
from c45.teach.pruning.history import JudgedTest

MAX_SKETCHED = 4  # branches
MAX_LABEL = 18


def forms_of(here: JudgedTest, verdict: Verdict) -> Forms:
    """A largest branch that is a leaf would just be the one leaf again, so it is left out."""
    actions = [Action.KEEP, Action.MAKE_LEAF]
    if here.nodes[here.node.children[verdict.largest_branch]].test:
        actions.append(Action.RAISE_BRANCH)
    forms = (
        form_of(here, verdict, each)._replace(is_chosen=each is verdict.action) for each in actions
    )
    return Forms(list(forms))


def form_of(here: JudgedTest, verdict: Verdict, action: Action) -> Form:
    as_leaf, as_raised, as_subtree = rivals(verdict.as_leaf, verdict.as_raised, verdict.as_subtree)
    if action is Action.KEEP:
        errors = sum(leaf.errors for leaf in _leaves(here, here.index))
        return Form(tr("The subtree"), errors, as_subtree, _subtree(here))
    largest = here.node.children[verdict.largest_branch]
    test = here.nodes[largest].test
    if action is Action.MAKE_LEAF or test is None:
        return Form(tr("One leaf"), here.node.errors, as_leaf, _leaf(here, here.node))
    errors = sum(sum(counts) - max(counts) for counts in here.if_raised(largest).values())
    title = (words.test_name(here.dataset, test, MAX_LABEL),)
    sketch = Sketch(title, _wrong(counted.rows(here.node.weight), errors))
    return Form(tr("Its largest branch"), errors, as_raised, sketch)


def _subtree(here: JudgedTest) -> Sketch:
    test = here.node.test
    branches = [
        (words.branch_name(here.dataset, test, branch, MAX_LABEL), child)
        for branch, child in enumerate(here.node.children)
        if test
    ]
    branches.sort(key=lambda each: not here.nodes[each[1]].weight)  # the empty ones are last
    shown = branches if len(branches) <= MAX_SKETCHED else branches[: MAX_SKETCHED - 1]
    sketches = [(name, _branch(here, child)) for name, child in shown]
    if rest := [child for _, child in branches[len(shown) :]]:
        sketches.append((tr(counted.more(len(rest))), _summed(here, "…", rest)))
    title = words.attribute_name(here.dataset, test.attribute, 2 * MAX_LABEL) if test else ""
    return Sketch((title,), (), sketches)


def _branch(here: JudgedTest, place: int) -> Sketch:
    node = here.nodes[place]
    if node.test is None:
        return _leaf(here, node)
    name = words.attribute_name(here.dataset, node.test.attribute, MAX_LABEL)
    return _summed(here, f"{name} …", [place])


def _leaf(here: JudgedTest, node: Node) -> Sketch:
    label = words.class_name(here.dataset, node.label, MAX_LABEL)
    return Sketch((label,), _wrong(counted.rows(node.weight), node.errors))


def _summed(here: JudgedTest, title: str, places: list[int]) -> Sketch:
    leaves = [leaf for place in places for leaf in _leaves(here, place)]
    errors = sum(leaf.errors for leaf in leaves)
    return Sketch((title,), _wrong(counted.leaves(len(leaves)), errors))


def _wrong(size: Phrase, errors: float) -> Text:
    return say("{size}, {errors}\N{NO-BREAK SPACE}wrong", size=size, errors=Count(errors))


def _leaves(here: JudgedTest, place: int) -> list[Node]:
    nodes = (here.nodes[each] for each in depth_first(here.nodes, place))
    return [node for node in nodes if node.test is None]
