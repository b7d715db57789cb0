"""The figures that an algorithm gives on a table, and which a course might print."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from c45.errors import C45Error
from c45.language import Phrase
from c45.learner.data import Dataset
from c45.learner.growth.splits import candidates_at
from c45.learner.learn import Learned, grown_tree, learn
from c45.learner.predicting.dealing import DEFAULT_SEED, FOLD_COUNT, with_test_rows
from c45.learner.predicting.evaluate import cross_validate, tested
from c45.learner.tree import Tree
from c45.progress import Progress
from c45.teach.algorithm import Algorithm
from c45.teach.context import NodeContext
from c45.teach.growth.scoring import can_be_scored
from c45.teach.measures import ENTROPY, measure_of
from c45.teach.practice.marking import keys_of
from c45.teach.practice.mistakes import Slip
from c45.teach.practice.questions import Kind, questions

AT_A_NODE = Phrase("{symbol} for {place}")
OF_A_TEST = Phrase("the {symbol} of {attribute} for {place}")
MOST_NODES = 8
SLIPPED = (Kind.ENTROPY, Kind.GAIN, Kind.RATIO)
STEPS = (Kind.BRANCH, Kind.WEIGHTED, Kind.SPLIT_INFO)


class Figure(NamedTuple):
    value: float
    what: Phrase  # as a sentence names it
    algorithm: Algorithm
    slip: Slip | None = None
    is_exact: bool = False  # a count or a threshold, which is not printed rounded
    node: tuple[int, ...] | None = None  # the path to its node; None for a figure of the whole tree
    attribute: int = -1
    unrounded: float | None = None  # if `value` is what careless rounding makes of this
    is_dealt: bool = False  # an accuracy that depends on the `Dealing`

    def equals(self, value: float) -> bool:
        return abs(self.value - value) < 1e-9

    def is_just_as(self, ours: Algorithm) -> bool:
        """Whether our own working shows this figure."""
        return self.algorithm == ours and not self.slip


class Dealing(NamedTuple):
    """How the table's own rows are dealt out for a test."""

    folds: int = FOLD_COUNT
    share: float | None = None  # to set aside, in place of the folds
    seed: int = DEFAULT_SEED


def first_tests(
    dataset: Dataset, algorithm: Algorithm, count: int = MOST_NODES
) -> list[NodeContext]:
    """The root of an algorithm's tree, and so many of the tests below it, level by level."""
    settings = algorithm.settings
    is_shallow = settings.max_depth is not None and settings.max_depth <= count
    tree = grown_tree(dataset, settings if is_shallow else replace(settings, max_depth=count + 1))
    tests = [at for at in range(1, len(tree)) if tree.nodes[at].test]
    tests.sort(key=tree.depths.__getitem__)
    return [NodeContext(dataset, settings, tree, at) for at in [0, *tests[:count]]]


def below_the_root(dataset: Dataset, algorithm: Algorithm) -> Iterator[Figure]:
    for here in first_tests(dataset, algorithm, 2)[1:]:
        yield from at_a_node(here, algorithm)


def at_a_node(here: NodeContext, algorithm: Algorithm) -> Iterator[Figure]:
    """The scores of a node's rows, as another algorithm would work them out."""
    settings = algorithm.settings
    measure = measure_of(settings)
    path = here.tree.path(here.index)
    impurity = measure.of(here.decision.counts)
    yield Figure(
        impurity, AT_A_NODE.filled(symbol=measure.symbol, place=here.place), algorithm, node=path
    )
    for test in filter(can_be_scored, candidates_at(here.dataset, here.cases, settings)):
        slots = {"attribute": here.dataset.attributes[test.attribute].name, "place": here.place}
        scores = [(measure.gain_symbol, test.gain)]
        scores += [("IGR", test.ratio)] if measure is ENTROPY else []
        for symbol, value in scores:
            what = OF_A_TEST.filled(symbol=symbol, **slots)
            yield Figure(value, what, algorithm, node=path, attribute=test.attribute)


def in_the_working(here: NodeContext, algorithm: Algorithm) -> Iterator[Figure]:
    """The figures on the way to a node's scores."""
    own = replace(here, settings=algorithm.settings)
    path = here.tree.path(here.index)
    for test in filter(can_be_scored, own.candidates):
        name = here.dataset.attributes[test.attribute].name
        for asked in (each for each in questions(own, test) if each.kind in STEPS):
            what = OF_A_TEST.filled(symbol=f"“{asked.name}”", attribute=name, place=here.place)
            yield Figure(asked.answer, what, algorithm, node=path, attribute=test.attribute)


def rounded_on_the_way(here: NodeContext, exact: Sequence[Figure], unit: float) -> Iterator[Figure]:
    """Books cut figures off, as 0.246 for 0.2467, and go on with figures that are rounded already.

    So a gain, which is a difference of two such figures, can also come out too high.
    """
    for figure in (each for each in exact if not each.is_exact):
        yield figure._replace(value=figure.value - unit / 2, unrounded=figure.value)
        if figure.node == () and figure.attribute >= 0:
            test = here.decision.candidates[figure.attribute]
            if figure.value == test.gain:
                yield figure._replace(value=figure.value + unit / 2, unrounded=figure.value)
            if figure.value == test.ratio and (divisor := round(test.split_info / unit)):
                ratio = round(test.gain / unit) / divisor
                yield figure._replace(value=ratio, unrounded=figure.value)


def with_slips(here: NodeContext, ours: Algorithm) -> Iterator[Figure]:
    path = here.tree.path(here.index)
    for test in filter(can_be_scored, here.candidates):
        name = here.dataset.attributes[test.attribute].name
        for key in (key for key in keys_of(here, test) if key.kind in SLIPPED):
            attribute = test.attribute
            what = OF_A_TEST.filled(symbol=key.question.name, attribute=name, place=here.place)
            if key.kind is Kind.ENTROPY:
                attribute = -1
                what = AT_A_NODE.filled(symbol=here.measure.symbol, place=here.place)
            for slip, target in key.wrong:
                yield Figure(target.value, what, ours, slip, node=path, attribute=attribute)


def sizes(tree: Tree, algorithm: Algorithm) -> Iterator[Figure]:
    yield Figure(len(tree), Phrase("the number of nodes"), algorithm, is_exact=True)
    yield Figure(len(tree.leaves), Phrase("the number of leaves"), algorithm, is_exact=True)


def before_pruning(size: Figure) -> Figure:
    return size._replace(what=Phrase("{size} before pruning", size=size.what))


def accuracy(learned: Learned, algorithm: Algorithm, rows: Dataset | None) -> Figure:
    what = Phrase("the accuracy on the training rows")
    if rows is not None:
        what = Phrase("the accuracy on the test rows")
    result = tested(learned.tree, learned.dataset if rows is None else rows, learned.settings)
    return Figure(result.accuracy, what, algorithm)


def as_errors(accuracy: Figure) -> Figure:
    what = Phrase("the error rate that goes with {accuracy}", accuracy=accuracy.what)
    return accuracy._replace(value=1 - accuracy.value, what=what)


def on_unseen_rows(
    dataset: Dataset, algorithm: Algorithm, dealing: Dealing, progress: Progress
) -> Iterator[Figure]:
    settings = algorithm.settings
    if dealing.share:
        training, rows = with_test_rows(dataset, dealing.share, dealing.seed, settings)
        figure = accuracy(learn(training, settings, progress), algorithm, rows)
        yield figure._replace(is_dealt=True)
        return
    result = cross_validate(dataset, settings, dealing.seed, progress, folds=dealing.folds)
    what = Phrase("the cross-validated accuracy")
    yield Figure(result.accuracy, what, algorithm, is_dealt=True)


def unless_refused(figures: Iterator[Figure]) -> Iterator[Figure]:
    """An algorithm that cannot work on this table, as with too many values, explains nothing."""
    with suppress(C45Error):
        yield from figures
